package surface

import (
	"github.com/charmbracelet/bubbles/key"

	"github.com/negotiation-gate/gate/internal/draw"
	"github.com/negotiation-gate/gate/primitives/cards"
	"github.com/negotiation-gate/gate/primitives/preview"
	"github.com/negotiation-gate/gate/primitives/toggle"
)

// KeyMap is the surface's keys, and those of its parts.
type KeyMap struct {
	Yes, No, Session, Always key.Binding
	Up, Down, Left, Right    key.Binding
	PageUp, PageDown         key.Binding
	Choose, Cancel           key.Binding

	Preview preview.KeyMap
	Toggle  toggle.KeyMap
	Cards   cards.KeyMap
}

// DefaultKeyMap returns the usual keys.
func DefaultKeyMap() KeyMap {
	return KeyMap{
		Yes: draw.Bind("y", "", "y", "Y"), No: draw.Bind("n", "", "n", "N"),
		Session: draw.Bind("s", "", "s"), Always: draw.Bind("a", "", "a"),
		Up: draw.Bind("↑↓", "", "up"), Down: draw.Keys("down"), Left: draw.Keys("left"), Right: draw.Keys("right"),
		PageUp: draw.Keys("pgup"), PageDown: draw.Bind("pgdn", "", "pgdown"),
		Choose: draw.Bind("enter", "", "enter"), Cancel: draw.Bind("esc", "", "esc"),
		Preview: preview.DefaultKeyMap(), Toggle: toggle.DefaultKeyMap(), Cards: cards.DefaultKeyMap(),
	}
}

// ShortHelp returns the keys that do something now, apart from those on the buttons.
func (m Model) ShortHelp() []key.Binding {
	if !m.asking() {
		return nil
	}
	m.arrange(m.Width)
	p, k := m.Printer, m.KeyMap
	if m.entry.open() {
		return []key.Binding{draw.Described(k.Choose, p.T("surface.key_confirm")), draw.Described(k.Cancel, p.T("surface.key_cancel"))}
	}
	var keys []key.Binding
	if m.choosing() {
		keys = m.toggle.ShortHelp()
	}
	switch m.part {
	case inPreview:
		keys = append(keys, m.preview.ShortHelp()...)
	case inCards:
		keys = append(keys, m.cards.ShortHelp()...)
	case inButtons:
		keys = append(keys, draw.Described(k.Choose, p.T(m.buttons()[m.selectedButton()].label)))
	case inToggle:
	}
	if m.Typing() {
		return keys
	}
	return append(keys, draw.Described(k.Up, p.T("surface.key_move")))
}

// FullHelp returns the same keys, so that a surface can be given to the help bubble.
func (m Model) FullHelp() [][]key.Binding { return [][]key.Binding{m.ShortHelp()} }
