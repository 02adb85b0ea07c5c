package lang

import (
	"iter"
	"slices"
	"strings"
	"sync"
)

// meaning is what the lexicon says about one word.
type meaning struct {
	verb  Verb
	thing Thing
}

func (m meaning) with(o meaning) meaning { return meaning{m.verb | o.verb, m.thing | o.thing} }

// entries yields each word of a language with the meaning of its section.
func entries(language string) iter.Seq2[string, meaning] {
	return func(yield func(string, meaning) bool) {
		var current string
		var m meaning
		for section, word := range sections(language+"-verbs", language+"-things") {
			if section != current {
				current, m = section, meaning{named[Verb](verbNames, section), ThingNamed(section)}
			}
			if !yield(word, m) {
				return
			}
		}
	}
}

// JapaneseWords lists the Japanese entries, for the trainer to spell in kana.
func JapaneseWords() []string {
	var words []string
	for word := range entries("ja") {
		words = append(words, word)
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// Scan finds the listed words of a text, in order and never overlapping. known, when
// not nil, tells real words from typing slips; a slip is read as the listed word one key away.
func Scan(t *Text, known func(word string) bool) []Hit {
	var hits []Hit
	if tokens := t.Tokens(t.Whole()); len(tokens) > 0 {
		hits = english().scan(t, tokens, known)
	}
	if strings.ContainsFunc(t.Norm, IsJapanese) {
		for i, h := range hits {
			// In "cancel して" and "twitter を見て" the grammar is Japanese.
			if rest := strings.TrimLeft(t.Kana[h.End:], " "); h.Verb != 0 && IsHiragana(First(rest)) {
				hits[i].Tail = suruTail(clip(rest))
			}
		}
		hits = append(hits, japanese().scan(t)...)
		slices.SortStableFunc(hits, func(a, b Hit) int { return a.Start - b.Start })
		hits = apart(hits)
	}
	return hits
}

// apart joins the hits that overlap, as when both languages list a word.
func apart(sorted []Hit) []Hit {
	kept := sorted[:0]
	for _, h := range sorted {
		if len(kept) == 0 || kept[len(kept)-1].End <= h.Start {
			kept = append(kept, h)
			continue
		}
		last := &kept[len(kept)-1]
		if h.End >= last.End && h.Japanese() {
			last.Tail = h.Tail
		}
		last.End, last.Verb, last.Thing = max(last.End, h.End), last.Verb|h.Verb, last.Thing|h.Thing
	}
	return kept
}

// Within returns the hits that start inside a span.
func Within(hits []Hit, s Span) []Hit {
	from, _ := slices.BinarySearchFunc(hits, s.Start, func(h Hit, at int) int { return h.Start - at })
	to, _ := slices.BinarySearchFunc(hits, s.End, func(h Hit, at int) int { return h.Start - at })
	return hits[from:max(from, to)]
}

// Things is every kind of thing among the hits.
func Things(hits []Hit) Thing {
	var all Thing
	for _, h := range hits {
		all |= h.Thing
	}
	return all
}

// Cue names a list of grammatical words in words/cues.txt.
type Cue string

var cues = sync.OnceValue(func() map[Cue][]string {
	lists := map[Cue][]string{}
	for section, item := range sections("cues") {
		lists[Cue(section)] = append(lists[Cue(section)], item)
		if kana := Hiragana(item); kana != item {
			lists[Cue(section)] = append(lists[Cue(section)], kana)
		}
	}
	return lists
})

// Is reports whether word is on the list.
func (c Cue) Is(word string) bool { return slices.Contains(cues()[c], word) }

// Usual gives the word that a list of pairs such as "mum=mother" has for another, or else that word itself.
func (c Cue) Usual(word string) string {
	for _, pair := range cues()[c] {
		if usual, ok := strings.CutPrefix(pair, word+"="); ok {
			return usual
		}
	}
	return word
}

// Prefix is the length of the longest cue that s starts with, or zero.
func (c Cue) Prefix(s string) int { return longestPrefix(cues()[c], s) }

func longestPrefix(words []string, s string) int {
	best := 0
	for _, cue := range words {
		if len(cue) > best && strings.HasPrefix(s, cue) && !joined(cue, s[len(cue):]) {
			best = len(cue)
		}
	}
	return best
}

// Suffix is the length of the longest cue that s ends with, or zero.
func (c Cue) Suffix(s string) int { return longestSuffix(cues()[c], s) }

func longestSuffix(words []string, s string) int {
	best := 0
	for _, cue := range words {
		if len(cue) > best && strings.HasSuffix(s, cue) && !joined(s[:len(s)-len(cue)], cue) {
			best = len(cue)
		}
	}
	return best
}

// Find returns the first cue inside a span, the longest where several start together.
func (c Cue) Find(t *Text, in Span) (Span, bool) {
	s := t.grammar[in.Start:in.End]
	best, found := Span{}, false
	for _, cue := range cues()[c] {
		at := WordIndex(s, cue)
		if at >= 0 && (!found || at < best.Start || at == best.Start && at+len(cue) > best.End) {
			best, found = Span{at, at + len(cue)}, true
		}
	}
	return Span{in.Start + best.Start, in.Start + best.End}, found
}

// In reports whether a span holds one of the cues.
func (c Cue) In(t *Text, in Span) bool { return c.InString(t.grammar[in.Start:in.End]) }

// InString reports whether s holds one of the cues.
func (c Cue) InString(s string) bool {
	return slices.ContainsFunc(cues()[c], func(cue string) bool { return WordIndex(s, cue) >= 0 })
}

// WordIndex is like [strings.Index], but never matches part of a Latin word.
func WordIndex(s, word string) int {
	for from := 0; ; {
		i := strings.Index(s[from:], word)
		if i < 0 {
			return -1
		}
		at := from + i
		if !joined(s[:at], word) && !joined(word, s[at+len(word):]) {
			return at
		}
		from = at + 1
	}
}

// joined reports whether left and right meet in the middle of a Latin word.
func joined(left, right string) bool {
	return IsLatin(Last(left)) && (IsLatin(First(right)) || strings.HasPrefix(right, "'t"))
}
