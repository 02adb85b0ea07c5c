package words

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/lang"
)

type respelling struct {
	typed, plain string
	// final ties a Japanese one to the end of a phrase.
	final bool
}

type respellingTable struct {
	english map[string]string
	// japanese is by first character, longest first.
	japanese map[rune][]respelling
}

var respellings = sync.OnceValue(func() respellingTable {
	table := respellingTable{map[string]string{}, map[rune][]respelling{}}
	eachSpelling(respellingsFile, func(_, plain, typed string) {
		if !isJapanese(typed) {
			table.english[typed] = cmp.Or(strings.TrimPrefix(plain, "="), typed)
			return
		}
		typed, final := strings.CutSuffix(typed, "$")
		first, _ := utf8.DecodeRuneInString(typed)
		table.japanese[first] = append(table.japanese[first], respelling{typed, plain, final})
	})
	for _, list := range table.japanese {
		slices.SortStableFunc(list, func(a, b respelling) int { return cmp.Compare(len(b.typed), len(a.typed)) })
	}
	return table
})

// respell puts chat spellings, dialect and slips of the finger in their plain form,
// so that each rule need know only that. What is quoted stays as it is.
func respell(s string) string {
	var out strings.Builder
	done := 0
	for _, part := range splitQuoted(s) {
		for i := 0; i < len(part.text) && !part.quoted; {
			size, plain := respellAt(part.text, i)
			if plain != "" {
				out.WriteString(s[done : part.at+i])
				out.WriteString(plain)
				done = part.at + i + size
			}
			i += size
		}
	}
	if done == 0 {
		return s
	}
	return out.String() + s[done:]
}

// respellAt returns the size of the word or character at i, and its plain form if
// it has another.
func respellAt(s string, i int) (size int, plain string) {
	r, size := utf8.DecodeRuneInString(s[i:])
	if inWord(r) {
		word := s[i:]
		if n := strings.IndexFunc(word, func(r rune) bool { return !inWord(r) }); n >= 0 {
			word = word[:n]
		}
		size, word = len(word), strings.TrimRight(word, ".")
		// A lone capital is a name, as in "column N".
		if len(word) == 1 && unicode.IsUpper(r) || word == "" {
			return size, ""
		}
		lower := strings.ToLower(word)
		if plain = respellings().english[lower]; plain == "" && (i == 0 || word == lower) {
			plain = vocabulary().unslip(lower)
		}
		if plain == "" {
			return size, ""
		}
		return len(word), plain
	}
	for _, re := range respellings().japanese[r] {
		if rest, found := strings.CutPrefix(s[i:], re.typed); found && (!re.final || endsPhrase(rest)) {
			return len(re.typed), re.plain
		}
	}
	// 「消してー」: a drawn-out ending.
	if rest := strings.TrimLeft(s[i+size:], "ー〜~っぇぁ"); strings.ContainsRune("てでよなくすい", r) && len(rest) < len(s[i+size:]) && endsPhrase(rest) {
		return len(s) - i - len(rest), string(r)
	}
	return size, ""
}

func endsPhrase(rest string) bool {
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, "ー〜~w"))
	return !unicode.IsLetter(next) && !unicode.IsDigit(next)
}

// unslip returns the known word that an unknown one is a slip for, or "". Only slips
// that seldom make another word count: two letters swapped, one dropped or doubled.
func (l *lexicon) unslip(word string) string {
	if len(word) < 4 || l.written[word] != 0 || l.stems[stem(word)] != 0 {
		return ""
	}
	for _, known := range l.slippable[word[0]] {
		if isSlip(word, known) {
			return known
		}
	}
	return ""
}

func isSlip(word, known string) bool {
	i := 0
	for i < min(len(word), len(known)) && word[i] == known[i] {
		i++
	}
	switch len(word) - len(known) {
	case 0:
		return i+1 < len(word) && word[i] == known[i+1] && word[i+1] == known[i] && word[i+2:] == known[i+2:]
	case -1:
		return len(known) > 5 && i < len(word) && word[i:] == known[i+1:]
	case 1:
		return word[i] == word[i-1] && word[i+1:] == known[i:]
	}
	return false
}

// withoutFlourish drops the laughter and emoji that follow a sentence's real ending.
func withoutFlourish(s string) string {
	bare := strings.TrimRightFunc(s, func(r rune) bool {
		return r == ' ' || r == '笑' || r == '\ufe0f' || unicode.In(r, unicode.So, unicode.Sk) && r != '`'
	})
	bare = strings.TrimSuffix(bare, "(笑)")
	laughed := strings.TrimRight(bare, "w")
	if last, _ := utf8.DecodeLastRuneInString(laughed); lang.IsHiragana(last) {
		return laughed
	}
	return cmp.Or(bare, s)
}
