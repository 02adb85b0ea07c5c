package model

import (
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/lang"
)

// Token is a word, a number or a mark, as the network takes it.
type Token struct {
	lang.Span
	// Word is its row in the vocabulary, or -1.
	Word int
	// Features are the hashes of its spelling (the first is the whole word's), its neighbours, and what the word lists say of it.
	Features []uint32
	// Glued is set on a later part of one word, such as the "pm" of "3pm". A role has all of a word or none.
	Glued bool
}

// Tokens prepares a span for the network. The trainer calls it too, so the two cannot disagree.
func Tokens(t *lang.Text, in lang.Span, words Vocabulary) []Token {
	var tokens []Token
	for at := in.Start; at < in.End; {
		for _, p := range words.cut(t.Norm[at:in.End]) {
			if span, first := (lang.Span{Start: at, End: at + p.size}), lang.First(t.Norm[at:]); !unicode.IsSpace(first) {
				tokens = append(tokens, Token{span, p.word, spelling(t, span, in), glued(t.Norm[in.Start:at], t.Norm[at:in.End])})
			}
			at += p.size
		}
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

// glued reports whether one word runs on from before into after, perhaps over a hyphen.
func glued(before, after string) bool {
	if strings.HasSuffix(before, "-") || strings.HasPrefix(after, "-") {
		before, after = strings.TrimSuffix(before, "-"), strings.TrimPrefix(after, "-")
		if !unicode.IsLetter(lang.Last(before)) || !unicode.IsLetter(lang.First(after)) {
			return false
		}
	}
	return lang.IsLatin(lang.Last(before)) && lang.IsLatin(lang.First(after))
}

func (t *Token) add(parts ...string) { t.Features = append(t.Features, hash(parts...)) }

// cut gives the token that s starts with, or all those of a run of Japanese.
func (v Vocabulary) cut(s string) []piece {
	const stem = 5 // bytes
	first, size := utf8.DecodeRuneInString(s)
	switch {
	case lang.IsJapanese(first):
		return v.segment(s)
	case !lang.IsLatin(first):
		return []piece{{size, -1}}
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
	word := v.Keys.row(hash(s[:size]))
	for end := size - 1; word < 0 && end >= max(stem, size-3); end-- { // an ending that the vocabulary lacks
		word = v.Keys.row(hash(s[:end]))
	}
	return []piece{{size, word}}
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
		features = append(features, hash("ends ", string(lang.Last(word))))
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
func addListed(tokens []Token, words string, offset int, vocabulary Vocabulary) {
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
