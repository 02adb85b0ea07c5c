package text

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Safe returns s as one line in which every control, escape and direction
// character is a visible mark, so that s cannot act on a terminal or hide a part
// of itself.
func Safe(s string) string {
	if !strings.ContainsFunc(s, Hidden) && utf8.ValidString(s) {
		return s
	}
	var b strings.Builder
	for _, r := range s {
		switch {
		case r < ' ':
			b.WriteRune('␀' + r)
		case r == unicode.MaxASCII:
			b.WriteRune('␡')
		case Hidden(r):
			fmt.Fprintf(&b, "<U+%04X>", r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

// SafeLines is like [Safe], but keeps line breaks and turns tabs into spaces.
func SafeLines(s string) string {
	lines := strings.Split(strings.ReplaceAll(s, "\t", "    "), "\n")
	for i, line := range lines {
		lines[i] = Safe(line)
	}
	return strings.Join(lines, "\n")
}

// Hidden reports whether r acts on a terminal or on layout instead of showing.
// The joiners stay, since emoji and some scripts are spelt with them.
func Hidden(r rune) bool {
	if r < 0xA0 {
		return r < ' ' || r >= unicode.MaxASCII
	}
	return r != '\u200c' && r != '\u200d' && unicode.In(r, unicode.Cf, unicode.Zl, unicode.Zp)
}
