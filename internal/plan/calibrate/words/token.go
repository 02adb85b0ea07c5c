package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/internal/lang"
)

// token is a word, a known phrase, a run of kana or a mark.
type token struct {
	sense
	// text is lower-cased; start and end are offsets into the sentence.
	text       string
	start, end int
	// quoted tokens are spoken of and not said. Those in back-ticks are also code.
	quoted, code bool
}

func (t token) is(words ...string) bool {
	for _, word := range words {
		if t.text == word {
			return !t.quoted
		}
	}
	return false
}

// isContent reports whether the token names something or some act.
func (t token) isContent() bool { return t.act != "" || t.key != "" && t.class != filler }

// isLatin takes capitals too, since this text is not folded.
func isLatin(r rune) bool { return lang.IsLatin(unicode.ToLower(r)) }

func isJapanese(s string) bool { return strings.ContainsFunc(s, lang.IsJapanese) }

func inWord(r rune) bool { return isLatin(r) || strings.ContainsRune(`_/\.*~@#$-'’+%`, r) }

func tokenize(s string) []token {
	var tokens []token
	for _, part := range splitQuoted(s) {
		found := joinPhrases(scan(part.text))
		for i := range found {
			t := &found[i]
			t.start, t.end, t.quoted, t.code = t.start+part.at, t.end+part.at, part.quoted, part.code
			if t.code && len(found) == 1 && t.act == "" && t.class != Choice && t.class != Harness {
				t.sense = sense{key: t.text, class: Literal}
			}
		}
		tokens = append(tokens, found...)
	}
	return tokens
}

func scan(s string) []token {
	var tokens []token
	for i := 0; i < len(s); {
		r, size := utf8.DecodeRuneInString(s[i:])
		t := token{text: s[i : i+size], start: i, end: i + size}
		switch {
		case unicode.IsSpace(r):
			i += size
			continue
		case inWord(r):
			if known, found := knownJapanese(s, i); found && isJapanese(known.text) {
				t = known
				break
			}
			words := scanWord(s, i)
			tokens, t = append(tokens, words[:len(words)-1]...), words[len(words)-1]
		case isJapanese(t.text):
			t = scanJapanese(s, i)
		}
		tokens, i = append(tokens, t), t.end
	}
	return tokens
}

// scanWord takes a Latin word, which a hyphen may split, or a literal.
func scanWord(s string, start int) []token {
	end := len(s)
	if n := strings.IndexFunc(s[start:], func(r rune) bool { return !inWord(r) }); n >= 0 {
		end = start + n
	}
	end = withJapanesePath(s, start, end)
	word := strings.TrimRight(s[start:end], ".'’")
	if strings.HasPrefix(word, "**") && !strings.Contains(word, "/") || strings.HasSuffix(word, "**") && !strings.Contains(word, "/") {
		word = strings.Trim(word, "*")
	}
	if word == "" {
		word = s[start:end]
	}
	t := token{text: apostrophes(strings.ToLower(word)), start: start, end: end}
	switch parts := strings.Split(t.text, "-"); {
	case t.text[0] == '-' || !strings.ContainsFunc(word, isLatin) && !strings.ContainsAny(word, "*/~"):
	case isNumber(t.text):
		t.sense = sense{key: strings.TrimFunc(t.text, func(r rune) bool { return !unicode.IsDigit(r) }), class: Number}
	case strings.ContainsAny(word, `_/\.*~@#$`) || isCamel(word) || len(parts) > 1 && strings.ContainsAny(word, "0123456789"):
		t.sense = lookUp(t.text, sense{key: t.text, class: Literal})
	case len(parts) > 1 && len(t.text) == end-start:
		return hyphenated(parts, start)
	default:
		t.sense = lookUp(t.text, sense{key: stem(t.text), class: Unknown})
	}
	return []token{t}
}

// withJapanesePath extends a word over the Japanese names in a path: docs/議事録.md.
func withJapanesePath(s string, start, end int) int {
	for strings.HasSuffix(s[start:end], "/") || strings.HasSuffix(s[start:end], "_") {
		name := strings.IndexFunc(s[end:]+" ", func(r rune) bool { return !lang.IsKanji(r) && !lang.IsKatakana(r) })
		rest := strings.IndexFunc(s[end+name:]+" ", func(r rune) bool { return !inWord(r) })
		if name == 0 || rest == 0 {
			break
		}
		end += name + rest
	}
	return end
}

func hyphenated(parts []string, start int) (tokens []token) {
	for _, part := range parts {
		end := start + len(part)
		tokens = append(tokens, token{sense: lookUp(part, sense{key: stem(part), class: Unknown}), text: part, start: start, end: end})
		start = end + 1
	}
	return tokens
}

func isNumber(word string) bool {
	// A short unit may follow: 16px, 3pm, 50mb.
	digits := strings.TrimLeft(word, "v$#")
	if bare := strings.TrimRightFunc(digits, unicode.IsLetter); len(digits)-len(bare) <= 3 && !strings.HasSuffix(bare, ".") {
		digits = bare
	}
	return digits != "" && digits[0] >= '0' && digits[0] <= '9' && strings.Trim(digits, "0123456789.%+-") == ""
}

func isCamel(word string) bool {
	for i := 1; i < len(word); i++ {
		if word[i] >= 'A' && word[i] <= 'Z' && word[i-1] >= 'a' && word[i-1] <= 'z' {
			return true
		}
	}
	return false
}

func lookUp(phrase string, otherwise sense) sense {
	l := vocabulary()
	exact := l.exact(phrase)
	// "Sam" is no form of "same", though their stems are alike.
	if len(phrase) <= 3 && exact == (sense{}) {
		return otherwise
	}
	if exact.class == filler || exact.class == pronoun {
		return exact
	}
	if s := exact.merged(l.stemmed(stemEach(phrase))); s != (sense{}) {
		return s
	}
	return otherwise
}

// joinPhrases makes one token of each known run of English words, longest first.
func joinPhrases(tokens []token) []token {
	const longest = 5
	var joined []token
	for i := 0; i < len(tokens); i++ {
		best, phrase, from := tokens[i], tokens[i].text, i
		for j := from + 1; j < min(len(tokens), from+longest) && phrase[:min(1, len(phrase))] < "\x80"; j++ {
			phrase += " " + tokens[j].text
			if s := lookUp(phrase, sense{}); s != (sense{}) {
				best.sense, best.text, best.end, i = s, phrase, tokens[j].end, j
			}
		}
		joined = append(joined, best)
	}
	return joined
}
