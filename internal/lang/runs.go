package lang

import (
	"strings"
	"unicode"
)

// Runs cuts text wherever the script changes, and keeps a number whole. Each hiragana, space and mark stands alone.
func Runs(text string) []string {
	var parts []string
	start, previous := 0, 0
	for at, r := range text {
		kind := script(r)
		if (r == ',' || r == '.') && unicode.IsDigit(First(text[at+1:])) {
			kind = previous
		}
		if at > 0 && (kind != previous || kind == 0) {
			parts, start = append(parts, text[start:at]), at
		}
		previous = kind
	}
	return append(parts, text[start:])
}

// script numbers the kinds of character that run together as a word; the rest are zero.
func script(r rune) int {
	switch {
	case IsKanji(r):
		return 1
	case IsKatakana(r):
		return 2
	case !IsHiragana(r) && (unicode.IsLetter(r) || unicode.IsDigit(r)):
		return 3
	}
	return 0
}

// OnlyNumber reports whether words are a number with no unit.
func OnlyNumber(words string) bool {
	s := strings.TrimSpace(Normalize(words).Kana)
	_, length := number(s)
	return length > 0 && length == len(s)
}
