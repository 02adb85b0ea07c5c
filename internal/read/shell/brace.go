package shell

import (
	"math"
	"strings"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// braces expands a{b,c} and {1..3}. An expansion too large to follow uses up the budget.
func (r *reader) braces(w *syntax.Word) (words [][]syntax.WordPart) {
	count := 0
	for _, part := range w.Parts {
		if lit, ok := part.(*syntax.Lit); ok {
			count += strings.Count(lit.Value, "{")
		}
	}
	// Splitting nested braces takes quadratic time.
	count = min(count, 1<<15)
	split := *w
	if count == 0 || !r.spend(count*count) || !syntax.SplitBraces(&split) {
		return [][]syntax.WordPart{w.Parts}
	}
	for word, err := range expand.BracesSeq(nil, &split) {
		if err != nil {
			r.spend(math.MaxInt32)
			return nil
		}
		if !r.spend(callCost/4 + 16*len(word.Parts) + count*count) {
			return nil
		}
		words = append(words, word.Parts)
	}
	return words
}
