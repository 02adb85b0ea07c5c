package surface

import (
	"github.com/charmbracelet/bubbles/key"

	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives/cards"
	"github.com/negotiation-gate/gate/primitives/preview"
	"github.com/negotiation-gate/gate/primitives/toggle"
)

// KeyMap is the surface's keys, and those of its parts.
type KeyMap struct {
	Up, Down, Left, Right key.Binding
	PageUp, PageDown      key.Binding
	Choose, Cancel        key.Binding

	Preview preview.KeyMap
	Toggle  toggle.KeyMap
	Cards   cards.KeyMap
}

// DefaultKeyMap returns the usual keys. None is a letter, since letters go to the reply line.
func DefaultKeyMap() KeyMap {
	k := KeyMap{
		Up: draw.Bind("↑↓", "", "up"), Down: draw.Keys("down"), Left: draw.Keys("left"), Right: draw.Keys("right"),
		PageUp: draw.Keys("pgup"), PageDown: draw.Bind("pgdn", "", "pgdown"),
		Choose: draw.Bind("enter", "", "enter"), Cancel: draw.Bind("esc", "", "esc"),
		Preview: preview.DefaultKeyMap(), Toggle: toggle.DefaultKeyMap(), Cards: cards.DefaultKeyMap(),
	}
	k.Preview.Edit, k.Preview.Expand = draw.Bind("ctrl+e", "", "ctrl+e"), draw.Bind("ctrl+f", "", "ctrl+f")
	k.Cards.Edit, k.Cards.Reject = k.Choose, draw.Bind("del", "", "delete", "backspace")
	k.Toggle.Choose, k.Toggle.PickFirst, k.Toggle.PickSecond = k.Choose, key.Binding{}, key.Binding{}
	return k
}

// ShortHelp returns the keys that do something now.
func (m Model) ShortHelp() []key.Binding {
	if !m.asking() {
		return nil
	}
	m.arrange(m.Width)
	p, k := m.Printer, m.KeyMap
	if m.passphrase != nil || m.standing != 0 {
		return []key.Binding{draw.Described(k.Choose, p.T("surface.key_confirm")), draw.Described(k.Cancel, p.T("surface.key_cancel"))}
	}
	var keys []key.Binding
	switch m.part {
	case inPreview:
		keys = m.preview.ShortHelp()
	case inToggle:
		keys = m.toggle.ShortHelp()
	case inCards:
		keys = m.cards.ShortHelp()
	case inReply:
		keys = []key.Binding{draw.Described(k.Choose, p.T("surface.key_send")), draw.Described(k.Preview.Edit, p.T("surface.key_edit"))}
	case inButtons:
		keys = []key.Binding{draw.Described(k.Choose, p.T(m.buttons()[m.selectedButton()].label))}
	}
	if m.Editing() {
		return keys
	}
	return append(keys, draw.Described(k.Up, p.T("surface.key_move")))
}

// FullHelp returns the same keys, so that a surface can be given to the help bubble.
func (m Model) FullHelp() [][]key.Binding { return [][]key.Binding{m.ShortHelp()} }
