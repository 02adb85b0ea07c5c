package words

import (
	"iter"
	"strings"
	"sync"
	"unicode"

	"github.com/negotiation-gate/gate/internal/text"
)

// Cue names a list of phrases in lexicon/cues.txt.
type Cue string

// A phrase is the pieces between its gaps, which must appear in order.
type phrase struct {
	pieces []string
	pairs  pairs
}

// pairs is a Bloom filter of a text's adjacent bytes. It rules out most phrases
// without a search.
type pairs [4]uint64

func (p *pairs) add(s string) {
	for i := 1; i < len(s); i++ {
		bit := s[i-1]*31 + s[i]
		p[bit/64] |= 1 << (bit % 64)
	}
}

func (p *pairs) within(all *pairs) bool {
	return p[0]&^all[0]|p[1]&^all[1]|p[2]&^all[2]|p[3]&^all[3] == 0
}

var cues = sync.OnceValue(func() map[Cue][]phrase {
	lists := map[Cue][]phrase{}
	eachEntry("cues", func(_, name, spelling string) {
		var p phrase
		for piece := range strings.SplitSeq(spelling, " … ") {
			piece = spaced(piece)
			p.pieces = append(p.pieces, piece)
			p.pairs.add(piece)
		}
		lists[Cue(name)] = append(lists[Cue(name)], p)
	})
	return lists
})

// Wording is text made ready for cues to be looked for in it.
type Wording string

// WordingOf prepares s. What s quotes, in any kind of marks, is left out.
func WordingOf(s string) Wording {
	var plain strings.Builder
	for _, part := range splitQuoted(text.Fold(s)) {
		if part.quoted {
			part.text = " q0 "
		}
		plain.WriteString(part.text)
	}
	return Wording(spaced("^" + strings.Trim(plain.String(), " \t\n.。,、;:") + "$"))
}

// spaced puts one space on each side of every Latin word and nowhere else, so that
// a search for a substring finds whole words in English and any run in Japanese.
func spaced(s string) string {
	var out strings.Builder
	inWord := false
	for _, r := range apostrophes(s) {
		letter := isLatin(r) || r == '\'' && inWord
		if letter != inWord && !strings.HasSuffix(out.String(), " ") {
			out.WriteByte(' ')
		}
		switch inWord = letter; {
		case strings.ContainsRune(",、:—–。.", r):
			out.WriteByte(';')
		case !unicode.IsSpace(r) && r != '\'' || letter:
			out.WriteRune(r)
		}
	}
	if inWord {
		out.WriteByte(' ')
	}
	return out.String()
}

func apostrophes(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, "’", "'"), "n't", "nt")
}

// Has reports whether any phrase of the cue is there.
func (w Wording) Has(cue Cue) bool {
	for range w.matches(cue) {
		return true
	}
	return false
}

// matches yields each of the cue's phrases that is there, with where it begins.
func (w Wording) matches(cue Cue) iter.Seq2[*phrase, int] {
	return func(yield func(*phrase, int) bool) {
		var present pairs
		present.add(string(w))
		list := cues()[cue]
		for i := range list {
			if p := &list[i]; p.pairs.within(&present) {
				if at := p.find(string(w)); at >= 0 && !yield(p, at) {
					return
				}
			}
		}
	}
}

// Count returns at how many different places a phrase of the cue begins.
func (w Wording) Count(cue Cue) int {
	places := map[int]bool{}
	for _, at := range w.matches(cue) {
		places[at] = true
	}
	return len(places)
}

// Without blanks out the cue's phrases, so that they cannot be taken for others.
func (w Wording) Without(cue Cue) Wording {
	s := string(w)
	for p := range w.matches(cue) {
		s = strings.ReplaceAll(s, p.pieces[0], " _ ")
	}
	return Wording(s)
}

// find returns where the phrase begins in s, or -1.
func (p *phrase) find(s string) int {
	start, from := -1, 0
	for _, piece := range p.pieces {
		i := strings.Index(s[from:], piece)
		if i < 0 {
			return -1
		}
		if start < 0 {
			start = i
		}
		// Two words share the space between them.
		from += i + len(strings.TrimSuffix(piece, " "))
	}
	return start
}

// Spelt returns a cue's phrases as they are written, for a plain search.
func Spelt(cue Cue) (spellings []string) {
	eachEntry("cues", func(_, name, spelling string) {
		if Cue(name) == cue {
			spellings = append(spellings, spelling)
		}
	})
	return spellings
}
