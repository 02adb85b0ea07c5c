package playground

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

func (m *Model) inputLines(f tab.Frame) []string {
	t, p, focused := f.Theme, f.Printer, m.focus == inputPanel
	prompt, rows := t.Muted.Paint(t.Prompt), 2
	if focused {
		prompt = t.Selected.Paint(t.Prompt)
	}
	if f.Height >= airy {
		rows = 4
	}
	field := m.input
	field.Placeholder, field.Highlights = p.T("playground.placeholder"), m.highlights(t)
	if m.folded {
		field.Highlights = nil
	}
	if m.folded || len(m.thread) > 0 {
		field.Placeholder = p.T("playground.placeholder_more")
	}
	lines := draw.Hang(prompt+" ", field.View(t, f.Width-2, rows, focused))
	lines = draw.Item(zonePanel, int(inputPanel), t.Box(lines, f.Width, len(lines)))

	if !m.folded {
		lines = append(lines, exchangeLines(f, m.exchanges[max(len(m.exchanges)-max(f.Height/12, 1), 0):])...)
	}
	if help := draw.Words(p, m.help); help != "" {
		urgent := t.Strong.With(t.Block)
		lines = append(lines, draw.Indent(urgent.Paint("!")+" ", urgent.Wrap(help, f.Width-2))...)
	}
	if m.waiting.active() {
		lines = append(lines, m.waiting.line(f))
	}
	return lines
}

func (m *Model) pressInput(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	by := draw.Travel(msg, f.Height/2, 0) // Home and End are the caret's.
	switch {
	case (msg.Type == tea.KeyPgUp || msg.Type == tea.KeyPgDown) && len(m.thread) > 0:
		m.back -= by / max(f.Height/6, 1)
	case by != 0 && m.starting():
		m.start.move(by, len(m.choices(f)))
	case by != 0:
		m.choose(m.selected() + by)
	case draw.Pressed(msg, draw.Keys("enter")) && m.starting():
		return m.pick(m.start.cursor-1, f)
	case draw.Pressed(msg, draw.Keys("enter")):
		return m.submit()
	case draw.Pressed(msg, draw.Keys("esc")):
		if m.input.Value() == "" { // With nothing to clear, it starts a new conversation.
			m.read("")
			m.thread = nil
		}
		m.enter("")
	default:
		return m.edit(msg)
	}
	return nil
}

func (m *Model) edit(msg tea.KeyMsg) tea.Cmd {
	if msg.Paste {
		msg.Runes = []rune(strings.TrimRight(string(msg.Runes), "\r\n"))
	}
	if len(string(msg.Runes)) > wire.MaxText {
		return complain(tooLong())
	}
	edited := m.input.Update(msg)
	if len(edited.Value()) > wire.MaxText {
		return complain(tooLong())
	}
	changed := m.input.Selected && len(msg.Runes) > 0 || edited.Value() != m.input.Value()
	if m.input = edited; changed {
		m.read(edited.Value())
		m.begin()
	}
	return nil
}

func tooLong() engine.Text { return i18n.Msg("playground.too_long", i18n.N(wire.MaxText>>10)) }

// enter replaces the text, as if it had been typed.
func (m *Model) enter(text string) {
	m.read("")
	m.focus, m.input, m.scene = inputPanel, draw.NewField(text), nil
	m.read(text)
	m.begin()
}

// submit sends the request. The same words sent again are a new request, which is how
// a correction, or a total, is seen to carry over.
func (m *Model) submit() tea.Cmd {
	if m.waiting.active() {
		return nil
	}
	if m.finished() {
		m.reread()
	}
	if m.consults() && !m.sent {
		return m.waiting.begin(m.shared.Reader, m.said())
	}
	return m.send()
}

func (m *Model) send() tea.Cmd {
	m.sent, m.input.Selected = true, true
	if m.advance() {
		m.focus = questionPanel
		m.present()
		return nil
	}
	m.fold()
	return notify(m.outcome())
}
