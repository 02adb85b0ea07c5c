// Package history is the History tab: past decisions from the journal, marking one
// good or bad, and how often the Gate asks.
package history

import (
	"slices"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
	"github.com/negotiation-gate/gate/tui/internal/undo"
)

// Model is the tab. It touches the journal only from commands, never from a view.
type Model struct {
	shared *tab.Shared
	path   string
	now    func() time.Time

	snapshot
	// asked counts the loads begun, so that a late answer to an earlier one is dropped.
	asked           int
	loaded, loading bool

	filter   int
	selected int
	list     draw.Pane
	// reading is set while the keys scroll the explanation rather than the list.
	reading bool
	detail  detail
	// undo is the page that covers the tab, while it is open.
	undo *undo.Model
}

// New returns the tab for the journal at path, which is not opened until the tab
// is shown. With no path there is no history.
func New(shared *tab.Shared, path string) *Model {
	return &Model{shared: shared, path: path, now: time.Now}
}

// Typing implements [tab.Tab].
func (m *Model) Typing() bool { return m.undo != nil && m.undo.Typing() }

type keyMap struct{ move, open, back, good, bad, undo, filter, reload key.Binding }

func (m *Model) keyMap(p i18n.Printer) keyMap {
	k := keyMap{
		move:   draw.Bind("↑↓", p.T("past.key_move"), "up", "down"),
		open:   draw.Bind("enter", p.T("past.key_open"), "enter", "right"),
		back:   draw.Bind("esc", p.T("past.key_back"), "esc", "enter", "left"),
		good:   draw.Bind("g", p.T("past.key_good"), "g"),
		bad:    draw.Bind("b", p.T("past.key_bad"), "b"),
		undo:   draw.Bind("u", p.T("undo.key_undo"), "u"),
		filter: draw.Bind("f", p.T("past.key_filter"), "f"),
		reload: draw.Bind("r", p.T("past.key_reload"), "r"),
	}
	some := len(m.entries) > 0
	for _, b := range []*key.Binding{&k.move, &k.good, &k.bad} {
		b.SetEnabled(some)
	}
	k.open.SetEnabled(some && !m.reading)
	k.undo.SetEnabled(some && m.entries[m.selected].Checkpoint != "")
	k.back.SetEnabled(m.reading)
	k.filter.SetEnabled(m.stats.Decisions > 0 && !m.reading)
	return k
}

// Keys implements [tab.Tab].
func (m *Model) Keys(f tab.Frame) []key.Binding {
	if m.undo != nil {
		return m.undo.Keys(f)
	}
	k := m.keyMap(f.Printer)
	return []key.Binding{k.move, k.open, k.back, k.undo, k.good, k.bad, k.filter, k.reload}
}

// Update implements [tab.Tab].
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg.(type) {
	case tea.KeyMsg, draw.Mouse, undo.Msg:
		if m.undo != nil {
			return m.toUndo(msg, f)
		}
	}
	switch msg := msg.(type) {
	case tab.Shown:
		return m.load(0)
	case loadedMsg:
		m.take(msg, f)
	case markedMsg:
		return m.marked(msg)
	case tea.KeyMsg:
		return m.press(msg, f)
	case draw.Mouse:
		return m.point(msg, f)
	}
	return nil
}

func (m *Model) toUndo(msg tea.Msg, f tab.Frame) tea.Cmd {
	if cmd := m.undo.Update(msg, f); !m.undo.Closed() {
		return cmd
	}
	m.undo = nil
	return m.load(0) // The decision may have been marked.
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	k := m.keyMap(f.Printer)
	switch {
	case draw.Pressed(msg, k.good):
		return m.mark(journal.Good)
	case draw.Pressed(msg, k.bad):
		return m.mark(journal.Bad)
	case draw.Pressed(msg, k.undo):
		var load tea.Cmd
		e := m.entries[m.selected]
		m.undo, load = undo.Open(m.path, m.shared.Policy.Retention, e.ID, e.Checkpoint)
		return load
	case draw.Pressed(msg, k.reload):
		return m.load(0)
	case draw.Pressed(msg, k.filter):
		m.filter = (m.filter + 1) % len(filters)
		return m.load(0)
	case draw.Pressed(msg, k.open, k.back):
		m.reading = !m.reading
	case m.reading:
		l := m.layout(f)
		m.scrollDetail(draw.Travel(msg, l.detailHeight, len(m.detailLines(f, l))), f)
	default:
		return m.choose(m.selected+draw.Travel(msg, m.layout(f).listHeight, len(m.entries)), f)
	}
	return nil
}

func (m *Model) point(mouse draw.Mouse, f tab.Frame) tea.Cmd {
	if at, ok := mouse.Clicked(listZone); ok {
		m.reading = at.Y == m.selected && !m.layout(f).wide
		return m.choose(at.Y, f)
	}
	if at, ok := mouse.Clicked(filterZone); ok {
		m.filter = at.Y
		return m.load(0)
	}
	if _, over := mouse.Over(detailZone); over {
		m.scrollDetail(3*mouse.Wheel(), f)
		return nil
	}
	return m.choose(m.selected+mouse.Wheel(), f)
}

// choose selects an entry, and fetches older ones as the end comes near.
func (m *Model) choose(i int, f tab.Frame) tea.Cmd {
	height := m.layout(f).listHeight
	m.selected = max(min(i, len(m.entries)-1), 0)
	m.list.Reveal(m.selected, m.selected, height)
	if m.more && !m.loading && m.selected+height >= len(m.entries) {
		return m.load(m.entries[len(m.entries)-1].ID)
	}
	return nil
}

func (m *Model) take(msg loadedMsg, f tab.Frame) {
	if msg.asked != m.asked {
		return
	}
	var held int64
	if len(m.entries) > 0 {
		held = m.entries[m.selected].ID
	}
	if msg.older && msg.err == nil {
		msg.entries = slices.Concat(m.entries, msg.entries)
	}
	m.snapshot, m.loaded, m.loading = msg.snapshot, true, false
	// The cursor keeps to its decision, so that a mark never lands on a newcomer.
	i := slices.IndexFunc(m.entries, func(e journal.Entry) bool { return e.ID == held })
	m.selected, m.reading = max(i, 0), m.reading && i >= 0
	m.list.Reveal(m.selected, m.selected, m.layout(f).listHeight)
}

func (m *Model) marked(msg markedMsg) tea.Cmd {
	if msg.err != nil {
		return draw.Send(tab.Notice{Text: i18n.Describe(msg.err), Bad: true})
	}
	for i := range m.entries {
		if m.entries[i].ID == msg.id {
			m.entries[i].Mark = msg.mark
		}
	}
	notice := engine.Say("past.marked_already")
	for i, s := range msg.shifts {
		if m.trust[s.Domain] = s.After; i == 0 || s.After.Level != s.Before.Level {
			notice = s.Text()
		}
	}
	return draw.Send(tab.Notice{Text: notice})
}
