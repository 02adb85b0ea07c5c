package words

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/lang"
)

// phrases is one cue, packed: there are many thousands of spellings in all, and a
// string header for each would outweigh its text.
type phrases struct {
	text     string
	patterns []pattern
}

// A pattern is the parts between its gaps, which must appear in order. Each part
// lists its own spellings, so that the choices around a gap are not multiplied out.
type pattern [][]spelling

// spelling is a stretch of its cue's text, with some of its triples.
type spelling struct {
	start  uint32
	size   uint16
	probes [3]triple
}

// triple is a hash of three adjacent bytes. Zero stands for none.
type triple uint16

const tripleCount = 4096

func tripleAt(s string, i int) triple {
	return triple((uint32(s[i]) | uint32(s[i+1])<<8 | uint32(s[i+2])<<16) * 2654435761 >> 20)
}

// triples is the set of a text's triples. It rules out most spellings without a search.
type triples [tripleCount / 64]uint64

func (set *triples) fill(s string) {
	set[0] = 1
	for i := range len(s) - 2 {
		t := tripleAt(s, i)
		set[t/64] |= 1 << (t % 64)
	}
}

func (set *triples) has(t triple) bool { return set[t%tripleCount/64]&(1<<(t%64)) != 0 }

func (set *triples) mayHold(s spelling) bool {
	return set.has(s.probes[0]) && set.has(s.probes[1]) && set.has(s.probes[2])
}

var cues = sync.OnceValue(func() map[Cue]*phrases {
	entries := map[Cue][]string{}
	for e := range lang.Entries(cuesFile) {
		entries[Cue(e.Label)] = append(entries[Cue(e.Label)], e.Item)
	}
	packed := make(map[Cue]*phrases, len(entries))
	for cue, list := range entries {
		packed[cue] = pack(list)
	}
	return packed
})

func pack(entries []string) *phrases {
	var text strings.Builder
	spell := func(part string) (spellings []spelling) {
		expand(part, func(s string) {
			s = spaced(respell(s))
			one := spelling{start: uint32(text.Len()), size: uint16(len(s))}
			if last := len(s) - 3; last >= 0 {
				one.probes = [...]triple{tripleAt(s, last), tripleAt(s, last/2), tripleAt(s, 0)}
			}
			text.WriteString(s)
			spellings = append(spellings, one)
		})
		return spellings
	}
	var gapless []spelling
	var patterns []pattern
	for _, entry := range entries {
		var p pattern
		for part := range strings.SplitSeq(entry, " … ") {
			p = append(p, spell(part))
		}
		if len(p) == 1 {
			gapless = append(gapless, p[0]...)
		} else {
			patterns = append(patterns, p)
		}
	}
	// Cloning sheds the spare capacity.
	return &phrases{strings.Clone(text.String()), append(patterns, pattern{slices.Clone(gapless)})}
}

// in yields the first part of each phrase that s holds, with where it begins.
func (ps *phrases) in(s string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		var present triples
		present.fill(s)
		for _, p := range ps.patterns {
			for _, first := range p[0] {
				if !present.mayHold(first) {
					continue
				}
				if at, end := ps.find(first, s); at >= 0 && ps.follow(p[1:], s[end:], &present) && !yield(ps.spelt(first), at) {
					return
				}
			}
		}
	}
}

// follow reports whether s holds the parts in order.
func (ps *phrases) follow(parts pattern, s string, present *triples) bool {
	return len(parts) == 0 || slices.ContainsFunc(parts[0], func(next spelling) bool {
		if !present.mayHold(next) {
			return false
		}
		at, end := ps.find(next, s)
		return at >= 0 && ps.follow(parts[1:], s[end:], present)
	})
}

func (ps *phrases) spelt(s spelling) string { return ps.text[s.start:][:s.size] }

// find returns where a spelling begins in s, or -1, and where the next may begin.
func (ps *phrases) find(one spelling, s string) (at, end int) {
	text := ps.spelt(one)
	at = strings.Index(s, text)
	// Two words share the space between them.
	return at, at + len(strings.TrimSuffix(text, " "))
}
