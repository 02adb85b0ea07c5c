package model

import (
	"sort"
	"strconv"
	"strings"
	"unicode"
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

// Knows tells a real word or a number from a typing slip.
func (k Keys) Knows(word string) bool { return word[0] <= '9' || k.row(hash(word)) >= 0 }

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

// Token is a word, a number, a mark or one Japanese character, as the network takes it.
type Token struct {
	lang.Span
	// Word is its row in the vocabulary, or -1.
	Word int
	// Features are the hashes of its spelling, its neighbours, and what the word lists say of it.
	Features []uint32
}

// Tokens prepares a span for the network. The trainer calls it too, so the two cannot disagree.
func Tokens(t *lang.Text, in lang.Span, words Keys) []Token {
	var tokens []Token
	for at := in.Start; at < in.End; {
		size, word := cut(t.Norm[at:in.End], words)
		if span := (lang.Span{Start: at, End: at + size}); !unicode.IsSpace(lang.First(t.Norm[at:])) {
			tokens = append(tokens, Token{Span: span, Word: word, Features: spelling(t, span, in)})
		}
		at += size
	}
	previous := "^"
	for i := range tokens {
		word := shape(t.Kana[tokens[i].Start:tokens[i].End])
		tokens[i].add("pair ", previous, " ", word)
		if previous = word; i == len(tokens)-1 {
			tokens[i].add("last ", word)
		}
	}
	addListed(tokens, t.At(in), in.Start, words)
	return tokens
}

func (t *Token) add(parts ...string) { t.Features = append(t.Features, hash(parts...)) }

// cut gives the length of the token that s starts with, and its row. Japanese takes the longest known word.
func cut(s string, words Keys) (size, word int) {
	const longest, stem = 24, 5 // bytes
	first, size := utf8.DecodeRuneInString(s)
	if lang.IsJapanese(first) {
		for end := min(len(s), longest) / size * size; end >= size; end -= size {
			if row := words.row(hash(s[:end])); row >= 0 && utf8.ValidString(s[:end]) {
				return end, row
			}
		}
	}
	if !lang.IsLatin(first) {
		return size, -1
	}
	for at, r := range s {
		next := lang.First(s[min(len(s), at+1):])
		inner := r == '\'' && lang.IsLatin(next) && !unicode.IsDigit(first) ||
			(r == ',' || r == '.') && unicode.IsDigit(first) && unicode.IsDigit(next)
		if !inner && (!lang.IsLatin(r) || unicode.IsDigit(r) != unicode.IsDigit(first)) {
			break
		}
		size = at + utf8.RuneLen(r)
	}
	word = words.row(hash(s[:size]))
	for end := size - 1; word < 0 && end >= max(stem, size-3); end-- { // an ending that the vocabulary lacks
		word = words.row(hash(s[:end]))
	}
	return size, word
}

// shape makes numbers of one length alike.
func shape(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, word)
}

func spelling(t *lang.Text, at, in lang.Span) []uint32 {
	const longest = 16 // bytes of a word that are cut into pieces
	word := shape(t.Kana[at.Start:at.End])
	features := append(make([]uint32, 0, 16), hash("word ", word))
	switch first := lang.First(t.At(at)); {
	case lang.IsJapanese(first):
		features = append(features, hash("script ", strconv.FormatBool(lang.IsKanji(first)), strconv.FormatBool(lang.IsKatakana(first))))
		for i := range word {
			ahead := []rune(shape(t.Kana[at.Start+i:min(in.End, at.Start+i+len("四文字分"))]) + "$")
			for n := 1; n <= min(3, len(ahead)); n++ {
				features = append(features, hash("run ", string(ahead[:n])))
			}
		}
	case unicode.IsLetter(first):
		if at.Start > in.Start && unicode.IsUpper(lang.First(t.Words(at))) {
			features = append(features, hash("capital"))
		}
		if !lang.IsLatin(first) || len(word) != utf8.RuneCountInString(word) {
			features = append(features, hash("foreign"))
		}
		marked := "<" + word[:min(len(word), longest)] + ">"
		for i := 0; i+4 <= len(marked) && len(word) > 3; i++ {
			features = append(features, hash("piece ", marked[i:i+4]))
		}
	}
	if at.Start > in.Start && t.Norm[at.Start-1] != ' ' && !lang.IsJapanese(lang.First(word)) {
		features = append(features, hash("attached"))
	}
	return features
}

// addListed adds what the word lists and the parsers of money and dates know, such as that a word names a medicine.
func addListed(tokens []Token, words string, offset int, vocabulary Keys) {
	t := lang.Normalize(words)
	mark := func(span lang.Span, parts ...string) {
		span = t.Origin(span)
		from := sort.Search(len(tokens), func(i int) bool { return tokens[i].End > span.Start+offset })
		for i := from; i < len(tokens) && tokens[i].Start < span.End+offset; i++ {
			tokens[i].add(parts...)
		}
	}
	hits := lang.Scan(t, vocabulary.Knows)
	things := lang.Things(hits) & lang.Objects
	for _, h := range hits {
		for thing := range bitsOf(uint64(h.Thing)) {
			mark(h.Span, "thing ", thing)
		}
		for verb := range bitsOf(uint64(h.Verb)) {
			mark(h.Span, "verb ", verb)
			for thing := range bitsOf(uint64(things &^ h.Thing)) {
				mark(lang.Span{Start: h.Start, End: h.Start + 1}, "verb ", verb, " on ", thing)
			}
		}
		if h.Verb != 0 {
			tail := []rune(h.Tail)
			mark(h.Span, "form ", strconv.Itoa(int(h.Form)), string(tail[:min(2, len(tail))]))
		}
	}
	for _, amount := range lang.Amounts(t, t.Whole()) {
		mark(amount.Span, "sum ", strconv.FormatBool(amount.Currency != ""))
	}
	for _, when := range lang.Whens(t, t.Whole()) {
		mark(when.Span, "when ", strconv.Itoa(int(when.Kind)))
	}
}

func bitsOf(set uint64) func(func(string) bool) {
	return func(yield func(string) bool) {
		for bit := 0; set>>bit != 0; bit++ {
			if set>>bit&1 != 0 && !yield(strconv.Itoa(bit)) {
				return
			}
		}
	}
}
