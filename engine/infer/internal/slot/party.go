// Package slot finds whom a request is for.
package slot

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/lang"
)

var address = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\w.+-]*@\w+(?:[.-]\w+)*`) })

// Recipient finds whom something goes to. taken are spans that are something else.
func Recipient(t *lang.Text, in lang.Span, hits []lang.Hit, taken []lang.Span) (lang.Span, bool) {
	if strings.Contains(t.At(in), "@") {
		if at := address().FindStringIndex(t.At(in)); at != nil {
			return lang.Span{Start: in.Start + at[0], End: in.Start + at[1]}, true
		}
	}
	find := englishRecipient
	if strings.ContainsFunc(t.At(in), lang.IsJapanese) {
		find = japaneseRecipient
	}
	return find(t, in, hits, taken)
}

// englishRecipient looks right after the verb ("pay Ken"), then after "to" or "with".
func englishRecipient(t *lang.Text, in lang.Span, hits []lang.Hit, taken []lang.Span) (lang.Span, bool) {
	var starts []int
	for _, token := range t.Tokens(in) {
		if word := t.At(token); word == "to" || word == "with" {
			starts = append(starts, token.End)
		}
	}
	for _, h := range hits {
		if h.Verb&(lang.Pay|lang.Send|lang.Call|lang.Give|lang.Grant|lang.Unlock) != 0 && h.Form == lang.Base {
			if span, ok := party(t, lang.Span{Start: h.End, End: in.End}, hits, taken, false); ok {
				return span, true
			}
			starts = slices.DeleteFunc(starts, func(at int) bool { return at < h.Start })
			break
		}
	}
	for _, start := range starts {
		if span, ok := party(t, lang.Span{Start: start, End: in.End}, hits, taken, true); ok {
			return span, true
		}
	}
	return lang.Span{}, false
}

// party reads "my landlord" or "Dr. Sato" at the start of a span. After a
// preposition any noun will do, such as an account.
func party(t *lang.Text, in lang.Span, hits []lang.Hit, taken []lang.Span, anyNoun bool) (lang.Span, bool) {
	const longest = 4 // words
	tokens := t.Tokens(in)
	var span lang.Span
	determined, person := false, false
	for i, token := range tokens[:min(len(tokens), longest)] {
		word := t.At(token)
		if i == 0 && lang.Cue("determiner").Is(word) && word != "her" {
			determined = true
			continue
		}
		here := hitAt(hits, token)
		grammatical := lang.Cue("not-a-name").Is(word) || lang.Cue("determiner").Is(word) && word != "her" || word[0] <= '9'
		cutOff := slices.ContainsFunc(taken, token.Overlaps) || strings.ContainsAny(t.Norm[max(in.Start, span.End):token.Start], ",:\"“")
		listedOtherwise := here != (lang.Hit{}) && (!anyNoun || here.Thing == 0)
		if grammatical || cutOff || here.Thing&lang.People == 0 && (person || listedOtherwise) {
			break
		}
		span, person = lang.Span{Start: tokens[0].Start, End: token.End}, here.Thing&lang.People != 0
	}
	possessive := strings.HasSuffix(t.At(span), "'s")
	return span, span.End > 0 && !possessive && (person || anyNoun || !determined)
}

func hitAt(hits []lang.Hit, token lang.Span) lang.Hit {
	if i := slices.IndexFunc(hits, func(h lang.Hit) bool { return h.Holds(token) }); i >= 0 {
		return hits[i]
	}
	return lang.Hit{}
}

// japaneseRecipient takes the noun before に or へ, a person's first.
func japaneseRecipient(t *lang.Text, in lang.Span, hits []lang.Hit, taken []lang.Span) (best lang.Span, found bool) {
	for i, r := range t.At(in) {
		at := in.Start + i
		if r != 'に' && r != 'へ' && r != 'と' && r != '宛' {
			continue
		}
		title := lang.Cue("honorific").Suffix(t.Kana[in.Start:at])
		span := lang.Span{Start: nounStart(t, in.Start, at-title, taken), End: at}
		here := hitAt(hits, lang.Span{Start: at - 1, End: at})
		if here.Thing&lang.People != 0 {
			span.Start = min(span.Start, here.Start)
		}
		switch {
		case span.Start == span.End || slices.ContainsFunc(taken, span.Overlaps):
		case title > 0 || here.Thing&lang.People != 0:
			return span, true
		case !found && r != 'と' && here.Thing&(lang.All|lang.Idiom) == 0 && at-span.Start > len("前"):
			best, found = span, true
		}
	}
	return best, found
}

// nounStart walks back over kanji, katakana and Latin letters.
func nounStart(t *lang.Text, limit, end int, taken []lang.Span) int {
	for end > limit {
		r, size := utf8.DecodeLastRuneInString(t.Norm[:end])
		if !lang.IsKanji(r) && !lang.IsKatakana(r) && !lang.IsLatin(r) ||
			slices.ContainsFunc(taken, lang.Span{Start: end - size, End: end}.Overlaps) {
			break
		}
		end -= size
	}
	return end
}

// Object gives the words for what a verb acts on, within its reach.
func Object(t *lang.Text, reach lang.Span, japanese bool) (lang.Span, bool) {
	s := t.Kana[reach.Start:reach.End]
	if japanese {
		if i := strings.LastIndex(s, "を"); i >= 0 {
			s = s[:i]
		}
		s = strings.TrimRight(s, "はものに 、")
		if i := strings.LastIndexAny(s, "、,"); i >= 0 {
			reach.Start += i
			s = s[i:]
		}
	} else if end, ok := lang.Cue("ends-object").Find(t, reach); ok {
		s = s[:end.Start-reach.Start]
	}
	span := t.Trim(lang.Span{Start: reach.Start, End: reach.Start + len(strings.TrimRight(s, "?"))})
	span.Start += lang.Cue("particle").Prefix(t.At(span))
	span = t.Trim(span)
	return span, span.Start < span.End
}
