package words

import (
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Cue names a list of phrases in lexicon/cues.txt.
type Cue string

// Wording is text made ready for cues to be looked for in it.
type Wording string

// WordingOf prepares s. What s quotes, in any kind of marks, is left out.
func WordingOf(s string) Wording {
	var plain strings.Builder
	for _, part := range splitQuoted(respell(text.Fold(s))) {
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
	for range cues()[cue].in(string(w)) {
		return true
	}
	return false
}

// Count returns in how many separate places the cue's phrases are.
func (w Wording) Count(cue Cue) int {
	starts, ends := map[int]bool{}, map[int]bool{}
	for phrase, at := range cues()[cue].in(string(w)) {
		starts[at], ends[at+len(phrase)] = true, true
	}
	return min(len(starts), len(ends))
}

// Without blanks out the cue's phrases, so that they cannot be taken for others.
func (w Wording) Without(cue Cue) Wording {
	s := string(w)
	for phrase := range cues()[cue].in(string(w)) {
		s = strings.ReplaceAll(s, phrase, " _ ")
	}
	return Wording(s)
}

// Spelt returns a cue's phrases as they are written, for a plain search.
func Spelt(cue Cue) (spellings []string) {
	eachSpelling(cuesFile, func(_, name, spelling string) {
		if Cue(name) == cue {
			spellings = append(spellings, spelling)
		}
	})
	return spellings
}
