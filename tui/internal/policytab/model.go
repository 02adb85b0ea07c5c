// Package policytab is the Policy tab: a design's settings in plain words, each of which can be changed, and its file with it.
package policytab

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	zoneRow = "policy-row"
	// adding is the Index of a row that adds a setting.
	adding = -1
)

// Model is the Policy tab.
type Model struct {
	shared *tab.Shared
	rows   []report.Setting
	cursor int
	pane   draw.Pane
	// earlier holds the policy as it was before each change made here, and written as it was after the last.
	earlier []engine.Policy
	written string
}

// New returns the tab.
func New(shared *tab.Shared) *Model { return &Model{shared: shared} }

// Typing reports false: text is typed in a form.
func (*Model) Typing() bool { return false }

func (m *Model) list() {
	m.rows = report.Settings(m.shared.Policy, m.shared.Design.Words.Intents())
	for kind, label := range map[report.SettingKind]engine.Key{
		report.SettingAgreement: "rule.add_agreement", report.SettingCeiling: "rule.add_dial",
		report.SettingDisclosure: "rule.add_disclosure", report.SettingOwnLimit: "rule.add_limit",
	} {
		m.rows = append(m.rows, report.Setting{Kind: kind, Label: engine.Say(label), Index: adding})
	}
	slices.SortStableFunc(m.rows, func(a, b report.Setting) int { return int(a.Kind) - int(b.Kind) })
	m.cursor = min(m.cursor, len(m.rows)-1)
	// Undoing past an edit made elsewhere would take that back too.
	if source(m.shared.Policy) != m.written {
		m.earlier = nil
	}
}

// Update handles a message.
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg := msg.(type) {
	case tab.Shown, tab.Reloaded:
		m.list()
	case tea.KeyMsg:
		return m.press(msg, f)
	case draw.Mouse:
		if at, ok := msg.Clicked(zoneRow); ok {
			m.cursor = at.Y
			return m.edit(m.rows[m.cursor], f)
		}
		m.cursor = min(max(m.cursor+msg.Wheel(), 0), len(m.rows)-1)
	}
	return nil
}

type keyMap struct{ change, remove, undo, save key.Binding }

func (m *Model) keys(f tab.Frame) keyMap {
	say, row := f.Printer.T, m.rows[m.cursor]
	k := keyMap{
		change: draw.Bind("enter", say("compare.key_turn"), "enter"), remove: draw.Bind("d", say("rule.key_remove"), "d", "delete"),
		undo: draw.Bind("u", say("compare.key_undo"), "u"), save: draw.Bind("s", say("form.key_save"), "s", "ctrl+s"),
	}
	if row.Index == adding {
		k.change = draw.Described(k.change, say("rule.key_add"))
	}
	k.remove.SetEnabled(row.Index != adding && row.Kind <= report.SettingOwnLimit)
	k.undo.SetEnabled(len(m.earlier) > 0)
	k.save.SetEnabled(m.shared.Tuning.ForNewScene().Len() > 0)
	return k
}

// Keys lists what can be pressed now.
func (m *Model) Keys(f tab.Frame) []key.Binding {
	k := m.keys(f)
	return []key.Binding{k.change, k.remove, k.undo, k.save, draw.Bind("↑↓", f.Printer.T("shelf.key_choose"), "up", "down")}
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) (cmd tea.Cmd) {
	var err error
	switch k, row := m.keys(f), m.rows[m.cursor]; {
	case draw.Pressed(msg, k.change):
		return m.edit(row, f)
	case draw.Pressed(msg, k.save):
		return m.shared.SaveTuning()
	case draw.Pressed(msg, k.remove):
		cmd, err = m.revise(m.removal(row))
	case draw.Pressed(msg, k.undo):
		last := len(m.earlier) - 1
		if cmd, err = m.revise(func(p *engine.Policy) { *p = m.earlier[last] }); err == nil {
			m.earlier = m.earlier[:last]
		}
	default:
		m.cursor = min(max(m.cursor+draw.Travel(msg, f.Height/2, len(m.rows)), 0), len(m.rows)-1)
	}
	if err != nil {
		return draw.Send(tab.Notice{Text: i18n.Describe(err), Bad: true})
	}
	return cmd
}

func (m *Model) revise(change func(*engine.Policy)) (tea.Cmd, error) {
	before := m.shared.Policy
	cmd, err := m.shared.Revise(func(p engine.Policy) engine.Policy {
		change(&p)
		return p
	})
	if err == nil {
		m.earlier, m.written = append(m.earlier, before), source(m.shared.Policy)
		m.list()
	}
	return cmd, err
}

// View draws the settings under their headings.
func (m *Model) View(f tab.Frame) []string {
	const widest = 110
	t, p := f.Theme, f.Printer
	head := t.Muted.Wrap(p.T("rule.about"), f.Width)
	if n := m.shared.Tuning.ForNewScene().Len(); n > 0 {
		head = t.Ask.Wrap(p.T("rule.unsaved", i18n.N(n)), f.Width)
	}
	width, room := min(f.Width-draw.PaneInset, widest), max(f.Height-len(head), 1)
	labels := min(width/3, 30)
	var lines []string
	for i, row := range m.rows {
		first := len(lines)
		if i == 0 || !row.Kind.Group().Equal(m.rows[i-1].Kind.Group()) {
			lines = append(lines, "", t.Heading(p.Text(row.Kind.Group()), "", width, false))
		}
		ink, value := t.Text, t.Text
		if row.Usual {
			ink, value = t.Muted, t.Muted
		} else if row.Index == adding {
			ink = t.Accent
		}
		if i == m.cursor {
			ink = t.Selected
		}
		block := []string{ink.Paint("+ " + draw.Words(p, row.Label))}
		if row.Index != adding {
			block = t.Columns(2, draw.Column{Lines: ink.Wrap(draw.Words(p, row.Label), labels), Width: labels},
				draw.Column{Lines: value.Wrap(draw.Words(p, row.Value), width-labels-4), Width: width - labels - 4})
		}
		if lines = append(lines, draw.Item(zoneRow, i, draw.Hang(text.Pad(t.Cursor(i == m.cursor, true), 2), block))...); i == m.cursor {
			m.pane.Reveal(first, len(lines)-1, room)
		}
	}
	return append(head, m.pane.View(t, lines, f.Width, room)...)
}
