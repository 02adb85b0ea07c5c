// Package lang is what every reader knows of English and Japanese: tokens, numbers, money,
// dates, what verbs do, and the words in the names of programs and tools. The words are data,
// under words/; inflection and conjugation are rules.
package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Span is a byte range of normalised text.
type Span struct{ Start, End int }

// Holds reports whether inner lies within s.
func (s Span) Holds(inner Span) bool { return s.Start <= inner.Start && inner.End <= s.End }

// Overlaps reports whether the two spans share a byte.
func (s Span) Overlaps(o Span) bool { return s.Start < o.End && o.Start < s.End }

// Text is a sentence in the one spelling that every rule works on.
type Text struct {
	Source string
	// Norm is Source in NFKC and lower case, without invisible characters.
	Norm string
	// Kana is Norm with katakana as hiragana. The two share their offsets.
	Kana string

	// grammar is where cues are sought: Norm, so that アドレス does not hold どれ,
	// unless the whole text is in katakana.
	grammar string
	origin  []Span // for each byte of Norm, the bytes of Source it came from
}

// Normalize prepares source for reading.
func Normalize(source string) *Text {
	out := make([]byte, 0, len(source))
	origin := make([]Span, 0, len(source))
	for at := 0; at < len(source); {
		from := Span{at, at + 1}
		// Nothing joins one ASCII character to the next, and asking is slow.
		if source[at] >= utf8.RuneSelf || from.End < len(source) && source[from.End] >= utf8.RuneSelf {
			from.End = at + max(1, norm.NFKC.NextBoundaryInString(source[at:], true))
		}
		for _, r := range norm.NFKC.String(source[from.Start:from.End]) {
			r, keep := plain(r)
			if !keep || r == ' ' && (len(out) == 0 || out[len(out)-1] == ' ') {
				continue
			}
			out = utf8.AppendRune(out, r)
			for len(origin) < len(out) {
				origin = append(origin, from)
			}
		}
		at = from.End
	}
	s := string(out)
	t := &Text{Source: source, Norm: s, Kana: Hiragana(s), grammar: s, origin: origin}
	if !strings.ContainsFunc(s, IsHiragana) {
		t.grammar = t.Kana
	}
	return t
}

func plain(r rune) (rune, bool) {
	switch {
	case r == '\n':
		return r, true
	case r == '’' || r == '‘':
		return '\'', true
	case unicode.IsSpace(r) || unicode.IsControl(r):
		return ' ', true
	}
	return unicode.ToLower(r), !unicode.In(r, unicode.Cf, unicode.Variation_Selector)
}

// Whole spans all of the text.
func (t *Text) Whole() Span { return Span{0, len(t.Norm)} }

// Origin gives the bytes of Source behind a span.
func (t *Text) Origin(s Span) Span {
	if s.Start >= s.End {
		return Span{}
	}
	return Span{t.origin[s.Start].Start, t.origin[s.End-1].End}
}

// Words gives a span as the person typed it.
func (t *Text) Words(s Span) string {
	o := t.Origin(s)
	return t.Source[o.Start:o.End]
}

// Trim drops spaces and sentence punctuation from both ends of a span.
func (t *Text) Trim(s Span) Span {
	const marks = " \n,;:、。!"
	inner := strings.TrimLeft(t.Norm[s.Start:s.End], marks+".?")
	start := s.End - len(inner)
	return Span{start, start + len(strings.TrimRight(inner, marks+"."))}
}

// Hiragana rewrites katakana as hiragana, keeping every byte offset.
func Hiragana(s string) string {
	return strings.Map(func(r rune) rune {
		if 'ァ' <= r && r <= 'ヶ' {
			return r - ('ァ' - 'ぁ')
		}
		return r
	}, s)
}

// IsKanji reports whether r is a Han character.
func IsKanji(r rune) bool { return 0x4E00 <= r && r <= 0x9FFF || r == '々' }

// IsHiragana reports whether r is hiragana.
func IsHiragana(r rune) bool { return 'ぁ' <= r && r <= 'ゖ' }

// IsKatakana reports whether r is katakana or the long vowel mark.
func IsKatakana(r rune) bool { return 'ァ' <= r && r <= 'ヺ' || r == 'ー' }

// IsJapanese reports whether r is kana or kanji.
func IsJapanese(r rune) bool { return IsHiragana(r) || IsKatakana(r) || IsKanji(r) }

// IsLatin reports whether r belongs to a word in the Latin alphabet.
func IsLatin(r rune) bool {
	return 'a' <= r && r <= 'z' || '0' <= r && r <= '9' || 0xC0 <= r && r <= 0x24F
}

// First is the first rune of s, or zero.
func First(s string) rune {
	for _, r := range s {
		return r
	}
	return 0
}

// Last is the last rune of s, or zero.
func Last(s string) rune {
	if s == "" {
		return 0
	}
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// Tokens lists the Latin words of a span. An inner apostrophe stays in its word.
func (t *Text) Tokens(s Span) []Span {
	var tokens []Span
	start := -1
	for i, r := range t.Norm[s.Start:s.End] {
		at := s.Start + i
		inWord := IsLatin(r) || r == '\'' && start >= 0 && IsLatin(First(t.Norm[at+1:s.End]))
		switch {
		case inWord && start < 0:
			start = at
		case !inWord && start >= 0:
			tokens, start = append(tokens, Span{start, at}), -1
		}
	}
	if start >= 0 {
		tokens = append(tokens, Span{start, s.End})
	}
	return tokens
}

// At is the normalised text of a span.
func (t *Text) At(s Span) string { return t.Norm[s.Start:s.End] }
