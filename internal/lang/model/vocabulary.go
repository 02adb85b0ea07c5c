package model

import (
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/lang"
)

// Keys is a sorted table of hashes, four bytes each, searched where it lies so that nothing is decoded at start-up.
type Keys string

// row is the place of a key, or -1.
func (k Keys) row(key uint32) int {
	n := len(k) / 4
	if i := sort.Search(n, func(i int) bool { return uint32At(string(k), i) >= key }); i < n && uint32At(string(k), i) == key {
		return i
	}
	return -1
}

func uint32At(s string, i int) uint32 {
	return uint32(s[4*i]) | uint32(s[4*i+1])<<8 | uint32(s[4*i+2])<<16 | uint32(s[4*i+3])<<24
}

// hash is FNV-1a of the parts, one after another.
func hash(parts ...string) uint32 {
	h := uint32(2166136261)
	for _, part := range parts {
		for i := range len(part) {
			h = (h ^ uint32(part[i])) * 16777619
		}
	}
	return h
}

// Vocabulary is the words that have a meaning.
type Vocabulary struct {
	Keys Keys
	// Rarities has a byte for each key: minus the logarithm of the word's frequency, in eighths.
	Rarities string
}

// Knows tells a real word or a number from a typing slip.
func (v Vocabulary) Knows(word string) bool { return word[0] <= '9' || v.Keys.row(hash(word)) >= 0 }

// piece is the first word of some text: its length in bytes, and its row or -1.
type piece struct{ size, word int }

// segment cuts the Japanese that s starts with into its likeliest words.
func (v Vocabulary) segment(s string) (pieces []piece) {
	const (
		longest = 10 // characters
		// The rarities of a character, and of a whole run of katakana, that the vocabulary lacks.
		strange, name = 8 * 18, 8 * 21
	)
	var starts []int
	end := 0
	for r := lang.First(s); lang.IsJapanese(r); r = lang.First(s[end:]) {
		starts, end = append(starts, end), end+utf8.RuneLen(r)
	}
	n := len(starts)
	starts = append(starts, end)
	// best[i] is the cheapest way to cut the first i characters, by its last word.
	type way struct{ cost, from, word int }
	best := make([]way, n+1)
	katakana := 0 // where the run of it began
	for i := 1; i <= n; i++ {
		best[i] = way{best[i-1].cost + strange, i - 1, -1}
		if !lang.IsKatakana(lang.First(s[starts[i-1]:])) {
			katakana = i
		} else if cost := best[katakana].cost + name; cost < best[i].cost && !lang.IsKatakana(lang.First(s[starts[i]:])) {
			best[i] = way{cost, katakana, -1}
		}
		for from := max(0, i-longest); from < i; from++ {
			if row := v.Keys.row(hash(s[starts[from]:starts[i]])); row >= 0 && best[from].cost+int(v.Rarities[row]) <= best[i].cost {
				best[i] = way{best[from].cost + int(v.Rarities[row]), from, row}
			}
		}
	}
	for i := n; i > 0; i = best[i].from {
		pieces = append(pieces, piece{starts[i] - starts[best[i].from], best[i].word})
	}
	slices.Reverse(pieces)
	return pieces
}
