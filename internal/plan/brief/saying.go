package brief

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/lang"
)

// longestTurn is how many bytes of a turn are read. People put their own words before and after what they paste.
const longestTurn = 32 << 10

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
	// before holds the words of the clause before it, unless that asks for a change.
	before string
}

// Of returns the words of one of its roles. A name is taken whole, since ".txt" would stand for far more than notes.txt.
func (s Saying) Of(role infer.Role) string {
	inName := func(r rune) bool {
		return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("./_-*~", r))
	}
	start, end := min(role.Start, len(s.Words)), min(role.End, len(s.Words))
	if inName(lang.First(s.Words[start:end])) {
		start = len(strings.TrimRightFunc(s.Words[:start], inName))
	}
	if inName(lang.Last(s.Words[start:end])) {
		end = len(s.Words) - len(strings.TrimLeftFunc(s.Words[end:], inName))
	}
	return s.Words[start:end]
}

func (s Saying) sure(enough float64) bool {
	if s.Buried {
		enough = sureWhenBuried
	}

	return s.Confidence >= enough && s.SpeechConfidence >= enough
}

func (s Saying) has(kind string) bool { return slices.Contains(termsIn(s.Words), kind) }

func ends(words string) string {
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
	for _, c := range r.Clauses(plain) {
		if c.Start >= from && c.Start < to || slices.ContainsFunc(quotes, func(q []int) bool { return q[0] < c.End && q[1] > c.Start }) {
			clauses = append(clauses, c)
		} else {
			clauses = append(clauses, parted(r, plain, c)...)
		}
	}
	for i, c := range clauses {
		if c.Start > 0 && words[c.Start-1] == '`' {
			c.Start--
		}
		if c.End < len(words) && words[c.End] == '`' {
			c.End++
		}
		s := Saying{Clause: c, Words: words[c.Start:c.End], Buried: c.Start >= from && c.Start < to}
		s.leads = strings.ContainsRune(":：", lang.Last(s.Words)) || strings.ContainsRune(":：", lang.First(words[c.End:]))
		s.Roles = slices.Clone(c.Roles)
		for j := range s.Roles {
			s.Roles[j].Start, s.Roles[j].End = max(s.Roles[j].Start-c.Start, 0), min(s.Roles[j].End, c.End)-c.Start
		}
		s.Roles = slices.DeleteFunc(s.Roles, func(role infer.Role) bool { return role.Start >= role.End })
		if c.Speech == infer.Order || c.Speech == infer.Prohibition {
			s.Speech = speechOf(r, words, quotes, clauses, i)
			s.governed = s.Speech != c.Speech
		}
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

// speechOf says what an order or a prohibition does, given the words around it.
func speechOf(r Reader, words string, quotes [][]int, clauses []infer.Clause, i int) infer.Speech {
	c := clauses[i]
	for _, q := range quotes {
		if q[0] >= c.End || q[1] <= c.Start {
			continue
		}
		// The words outside the quotation marks must say the same by themselves.
		outside := words[c.Start:max(q[0], c.Start)] + " it " + words[min(q[1], c.End):c.End]
		same := func(o infer.Clause) bool {
			return o.Speech == c.Speech && (o.Intent == c.Intent || c.Speech == infer.Prohibition)
		}
		if len(lang.SplitName(outside)) < 2 || (c.Speech == infer.Prohibition || isGrave(acts[c.Intent])) &&
			!slices.ContainsFunc(r.Clauses(outside), same) {
			return infer.Report
		}
	}
	if c.Speech == infer.Prohibition {
		return c.Speech
	}
	if slices.ContainsFunc(c.Roles, func(role infer.Role) bool {
		return role.Slot == engine.SlotTime &&
			isLater(words[role.Start:role.End])
	}) &&
		isGrave(acts[c.Intent]) && acts[c.Intent] != "" && acts[c.Intent] != engine.ActDelete {
		return infer.Condition
	}
	for j := i - 1; j >= 0; j-- {
		between, lead := words[clauses[j].Start:c.Start], words[clauses[j].Start:clauses[j].End]
		if clauses[j].Speech == infer.Report && (introduces(words[clauses[j].Start:clauses[j+1].Start], between) ||
			(strings.ContainsAny(lead, ":：") || relays(clauses[j], lead)) && !endsSentence(between)) {
			return infer.Report
		}
		if clauses[j].Speech == infer.Prohibition && (introduces(words[clauses[j].Start:clauses[j+1].Start], between) ||
			!endsSentence(between) && continuesList(words[clauses[j].End:], c.End-clauses[j].End)) {
			return infer.Prohibition
		}
		leads := introduces(words[clauses[j].Start:clauses[j+1].Start], between)
		if clauses[j].Speech == infer.Condition && (leads || !endsSentence(between)) || clauses[j].Speech == infer.Question && leads {
			return clauses[j].Speech
		}
		if i-j > farthestLead {
			break
		}
	}
	// With nothing between them, the cut may have fallen inside a question.
	if i+1 < len(clauses) && clauses[i+1].Start == c.End && strings.ContainsAny(words[c.End:clauses[i+1].End], "?？") &&
		!endsSentence(words[c.Start:c.End]) && acts[clauses[i+1].Intent] == "" {
		return infer.Question
	}
	if i+1 == len(clauses) || clauses[i+1].Speech != infer.Condition {
		return c.Speech
	}
	// A condition with nothing of its own to govern is an afterthought: "Merge it. But only once CI is green."
	next := clauses[i+1]
	alone := acts[next.Intent] == "" && (i+2 == len(clauses) || endsSentence(words[next.Start:clauses[i+2].Start])) &&
		!strings.ContainsAny(words[next.Start:min(next.End+len("："), len(words))], ":：")
	if alone || !endsSentence(words[c.Start:next.Start]) {
		return infer.Condition
	}
	return c.Speech
}

// isLater reports whether the words of a time put an act off to another day or hour.
func isLater(when string) bool {
	return !lang.OnlyNumber(when) && slices.ContainsFunc(termsIn(when), picksOut)
}

// relays reports whether a report passes on someone's request, which then runs to the end of the sentence.
func relays(c infer.Clause, words string) bool {
	return isStep(acts[c.Intent]) && lang.Cue("reports").InString(text.Fold(words))
}

// continuesList reports whether the first n bytes of what follows a prohibition are more of its items: ", merge or deploy".
func continuesList(rest string, n int) bool {
	if end := strings.IndexAny(rest[n:], ".;!?\n"); end >= 0 {
		rest = rest[:n+end]
	}
	items, _, found := strings.Cut(rest, " or ")
	return found && !slices.ContainsFunc(strings.Split(items, ","), opensAnew) && !strings.Contains(items, ";")
}

// farthestLead is how many clauses a report or a condition can govern.
const farthestLead = 20

// introduces reports whether a report ends in a colon, and what follows is still in the paragraph that it introduces.
func introduces(report, upToClause string) bool {
	report = strings.TrimSpace(report)
	after := strings.TrimLeft(strings.TrimPrefix(strings.TrimSpace(upToClause), report), " \n")
	return (strings.HasSuffix(report, ":") || strings.HasSuffix(report, "：")) && !strings.Contains(after, "\n\n")
}

func endsSentence(s string) bool {
	return strings.ContainsAny(s, "\n。！？") || strings.Contains(s, ". ") || strings.Contains(s, "! ") || strings.Contains(s, "? ")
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
