package words

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longestSentence bounds the work on text that has no full stops.
const longestSentence = 1200

// Read splits a turn into sentences and reads each.
func Read(turn string) []Sentence {
	var sentences []Sentence
	var heading *Sentence
	fenced := false
	for line := range strings.Lines(turn) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "```") && strings.Count(line, "```") == 1 {
			fenced = !fenced
			continue
		}
		body, listed := CutListMark(line)
		first := len(sentences)
		if fenced {
			sentences = append(sentences, fencedLine(line, heading))
			continue
		}
		for s := range splitSentences(body) {
			sentences = append(sentences, Sentence{Text: s, Clauses: clausesOf(s)})
		}
		for i := first; i < len(sentences); i++ {
			sentences[i].follow(heading, listed, strings.HasPrefix(line, ">"))
		}
		switch last := len(sentences) - 1; {
		case last < first:
		case !listed && (strings.HasSuffix(line, ":") || strings.HasSuffix(line, "：") || heading == nil || !heading.introducesPaste()):
			heading = new(sentences[last])
		}
	}
	return sentences
}

// fencedLine reads a line of a code block, which is an order only after "run this".
func fencedLine(line string, heading *Sentence) Sentence {
	s := Sentence{Text: line, Pasted: true}
	if last := heading.lastClause(); last.Act == Run && last.Mood == Order && len(line) < longestSentence {
		s.Clauses, s.Pasted = clausesOf("`"+line+"`"), false
	}
	return s
}

func (s *Sentence) lastClause() Clause {
	if s == nil || len(s.Clauses) == 0 {
		return Clause{}
	}
	return s.Clauses[len(s.Clauses)-1]
}

func (s *Sentence) endsInColon() bool {
	return s != nil && (strings.HasSuffix(s.Text, ":") || strings.HasSuffix(s.Text, "："))
}

func (s *Sentence) introducesPaste() bool {
	w := WordingOf(s.Text)
	return s.endsInColon() && (isReported(w) || w.Has("pasting"))
}

// follow applies the line that introduces a list or a paste to one of its lines.
func (s *Sentence) follow(heading *Sentence, listed, blockQuote bool) {
	s.Pasted = blockQuote || heading != nil && heading.introducesPaste()
	lead := heading.lastClause()
	for i := range s.Clauses {
		c := &s.Clauses[i]
		switch {
		case s.Pasted && c.Mood == Order:
			c.Mood = Mention
		case !listed && !heading.endsInColon():
		case heading.endsInColon() && WordingOf(heading.Text).Has("forbid_heading"):
			c.Mood = Forbid
		case c.Act == "" && c.Mood == Mention:
			c.Act, c.Mood = lead.Act, lead.Mood
		}
	}
}

// CutListMark returns a line without its bullet, number or check box.
func CutListMark(line string) (body string, listed bool) {
	body = strings.TrimSpace(line)
	for {
		rest := cutOneMark(body)
		if rest == body {
			return body, listed
		}
		body, listed = strings.TrimSpace(rest), true
	}
}

func cutOneMark(s string) string {
	for _, mark := range [...]string{"- ", "* ", "+ ", "-\t", "－", "•", "・", "･", "●", "○", "■", "□", "☐", "– ", "[ ]", "[x]", "[X]"} {
		if rest, found := strings.CutPrefix(s, mark); found {
			return rest
		}
	}
	if r, size := utf8.DecodeRuneInString(s); r >= '①' && r <= '⑳' {
		return s[size:]
	}
	numbered := strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(s, "Step "), "手順"), "(（")
	rest := strings.TrimLeftFunc(numbered, unicode.IsDigit)
	mark, size := utf8.DecodeRuneInString(rest)
	next, _ := utf8.DecodeRuneInString(rest[size:])
	if rest != numbered && strings.ContainsRune(".)．）、:：", mark) && !unicode.IsDigit(next) && (mark != '.' || !unicode.IsLower(next)) {
		return rest[size:]
	}
	return s
}

func splitSentences(line string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start := 0
		cut := func(end int) bool {
			s := strings.TrimSpace(line[start:end])
			start = end
			return s == "" || yield(s)
		}
		for _, part := range splitQuoted(line) {
			for i, r := range part.text {
				end := part.at + i + utf8.RuneLen(r)
				if r == utf8.RuneError {
					continue
				}
				if (!part.quoted && endsSentence(line[start:end], r, line[end:]) || end-start > longestSentence) && !cut(end) {
					return
				}
			}
		}
		cut(len(line))
	}
}

func endsSentence(sofar string, r rune, rest string) bool {
	if !strings.ContainsRune(".!?。！？｡", r) {
		return false
	}
	next, _ := utf8.DecodeRuneInString(rest)
	switch {
	case strings.ContainsRune("!?！？", next):
		return false
	case r == '.':
		word := strings.ToLower(sofar[strings.LastIndexByte(sofar, ' ')+1:])
		return next == ' ' && !slices.Contains([]string{"e.g.", "i.e.", "vs.", "mr.", "ms.", "mrs.", "dr.", ".", "a.m.", "p.m."}, word)
	}
	return r > utf8.RuneSelf || !isLatin(next)
}

// span is a stretch of text that is either all inside quotation marks or all outside.
type span struct {
	text         string
	at           int
	quoted, code bool
}

// splitQuoted cuts s at quotation marks and back-ticks, which it leaves out.
func splitQuoted(s string) []span {
	var spans []span
	var unpaired []rune
	start := 0
	for i, r := range s {
		closing := closingMark(r)
		if i < start || closing == "" || slices.Contains(unpaired, r) || r == '\'' && i > 0 && s[i-1] != ' ' {
			continue
		}
		inside := i + utf8.RuneLen(r)
		n := strings.Index(s[inside:], closing)
		if n < 0 {
			unpaired = append(unpaired, r)
			continue
		}
		if after := inside + n + 1; r == '\'' && after < len(s) && isLatin(rune(s[after])) {
			continue
		}
		spans = append(spans, span{text: s[start:i], at: start}, span{s[inside : inside+n], inside, true, r == '`'})
		start = inside + n + len(closing)
	}
	return append(spans, span{text: s[start:], at: start})
}

func closingMark(r rune) string {
	switch r {
	case '`', '"', '\'':
		return string(r)
	case '“':
		return "”"
	case '「':
		return "」"
	case '『':
		return "』"
	}
	return ""
}
