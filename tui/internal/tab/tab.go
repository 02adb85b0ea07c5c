// Package tab is the contract between the root of the screen and its tabs.
package tab

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Frame is the room, look and language of the moment. It comes with every call, so a
// tab keeps none of it and has nothing to go stale.
type Frame struct {
	Theme         *draw.Theme
	Printer       i18n.Printer
	Width, Height int
}

// Tab is one page of the screen.
type Tab interface {
	// Update gets tea.KeyMsg, draw.Mouse and Shown while the tab is in front,
	// and every other message always.
	Update(msg tea.Msg, f Frame) tea.Cmd
	// View draws at most f.Width by f.Height cells.
	View(f Frame) []string
	// Keys lists what can be pressed now, the most useful first.
	Keys(f Frame) []key.Binding
	// Typing reports whether a field has the focus, so that letters are text.
	Typing() bool
}

// Started tells every tab that the program has begun.
type Started struct{}

// Shown tells a tab that it has come to the front.
type Shown struct{}

// Notice takes the place of the key line until the next key.
type Notice struct {
	Text engine.Text
	Bad  bool
}

// Translated tells every tab that the language has changed.
type Translated struct{}

// Idler is a tab whose field can have the focus with nothing in it, when "?" means help.
type Idler interface{ Idle() bool }

// Guide is a tab with more keys for the help page than [Tab.Keys] gives at any one time.
type Guide interface{ AllKeys(f Frame) []KeyGroup }

// KeyGroup is one section of the help page.
type KeyGroup struct {
	Title string
	Keys  []key.Binding
}
