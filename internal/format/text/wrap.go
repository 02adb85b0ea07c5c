package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Wrap breaks unstyled prose into lines of at most width cells. It follows Unicode's
// line-breaking rules, so no Japanese line starts with 、。」, and it keeps short
// Japanese phrases, and words such as --force and src/main.go, whole.
func Wrap(s string, width int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(s, "\n") {
		lines = fill(lines, paragraph, width, func(rest string) int { return firstPhrase(rest, width) }, true)
	}
	return lines
}

// WrapCommand breaks an unstyled command at spaces only, and drops nothing:
// the pieces of each of its lines join back into that line.
func WrapCommand(s string, width int) []string {
	var lines []string
	for line := range strings.SplitSeq(s, "\n") {
		lines = fill(lines, line, width, firstWord, false)
	}
	return lines
}

// fill appends s to lines, taking as many of first's pieces a line as fit.
// With trim, spaces at a break are dropped and take no room.
func fill(lines []string, s string, width int, first func(string) int, trim bool) []string {
	width = max(width, 1)
	if Width(s) <= width {
		return append(lines, s)
	}
	start, used := 0, 0
	breakAt := func(end int) {
		line := s[start:end]
		if trim {
			line = strings.TrimRight(line, " ")
		}
		lines, start, used = append(lines, line), end, 0
	}
	for at := 0; at < len(s); {
		end := at + first(s[at:])
		piece := s[at:end]
		if trim {
			piece = strings.TrimRight(piece, " ")
		}
		cells := Width(piece)
		if used > 0 && used+cells > width && cells <= width {
			breakAt(at)
		}
		// A piece longer than a line is cut wherever the line ends.
		for stop := at + len(piece); at < stop; {
			size, cells := Next(s[at:stop])
			if used > 0 && used+cells > width {
				breakAt(at)
			}
			at, used = at+size, used+cells
		}
		at, used = end, used+end-at
	}
	breakAt(len(s))
	return lines
}

// firstPhrase returns the length of s up to the first good place to break a line of width cells.
func firstPhrase(s string, width int) int {
	const longPhrase = 12 // Cells; from here a phrase may end at a particle, so that lines are not too ragged.
	end, state := 0, -1
	for end < len(s) {
		var segment string
		segment, _, _, state = uniseg.FirstLineSegmentInString(s[end:], state)
		if end > 0 && !graphicASCII(s[end]) && Width(s[:end+len(segment)]) > width {
			break
		}
		if end += len(segment); end == len(s) {
			break
		}
		inWord := graphicASCII(s[end-1]) && graphicASCII(s[end])
		last, _ := utf8.DecodeLastRuneInString(s[:end])
		next, _ := utf8.DecodeRuneInString(s[end:])
		cells := Width(s[:end])
		atParticle := last == 'を' || cells >= longPhrase && strings.ContainsRune("はがもに", last) && !strings.ContainsRune("はがもにのん", next)
		if after, _ := utf8.DecodeRuneInString(s[min(end+len("お"), len(s)):]); (next == 'お' || next == 'ご') && unicode.Is(unicode.Han, after) {
			atParticle = true // The prefix begins the next phrase.
		}
		if !inWord && (!inJapanesePhrase(last, next) || atParticle) {
			break
		}
	}
	return end
}

// inJapanesePhrase reports whether a break would split a word, or part it from the hiragana that follow it. A new
// phrase starts where hiragana give way to another script, except after a prefix or a stem, as in お金 and 取り消し.
func inJapanesePhrase(last, next rune) bool {
	switch {
	case !unicode.IsLetter(last) && !unicode.IsDigit(last):
		return false
	case unicode.Is(unicode.Hiragana, next):
		return true
	case unicode.Is(unicode.Hiragana, last):
		return strings.ContainsRune("おごりきしちみびぎっ", last) && unicode.Is(unicode.Han, next)
	}
	return unicode.IsLetter(next)
}

func graphicASCII(c byte) bool { return c > ' ' && c <= '~' }

// firstWord returns the length of s through its first space.
func firstWord(s string) int {
	if i := strings.IndexByte(s, ' '); i >= 0 {
		return i + 1
	}
	return len(s)
}
