// Package decisionmap is the Map tab: confidence against risk, each cell judged by the
// engine, with the playground's action and the specimens plotted on it.
package decisionmap

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// Model is the Map tab.
type Model struct {
	shared *tab.Shared
	// plane is the slice in view, under the tuned policy.
	plane whatif.Plane
	// untuned and runs are the specimens before and after tuning.
	untuned, runs []specimens.Run
	pins          []pin
	// followed is where the playground's action was when the map last went to it.
	followed engine.Scores

	onGrid     bool
	control    control
	confidence engine.Confidence
	risk       engine.Risk
	// picked indexes the pins of the cell under the cursor.
	picked   int
	dragging bool
	pane     draw.Pane
}

// pin is one action plotted on the map.
type pin struct {
	action  engine.Action
	verdict engine.Verdict
	// specimen is nil for the playground's action.
	specimen *specimens.Specimen
	step     int
}

// New returns the tab.
func New(shared *tab.Shared) *Model {
	return &Model{
		shared: shared, control: confident, confidence: 90 * engine.Percent, risk: engine.RiskLow,
		plane: whatif.Plane{Policy: shared.Policy, Reversibility: engine.ReversibilityHigh, Sensitivity: engine.SensitivityLow},
	}
}

// Typing reports false: the tab has no field.
func (*Model) Typing() bool { return false }

// Update handles a message.
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg, f)
	case draw.Mouse:
		return m.point(msg, f)
	case tab.Shown:
		m.load(f)
		m.follow()
	case tab.Translated, tab.Reloaded:
		if m.runs != nil {
			m.load(f)
		}
	}
	return nil
}

func (m *Model) load(f tab.Frame) {
	runner := m.shared.Runner(f.Printer.Lang())
	runner.Policy = m.shared.Policy
	m.untuned = runner.RunAll(m.shared.Specimens)
	m.judge(f)
}

// tune takes a new tuning, which the other tabs share.
func (m *Model) tune(tuning whatif.Tuning, f tab.Frame) {
	same := tuning.Same(m.shared.Tuning)
	if m.shared.Tuning = tuning; !same {
		m.judge(f)
	}
}

func (m *Model) judge(f tab.Frame) {
	runner := m.shared.Runner(f.Printer.Lang())
	m.plane.Policy, m.runs, m.pins = runner.Policy, runner.RunAll(m.shared.Specimens), nil
	if s := m.shared.Tuning.Apply(m.shared.Scene); s.Selected < len(s.Actions) {
		m.pins = []pin{{action: s.Actions[s.Selected], verdict: engine.Evaluate(s.Actions, s.Facts).Verdicts[s.Selected]}}
	}
	for i := range m.runs {
		m.pins = append(m.pins, pinsOf(&m.runs[i])...)
	}
}

// pinsOf plots a specimen once wherever its actions are judged alike.
func pinsOf(run *specimens.Run) []pin {
	var pins []pin
	for step, result := range run.Results {
		for _, it := range result.Items {
			alike := func(p pin) bool {
				return p.verdict.Scores == it.Verdict.Scores && p.verdict.Outcome == it.Verdict.Outcome
			}
			if !slices.ContainsFunc(pins, alike) {
				pins = append(pins, pin{it.Action, it.Verdict, &run.Specimen, step})
			}
		}
	}
	return pins
}

// follow turns the map to the playground's action, if that has moved since.
func (m *Model) follow() {
	if len(m.pins) == 0 || m.pins[0].specimen != nil || m.pins[0].verdict.Scores == m.followed {
		return
	}
	s := m.pins[0].verdict.Scores
	m.followed, m.confidence, m.risk, m.picked = s, s.Confidence, s.Risk, 0
	m.plane.Reversibility, m.plane.Sensitivity = s.Reversibility, s.Sensitivity
}

// onPlane reports whether a pin belongs to the slice in view. The rules tell only
// high sensitivity from the rest, so the lower three share a slice.
func (m *Model) onPlane(p pin) bool {
	s := p.verdict.Scores
	return s.Reversibility == m.plane.Reversibility &&
		(s.Sensitivity == engine.SensitivityHigh) == (m.plane.Sensitivity == engine.SensitivityHigh)
}

// pinsIn lists a cell's pins: the playground's, those on this slice, then the rest.
func (m *Model) pinsIn(risk engine.Risk, column, columns int) []pin {
	var near, far []pin
	for _, p := range m.pins {
		switch s := p.verdict.Scores; {
		case s.Risk != risk || whatif.Column(s.Confidence, columns) != column:
		case p.specimen == nil || m.onPlane(p):
			near = append(near, p)
		default:
			far = append(far, p)
		}
	}
	return append(near, far...)
}

func (m *Model) here(columns int) []pin {
	return m.pinsIn(m.risk, whatif.Column(m.confidence, columns), columns)
}

func (m *Model) moveTo(risk engine.Risk, column, columns int) {
	m.risk, m.picked = min(max(risk, engine.RiskLow), engine.RiskHigh), 0
	m.confidence = whatif.Edge(min(max(column, 0), columns-1), columns)
}

func (m *Model) open(columns int) tea.Cmd {
	pins := m.here(columns)
	if m.picked >= len(pins) || pins[m.picked].specimen == nil {
		return nil
	}
	return draw.Send(tab.Open{Specimen: *pins[m.picked].specimen, Step: pins[m.picked].step})
}
