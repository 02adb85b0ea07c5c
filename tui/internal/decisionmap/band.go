package decisionmap

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// band is the part of the map for one level of risk.
type band struct {
	canvas
	grid
	tints draw.Tints
	risk  engine.Risk
	row   []engine.Verdict
}

func (m *Model) band(f tab.Frame, g grid, tints draw.Tints, risk engine.Risk) []string {
	b := band{newCanvas(g.width, g.lines(risk)), g, tints, risk, m.plane.Row(risk, g.columns)}
	m.colour(b)
	m.plot(b)
	m.nameCurrent(f, b)
	m.rule(b)
	if why := m.whyUniform(g.columns); why.IsZero() {
		b.nameRegions(f)
	} else if risk == engine.RiskHigh {
		b.explain(draw.Words(f.Printer, why), g.at(m.plane.Policy.Confident))
	}
	return b.canvas.lines()
}

// colour fills each cell, and lights the one under the cursor. A line parts unlike cells, so that colour is not the only sign.
func (m *Model) colour(b band) {
	t, last := b.tints.Over, len(b.canvas)-1
	for column, v := range b.row {
		x, end := b.edge(column), b.edge(column+1)
		fill, pen, mark := b.tints.Of(v).Fill, draw.Ink{}, ""
		if b.risk == m.risk && column == whatif.Column(m.confidence, b.columns) {
			if fill, pen = b.tints.Of(v).Lit, t.Strong; m.onGrid {
				pen = pen.With(t.Reverse)
			}
			mark = t.Down
		}
		for y := range last {
			b.fill(x, end, y, fill)
		}
		// An underline parts the levels of risk without taking a line.
		b.fill(x, end, last, fill.With(t.Underline))
		for y := 0; y <= last && column > 0 && !draw.Alike(v, b.row[column-1]); y++ {
			b.write(x, y, t.Edge, t.Muted)
		}
		b.write(x+(end-x)/2, 0, mark, pen)
	}
}

// rule draws each threshold as a line, which passes behind what is already written.
func (m *Model) rule(b band) {
	t := b.tints.Over
	for _, c := range []control{doubtful, confident} {
		x := b.at(m.threshold(c))
		for y := range b.canvas {
			if b.free(x, y, 1) || x < len(b.canvas[y]) && b.canvas[y][x].glyph == t.Edge {
				b.write(x, y, t.Edge, m.thresholdInk(t, c, t.Strong))
			}
		}
	}
}

// plot draws each cell's pins inside it, ending with + where they do not all fit.
func (m *Model) plot(b band) {
	t, pitch := b.tints.Over, 1
	if b.width >= 5*b.columns {
		pitch = 2
	}
	across := max((b.width/b.columns-1)/pitch, 1) // The first cell is left for a threshold.
	room := across * (len(b.canvas) - 1)
	for column := range b.columns {
		pins := m.pinsIn(b.risk, column, b.columns)
		top := max((len(b.canvas)-(len(pins)+across-1)/across+1)/2, 1)
		for i, p := range pins[:min(len(pins), room)] {
			pen, mark := m.mark(t, p)
			if i == room-1 && len(pins) > room {
				pen, mark = t.Strong, "+"
			}
			b.write(b.edge(column)+1+i%across*pitch, top+i/across, mark, pen)
		}
	}
}

// nameCurrent sets the name of the playground's action beside its mark, if that hides nothing.
func (m *Model) nameCurrent(f tab.Frame, b band) {
	const longest = 32
	t := b.tints.Over
	for y, line := range b.canvas {
		x := slices.IndexFunc(line, func(s spot) bool { return s.glyph == t.Logo })
		if x < 0 {
			continue
		}
		name := " " + t.Cut(draw.Label(f.Printer, m.pins[0].action), longest) + " "
		cells := text.Width(name)
		for _, at := range [][2]int{{x - cells, y}, {x + 1, y}, {x - cells + 2, y - 1}, {x - cells + 2, y + 1}} {
			if at[1] > 0 && at[1] < len(b.canvas) && b.free(at[0], at[1], cells) {
				b.write(at[0], at[1], name, t.Selected)
				return
			}
		}
	}
}

// nameRegions writes each run of like cells' outcome across it, as a map names a country.
func (b band) nameRegions(f tab.Frame) {
	t, middle := b.tints.Over, len(b.canvas)/2
	for first, end := range draw.Regions(b.row) {
		v := b.row[first]
		name := " " + draw.Region(f.Printer, v) + " "
		if text.Width(name)+1 > b.edge(end)-b.edge(first) {
			name = t.OutcomeMark(v.Outcome)
		}
		cells := text.Width(name)
		left, right := b.edge(first), b.edge(end)-cells
	search:
		for _, x := range []int{(left + right) / 2, (3*left + right) / 4, left + 1} {
			for _, y := range []int{middle, middle + 1, middle - 1, len(b.canvas) - 1, 1, 0} {
				if x <= right && y >= 0 && y < len(b.canvas) && b.free(x, y, cells) {
					b.write(x, y, name, t.Strong.With(t.OutcomeInk(v.Outcome)))
					break search
				}
			}
		}
	}
}

// explain writes a sentence across the band, left of most pins.
func (b band) explain(why string, before int) {
	const margin = 2
	lines := text.Wrap(why, max(before, b.width*3/4)-2*margin)
	top := max((len(b.canvas)-len(lines)+1)/2, 1)
	for i, line := range lines[:min(len(lines), len(b.canvas)-top)] {
		b.write(margin, top+i, line, b.tints.Over.Strong)
	}
}

func uniform(plane whatif.Plane, columns int) bool {
	first := plane.Row(engine.RiskLow, 1)[0]
	return !slices.ContainsFunc(engine.Values[engine.Risk](), func(risk engine.Risk) bool {
		return slices.ContainsFunc(plane.Row(risk, columns), func(v engine.Verdict) bool { return !draw.Alike(v, first) })
	})
}

// whyUniform names the setting that makes the whole map one colour, if it is.
func (m *Model) whyUniform(columns int) engine.Text {
	plainer, undoable := m.plane, m.plane
	plainer.Sensitivity, undoable.Reversibility = engine.SensitivityLow, engine.ReversibilityHigh
	both := plainer
	both.Reversibility = undoable.Reversibility
	switch {
	case !uniform(m.plane, columns):
		return engine.Text{}
	case !uniform(plainer, columns):
		return engine.Say("atlas.flat_sensitivity")
	case !uniform(undoable, columns):
		return engine.Say("atlas.flat_reversibility")
	case !uniform(both, columns):
		return engine.Say("atlas.flat_both")
	}
	return engine.Say("atlas.flat_policy")
}
