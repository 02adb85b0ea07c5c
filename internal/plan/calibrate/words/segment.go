package words

import (
	"strings"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/lang"
)

// scanJapanese takes a known word, or else a run of one script up to the next.
func scanJapanese(s string, start int) token {
	if t, found := knownJapanese(s, start); found {
		return t
	}
	first, _ := utf8.DecodeRuneInString(s[start:])
	same := lang.IsHiragana
	if lang.IsKanji(first) {
		same = lang.IsKanji
	} else if lang.IsKatakana(first) {
		same = lang.IsKatakana
	}
	t := token{start: start, end: start}
	for i, r := range s[start:] {
		if !same(r) {
			break
		}
		if i > 0 && !lang.IsKatakana(first) {
			if known, found := knownJapanese(s, start+i); found && (lang.IsHiragana(first) || utf8.RuneCountInString(known.text) > 1) {
				break
			}
		}
		t.end = start + i + utf8.RuneLen(r)
	}
	t.text = s[start:t.end]
	if lang.IsHiragana(first) {
		return t
	}
	t.sense = sense{key: strings.TrimSuffix(t.text, "ー"), class: Unknown}
	for _, title := range [...]string{"さん", "様", "さま", "くん", "氏", "部長", "課長", "先生"} {
		if name, found := strings.CutSuffix(t.key, title); found || strings.HasPrefix(s[t.end:], title) {
			t.sense = sense{key: name, class: Who}
		}
	}
	return t
}

// knownJapanese finds the longest word of the lexicon at start.
func knownJapanese(s string, start int) (t token, found bool) {
	const longest = 12
	count := 0
	for i, r := range s[start:] {
		if count++; count > longest || r == ' ' {
			break
		}
		end := start + i + utf8.RuneLen(r)
		if r < utf8.RuneSelf || r == utf8.RuneError {
			continue
		}
		known := vocabulary().exact(strings.ToLower(s[start:end]))
		rest := strings.TrimPrefix(s[end:], "ー")
		next, _ := utf8.DecodeRuneInString(rest)
		// One kanji is a word only on its own; one katakana left over means another word.
		partial := count == 1 && lang.IsKanji(next) && !startsKnown(rest) || lang.IsKatakana(r) && lang.IsKatakana(next) && !startsKnown(rest)
		if known != (sense{}) && !partial {
			t, found = token{sense: known, text: strings.ToLower(s[start:end]), start: start, end: len(s) - len(rest)}, true
		}
	}
	return t, found
}

func startsKnown(s string) bool {
	for i := range s {
		if vocabulary().written[s[:i]] != 0 && i > len("一") {
			return true
		}
		if i > 36 {
			return false
		}
	}
	return vocabulary().written[s] != 0
}
