// Package primitives holds what the Gate's widgets share. Each widget is a Bubble Tea
// component in its own package:
//
//   - preview, the editable Interpretation Preview
//   - cards, the Assumption Cards
//   - toggle, the Priority Toggle
//   - signal, the Confidence Signal
//   - surface, which composes them into a whole question
//
// A widget shows what the engine decided and emits the person's answer. It never judges.
// Each also has a plain form, for a screen reader or a dumb terminal.
package primitives

import (
	"context"

	"github.com/charmbracelet/lipgloss"

	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Styles is the look of every widget. Only the colours and text attributes of each
// style are used; the widgets do their own layout.
type Styles struct {
	// Strong is for what matters most, Muted for secondary words, Faint for rules,
	// Accent for keys, and Selected for what the cursor is on.
	Strong, Muted, Faint, Accent, Selected lipgloss.Style
	// One colour for each outcome.
	Proceed, Preview, Ask, Block lipgloss.Style
	// ASCII keeps borders and marks to ASCII. RealCursor puts [Caret] in the view
	// in place of a drawn cursor.
	ASCII, RealCursor bool
}

// Caret takes no room, and marks where the terminal's own cursor belongs. A program that
// sets [Styles.RealCursor] moves the cursor there, so that an input method draws in place.
const Caret = draw.Caret

// DefaultStyles returns colours that can be read on light and dark backgrounds alike.
func DefaultStyles() Styles {
	return Styles(draw.NewPalette(lipgloss.DefaultRenderer(), draw.AnyBackground))
}

// ErrStray marks a line that was pasted, or begun before its question could be read. It is never a yes.
var ErrStray = draw.ErrStray

// Console is where the plain forms are shown and answered.
type Console interface {
	// Say prints one line.
	Say(line string) error
	// Ask discards what was typed ahead, prints the prompt and reads a line.
	// The end of input is an error, and so is [ErrStray], which comes with the line.
	Ask(ctx context.Context, prompt string) (string, error)
	// AskText is Ask for a correction, which may be pasted.
	AskText(ctx context.Context, prompt string) (string, error)
	// AskSecret is AskText without the echo.
	AskSecret(ctx context.Context, prompt string) (string, error)
}
