package script

import (
	"strconv"
	"strings"
)

// SkipDelimited returns what follows the next delimiter that is not escaped.
func SkipDelimited(text string, delimiter byte) string {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case delimiter:
			return text[i+1:]
		}
	}
	return ""
}

// Unescape interprets backslash escapes, as $'…' and printf do.
func Unescape(text string) string {
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		if out.WriteString(before); !found {
			return out.String()
		}
		value, multibyte, rest, err := strconv.UnquoteChar(text[len(before):], '\'')
		switch {
		case err != nil && strings.HasPrefix(after, "0"):
			value, rest = 0, after[1:]
		case err != nil && strings.HasPrefix(after, `"`):
			value, rest = '"', after[1:]
		case err != nil:
			value, rest = '\\', after
		}
		if multibyte {
			out.WriteRune(value)
		} else {
			out.WriteByte(byte(value))
		}
		text = rest
	}
}

// LineEnd returns the length of the first line.
func LineEnd(text string) int {
	if end := strings.IndexByte(text, '\n'); end >= 0 {
		return end
	}
	return len(text)
}

// IsNameByte reports whether b can be part of a name.
func IsNameByte(b byte) bool {
	return b == '_' || b == '$' || b >= 0x80 || '0' <= b && b <= '9' || 'a' <= b|0x20 && b|0x20 <= 'z'
}
