package draw

import (
	"io"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Ink is a style reduced to its escape sequences. A frame has hundreds of styled
// pieces, and lipgloss would work each one out afresh. The zero Ink changes nothing.
type Ink struct{ on, off string }

func inkOf(style lipgloss.Style) Ink {
	const probe = "\ue000"
	on, off, _ := strings.Cut(style.Render(probe), probe)
	return Ink{on, off}
}

// Paint styles one line that has no styles of its own.
func (i Ink) Paint(s string) string {
	if s == "" {
		return ""
	}
	return i.on + s + i.off
}

// With returns an ink that is both i and other; other's colour wins.
func (i Ink) With(other Ink) Ink {
	if i.off == "" {
		return other
	}
	return Ink{i.on + other.on, i.off}
}

// Wrap breaks prose into lines of at most width cells, and styles each.
func (i Ink) Wrap(s string, width int) []string {
	lines := text.Wrap(s, width)
	for n, line := range lines {
		lines[n] = i.Paint(line)
	}
	return lines
}

// Theme is a palette made ready for drawing.
type Theme struct {
	Glyphs
	Text, Strong, Muted, Faint, Accent, Selected Ink
	Proceed, Preview, Ask, Block                 Ink
	Underline, Reverse, Strike                   Ink
	// Palette is what the theme was made from.
	Palette Palette
	// Background is what the palette was chosen for, where that is known.
	Background Background
}

// NewTheme prepares a palette.
func NewTheme(p Palette) *Theme {
	bare := p.Strong.UnsetBold().UnsetForeground() // It carries the palette's renderer.
	t := &Theme{
		Glyphs: unicodeGlyphs(), Palette: p,
		Strong: inkOf(p.Strong), Muted: inkOf(p.Muted), Faint: inkOf(p.Faint),
		Accent: inkOf(p.Accent), Selected: inkOf(p.Selected),
		Proceed: inkOf(p.Proceed), Preview: inkOf(p.Preview), Ask: inkOf(p.Ask), Block: inkOf(p.Block),
		Underline: inkOf(bare.Underline(true)), Reverse: inkOf(bare.Reverse(true)), Strike: inkOf(bare.Strikethrough(true)),
	}
	if p.ASCII {
		t.Glyphs = asciiGlyphs()
	}
	return t
}

// Unstyled returns a theme that writes no colours or weights, for tests and plain text.
func Unstyled() *Theme {
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(termenv.Ascii)
	p := Monochrome(r)
	p.RealCursor = true
	return NewTheme(p)
}

// Glyphs are the characters of the chrome. Each takes one cell, except where noted.
type Glyphs struct {
	Logo, Prompt, Pointer, Dot, Mask, Fixed           string
	Check, Cross, Changed, On, Off                    string
	Open, Ajar, Shut, Barred                          string // One shape an outcome.
	Up, Down, Left, Right, Less, More                 string
	Full, Empty, Tick, Thumb, Edge                    string
	Horizontal, Vertical, Heavy, Branch, LastBranch   string
	TopLeft, TopRight, BottomLeft, BottomRight, Quote string
	Ellipsis, Arrow                                   string // Wider in ASCII.
}

func unicodeGlyphs() Glyphs {
	return Glyphs{
		Logo: "◆", Prompt: "❯", Pointer: "▸", Dot: "·", Mask: "•", Fixed: "▪",
		Check: "✓", Cross: "✗", Changed: "*", On: "●", Off: "○",
		Open: "○", Ajar: "◐", Shut: "■", Barred: "✗",
		Up: "↑", Down: "↓", Left: "←", Right: "→", Less: "‹", More: "›",
		Full: "█", Empty: "░", Tick: "╵", Thumb: "┃", Edge: "▏",
		Horizontal: "─", Vertical: "│", Heavy: "━", Branch: "├", LastBranch: "└",
		TopLeft: "╭", TopRight: "╮", BottomLeft: "╰", BottomRight: "╯", Quote: "┃",
		Ellipsis: "…", Arrow: "→",
	}
}

func asciiGlyphs() Glyphs {
	return Glyphs{
		Logo: "#", Prompt: ">", Pointer: ">", Dot: "-", Mask: "*", Fixed: "=",
		Check: "+", Cross: "x", Changed: "*", On: "@", Off: "o",
		Open: "o", Ajar: "?", Shut: "!", Barred: "x",
		Up: "^", Down: "v", Left: "<", Right: ">", Less: "<", More: ">",
		Full: "#", Empty: ".", Tick: "^", Thumb: "#", Edge: "|",
		Horizontal: "-", Vertical: "|", Heavy: "=", Branch: "|", LastBranch: "`",
		TopLeft: "+", TopRight: "+", BottomLeft: "+", BottomRight: "+", Quote: "|",
		Ellipsis: "...", Arrow: "->",
	}
}
