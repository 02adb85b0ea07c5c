package history

import (
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	listZone   = "history-list"
	filterZone = "history-filter"
	detailZone = "history-detail"

	gap = 3
	// wideFrom is the width at which the explanation stands beside the list.
	wideFrom = 130
	// fewestRows is the room that the list keeps, even at the overview's cost.
	fewestRows = 6
	// tallFrom is the room under the overview at which the explanation stands beneath the list.
	tallFrom = 22
)

// layout is how a frame is shared out. The heights leave out each part's heading.
type layout struct {
	wide, tall                bool
	overview                  []string
	listWidth, listHeight     int
	detailWidth, detailHeight int
}

func (m *Model) layout(f tab.Frame) layout {
	l := layout{wide: f.Width >= wideFrom, listWidth: f.Width, detailWidth: f.Width, detailHeight: max(f.Height-1, 1)}
	if l.overview = append(m.overview(f), ""); f.Height-len(l.overview) <= fewestRows {
		l.overview = nil
	}
	l.listHeight = max(f.Height-len(l.overview)-1, 1)
	if l.wide {
		l.detailWidth, l.detailHeight = min(f.Width*2/5, 84), l.listHeight
		l.listWidth -= l.detailWidth + gap
	} else if room := l.listHeight; room >= tallFrom && !m.reading {
		l.tall, l.listHeight = true, max(min(len(m.entries), room/2), 1)
		l.detailHeight = room - l.listHeight - 2
	}
	return l
}

func pageOf(f tab.Frame, width int) report.Page {
	return report.Page{Theme: f.Theme, Printer: f.Printer, Width: max(width, 1)}
}

// View implements [tab.Tab].
func (m *Model) View(f tab.Frame) []string {
	t, p := f.Theme, f.Printer
	switch {
	case m.undo != nil:
		return m.undo.View(f)
	case !m.loaded:
		return nil
	case m.err != nil:
		return centred(f, t.Block.Paint(p.T("past.unreadable")), draw.Words(p, i18n.Describe(m.err)), nil)
	case m.stats.Decisions == 0:
		return centred(f, t.Strong.Paint(p.T("past.empty")), p.T("past.empty_why"), waysIn(f))
	}
	l := m.layout(f)
	lines := slices.Concat(l.overview, m.listView(f, l))
	switch {
	case l.wide:
		columns := t.Columns(gap, draw.Column{Lines: lines[len(l.overview):], Width: l.listWidth},
			draw.Column{Lines: m.detailView(f, l), Width: l.detailWidth})
		lines = slices.Concat(l.overview, columns)
	case l.tall:
		lines = draw.Stack(lines, m.detailView(f, l))
	case m.reading:
		lines = m.detailView(f, l)
	}
	return t.Box(lines, f.Width, f.Height)
}

func (m *Model) listView(f tab.Frame, l layout) []string {
	t, p := f.Theme, f.Printer
	var choices []string
	for i, filter := range filters {
		ink := t.Muted
		if i == m.filter {
			ink = t.Accent.With(t.Underline)
		}
		choices = append(choices, draw.Zone(filterZone, i, ink.Paint(p.T(filter.label))))
	}
	title := p.T("past.decisions")
	if m.filter != 0 {
		title += " " + t.Dot + " " + p.T(filters[m.filter].label)
	}
	heading := t.Heading(title, strings.Join(choices, "  "), l.listWidth, (l.wide || l.tall) && !m.reading)
	if len(m.entries) == 0 {
		return []string{heading, "  " + t.Muted.Paint(p.T("log.no_match"))}
	}
	// Only the rows in sight are drawn; the pane needs just the number of the rest.
	list := m.list
	list.Reveal(m.selected, m.selected, l.listHeight)
	rows, top := make([]string, len(m.entries)), list.Top(len(m.entries), l.listHeight)
	shown := m.entries[top:min(top+l.listHeight, len(m.entries))]
	for i, row := range report.LogRows(pageOf(f, l.listWidth-2-draw.PaneInset), shown, m.now()) {
		rows[top+i] = draw.Zone(listZone, top+i, t.Cursor(top+i == m.selected, !m.reading)+row)
	}
	return append([]string{heading}, list.View(t, rows, l.listWidth, l.listHeight)...)
}

// detail is the explanation of one decision, kept because it may be long to draw.
type detail struct {
	of    detailKey
	lines []string
	pane  draw.Pane
}

type detailKey struct {
	id   int64
	mark journal.Mark
	page report.Page
}

func (m *Model) detailLines(f tab.Frame, l layout) []string {
	if len(m.entries) == 0 {
		return nil
	}
	e := &m.entries[m.selected]
	if of := (detailKey{e.ID, e.Mark, pageOf(f, l.detailWidth-draw.PaneInset)}); of != m.detail.of {
		m.detail = detail{of: of, lines: report.LogDetail(of.page, *e, m.now().Location())}
	}
	return m.detail.lines
}

func (m *Model) scrollDetail(by int, f tab.Frame) {
	l := m.layout(f)
	total := len(m.detailLines(f, l))
	m.detail.pane.Scroll(by, total, l.detailHeight)
}

func (m *Model) detailView(f tab.Frame, l layout) []string {
	lines := m.detailLines(f, l)
	if lines == nil {
		return nil
	}
	t, e := f.Theme, &m.entries[m.selected]
	title := f.Printer.T("history.decision", i18n.Arg("id", strconv.FormatInt(e.ID, 10)))
	heading := t.Heading(title, t.Badge(f.Printer, e.Outcome), l.detailWidth, m.reading)
	return draw.Area(detailZone, append([]string{heading}, m.detail.pane.View(t, lines, l.detailWidth, l.detailHeight)...))
}

// centred sets a title, a sentence and some lines in the middle of the frame.
func centred(f tab.Frame, title, sentence string, rest []string) []string {
	width := max(min(f.Width-4, 66), 1)
	block := draw.Stack([]string{title}, f.Theme.Muted.Wrap(sentence, width), rest)
	above := make([]string, max((f.Height-len(block))*2/5, 0))
	return f.Theme.Box(slices.Concat(above, draw.Indent(text.Spaces((f.Width-width)/2), block)), f.Width, f.Height)
}

func waysIn(f tab.Frame) []string {
	way := func(command string, does engine.Key) string {
		return f.Theme.Accent.Paint(text.Pad(command, 24)) + f.Printer.T(does)
	}
	return []string{way("gate run -- COMMAND", "past.way_run"), way("gate ask TEXT", "past.way_ask"),
		way("gate install claude", "past.way_hook")}
}
