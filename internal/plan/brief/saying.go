package brief

import (
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/lang"
)

// longestTurn is how many bytes of a turn are read, which takes a good part of the time that a hook has. People put their own
// words before and after what they paste.
const longestTurn = 64 << 10

// Saying is a clause of the person's own, with its words. The offsets of its roles are into those.
type Saying struct {
	infer.Clause
	Words string
	// Buried marks a clause within a long document, most of which describes code and asks for nothing.
	Buried bool
	// leads is set when it ends in a colon, and so only introduces what follows.
	leads bool
	// governed is set when its speech is that of the words around it, and not its own.
	governed bool
	// crowded is set in a turn of several sentences, and opens when it is the start of one.
	crowded, opens bool
	// runsOn is set when only a space parts it from a remark, whose subject it then shares: "the helper is | never called".
	runsOn bool
	// before holds the words of the clause before it, unless that asks for a change.
	before string
}

// Of returns the words of one of its roles. A name is taken whole, since ".txt" would stand for far more than notes.txt.
func (s Saying) Of(role infer.Role) string {
	inName := func(r rune) bool {
		return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("./_-*~", r))
	}
	start, end := min(role.Start, len(s.Words)), min(role.End, len(s.Words))
	for _, joined := range []func(rune) bool{inName, lang.IsKatakana} {
		if joined(lang.First(s.Words[start:end])) {
			start = len(strings.TrimRightFunc(s.Words[:start], joined))
		}
		if joined(lang.Last(s.Words[start:end])) {
			end = len(s.Words) - len(strings.TrimLeftFunc(s.Words[end:], joined))
		}
	}
	return s.Words[start:end]
}

func (s Saying) sure(enough float64) bool {
	if s.Buried {
		enough = sureWhenBuried
	}
	return s.Confidence >= enough && s.SpeechConfidence >= enough
}

// forbids reports whether the reader is sure enough that words rule something out. The more a turn says, the more of it is
// description, and the more chances there are to misread some. A rule in a document has a sentence of its own.
func (s Saying) forbids() bool {
	switch {
	case s.Buried:
		return s.opens && s.SpeechConfidence >= sureWhenBuried
	case s.crowded:
		return s.SpeechConfidence >= sureWhenCrowded && !s.runsOn
	}
	return s.SpeechConfidence >= sureOfLimit || s.SpeechConfidence >= even && s.Confidence >= sureOfRelease
}

func (s Saying) has(kind string) bool { return slices.Contains(termsIn(s.Words), kind) }

// ends shortens a turn that is too long to read: first by what is marked as pasted, and only then by its middle.
func ends(words string) string {
	if len(words) > longestTurn {
		words = pasted().ReplaceAllString(words, "\n\n")
	}
	if len(words) <= longestTurn {
		return words
	}
	head, tail := words[:longestTurn/2], words[len(words)-longestTurn/2:]
	// Half a line could say the opposite of the whole, and half a secret would not be masked.
	head, tail = head[:strings.LastIndexAny(head, "\n.")+1], tail[strings.IndexAny(tail, "\n.")+1:]
	return strings.ToValidUTF8(head+"\n\n"+tail, "")
}

var (
	// pasted matches code blocks and what a host marks as pasted, with the colon that they use up, and quoted lines, tables
	// and a terminal's own lines.
	pasted = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("(?s:(?:[:：]\\s*)?(?:```.*?(?:```|$)|<pasted_content.*?(?:</pasted_content[^>]*>|$)))|" +
			`(?m:^[ \t]*(?:[>＞|❯⎿⏺]|\$ ).*$)`)
	})
	heading = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[ \t]*#+ .*\s*`) })
	// markup matches what is there for the eye: a list's marks, and emphasis.
	markup = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^[ \t]*(?:(?:[-*+]|\d+[.)]|#+)[ \t]+(?:\[[ ]\] )?|[・①-⑳])|\B\*\*\b|\b\*\*\B`)
	})
	quoted = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`"[^"\n]+"|“[^”\n]+”|「[^」\n]+」|『[^』\n]+』|\B'[^'\n]+ [^'\n]+'\B`)
	})
)

// Sayings returns the clauses of a turn. What is pasted is left out, and an order that is quoted, reported or
// hangs on a condition is marked as that.
func Sayings(r Reader, words string) (sayings []Saying) {
	words = strings.TrimSpace(pasted().ReplaceAllString(words, "\n\n"))
	words = markup().ReplaceAllString(heading().ReplaceAllStringFunc(words, func(line string) string { return leadOf(r, line) }), "")
	if name, rest, ok := slashCommand(words); ok {
		sayings, words = commandSayings(r, name, rest)
	}
	quotes := quoted().FindAllStringIndex(words, -1)
	// Back-ticks are marks for the eye, and spaces in their place keep every offset.
	plain := strings.ReplaceAll(words, "`", " ")
	from, to := body(words)
	var clauses []infer.Clause
	for _, c := range clausesOf(r, plain) {
		if c.Start >= from && c.Start < to || slices.ContainsFunc(quotes, func(q []int) bool { return q[0] < c.End && q[1] > c.Start }) {
			clauses = append(clauses, c)
		} else {
			clauses = append(clauses, parted(r, plain, c)...)
		}
	}
	for i, c := range clauses {
		// The reader trims marks that belong to a name.
		if c.Start > 0 && words[c.Start-1] == '.' && (c.Start == 1 || strings.ContainsRune(" \n`", rune(words[c.Start-2]))) {
			c.Start--
		}
		if c.Start > 0 && words[c.Start-1] == '`' {
			c.Start--
		}
		if c.End < len(words) && words[c.End] == '`' {
			c.End++
		}
		s := Saying{Clause: c, Words: words[c.Start:c.End], Buried: c.Start >= from && c.Start < to}
		s.leads = strings.ContainsRune(":：", lang.Last(s.Words)) || strings.ContainsRune(":：", lang.First(words[c.End:]))
		s.crowded, s.opens = len(words) > smallLength/2, i == 0 || endsSentence(words[clauses[i-1].Start:c.Start])
		s.runsOn = i > 0 && clauses[i-1].Speech != infer.Order && clauses[i-1].End+1 == c.Start && !s.opens
		s.Roles = slices.Clone(c.Roles)
		for j := range s.Roles {
			s.Roles[j].Start, s.Roles[j].End = max(s.Roles[j].Start-c.Start, 0), min(s.Roles[j].End, c.End)-c.Start
		}
		s.Roles = slices.DeleteFunc(s.Roles, func(role infer.Role) bool { return role.Start >= role.End })
		if c.Speech == infer.Order || c.Speech == infer.Prohibition {
			s.Speech = speechOf(r, words, quotes, clauses, i)
		}
		if ban, ok := banOver(words, clauses, i); ok && (s.Speech != infer.Report || c.Speech == infer.Report) {
			s.Speech, s.SpeechConfidence = ban.Speech, ban.SpeechConfidence
		}
		s.governed = s.Speech != c.Speech
		if n := len(sayings) - 1; n >= 0 && (sayings[n].Speech != infer.Order || !sayings[n].sure(sureOfOrder) ||
			acts[sayings[n].Intent] == engine.ActRead) {
			s.before = sayings[n].Words
		}
		s.Words = strings.TrimRight(s.Words, " \n,、")
		if strings.ContainsFunc(s.Words, unicode.IsLetter) {
			sayings = append(sayings, s)
		}
	}
	return sayings
}

// clausesOf reads the lines of a long text in several parts side by side, since the person is waiting.
func clausesOf(r Reader, words string) []infer.Clause {
	const leastPart = 2 << 10
	size := max(len(words)/runtime.GOMAXPROCS(0), leastPart)
	parts := make([][]infer.Clause, len(words)/size+1)
	var wg sync.WaitGroup
	for i, start := 0, 0; start < len(words); i++ {
		from, end := start, min(start+size, len(words))
		line, _, _ := strings.Cut(words[end:], "\n")
		start = end + len(line)
		to := start
		if i == 0 && to == len(words) {
			return r.Clauses(words)
		}
		wg.Go(func() { parts[i] = clausesIn(r, words, from, to) })
	}
	wg.Wait()
	return slices.Concat(parts...)
}

// leadOf returns a heading as words that introduce its section, if it forbids or puts off what is in it. Any other says nothing.
func leadOf(r Reader, heading string) string {
	lead := strings.Trim(heading, "#:： \t\r\n") + ":"
	if c := r.Clauses(lead); len(c) == 1 && (c[0].Speech == infer.Prohibition || c[0].Speech == infer.Condition) {
		return "\n" + lead + "\n"
	}
	return "\n\n"
}

// body returns the bytes between the first and the last paragraph of a long turn.
func body(words string) (from, to int) {
	const long = 1200
	if len(words) < long {
		return 0, 0
	}
	return max(strings.Index(words, "\n\n"), 0), strings.LastIndex(words, "\n\n")
}

// slashCommand splits a turn such as "/commit-push fix the title".
func slashCommand(words string) (name, rest string, ok bool) {
	first, _, _ := strings.Cut(strings.ReplaceAll(words, "\n", " "), " ")
	if !strings.HasPrefix(first, "/") || strings.ContainsAny(first[1:], "/.") {
		return "", "", false
	}
	return first, words[len(first):], true
}

// commandSayings reads a slash command's name, and returns the words that are still to be read.
// A name such as /commit-push-pr is a list of orders, if each of its words is one.
func commandSayings(r Reader, name, rest string) (sayings []Saying, unread string) {
	parts := lang.SplitName(name[strings.LastIndexByte(name, ':')+1:])
	for _, part := range parts {
		c := r.Clauses("/" + part)
		if len(parts) < 2 || len(c) != 1 || c[0].Speech != infer.Order || !slices.Contains(listable, c[0].Intent) {
			return nil, "/" + strings.Join(parts, "-") + rest
		}
		c[0].Roles = nil
		sayings = append(sayings, Saying{Clause: c[0], Words: name})
	}
	return sayings, rest
}

var listable = []string{"DEV_COMMIT", "DEV_PUSH", "DEV_OPEN_PR"}
