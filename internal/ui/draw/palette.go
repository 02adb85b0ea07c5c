// Package draw is the kit that every screen is drawn with: the theme, panels, meters,
// scrolling panes, a text field, key help, and marks for the caret and the mouse.
//
// A block is a slice of styled lines. Text from outside goes through Clean first.
package draw

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// Background is what the terminal draws behind the text.
type Background uint8

// AnyBackground picks mid-tones that can be read on both of the others.
const (
	AnyBackground Background = iota
	Dark
	Light
)

// ParseBackground reads "auto", "dark" or "light".
func ParseBackground(name string) (Background, bool) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "auto":
		return AnyBackground, true
	case "dark":
		return Dark, true
	case "light":
		return Light, true
	}
	return AnyBackground, false
}

// Palette has the same fields as primitives.Styles, and converts to and from it.
type Palette struct {
	Strong, Muted, Faint, Accent, Selected lipgloss.Style
	Proceed, Preview, Ask, Block           lipgloss.Style
	ASCII, RealCursor                      bool
}

// shade is one colour on any, dark and light backgrounds, and among the basic sixteen.
type shade struct {
	on    [3]string
	basic string
}

func (s shade) colour(b Background) lipgloss.CompleteColor {
	return lipgloss.CompleteColor{TrueColor: s.on[b], ANSI256: s.on[b], ANSI: s.basic}
}

// NewPalette returns the colours for a background. Body text keeps the terminal's own.
func NewPalette(r *lipgloss.Renderer, b Background) Palette { return paletteOf(r.NewStyle(), b) }

func paletteOf(bare lipgloss.Style, b Background) Palette {
	colour := func(s shade) lipgloss.Style { return bare.Foreground(s.colour(b)) }
	accent := colour(shade{[3]string{"#8b7cf0", "#ab9df8", "#5b45c9"}, "5"})
	return Palette{
		Strong:   bare.Bold(true),
		Muted:    colour(shade{[3]string{"#808494", "#9397a8", "#626676"}, ""}),
		Faint:    colour(shade{[3]string{"#6c7080", "#4b4f60", "#b4b7c4"}, "8"}),
		Accent:   accent,
		Selected: accent.Bold(true),
		Proceed:  colour(shade{[3]string{"#2f9e68", "#6fcf97", "#17784a"}, "2"}),
		Preview:  colour(shade{[3]string{"#3593cc", "#6cbcec", "#1668a5"}, "6"}),
		Ask:      colour(shade{[3]string{"#c4841d", "#efb860", "#9a5b00"}, "3"}),
		Block:    colour(shade{[3]string{"#e0565f", "#f4808a", "#bd2635"}, "1"}),
	}
}

// Monochrome returns a palette with weight but no colour, as NO_COLOR asks.
func Monochrome(r *lipgloss.Renderer) Palette {
	plain, bold := r.NewStyle(), r.NewStyle().Bold(true)
	return Palette{
		Strong: bold, Muted: plain, Faint: plain.Faint(true), Accent: plain, Selected: bold,
		Proceed: plain, Preview: plain, Ask: plain, Block: plain,
	}
}
