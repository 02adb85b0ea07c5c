// Package undo is the page that shows what a checkpoint would bring back, and restores all or some of it.
// The History tab and the inbox open it on a decision.
package undo

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/internal/workspace/checkpoint"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

type stage uint8

const (
	working stage = iota
	picking
	asking
	finished
	closed
)

// Model is the page. It touches the disk only from commands, never from a view.
type Model struct {
	journal  string
	store    *checkpoint.Store
	decision int64

	stage      stage
	comparison *checkpoint.Comparison
	// skipped holds the rows that the person has unticked.
	skipped    map[int]bool
	selected   int
	list, pane draw.Pane
	// diffs holds those that have been made so far, by row.
	diffs   map[int]string
	surface surface.Model

	outcome []engine.Text
	err     error
	mayMark bool
}

// Msg is the end of some work of a page's. Whoever shows the page passes it to [Model.Update].
type Msg struct {
	page  *Model
	apply func() tea.Cmd
}

// Open returns the page for a decision in the journal at path, and the command that loads it.
func Open(path string, bounds engine.Retention, decision int64, id string) (*Model, tea.Cmd) {
	m := &Model{
		journal: path, store: journal.Open(path).Checkpoints(bounds), decision: decision,
		skipped: map[int]bool{}, diffs: map[int]string{},
	}
	return m, func() tea.Msg {
		c, err := m.store.Compare(id)
		return Msg{m, func() tea.Cmd {
			if m.comparison, m.err, m.stage = c, err, finished; err != nil {
				return nil
			}
			if len(c.Changes) == 0 {
				m.outcome = []engine.Text{engine.Say("undo.nothing")}
				return nil
			}
			m.stage = picking
			return m.choose(0)
		}}
	}
}

// Closed reports whether the person has left the page.
func (m *Model) Closed() bool { return m.stage == closed }

// Typing implements [tab.Tab].
func (m *Model) Typing() bool { return m.stage == asking }

type keyMap struct{ restore, tick, all, move, scroll, bad, back key.Binding }

func (m *Model) keyMap(p i18n.Printer) keyMap {
	k := keyMap{
		restore: draw.Bind("enter", p.T("undo.key_restore"), "enter"),
		tick:    draw.Bind("space", p.T("undo.key_tick"), " ", "x"),
		all:     draw.Bind("a", p.T("undo.key_all"), "a"),
		move:    draw.Bind("↑↓", p.T("past.key_move"), "up", "down"),
		scroll:  draw.Bind("pgdn", p.T("screen.key_scroll"), "pgup", "pgdown"),
		bad:     draw.Bind("b", p.T("undo.key_bad"), "b"),
		back:    draw.Bind("esc", p.T("screen.key_close"), "esc"),
	}
	for _, b := range []*key.Binding{&k.tick, &k.all, &k.move} {
		b.SetEnabled(m.stage == picking)
	}
	k.restore.SetEnabled(m.stage == picking && len(m.ticked()) > 0)
	k.bad.SetEnabled(m.stage == finished && m.mayMark)
	k.scroll.SetEnabled(m.stage != working)
	k.back.SetEnabled(m.stage != working)
	return k
}

// Keys implements [tab.Tab].
func (m *Model) Keys(f tab.Frame) []key.Binding {
	if m.stage == asking {
		return m.surface.ShortHelp()
	}
	k := m.keyMap(f.Printer)
	return []key.Binding{k.restore, k.bad, k.back, k.tick, k.all, k.move, k.scroll}
}

// Update implements [tab.Tab].
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg := msg.(type) {
	case Msg:
		if msg.page == m {
			return msg.apply()
		}
	case tea.KeyMsg:
		if m.stage == asking {
			return m.toSurface(msg, f)
		}
		return m.press(msg, f)
	case draw.Mouse:
		return m.point(msg, f)
	}
	return nil
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	switch k := m.keyMap(f.Printer); {
	case draw.Pressed(msg, k.back):
		m.stage = closed
	case draw.Pressed(msg, k.bad):
		return m.markBad()
	case draw.Pressed(msg, k.scroll):
		m.scroll(draw.Travel(msg, f.Height/2, 0), f)
	case draw.Pressed(msg, k.move):
		return m.choose(m.selected + draw.Travel(msg, 0, 0))
	case draw.Pressed(msg, k.tick):
		m.skipped[m.selected] = !m.skipped[m.selected]
	case draw.Pressed(msg, k.all):
		some := len(m.ticked()) > 0
		for i := range m.comparison.Changes {
			m.skipped[i] = some
		}
	case draw.Pressed(msg, k.restore):
		m.stage, m.surface = asking, surface.New(f.Printer)
		m.surface.Focus()
		m.surface.Ask(report.RestoreQuestion(m.comparison, m.ticked()))
	}
	return nil
}

func (m *Model) point(mouse draw.Mouse, f tab.Frame) tea.Cmd {
	if inside, ok := mouse.Within(surfaceZone); ok && m.stage == asking {
		return m.toSurface(inside, f)
	}
	if at, ok := mouse.Clicked(listZone); ok && m.stage == picking {
		m.skipped[at.Y] = m.skipped[at.Y] != (at.Y == m.selected)
		return m.choose(at.Y)
	}
	m.scroll(3*mouse.Wheel(), f)
	return nil
}

func (m *Model) ticked() (changes []checkpoint.Change) {
	for i, change := range m.comparison.Changes {
		if !m.skipped[i] && change.State != checkpoint.Blocked {
			changes = append(changes, change)
		}
	}
	return changes
}

func (m *Model) choose(row int) tea.Cmd {
	c := m.comparison
	row = max(min(row, len(c.Changes)-1), 0)
	m.selected, m.pane = row, draw.Pane{}
	if _, made := m.diffs[row]; made {
		return nil
	}
	return func() tea.Msg {
		diff := m.store.Diff(c.Checkpoint, c.Changes[row])
		return Msg{m, func() tea.Cmd { m.diffs[row] = diff; return nil }}
	}
}

func (m *Model) fitted(f tab.Frame) surface.Model {
	const widest, inset = 100, 8
	s := m.surface
	s.Printer, s.Styles, s.Width, s.Height, s.Detail = f.Printer, primitives.Styles(f.Theme.Palette), min(f.Width, widest), f.Height, nil
	for _, change := range m.ticked() {
		s.Detail = append(s.Detail, f.Theme.Cut(report.ChangeRow(pageOf(f), m.comparison, change), s.Width-inset))
	}
	return s
}

// toSurface keeps the answer to itself, as another surface on the same screen might take it for its own.
func (m *Model) toSurface(msg tea.Msg, f tab.Frame) tea.Cmd {
	var cmd tea.Cmd
	if m.surface, cmd = m.fitted(f).Update(msg); cmd == nil {
		return nil
	}
	return func() tea.Msg {
		sent := cmd()
		if answer, ok := sent.(surface.AnswerMsg); ok {
			return Msg{m, func() tea.Cmd { return m.answer(answer) }}
		}
		return sent
	}
}

func (m *Model) answer(msg surface.AnswerMsg) tea.Cmd {
	if m.stage != asking || !m.surface.Awaits(msg) {
		return nil
	}
	if m.stage = picking; msg.Answer.Kind != engine.AnswerYes {
		return nil
	}
	m.stage = working
	c, changes := m.comparison.Checkpoint, m.ticked()
	return func() tea.Msg {
		restored, err := m.store.Restore(c, changes)
		return Msg{m, func() tea.Cmd {
			m.stage, m.pane, m.outcome, m.err, m.mayMark = finished, draw.Pane{}, report.Restored(restored), err, restored.Count > 0
			return nil
		}}
	}
}

func (m *Model) markBad() tea.Cmd {
	m.mayMark = false
	return func() tea.Msg {
		j := journal.Open(m.journal)
		defer j.Close()
		shifts, err := j.Report(m.decision, journal.Bad)
		said := []engine.Text{engine.Say("undo.marked")}
		for _, shift := range shifts {
			said = append(said, shift.Text())
		}
		return Msg{m, func() tea.Cmd {
			if m.err = err; err == nil {
				m.outcome = slices.Concat(m.outcome, said)
			}
			return nil
		}}
	}
}
