package term

import (
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Look is how a person wants things drawn.
type Look struct {
	// Background chooses the colours.
	Background draw.Background
	// ASCII keeps borders, marks and meters to ASCII.
	ASCII bool
	// Plain asks for line prompts in place of a screen.
	Plain bool
	// DrawnCursor is for a screen that Run is not showing, and so has no real cursor.
	DrawnCursor bool

	profile termenv.Profile
	noColor bool
}

// LookOf reads the look for out from the environment. It never questions the
// terminal, and gives no styling at all when out is not one.
func LookOf(out io.Writer) Look {
	return Look{
		Background: background(),
		ASCII:      enabled("GATE_ASCII") || text.AmbiguousWide(),
		Plain:      enabled("ACCESSIBLE") || os.Getenv("TERM") == "dumb",
		profile:    profile(out),
		noColor:    os.Getenv("NO_COLOR") != "",
	}
}

// Palette returns the styles for this look.
func (l Look) Palette() draw.Palette {
	r := lipgloss.NewRenderer(io.Discard)
	r.SetColorProfile(l.profile)
	if l.Plain {
		r.SetColorProfile(termenv.Ascii)
	}
	p := draw.NewPalette(r, l.Background)
	if l.noColor {
		p = draw.Monochrome(r)
	}
	p.ASCII, p.RealCursor = l.ASCII, !l.DrawnCursor
	return p
}

// Theme returns the palette, ready to draw with.
func (l Look) Theme() *draw.Theme {
	t := draw.NewTheme(l.Palette())
	t.Background = l.Background
	return t
}

func profile(out io.Writer) termenv.Profile {
	f, ok := out.(*os.File)
	if !ok || !IsTerminal(f) {
		return termenv.Ascii
	}
	// WithTTY, because termenv takes any CI variable to mean that there is no terminal.
	return termenv.NewOutput(f, termenv.WithTTY(true)).ColorProfile()
}

func background() draw.Background {
	if b, ok := draw.ParseBackground(os.Getenv("GATE_THEME")); ok && b != draw.AnyBackground {
		return b
	}
	// Some terminals export their colours as "foreground;background".
	colours := os.Getenv("COLORFGBG")
	switch n, err := strconv.Atoi(colours[strings.LastIndexByte(colours, ';')+1:]); {
	case err != nil:
		return draw.AnyBackground
	case n == 7 || n > 8:
		return draw.Light
	}
	return draw.Dark
}

func enabled(name string) bool {
	switch strings.ToLower(os.Getenv(name)) {
	case "", "0", "false", "no", "off":
		return false
	}
	return true
}
