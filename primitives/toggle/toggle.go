// Package toggle is the Priority Toggle: two values that pull apart, each with its
// consequence and neither chosen at first. The choice arrives as an [engine.Answer] message.
package toggle

import (
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// Neither is the cursor before the person has leant either way.
const Neither = -1

const (
	zoneSide   = "side"
	sideBySide = 44 // The least width at which the two stand in a row.
)

// KeyMap is the toggle's keys. First and Second move the cursor; the Pick keys choose at once.
type KeyMap struct {
	First, Second, Choose, PickFirst, PickSecond key.Binding
}

// DefaultKeyMap returns the usual keys.
func DefaultKeyMap() KeyMap {
	return KeyMap{
		First: draw.Bind("←→", "", "left", "up"), Second: draw.Keys("right", "down"),
		Choose:    draw.Bind("enter", "", "enter", " "),
		PickFirst: draw.Bind("1/2", "", "1"), PickSecond: draw.Keys("2"),
	}
}

// Model is a toggle.
type Model struct {
	Printer i18n.Printer
	Styles  primitives.Styles
	KeyMap  KeyMap
	Width   int

	sides   [2]engine.Side
	cursor  int
	focused bool
}

// New returns the toggle for a tension.
func New(p i18n.Printer, tension engine.Tension) Model {
	return Model{Printer: p, Styles: primitives.DefaultStyles(), KeyMap: DefaultKeyMap(), Width: 76, sides: tension.Sides, cursor: Neither}
}

// Focus lets the toggle take keys.
func (m *Model) Focus() { m.focused = true }

// Blur stops it taking keys.
func (m *Model) Blur() { m.focused = false }

// Len returns the number of sides.
func (m Model) Len() int { return len(m.sides) }

// Cursor returns the side that Enter would choose, or [Neither].
func (m Model) Cursor() int { return m.cursor }

// SetCursor moves the cursor without choosing.
func (m *Model) SetCursor(side int) { m.cursor = max(min(side, 1), Neither) }

// Update handles a key, or a mouse event whose position is relative to the toggle.
func (m Model) Update(msg tea.Msg) (Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		if m.focused {
			return m.press(msg)
		}
	case tea.MouseMsg:
		if at, ok := draw.Locate(draw.Join(m.lines()), msg).Clicked(zoneSide); ok {
			return m.pick(at.Y)
		}
	}
	return m, nil
}

func (m Model) press(msg tea.KeyMsg) (Model, tea.Cmd) {
	switch k := m.KeyMap; {
	case draw.Pressed(msg, k.First):
		m.cursor = 0
	case draw.Pressed(msg, k.Second):
		m.cursor = 1
	case draw.Pressed(msg, k.PickFirst):
		return m.pick(0)
	case draw.Pressed(msg, k.PickSecond):
		return m.pick(1)
	case draw.Pressed(msg, k.Choose) && m.cursor != Neither:
		return m.pick(m.cursor)
	}
	return m, nil
}

func (m Model) pick(side int) (Model, tea.Cmd) {
	m.cursor = side
	return m, draw.Send(engine.Answer{Kind: engine.AnswerPriority, Index: side})
}

// View draws the toggle.
func (m Model) View() string { return draw.Unzone(draw.Join(m.lines())) }

// Selection returns the first and last lines of the view that the selected side takes.
func (m Model) Selection() (first, last int) { return draw.Extent(m.lines(), zoneSide, m.cursor) }

func (m Model) lines() []string {
	t := draw.NewTheme(draw.Palette(m.Styles))
	if m.Width < sideBySide {
		return append(m.side(t, 0, m.Width, 0), m.side(t, 1, m.Width, 0)...)
	}
	width := (m.Width - 1) / 2
	height := max(len(m.body(t, 0, width)), len(m.body(t, 1, width)))
	return t.Columns(m.Width-2*width,
		draw.Column{Lines: m.side(t, 0, width, height), Width: width},
		draw.Column{Lines: m.side(t, 1, width, height), Width: width})
}

func (m Model) side(t *draw.Theme, i, width, height int) []string {
	panel := draw.Panel{Title: t.Accent.Paint(strconv.Itoa(i + 1)), Border: t.Faint}
	if m.focused && m.cursor == i {
		panel.Border = t.Accent
	}
	body := m.body(t, i, width)
	return draw.Item(zoneSide, i, t.Panel(panel, t.Box(body, width-draw.PanelInset, max(height, len(body))), width))
}

func (m Model) body(t *draw.Theme, i, width int) []string {
	width -= draw.PanelInset + 2
	mark, ink := t.Muted.Paint(t.Off), t.Strong
	if m.focused && m.cursor == i {
		mark, ink = t.Selected.Paint(t.On), t.Selected
	}
	value := ink.Wrap(draw.Words(m.Printer, m.sides[i].Value), width)
	return draw.Hang(mark+" ", append(value, t.Text.Wrap(draw.Words(m.Printer, m.sides[i].Consequence), width)...))
}

// Plain returns the two sides as lines for a screen reader, numbered from first.
func (m Model) Plain(first int) []string {
	lines := make([]string, m.Len())
	for i, side := range m.sides {
		lines[i] = m.Printer.T("surface.plain_option", i18n.N(first+i),
			i18n.Arg("text", draw.Words(m.Printer, side.Value)), i18n.Arg("note", draw.Words(m.Printer, side.Consequence)))
	}
	return lines
}

// ShortHelp returns the keys that do something now.
func (m Model) ShortHelp() []key.Binding {
	choose := m.KeyMap.PickFirst
	if m.focused && m.cursor != Neither {
		choose = m.KeyMap.Choose
	}
	return []key.Binding{draw.Described(choose, m.Printer.T("surface.key_prefer"))}
}
