package compare

import (
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	zoneLess, zoneMore, zoneHalf, zoneSpecimen = "compare-less", "compare-more", "compare-half", "compare-specimen"

	// From sideBySide cells, the specimens and the utterances are both in view.
	sideBySide, gap = 112, 3
	// headLines is the controls, a blank line and the headings.
	headLines = 5
)

func (*Model) room(f tab.Frame) int { return max(f.Height-headLines, 1) }

// half returns the width of one of the two reports, and of each policy's column in it.
func half(f tab.Frame) (width, column int) {
	if width = f.Width - draw.PaneInset; f.Width >= sideBySide {
		width = (width - gap) / 2
	}
	return width, min(max(width/5, 10), 16)
}

// View draws the controls over the reports.
func (m *Model) View(f tab.Frame) []string {
	t, p := f.Theme, f.Printer
	width, column := half(f)
	heading := func(title string) string {
		ink := t.Faint
		if m.control == reading {
			ink = t.Accent
		}
		names := t.Strong.Paint(text.Pad("A", column) + text.Pad("B", column))
		return t.Ruled(title, "", width-2*column-1, ink, t.Horizontal) + " " + names
	}
	titles := []string{p.T("shelf.title"), p.T("survey.title")}
	head := heading(t.Strong.Paint(titles[0])) + text.Spaces(gap) + heading(t.Strong.Paint(titles[1]))
	if f.Width < sideBySide {
		for i, title := range titles {
			ink := t.Muted
			if m.onUtterances == (i == 1) {
				ink = t.Selected.With(t.Underline)
			}
			titles[i] = draw.Zone(zoneHalf, i, ink.Paint(title))
		}
		head = heading(strings.Join(titles, t.Faint.Paint(" | ")))
	}
	return slices.Concat(m.controls(f), []string{"", head}, m.pane.View(t, m.body(f), f.Width, m.room(f)))
}

func (m *Model) controls(f tab.Frame) []string {
	const labelCells = 20
	t, p := f.Theme, f.Printer
	row := func(c control, side, label, value, note string) string {
		ink := t.Muted
		if c == m.control {
			ink = t.Selected
		}
		return t.Cut(t.Cursor(c == m.control, true)+t.Strong.Paint(side)+" "+text.Pad(ink.Paint(label), min(labelCells, f.Width/3))+
			draw.Zone(zoneLess, int(c), ink.Paint(t.Less+" "))+value+draw.Zone(zoneMore, int(c), ink.Paint(" "+t.More))+"  "+note, f.Width)
	}
	var lines []string
	for _, c := range []control{confident, doubtful} {
		k := m.shared.Tuning.Knob(m.settings(), c.knob())
		value, note := draw.Words(p, k.Value), ""
		if k.Changed {
			value = t.Strong.With(t.Ask).Paint(value + t.Changed)
		}
		if c == confident {
			note = t.Muted.Paint(m.secondName(p))
		}
		lines = append(lines, row(c, "B", draw.Words(p, k.Label), value, note))
	}
	return append(lines, row(baseline, "A", p.T("compare.against"), draw.Words(p, m.first().name), ""))
}

func (m *Model) body(f tab.Frame) []string {
	width, _ := half(f)
	switch {
	case f.Width >= sideBySide:
		return f.Theme.Columns(gap, draw.Column{Lines: m.specimens(f), Width: width}, draw.Column{Lines: m.utterances(f), Width: width})
	case m.onUtterances:
		return m.utterances(f)
	}
	return m.specimens(f)
}

func (m *Model) specimens(f tab.Frame) []string {
	t, p := f.Theme, f.Printer
	width, column := half(f)
	var changed, rest []string
	for i, run := range m.after {
		was, now, mark, list := course(f, m.before[i], column), course(f, run, column), " ", &rest
		if slices.ContainsFunc(m.comparison.Changes, func(c report.Change) bool { return c.Specimen == run.Specimen.Name }) {
			mark, list = t.Ask.Paint(t.Changed), &changed
		}
		*list = append(*list, draw.Zone(zoneSpecimen, i, mark+" "+t.Fit(draw.Words(p, run.Specimen.Title), width-2*column-3)+" "+was+now))
	}
	of := "/" + strconv.Itoa(m.comparison.Specimens)
	held := "  " + t.Fit(t.Muted.Paint(p.T("handover.hold")), width-2*column-3) + " " +
		text.Pad(strconv.Itoa(m.comparison.Before.Hold)+of, column) + strconv.Itoa(m.comparison.After.Hold) + of
	headline := t.Strong.Wrap(m.comparison.Headline(p), width)
	if m.chosen == 0 && m.shared.Tuning.Len() == 0 {
		headline = t.Muted.Wrap(p.T("compare.alike"), width)
	}
	return draw.Stack(slices.Concat(headline, changed, rest, []string{held}),
		m.comparison.Details(report.Page{Theme: t, Printer: p, Width: width}))
}

// course is a specimen's outcomes in a column: by name if there is one, and by shape if several.
func course(f tab.Frame, run specimens.Run, column int) string {
	t := f.Theme
	var marks []string
	for _, result := range run.Results {
		marks = append(marks, t.OutcomeInk(result.Outcome).Paint(t.OutcomeMark(result.Outcome)))
	}
	if marks = slices.Compact(marks); len(marks) == 1 {
		marks[0] = t.Badge(f.Printer, run.Outcome())
	}
	return t.Fit(strings.Join(marks, " "), column)
}

func (m *Model) utterances(f tab.Frame) []string {
	width, column := half(f)
	message := engine.Key("compare.no_utterances")
	if m.survey != nil {
		return m.survey.Text(report.Page{Theme: f.Theme, Printer: f.Printer, Width: width}, column)
	} else if len(m.shared.Design.Utterances) > 0 {
		message = "compare.reading"
	}
	return f.Theme.Muted.Wrap(f.Printer.T(message), width)
}
