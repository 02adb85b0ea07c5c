package slot

import (
	"slices"
	"unicode"

	"github.com/negotiation-gate/gate/internal/lang"
)

// WithNames adds to hits the people that no list can hold: 佐藤さん by the title,
// and the Dave of "tell Dave" by the capital.
func WithNames(t *lang.Text, hits []lang.Hit) []lang.Hit {
	all := slices.Clone(hits)
	add := func(span lang.Span) {
		if near := lang.Within(hits, lang.Span{Start: span.Start - longestNoun, End: span.End}); !slices.ContainsFunc(near,
			func(h lang.Hit) bool { return h.Overlaps(span) }) {
			all = append(all, lang.Hit{Span: span, Thing: lang.Person})
		}
	}
	for at, r := range t.Norm {
		if before := lang.Last(t.Norm[:at]); lang.IsJapanese(r) && (lang.IsKanji(before) || lang.IsKatakana(before) || lang.IsLatin(before)) {
			if n := lang.Cue("honorific").Prefix(t.Norm[at:]); n > 0 && lang.Cue("towards").Prefix(t.Norm[at+n:]) > 0 {
				add(lang.Span{Start: at, End: at + n})
			}
		}
	}
	for _, h := range hits {
		if h.Verb&(lang.Give|lang.Send|lang.Pay|lang.Dismiss) == 0 && !lang.Cue("reminds").Is(t.At(h.Span)) || h.Japanese() {
			continue
		}
		if next := t.Tokens(lang.Span{Start: h.End, End: min(len(t.Norm), h.End+longestNoun)}); len(next) > 0 {
			if name := t.Words(next[0]); unicode.IsUpper(lang.First(name)) && unicode.IsLower(lang.Last(name)) &&
				!lang.Cue("not-a-name").Is(t.At(next[0])) {
				add(next[0])
			}
		}
	}
	slices.SortStableFunc(all, func(a, b lang.Hit) int { return a.Start - b.Start })
	return all
}

const longestNoun = 42 // bytes
