package slot

import (
	"slices"
	"unicode"

	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// WithNames adds to hits the people that no list can hold: 佐藤さん by the title,
// and the Dave of "tell Dave" by the capital.
func WithNames(t *lex.Text, hits []lex.Hit) []lex.Hit {
	all := slices.Clone(hits)
	add := func(span lex.Span) {
		if near := lex.Within(hits, lex.Span{Start: span.Start - longestNoun, End: span.End}); !slices.ContainsFunc(near, func(h lex.Hit) bool { return h.Overlaps(span) }) {
			all = append(all, lex.Hit{Span: span, Thing: lex.Person})
		}
	}
	for at, r := range t.Norm {
		if before := lex.Last(t.Norm[:at]); lex.IsJapanese(r) && (lex.IsKanji(before) || lex.IsKatakana(before) || lex.IsLatin(before)) {
			if n := lex.Cue("honorific").Prefix(t.Norm[at:]); n > 0 && lex.Cue("towards").Prefix(t.Norm[at+n:]) > 0 {
				add(lex.Span{Start: at, End: at + n})
			}
		}
	}
	for _, h := range hits {
		if h.Verb&(lex.Give|lex.Send|lex.Pay|lex.Dismiss) == 0 && !lex.Cue("reminds").Is(t.At(h.Span)) || h.Japanese() {
			continue
		}
		if next := t.Tokens(lex.Span{Start: h.End, End: min(len(t.Norm), h.End+longestNoun)}); len(next) > 0 {
			if name := t.Words(next[0]); unicode.IsUpper(lex.First(name)) && unicode.IsLower(lex.Last(name)) && !lex.Cue("not-a-name").Is(t.At(next[0])) {
				add(next[0])
			}
		}
	}
	slices.SortStableFunc(all, func(a, b lex.Hit) int { return a.Start - b.Start })
	return all
}

const longestNoun = 42 // bytes
