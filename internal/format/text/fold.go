package text

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold returns s with widths and case made uniform, for comparing.
func Fold(s string) string { return strings.ToLower(norm.NFKC.String(s)) }

// FoldName folds a field's or value's name, so that "Medium-High " is "medium_high".
func FoldName(s string) string {
	return strings.Join(strings.FieldsFunc(Fold(s), func(r rune) bool {
		return strings.ContainsRune("_- \t\r\n\u2010\u2013\u2212", r)
	}), "_")
}

// Nearest returns the candidate most like word, and how many edits apart they
// are. A candidate that word begins, or that begins word, counts as one edit.
func Nearest(word string, candidates []string) (nearest string, edits int) {
	// Longer than any name: comparing more would only cost time.
	const longest = 64
	word = FoldName(Clip(word, longest))
	for i, candidate := range candidates {
		name := FoldName(candidate)
		d := levenshtein.ComputeDistance(word, name)
		if min(len(word), len(name)) >= 3 && (strings.HasPrefix(name, word) || strings.HasPrefix(word, name)) {
			d = min(d, 1)
		}
		if i == 0 || d < edits {
			nearest, edits = candidate, d
		}
	}
	return nearest, edits
}

// Clip returns s cut to at most n characters, with an ellipsis if any were dropped.
func Clip(s string, n int) string {
	end := 0
	for range n {
		_, size := utf8.DecodeRuneInString(s[end:])
		end += size
	}
	if end == len(s) {
		return s
	}
	return s[:end] + "…"
}
