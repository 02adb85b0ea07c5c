package atlas

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/draw"
	"github.com/negotiation-gate/gate/internal/text"
	"github.com/negotiation-gate/gate/internal/whatif"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	labelCells = 7
	// From these widths: two columns beneath the map, and one beside it.
	twoColumns, wide = 72, 150
	sideCells, gap   = 60, 3
)

// grid is the measures of the map: columns of cell cells, and for each risk a
// band of tile lines of colour over pins lines of plotted actions.
type grid struct{ columns, cell, tile, pins int }

func gridFor(f tab.Frame) grid {
	room := f.Width - labelCells - draw.PaneInset
	if f.Width >= wide {
		room -= sideCells + gap
	}
	g := grid{columns: 20, tile: 1, pins: 2}
	if room < 3*g.columns {
		g.columns = 10
	}
	g.cell = max(room/g.columns, 2)
	switch {
	case f.Height >= 48:
		g.tile, g.pins = 3, 5
	case f.Height >= 34:
		g.tile, g.pins = 3, 3
	}
	return g
}

// roomy cells can spare a seam between them.
func (g grid) roomy() bool { return g.cell >= 5 }

// pinLines gives low risk, where most actions are, the most room.
func (g grid) pinLines(risk engine.Risk) int {
	if risk == engine.RiskLow {
		return g.pins
	}
	return g.pins - 1
}

func (g grid) width() int { return g.columns * g.cell }

// chart draws the thresholds, a band for each risk, and the confidence axis.
func (m *Model) chart(f tab.Frame, g grid) []string {
	t, p := f.Theme, f.Printer
	label := func(ink draw.Ink, s string) string { return t.Fit(ink.Paint(s), labelCells) }
	lines := []string{label(t.Muted, p.T("knob.label_risk")) + draw.Zone(zoneRuler, 0, m.ruler(f, g))}
	for _, risk := range slices.Backward(engine.Values[engine.Risk]()) {
		for i, line := range append(m.tiles(f, g, risk), m.plots(t, g, risk)...) {
			name := ""
			if i == g.tile/2 {
				name = draw.Name(p, risk)
			}
			lines = append(lines, label(t.Text, name)+draw.Zone(zoneBand, int(risk), line))
		}
	}
	return append(lines, label(t.Muted, "")+draw.Zone(zoneRuler, 0, axis(f, g)))
}

// ruler marks each threshold where it falls, with its value on the side away from the other.
func (m *Model) ruler(f tab.Frame, g grid) string {
	t := f.Theme
	mark := func(c control) (draw.Ink, string) {
		k, ink := m.knob(c), t.Muted
		value := draw.Words(f.Printer, k.Value)
		if k.Changed {
			ink, value = t.Ask, value+t.Changed
		}
		if !m.onGrid && m.control == c {
			ink = t.Selected
		}
		return ink, value
	}
	place := func(line string, c control, at engine.Confidence) string {
		ink, value := mark(c)
		x, used := whatif.Column(at, g.width()), text.Width(line)
		before := c == doubtful && x > len(value) || x+len(value) >= g.width()
		if label := t.Down + value; !before {
			return line + text.Spaces(x-used) + ink.Paint(label)
		}
		return line + text.Spaces(x-used-len(value)) + ink.Paint(value+t.Down)
	}
	line := place(place("", doubtful, m.plane.Policy.Doubtful), confident, m.plane.Policy.Confident)
	return t.Fit(line, max(g.width(), text.Width(line)))
}

func axis(f tab.Frame, g grid) string {
	t, line := f.Theme, ""
	for _, label := range []struct {
		at    int
		words string
	}{{0, "0"}, {g.width() / 4, "0.25"}, {g.width() / 2, "0.5"}, {g.width() * 3 / 4, "0.75"}} {
		line = text.Pad(line, label.at) + t.Faint.Paint(t.Tick) + t.Muted.Paint(label.words)
	}
	return text.Pad(line, g.width()-2) + t.Muted.Paint("1") + t.Faint.Paint(t.Tick)
}

// letter tells a notice from a silent go-ahead, which share an outcome.
func letter(f tab.Frame, v engine.Verdict) string {
	if v.Outcome == engine.Proceed && v.Autonomy.Effective == engine.Notify {
		return f.Printer.T("atlas.letter_notify")
	}
	return f.Printer.T("atlas.letter_" + engine.Key(v.Outcome.String()))
}

func tileInk(t *draw.Theme, o engine.Outcome) draw.Ink { return t.OutcomeInk(o).With(t.Reverse) }

func centred(s string, width int) string {
	return text.Pad(text.Spaces((width-text.Width(s))/2)+s, width)
}

func (m *Model) tiles(f tab.Frame, g grid, risk engine.Risk) []string {
	t, lines := f.Theme, make([]strings.Builder, g.tile)
	face, seam := g.cell, ""
	if g.roomy() {
		face, seam = g.cell-1, " "
	}
	for column, v := range m.plane.Row(risk, g.columns) {
		ink, mark := tileInk(t, v.Outcome), letter(f, v)
		if risk == m.risk && column == whatif.Column(m.confidence, g.columns) {
			if text.Width(mark)+2 <= face {
				mark = "[" + mark + "]"
			}
			// With the focus the cursor is a hole in the colour, which shows with no colour too.
			if m.onGrid {
				ink = t.Strong.With(t.OutcomeInk(v.Outcome))
			}
		}
		for i := range lines {
			shown := ""
			if i == g.tile/2 {
				shown = mark
			}
			lines[i].WriteString(ink.Paint(centred(shown, face)) + seam)
		}
	}
	tiles := make([]string, len(lines))
	for i := range lines {
		tiles[i] = lines[i].String()
	}
	return tiles
}

// plots draws each cell's pins beneath it, ending with + where they do not all fit.
func (m *Model) plots(t *draw.Theme, g grid, risk engine.Risk) []string {
	across, pitch := g.cell, 1
	if g.roomy() {
		across, pitch = g.cell/2, 2
	}
	lines := make([]string, g.pinLines(risk))
	for column := range g.columns {
		pins, room := m.pinsIn(risk, column, g.columns), across*len(lines)
		for i, p := range pins[:min(len(pins), room)] {
			mark := m.mark(t, p)
			if i == room-1 && len(pins) > room {
				mark = t.Muted.Paint("+")
			}
			lines[i/across] = text.Pad(lines[i/across], column*g.cell+i%across*pitch) + mark
		}
	}
	for i := range lines {
		lines[i] = text.Pad(lines[i], g.width())
	}
	return lines
}

// mark draws a pin in the shape of its own outcome, which need not be its cell's.
func (m *Model) mark(t *draw.Theme, p pin) string {
	switch {
	case p.specimen == nil:
		return t.Selected.Paint(t.Logo)
	case m.onPlane(p):
		return t.OutcomeInk(p.verdict.Outcome).Paint(t.OutcomeMark(p.verdict.Outcome))
	}
	return t.Muted.Paint(t.Dot)
}

func (m *Model) legend(f tab.Frame, width int) []string {
	t, p := f.Theme, f.Printer
	var cells []string
	entry := func(o engine.Outcome, level engine.Autonomy, name string) {
		mark := letter(f, engine.Verdict{Outcome: o, Autonomy: engine.Resolution{Effective: level}})
		cells = append(cells, tileInk(t, o).Paint(mark)+" "+t.Muted.Paint(name))
	}
	var shapes string
	for _, o := range engine.Values[engine.Outcome]() {
		if entry(o, engine.Auto, draw.Name(p, o)); o == engine.Proceed {
			entry(o, engine.Notify, draw.Name(p, engine.Notify))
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
