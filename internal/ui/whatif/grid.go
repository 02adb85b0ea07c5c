package whatif

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Plane is a slice through the judgment: confidence against risk, for a plain
// action that was asked for, moves no money and stays at home.
type Plane struct {
	Policy        engine.Policy
	Reversibility engine.Reversibility
	Sensitivity   engine.Sensitivity
}

// Scene returns the plain action at one point of the plane.
func (p Plane) Scene(c engine.Confidence, r engine.Risk) Scene {
	// A domain of its own has no floor to raise the chosen sensitivity, and no dial.
	const anywhere engine.Domain = "*"
	policy := p.Policy
	policy.Floors = map[engine.Domain]engine.Sensitivity{anywhere: engine.SensitivityLow}
	action := engine.Action{
		Confidence: c, Risk: r, Reversibility: p.Reversibility, Sensitivity: p.Sensitivity,
		Domain: anywhere, Awareness: engine.Explicit,
	}
	return Scene{Actions: []engine.Action{action}, Facts: engine.Facts{Policy: policy}}
}

// Row is [Scene.Row] for the plain action.
func (p Plane) Row(r engine.Risk, columns int) []engine.Verdict { return p.Scene(0, r).Row(r, columns) }

// Row judges the selected action at one level of risk, with the confidence at the lower
// edge of each of so many equal columns.
func (s Scene) Row(r engine.Risk, columns int) []engine.Verdict {
	s.Actions = slices.Clone(s.Actions)
	s.Actions[s.Selected].Risk = r
	row := make([]engine.Verdict, columns)
	for i := range row {
		s.Actions[s.Selected].Confidence = Edge(i, columns)
		row[i] = s.verdict()
	}
	return row
}

// Edge returns the least confidence in a column.
func Edge(column, columns int) engine.Confidence {
	return engine.Confidence((int64(engine.Certain)*int64(column) + int64(columns) - 1) / int64(columns))
}

// Column returns the column that a confidence falls in.
func Column(c engine.Confidence, columns int) int {
	return min(int(int64(c)*int64(columns)/int64(engine.Certain)), columns-1)
}
