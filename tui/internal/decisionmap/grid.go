package decisionmap

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	labelCells = 7
	// From these widths: two columns beneath the map, and one beside it.
	twoColumns, wide = 72, 150
	sideCells, gap   = 60, 3
	// From these heights: blank lines between the parts, and the gallery of slices.
	airy, tall = 25, 44
)

// grid is the measures of the map, which takes whatever room the rest can spare.
type grid struct{ columns, width, height int }

func gridFor(f tab.Frame) grid {
	const (
		leastHeight          = 9
		tight, usual         = 12, 17 // Lines for everything but the map.
		gallery              = 12
		leastCell, leastSpan = 3, 20
	)
	g := grid{columns: 20, width: max(f.Width-labelCells-draw.PaneInset, leastSpan), height: f.Height - tight}
	if f.Height >= airy {
		g.height = f.Height - usual
	}
	if f.Width >= wide {
		if g.width -= sideCells + gap; f.Height >= tall {
			g.height -= gallery
		}
	}
	if g.width < leastCell*g.columns {
		g.columns = 10
	}
	g.height = max(g.height, leastHeight)
	return g
}

// lines gives what is left over to low risk, where most actions are.
func (g grid) lines(risk engine.Risk) int {
	const bands = 3
	if risk == engine.RiskLow {
		return g.height/bands + g.height%bands
	}
	return g.height / bands
}

// edge returns where a column starts, and at where a confidence falls.
func (g grid) edge(column int) int        { return column * g.width / g.columns }
func (g grid) at(c engine.Confidence) int { return whatif.Column(c, g.width) }

// column returns the column that x is in.
func (g grid) column(x int) int { return ((x+1)*g.columns - 1) / g.width }

// chart draws the thresholds, a band for each risk, and the confidence axis.
func (m *Model) chart(f tab.Frame, g grid, tints draw.Tints) []string {
	t, p := f.Theme, f.Printer
	label := func(ink draw.Ink, s string) string { return t.Fit(ink.Paint(s), labelCells) }
	lines := []string{label(t.Muted, p.T("knob.label_risk")) + draw.Zone(zoneRuler, 0, m.ruler(f, g))}
	for _, risk := range slices.Backward(engine.Values[engine.Risk]()) {
		for i, line := range m.band(f, g, tints, risk) {
			name := ""
			if i == g.lines(risk)/2 {
				name = draw.Name(p, risk)
			}
			lines = append(lines, label(t.Text, name)+draw.Zone(zoneBand, int(risk), line))
		}
	}
	return append(lines, label(t.Muted, "")+draw.Zone(zoneRuler, 0, axis(f, g)))
}

func (m *Model) threshold(c control) engine.Confidence {
	if c == doubtful {
		return m.plane.Policy.Doubtful
	}
	return m.plane.Policy.Confident
}

func (m *Model) thresholdInk(t *draw.Theme, c control, otherwise draw.Ink) draw.Ink {
	if !m.onGrid && m.control == c {
		return t.Selected
	}
	return otherwise
}

// ruler flags the top of each threshold's line, on the side away from the other if there is room.
func (m *Model) ruler(f tab.Frame, g grid) string {
	t, c := f.Theme, newCanvas(g.width, 1)
	c.fill(0, g.width, 0, t.Text)
	both := []control{confident, doubtful}
	for _, which := range both {
		c.write(g.at(m.threshold(which)), 0, t.Edge, m.thresholdInk(t, which, t.Text))
	}
	for _, which := range both {
		k, ink, x := m.knob(which), t.Text, g.at(m.threshold(which))
		value := draw.Words(f.Printer, k.Value)
		if k.Changed {
			ink, value = t.Ask, value+t.Changed
		}
	search:
		for _, flag := range []string{draw.Words(f.Printer, k.Label) + " " + value, value} {
			sides := []int{x + 1, x - text.Width(flag) - 1}
			if which == doubtful {
				slices.Reverse(sides)
			}
			for _, at := range sides {
				if c.free(at, 0, text.Width(flag)) {
					c.write(at, 0, flag, m.thresholdInk(t, which, ink))
					break search
				}
			}
		}
	}
	return c.lines()[0]
}

func axis(f tab.Frame, g grid) string {
	const ticks = 5
	t, c := f.Theme, newCanvas(g.width, 1)
	c.fill(0, g.width, 0, t.Muted)
	for i := range ticks {
		c.write(i*g.width/ticks, 0, whatif.Edge(i, ticks).String(), t.Text)
	}
	end := f.Printer.T("knob.label_confidence") + " " + t.Arrow + " 1"
	if cells := text.Width(end); !c.free(g.width-cells-1, 0, cells+1) {
		end = "1"
	}
	c.write(g.width-text.Width(end), 0, end, t.Text)
	return c.lines()[0]
}

// mark gives a pin the shape of its own outcome, which need not be its cell's.
func (m *Model) mark(t *draw.Theme, p pin) (draw.Ink, string) {
	switch {
	case p.specimen == nil:
		return t.Selected, t.Logo
	case m.onPlane(p):
		return t.OutcomeInk(p.verdict.Outcome), t.OutcomeMark(p.verdict.Outcome)
	}
	return t.Muted, t.Dot
}

func (m *Model) legend(f tab.Frame, tints draw.Tints, width int) []string {
	t, p := f.Theme, f.Printer
	var cells []string
	entry := func(o engine.Outcome, level engine.Autonomy) {
		v := engine.Verdict{Outcome: o, Autonomy: engine.Resolution{Effective: level}}
		swatch := tints.Of(v).Fill.With(tints.Over.OutcomeInk(o)).Paint(" " + draw.Region(f.Printer, v) + " ")
		cells = append(cells, swatch)
	}
	var shapes string
	for _, o := range engine.Values[engine.Outcome]() {
		if entry(o, engine.Auto); o == engine.Proceed {
			entry(o, engine.Notify)
		}
		shapes += t.OutcomeInk(o).Paint(t.OutcomeMark(o)) + " "
	}
	pins := []string{
		t.Selected.Paint(t.Logo) + " " + t.Muted.Paint(p.T("atlas.current")),
		shapes + t.Muted.Paint(p.T("atlas.on_plane")),
		t.Muted.Paint(t.Dot + " " + p.T("atlas.off_plane")),
	}
	if one := t.Flow(append(cells, pins...), "  ", width); len(one) == 1 {
		return one
	}
	return append(t.Flow(cells, "  ", width), t.Flow(pins, "  ", width)...)
}
