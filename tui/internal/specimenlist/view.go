package specimenlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	gap = 2
	// From these widths: the list beside the detail, titles beside names, and the file beside both.
	sideBySide, titled, withSource = 68, 112, 180
	nameCells                      = 20
)

// layout is the widths of the columns, zero for one that is not shown, and the
// rows under their headings.
type layout struct {
	list, detail, source int
	rows                 int
}

func (m *Model) layout(f tab.Frame) layout {
	l := layout{rows: max(f.Height-1, 1)}
	switch {
	case f.Width >= withSource:
		l.list, l.source = 62, (f.Width-62-2*gap)/2
		l.detail = f.Width - l.list - l.source - 2*gap
	case f.Width >= titled:
		l.list, l.detail = 40, f.Width-40-gap
	case f.Width >= sideBySide:
		l.list, l.detail = 28, f.Width-28-gap
	case m.focus == onDetail:
		l.detail = f.Width
	default:
		l.list = f.Width
	}
	return l
}

// View draws the tab.
func (m *Model) View(f tab.Frame) []string {
	t, p, l := f.Theme, f.Printer, m.layout(f)
	run, _ := m.selected()
	var columns []draw.Column
	add := func(zone, heading string, body []string, width int) {
		columns = append(columns, draw.Column{Lines: draw.Area(zone, append([]string{heading}, body...)), Width: width})
	}
	if l.list > 0 {
		add(zoneList, t.Heading(p.T("shelf.title"), m.tally(f), l.list, m.focus != onDetail), m.list(f, l), l.list)
	}
	if l.detail > 0 {
		heading := t.Heading(draw.Words(p, run.Specimen.Title), t.Muted.Paint(draw.Clean(run.Specimen.Name)), l.detail, m.focus == onDetail)
		add(zoneDetail, heading, m.detailPane.View(t, m.detail(f, l), l.detail, l.rows), l.detail)
	}
	if l.source > 0 {
		heading := t.Heading(p.T("shelf.file"), t.Muted.Paint(cmp.Or(draw.Clean(run.Specimen.File), p.T("shelf.built_in"))), l.source, false)
		add(zoneSource, heading, m.sourcePane.View(t, m.source(f, l.source), l.source, l.rows), l.source)
	}
	return t.Columns(gap, columns...)
}

func (m *Model) tally(f tab.Frame) string {
	t, differ := f.Theme, 0
	for _, run := range m.runs {
		if !run.Holds() {
			differ++
		}
	}
	tally := t.Proceed.Paint(t.Check + " " + strconv.Itoa(len(m.runs)-differ))
	if differ > 0 {
		tally += " " + t.Block.Paint(t.Cross+" "+strconv.Itoa(differ))
	}
	return tally
}

func (m *Model) list(f tab.Frame, l layout) []string {
	t, room := f.Theme, l.rows
	var head, rows []string
	if m.focus == onFilter || m.filter.Value() != "" {
		m.filter.Placeholder = f.Printer.T("shelf.filter_hint")
		head = draw.Area(zoneFilter, draw.Hang(t.Accent.Paint("/ "), m.filter.View(t, l.list-2, 1, m.focus == onFilter)))
		room--
	}
	if len(m.runs) == 0 {
		return append(head, draw.Indent("  ", t.Muted.Wrap(f.Printer.T("shelf.none"), l.list-2))...)
	} else if len(m.listed) == 0 {
		return append(head, draw.Indent("  ", t.Muted.Wrap(f.Printer.T("shelf.no_match"), l.list-2))...)
	}
	width := l.list - draw.PaneInset
	for row, i := range m.listed {
		if group := m.group(f, row); group != "" {
			rows = append(rows, t.Muted.Paint(t.Cut(group, width)))
		}
		if row == m.cursor {
			m.listPane.Reveal(len(rows)-1, len(rows), room)
		}
		// A long list is drawn only where it can be seen.
		line := ""
		if max(row-m.cursor, m.cursor-row) <= room+2 {
			line = draw.Zone(zoneRow, row, m.row(f, m.runs[i], row == m.cursor, width))
		}
		rows = append(rows, line)
	}
	return append(head, m.listPane.View(t, rows, l.list, room)...)
}

// group returns the heading that comes before a row, when there is a folder of one's own.
func (m *Model) group(f tab.Frame, row int) string {
	own := func(row int) bool { return m.runs[m.listed[row]].Specimen.File != "" }
	switch {
	case m.shared.Design.Files.Specimens == "", m.shared.Design.Files.Dir != "", m.filter.Value() != "", row > 0 && own(row) == own(row-1):
		return ""
	case own(row):
		return f.Printer.T("shelf.own")
	}
	return f.Printer.T("shelf.built_in")
}

func (m *Model) row(f tab.Frame, run specimens.Run, selected bool, width int) string {
	const courseCells, titleCells = 4, 34
	t, s, ink := f.Theme, run.Specimen, f.Theme.Text
	if selected {
		ink = t.Selected
	}
	mark := holdMark(t, run.Holds())
	if !slices.ContainsFunc(run.Results, func(r specimens.Result) bool { return len(r.Checks) > 0 }) {
		mark = t.Muted.Paint(t.Dot)
	}
	if slices.ContainsFunc(m.shared.Design.Specimens, func(file specimens.File) bool { return file.Err != nil && file.Path == s.File }) {
		mark = t.Block.Paint("!")
	}
	name, title := draw.Clean(s.Name), draw.Words(f.Printer, s.Title)
	label := ink.Paint(title)
	switch {
	case m.shared.Design.Files.Dir != "": // A designer knows their scenes by their titles.
	case width >= 50:
		label = t.Fit(ink.Paint(name), nameCells) + t.Muted.Paint(title)
	// Names are English words, and shorter than the English titles.
	case width < titleCells && f.Printer.Lang() == i18n.English:
		label = ink.Paint(name)
	}
	line := t.Cursor(selected, m.focus != onDetail) + mark + " " + label
	if width < titleCells {
		return t.Fit(line, width)
	}
	first, last := run.Results[0].Outcome, run.Outcome()
	course := t.OutcomeInk(last).Paint(t.OutcomeMark(last))
	if first != last {
		course = t.OutcomeInk(first).Paint(t.OutcomeMark(first)) + " " + course
	}
	return t.Fit(line, width-courseCells) + text.PadLeft(course, courseCells)
}

func holdMark(t *draw.Theme, holds bool) string {
	if holds {
		return t.Proceed.Paint(t.Check)
	}
	return t.Block.Paint(t.Cross)
}

// source draws the specimen's file with line numbers, marking the lines that differ.
func (m *Model) source(f tab.Frame, width int) []string {
	const mostLines, numberCells = 2000, 4
	t := f.Theme
	run, ok := m.selected()
	if !ok {
		return nil
	}
	wrong := map[int]bool{}
	for _, result := range run.Results {
		for _, check := range result.Checks {
			wrong[check.Line] = wrong[check.Line] || !check.Holds()
		}
	}
	var lines []string
	for i, line := range strings.SplitN(strings.TrimRight(run.Specimen.Source, "\n"), "\n", mostLines+1) {
		if i == mostLines {
			return append(lines, t.Muted.Paint(t.Ellipsis))
		}
		ink, number := t.Muted, t.Faint.Paint(text.PadLeft(strconv.Itoa(i+1), numberCells-1)+" ")
		if wrong[i+1] {
			ink, number = t.Block, t.Block.Paint(text.PadLeft(strconv.Itoa(i+1), numberCells-1)+t.Cross)
		}
		body := strings.TrimLeft(line, " ")
		indent := text.Spaces(min(len(line)-len(body), width/3))
		wrapped := ink.Wrap(draw.Clean(text.Clip(body, mostLines)), width-draw.PaneInset-numberCells-len(indent)-2)
		if len(wrapped) == 0 {
			wrapped = []string{""}
		}
		lines = append(lines, draw.Hang(number+indent, append(wrapped[:1], draw.Indent("  ", wrapped[1:])...))...)
	}
	return lines
}
