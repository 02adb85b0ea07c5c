package inbox

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
	"github.com/negotiation-gate/gate/tui/internal/undo"
)

const zoneNews = "news"

// undoable returns the rows of the feed that have a checkpoint, one for each decision.
func (f feed) undoable() (rows []int) {
	for i, n := range f {
		if n.checkpoint != "" && (len(rows) == 0 || f[rows[len(rows)-1]].decision != n.decision) {
			rows = append(rows, i)
		}
	}
	return rows
}

// pointed returns the row that undo would open, or -1: the latest, until the person picks another.
func (m *model) pointed() int {
	rows := m.feed.undoable()
	if len(rows) == 0 {
		return -1
	}
	return rows[max(slices.IndexFunc(rows, func(i int) bool { return m.page != nil && m.feed[i].decision == m.picked }), 0)]
}

// step moves among the rows that can be undone, and past either end scrolls the page.
func (m *model) step(by int) {
	rows := m.feed.undoable()
	next := slices.Index(rows, m.pointed()) + by
	if next < 0 || next >= len(rows) {
		m.scroll(by)
		return
	}
	width, height := m.room()
	m.picked = m.feed[rows[next]].decision
	first, last := draw.Extent(m.pageLines(width), zoneNews, rows[next])
	m.page.Reveal(first, last, height)
}

func (m *model) openUndo(row int) (cmd tea.Cmd) {
	if row >= 0 && m.feed[row].checkpoint != "" {
		m.undo, cmd = undo.Open(m.journal.Path(), m.bounds, m.feed[row].decision, m.feed[row].checkpoint)
	}
	return cmd
}

func (m *model) frame() tab.Frame {
	width, height := m.room()
	return tab.Frame{Theme: m.theme, Printer: m.printer, Width: width, Height: height}
}

func (m *model) toUndo(msg tea.Msg) tea.Cmd {
	if m.undo == nil {
		return nil
	}
	cmd := m.undo.Update(msg, m.frame())
	if m.undo.Closed() {
		// A question may have come to the front unseen.
		m.undo, m.guard = nil, m.graceGuard()
	}
	return cmd
}
