// Package cards is the Assumption Cards: one card a premise. The person keeps a card by
// leaving it, or rewords or rejects it, which arrives as an [engine.Answer] message.
// A system card cannot be changed, and says why when someone tries.
package cards

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// KeyMap is the cards' keys.
type KeyMap struct {
	Up, Down, Choose, Edit, Reject, Cancel key.Binding
}

// DefaultKeyMap returns the usual keys.
func DefaultKeyMap() KeyMap {
	return KeyMap{
		Up: draw.Bind("↑↓", "", "up"), Down: draw.Keys("down"),
		Choose: draw.Bind("enter", "", "enter"), Edit: draw.Bind("e", "", "e", "E"),
		Reject: draw.Bind("x", "", "x", "X", "delete"), Cancel: draw.Bind("esc", "", "esc"),
	}
}

// Model is a list of cards.
type Model struct {
	Printer i18n.Printer
	Styles  primitives.Styles
	KeyMap  KeyMap
	Width   int
	// Rows draws each card as a line, where there is no room for boxes.
	Rows bool

	cards   []engine.Card
	cursor  int
	focused bool
	editing bool
	refused bool // The person has just tried to change a system card.
	field   draw.Field
}

// New returns the cards, as [engine.Question] lists them.
func New(p i18n.Printer, cards []engine.Card) Model {
	return Model{Printer: p, Styles: primitives.DefaultStyles(), KeyMap: DefaultKeyMap(), Width: 76, cards: cards}
}

// Focus lets the cards take keys.
func (m *Model) Focus() { m.focused = true }

// Blur stops them taking keys.
func (m *Model) Blur() { m.focused = false }

// Len returns the number of cards.
func (m Model) Len() int { return len(m.cards) }

// Cursor returns the selected card.
func (m Model) Cursor() int { return m.cursor }

// SetCursor selects a card.
func (m *Model) SetCursor(card int) { m.cursor, m.refused = max(min(card, m.Len()-1), 0), false }

// Typing reports whether a card is being reworded.
func (m Model) Typing() bool { return m.editing }

// Update handles a key, or a mouse event whose position is relative to the cards.
func (m Model) Update(msg tea.Msg) (Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if m.focused && m.editing {
			return m.edit(msg)
		}
		if m.focused && m.Len() > 0 {
			return m.press(msg)
		}
	case tea.MouseMsg:
		if at, ok := draw.Locate(draw.Join(m.lines()), msg).Clicked(zoneCard); ok && !m.editing {
			m.SetCursor(at.Y)
			m.open()
		}
	}
	return m, nil
}

func (m Model) press(msg tea.KeyMsg) (Model, tea.Cmd) {
	switch k, card := m.KeyMap, m.cards[m.cursor]; {
	case draw.Pressed(msg, k.Up):
		m.SetCursor(m.cursor - 1)
	case draw.Pressed(msg, k.Down):
		m.SetCursor(m.cursor + 1)
	case draw.Pressed(msg, k.Choose, k.Edit):
		m.open()
	case draw.Pressed(msg, k.Reject):
		if m.refused = card.System; !card.System && !card.Rejected {
			return m, draw.Send(engine.Answer{Kind: engine.AnswerReject, Index: m.cursor})
		}
	}
	return m, nil
}

func (m *Model) open() {
	if m.refused = m.cards[m.cursor].System; !m.refused {
		m.editing, m.field = true, draw.NewField(m.editable(m.cursor))
	}
}

func (m Model) edit(msg tea.KeyMsg) (Model, tea.Cmd) {
	switch {
	case draw.Pressed(msg, m.KeyMap.Cancel):
		m.editing = false
	case draw.Pressed(msg, m.KeyMap.Choose):
		m.editing = false
		words := strings.TrimSpace(m.field.Value())
		if words != "" && words != strings.TrimSpace(draw.NewField(m.editable(m.cursor)).Value()) {
			return m, draw.Send(engine.Answer{Kind: engine.AnswerReword, Index: m.cursor, Text: words})
		}
	default:
		m.field = m.field.Update(msg)
	}
	return m, nil
}

// editable returns the text that rewording a card starts from.
func (m Model) editable(card int) string {
	c, p := m.cards[card], m.Printer.Raw()
	if c.Slot != 0 && c.Basis == 0 && c.Value == "" {
		return "" // Its text is the question.
	}
	return cmp.Or(c.Value, p.Text(c.Shown), p.Text(c.Text))
}

// ShortHelp returns the keys that do something now.
func (m Model) ShortHelp() []key.Binding {
	p, k := m.Printer, m.KeyMap
	switch {
	case m.Len() == 0:
		return nil
	case m.editing:
		return []key.Binding{draw.Described(k.Choose, p.T("surface.key_apply")), draw.Described(k.Cancel, p.T("surface.key_cancel"))}
	case m.cards[m.cursor].System:
		return []key.Binding{draw.Described(k.Choose, p.T("surface.key_why_fixed"))}
	}
	return []key.Binding{draw.Described(k.Choose, p.T("surface.key_reword")), draw.Described(k.Reject, p.T("surface.key_reject"))}
}
