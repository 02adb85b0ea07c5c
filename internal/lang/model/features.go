package model

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// Feature is one hashed observation about a text, and where it was seen.
type Feature struct {
	Key  uint32
	Span lang.Span
}

// The families of feature, each hashed from its own seed.
const (
	seedWord hash = 2166136261 + iota
	seedPair
	seedSkip
	seedGram
	seedVerb
	seedThing
	seedAct
	seedShape
	seedForm
)

// hash is FNV-1a over whole values, with a final mix.
type hash uint32

func (h hash) add(n uint32) hash { return (h ^ hash(n)) * 16777619 }

func (h hash) addString(s string) hash {
	h = h.add(1)
	for _, r := range s {
		h = h.add(uint32(r))
	}
	return h
}

func (h hash) key() uint32 {
	h = (h ^ h>>15) * 0x2c1b3c6d
	return max(1, uint32(h^h>>13)) // zero marks an empty slot
}

// unit is a word or a character, with numbers reduced to one symbol.
type unit struct {
	text string
	span lang.Span
}

type extractor struct{ features []Feature }

func (e *extractor) emit(h hash, from, to lang.Span) {
	e.features = append(e.features, Feature{h.key(), lang.Span{Start: from.Start, End: to.End}})
}

// Features lists, once each, what the model looks at in a span: words and their
// pairs, character n-grams, and the kinds of verb and thing among the hits.
func Features(t *lang.Text, in lang.Span, hits []lang.Hit) []Feature {
	e := extractor{make([]Feature, 0, 256)}
	units := unitsOf(t, in)
	e.grams(units, in)
	words := wordsOf(t, units)
	e.words(words, in)
	e.kinds(hits)
	e.form(asks(t, in), words, hits)
	slices.SortFunc(e.features, func(a, b Feature) int {
		return cmp.Or(cmp.Compare(a.Key, b.Key), a.Span.Start-b.Span.Start, a.Span.End-b.Span.End)
	})
	return slices.CompactFunc(e.features, func(a, b Feature) bool { return a.Key == b.Key })
}

// unitsOf cuts a span into Latin words and single Japanese characters.
func unitsOf(t *lang.Text, in lang.Span) []unit {
	var units []unit
	tokens := t.Tokens(in)
	for at := in.Start; at < in.End; {
		r := lang.First(t.Kana[at:])
		span := lang.Span{Start: at, End: at + len(string(r))}
		if len(tokens) > 0 && tokens[0].Start == at {
			span, tokens = tokens[0], tokens[1:]
		}
		at = span.End
		word := strings.ReplaceAll(t.Kana[span.Start:span.End], "'", "")
		switch {
		case '0' <= r && r <= '9' || strings.ContainsRune("〇一二三四五六七八九十百千万", r) || lang.Cue("number").Is(word):
			if n := len(units); n > 0 && units[n-1].text == "0" {
				units[n-1].span.End = span.End
			} else {
				units = append(units, unit{"0", span})
			}
			if rest := strings.TrimLeft(word, "0123456789"); r <= '9' && rest != "" {
				units = append(units, unit{rest, span})
			}
		case lang.IsLatin(r) || r > 0x3040 || r > 0x370 && r < 0x2000 || strings.ContainsRune("$¥€£%+*=", r):
			units = append(units, unit{word, span})
		}
	}
	return units
}

func (e *extractor) grams(units []unit, in lang.Span) {
	const longest = 3
	start, end := lang.Span{Start: in.Start, End: in.Start}, lang.Span{Start: in.End, End: in.End}
	padded := slices.Concat([]unit{{"^", start}}, units, []unit{{"$", end}})
	for i, first := range padded {
		latin := first.text != "0" && lang.IsLatin(lang.First(first.text))
		if latin {
			e.spelling(first)
		}
		h := seedGram
		for n := 0; n < longest && i+n < len(padded); n++ {
			h = h.addString(padded[i+n].text)
			e.emit(h, first.span, padded[i+n].span)
			if n == 1 && latin {
				break // three English words in a row seldom come twice
			}
		}
	}
}

// spelling emits pieces of a word, which survive inflection and typing slips.
func (e *extractor) spelling(u unit) {
	word := "<" + u.text[:min(len(u.text), 24)] + ">"
	for n := 3; n <= 4; n++ {
		for i := 0; i+n <= len(word); i++ {
			e.emit(seedShape.addString(word[i:i+n]), u.span, u.span)
		}
	}
}

// wordsOf joins runs of kanji or of katakana, which stand in for Japanese words.
func wordsOf(t *lang.Text, units []unit) []unit {
	var words []unit
	for _, u := range units {
		r := lang.First(t.Norm[u.span.Start:])
		if lang.IsHiragana(r) {
			continue
		}
		if n := len(words); n > 0 && words[n-1].span.End == u.span.Start && u.text != "0" && words[n-1].text != "0" {
			last := lang.Last(t.Norm[:u.span.Start])
			if lang.IsKanji(r) && lang.IsKanji(last) || lang.IsKatakana(r) && lang.IsKatakana(last) {
				words[n-1] = unit{words[n-1].text + u.text, lang.Span{Start: words[n-1].span.Start, End: u.span.End}}
				continue
			}
		}
		words = append(words, u)
	}
	return words
}

func (e *extractor) words(words []unit, in lang.Span) {
	const reach = 3
	for i, w := range words {
		e.emit(seedWord.addString(w.text), w.span, w.span)
		for j := i + 1; j < min(len(words), i+1+reach); j++ {
			e.emit(seedSkip.addString(w.text).addString(words[j].text), w.span, words[j].span)
		}
	}
	if n := len(words); n > 0 {
		e.emit(seedPair.addString(words[n-1].text), words[n-1].span, words[n-1].span)
	}
	e.emit(seedShape.add(uint32(min(len(words), 6))), lang.Span{Start: in.End, End: in.End}, in)
}

// kinds emits the lexicon's classes, which the two languages share.
func (e *extractor) kinds(hits []lang.Hit) {
	const reach = 4
	for i, h := range hits {
		for things := uint64(h.Thing); things != 0; things &= things - 1 {
			e.emit(seedThing.add(uint32(bits.TrailingZeros64(things))), h.Span, h.Span)
		}
		for verbs := uint32(h.Verb); verbs != 0; verbs &= verbs - 1 {
			verb := uint32(bits.TrailingZeros32(verbs))
			e.emit(seedVerb.add(verb), h.Span, h.Span)
			objects := hits[i+1 : min(len(hits), i+1+reach)]
			if h.Japanese() {
				objects = hits[max(0, i-reach):i]
			}
			for things := uint64(lang.Things(objects)); things != 0; things &= things - 1 {
				e.emit(seedAct.add(verb).add(uint32(bits.TrailingZeros64(things))), h.Span, h.Span)
			}
		}
	}
}

// asks reports whether a span looks like a question.
func asks(t *lang.Text, in lang.Span) bool {
	s := t.Kana[in.Start:in.End]
	return lang.Cue("asks").Prefix(s) > lang.Cue("polite-order").Prefix(s) || lang.Cue("interrogative").In(t, in) ||
		lang.Cue("ends-asking").Suffix(strings.TrimRight(s, "?。")) > 0
}

// form emits each word again by whether it is in a question, and how each Japanese
// verb ends: that is all that parts setting an alarm from asking about one.
func (e *extractor) form(question bool, words []unit, hits []lang.Hit) {
	form := seedForm
	if question {
		form = form.add(1)
	}
	for _, w := range words {
		e.emit(form.addString(w.text), w.span, w.span)
	}
	for _, h := range hits {
		for things := uint64(h.Thing); things != 0; things &= things - 1 {
			e.emit(form.add(2).add(uint32(bits.TrailingZeros64(things))), h.Span, h.Span)
		}
		for verbs := uint32(h.Verb); verbs != 0 && h.Japanese(); verbs &= verbs - 1 {
			e.emit(seedVerb.add(uint32(bits.TrailingZeros32(verbs))).add(uint32(lang.First(h.Tail))), h.Span, h.Span)
		}
	}
}
