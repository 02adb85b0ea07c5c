package decisionmap

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// View draws the tab.
func (m *Model) View(f tab.Frame) []string { return m.pane.View(f.Theme, m.page(f), f.Width, f.Height) }

func (m *Model) page(f tab.Frame) []string {
	t, g, width := f.Theme, gridFor(f), f.Width-draw.PaneInset
	if f.Width >= wide {
		width -= sideCells + gap
	}
	tints := t.Tints()
	top := slices.Concat([]string{m.heading(f, width)}, m.chart(f, g, tints))
	legend := m.legend(f, tints, width)
	if f.Height >= airy {
		top = append(draw.Stack(top, legend), "")
	} else {
		top = append(top, legend...)
	}
	switch {
	case f.Width >= wide:
		if f.Height >= tall {
			top = append(top, append(m.gallery(f, tints, width), "")...)
		}
		side := draw.Stack(m.controls(f, sideCells),
			append([]string{t.Heading(f.Printer.T("atlas.specimens"), "", sideCells, false)}, m.tallies(f, sideCells)...))
		return t.Columns(gap,
			draw.Column{Lines: append(top, m.cell(f, g, width, f.Height-len(top))...), Width: width},
			draw.Column{Lines: draw.Stack(side, m.specimens(f, sideCells, f.Height-len(side)-1, false)), Width: sideCells})
	case !stacked(f):
		left, room := (width-gap+1)/2, f.Height-len(top)
		side := append(m.controls(f, left), m.tallies(f, left)...)
		if room > len(side)+1 {
			side = draw.Stack(m.controls(f, left), m.tallies(f, left))
		}
		return append(top, t.Columns(gap,
			draw.Column{Lines: append(side, m.specimens(f, left, room-len(side), true)...), Width: left},
			draw.Column{Lines: m.cell(f, g, width-left-gap, room), Width: width - left - gap})...)
	}
	return slices.Concat(m.controls(f, width), m.tallies(f, width), top, m.cell(f, g, width, f.Height))
}

func (m *Model) heading(f tab.Frame, width int) string {
	return f.Theme.Heading(f.Printer.T("atlas.title"), f.Theme.Muted.Paint(sliceName(f, m.plane)), width, m.onGrid)
}

func sliceName(f tab.Frame, plane whatif.Plane) string {
	return f.Printer.Text(engine.Say("atlas.slice").With("reversibility", i18n.Name(plane.Reversibility)).
		With("sensitivity", i18n.Name(plane.Sensitivity)))
}

// slices lists the slices that can differ: each reversibility, below and at high sensitivity.
func (m *Model) slices() []whatif.Plane {
	var all []whatif.Plane
	for _, s := range []engine.Sensitivity{min(m.plane.Sensitivity, engine.SensitivityMediumHigh), engine.SensitivityHigh} {
		for _, r := range slices.Backward(engine.Values[engine.Reversibility]()) {
			all = append(all, whatif.Plane{Policy: m.plane.Policy, Reversibility: r, Sensitivity: s})
		}
	}
	return all
}

// gallery draws every slice small, so that a threshold's reach is seen at once.
func (m *Model) gallery(f tab.Frame, tints draw.Tints, width int) []string {
	const across, cell = 3, 2
	t, each := f.Theme, (width-2*gap)/across
	columns := 20
	if each < columns*cell {
		columns = 10
	}
	var small []draw.Column
	planes := m.slices()
	for i, plane := range planes {
		chosen, ink := plane.Reversibility == m.plane.Reversibility && plane.Sensitivity == m.plane.Sensitivity, t.Muted
		if chosen {
			ink = t.Selected
		}
		lines := []string{t.Cursor(chosen, true) + ink.Paint(f.Printer.T("knob.label_reversibility")+" "+draw.Name(f.Printer,
			plane.Reversibility))}
		for _, risk := range slices.Backward(engine.Values[engine.Risk]()) {
			var line strings.Builder
			row := plane.Row(risk, columns)
			for first, end := range draw.Regions(row) {
				v, cells := row[first], (end-first)*cell
				name := " " + draw.Region(f.Printer, v)
				if text.Width(name) > cells {
					name = t.OutcomeMark(v.Outcome)
				}
				line.WriteString(tints.Of(v).Fill.With(tints.Over.OutcomeInk(v.Outcome)).Paint(text.Pad(name, cells)))
			}
			lines = append(lines, line.String())
		}
		for row := range lines {
			lines[row] = draw.Zone(zoneSlice, i, lines[row])
		}
		small = append(small, draw.Column{Lines: lines, Width: each})
	}
	lines := []string{t.Heading(f.Printer.T("atlas.slices"), "", width, false)}
	for i := 0; i < len(small); i += across {
		lines = append(lines, f.Printer.T("knob.label_sensitivity")+" "+draw.Name(f.Printer, planes[i].Sensitivity))
		lines = append(lines, t.Columns(gap, small[i:i+across]...)...)
	}
	return lines
}

// cell says what the engine makes of the cell under the cursor, and what is plotted in it.
func (m *Model) cell(f tab.Frame, g grid, width, room int) []string {
	t, p, column := f.Theme, f.Printer, whatif.Column(m.confidence, g.columns)
	s := m.plane.Scene(whatif.Edge(column, g.columns), m.risk)
	v := engine.Evaluate(s.Actions, s.Facts).Verdicts[0]
	title := p.Text(engine.Say("atlas.cell").With("from", whatif.Figure(whatif.Edge(column, g.columns))).
		With("to", whatif.Figure(whatif.Edge(column+1, g.columns))).With("risk", i18n.Name(m.risk)))
	badge := t.Badge(p, v.Outcome)
	if draw.Notifies(v) {
		badge += t.Separator() + t.Proceed.Paint(draw.Region(f.Printer, v))
	}
	lines := []string{t.Heading(title, "", width, false), badge + "  " + t.Muted.Paint(draw.RuleNames(v.Rules))}
	pins, reasons := m.here(g.columns), t.Muted.Wrap(p.Sentences(reasonsOf(s.Actions[0], v)), width)
	if len(lines)+len(reasons)+len(pins) <= room {
		lines = append(lines, reasons...)
	}
	if len(pins) > 0 && len(lines)+len(pins) < room {
		lines = append(lines, "")
	}
	room = max(room-len(lines), 2)
	if len(pins) > room {
		room--
	}
	first := max(min(m.picked, len(pins)-1)-room+1, 0)
	for i := first; i < min(first+room, len(pins)); i++ {
		lines = append(lines, draw.Zone(zonePin, i, m.pinLine(f, pins[i], m.onGrid && i == m.picked, width)))
	}
	if len(pins) > room {
		lines = append(lines, "  "+t.Muted.Paint(p.T("atlas.more", i18n.N(len(pins)-room))))
	}
	return lines
}

// reasonsOf leaves the domain out, since a cell stands for all of them.
func reasonsOf(a engine.Action, v engine.Verdict) []engine.Text {
	reasons := v.Reasons(a)
	for i, reason := range reasons {
		if _, named := reason.Args["domain"]; named {
			reasons[i] = engine.Say("atlas.sensitive")
		}
	}
	return reasons
}

// label prefers the short name in English, and otherwise the title, since names are English words.
func label(p i18n.Printer, s *specimens.Specimen) string {
	if p.Lang() == i18n.English {
		return draw.Clean(s.Name)
	}
	return draw.Words(p, s.Title)
}

func (m *Model) pinLine(f tab.Frame, p pin, picked bool, width int) string {
	const nameCells, withRules, roomy = 30, 54, 90
	t, ink, name := f.Theme, f.Theme.Text, f.Printer.T("atlas.current")
	if p.specimen != nil {
		name = label(f.Printer, p.specimen)
	}
	if picked {
		ink = t.Selected
	} else if p.specimen != nil && !m.onPlane(p) {
		ink = t.Muted
	}
	pen, mark := m.mark(t, p)
	left, right := t.Cursor(picked, true)+pen.Paint(mark)+" "+ink.Paint(name), t.Badge(f.Printer, p.verdict.Outcome)
	if width >= roomy {
		left = t.Fit(left, nameCells+4) + t.Muted.Paint(draw.Label(f.Printer, p.action))
	}
	if width >= withRules {
		right = t.Muted.Paint(draw.RuleNames(p.verdict.Rules)) + "  " + text.Pad(right, 10)
	}
	return t.Spread(left, right, width)
}
