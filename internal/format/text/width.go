package text

import (
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

const escape = 0x1b

// Width returns the terminal cells that one line takes. Escape sequences take none.
// It agrees with lipgloss, and is several times faster on English and Japanese.
func Width(s string) int {
	total := 0
	for s != "" {
		size, cells := Next(s)
		total += cells
		s = s[size:]
	}
	return total
}

// Next measures the escape sequence or character that a non-empty s starts with.
func Next(s string) (size, cells int) {
	if s[0] == escape {
		return sequenceSize(s), 0
	}
	if size, cells = simple(s); size > 0 {
		// Only a simple neighbour is known not to join this character.
		if size == len(s) || s[size] < utf8.RuneSelf {
			return size, cells
		}
		if following, _ := simple(s[size:]); following > 0 {
			return size, cells
		}
	}
	cluster, cells := ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	return max(len(cluster), 1), cells
}

// simple measures the common characters whose width needs no table; size is 0 for the rest.
func simple(s string) (size, cells int) {
	if c := s[0]; c >= ' ' && c <= '~' {
		return 1, 1
	}
	switch r, size := utf8.DecodeRuneInString(s); {
	case r >= 0x4E00 && r <= 0x9FFF, r >= 0x3041 && r <= 0x3096, r >= 0x30A1 && r <= 0x30FC:
		return size, 2
	case r >= 0x2500 && r <= 0x2595 && !AmbiguousWide():
		return size, 1
	}
	return 0, 0
}

// sequenceSize returns the length of the escape sequence that s starts with.
func sequenceSize(s string) int {
	if len(s) < 2 {
		return len(s)
	}
	switch s[1] {
	case '[':
		for i := 2; i < len(s); i++ {
			if s[i] >= '@' && s[i] <= '~' {
				return i + 1
			}
		}
	case ']', '_', 'P', '^', 'X':
		for i := 2; i < len(s); i++ {
			if s[i] == '\a' || s[i] == '\\' && s[i-1] == escape {
				return i + 1
			}
		}
	default:
		return 1
	}
	return len(s)
}

// Truncate shortens a line to width cells, ending it with mark when anything was cut.
// Escape sequences past the cut are kept, so that styles still close.
func Truncate(s string, width int, mark string) string {
	if Width(s) <= width {
		return s
	}
	room := width - Width(mark)
	if room < 0 {
		room, mark = width, ""
	}
	var out strings.Builder
	for cut := false; s != ""; {
		size, cells := Next(s)
		switch {
		case s[0] == escape:
			out.WriteString(s[:size])
		case cut:
		case cells > room:
			cut = true
			out.WriteString(mark)
		default:
			room -= cells
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

// Pad adds spaces after a line until it takes width cells.
func Pad(s string, width int) string {
	return s + Spaces(width-Width(s))
}

// PadLeft adds spaces before a line until it takes width cells.
func PadLeft(s string, width int) string {
	return Spaces(width-Width(s)) + s
}

// Spaces returns n spaces, and none for a negative n.
func Spaces(n int) string {
	return strings.Repeat(" ", max(n, 0))
}

// Widen turns half-width kana into their full-width forms. Terminals and width
// tables disagree about the half-width voicing marks, which bends every border.
func Widen(s string) string {
	if !strings.ContainsFunc(s, halfWidthKana) {
		return s
	}
	var out strings.Builder
	for s != "" {
		start := strings.IndexFunc(s, halfWidthKana)
		if start < 0 {
			start = len(s)
		}
		out.WriteString(s[:start])
		s = s[start:]
		rest := strings.TrimLeftFunc(s, halfWidthKana)
		out.WriteString(norm.NFKC.String(s[:len(s)-len(rest)]))
		s = rest
	}
	return out.String()
}

func halfWidthKana(r rune) bool { return r >= 0xFF61 && r <= 0xFF9F }

// AmbiguousWide reports whether characters such as ◆ and ─ take two cells,
// which people ask for with RUNEWIDTH_EASTASIAN=1.
func AmbiguousWide() bool { return ambiguousWide() }

var ambiguousWide = sync.OnceValue(func() bool { return ansi.StringWidth("◆") == 2 })
