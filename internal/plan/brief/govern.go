package brief

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/lang"
)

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
	if isStep(acts[c.Intent]) && (isContent(r, words, c) || isShown(words, clauses, i) || isThwarted(words, clauses, i)) {
		return infer.Report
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

// banOver returns the prohibition that a clause is an item of, if there is one: "never: …", or "don't push, merge or deploy".
func banOver(words string, clauses []infer.Clause, i int) (ban infer.Clause, ok bool) {
	c := clauses[i]
	if c.Speech != infer.Order && c.SpeechConfidence >= sureOfLimit {
		return ban, false
	}
	for j := i - 1; j >= max(i-farthestLead, 0); j-- {
		between := words[clauses[j].Start:c.Start]
		if clauses[j].Speech == infer.Prohibition && (introduces(words[clauses[j].Start:clauses[j+1].Start], between) ||
			!endsSentence(between) && continuesList(words[clauses[j].End:], c.End-clauses[j].End)) {
			return clauses[j], true
		}
	}
	return ban, false
}

// colon leaves out those of times, addresses and line numbers.
var colon = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`:\s|：`) })

// isContent reports whether a clause follows a colon that makes it the matter of something else: "add to the README: run npm
// publish". Only words that say nothing of their own, or ask for other work, leave an order after them standing.
func isContent(r Reader, words string, c infer.Clause) bool {
	lead := leadBefore(words, c)
	leads := r.Clauses(strings.ReplaceAll(lead, "`", " "))
	if len(leads) == 0 {
		return false
	}
	last := leads[len(leads)-1]
	said := lead[last.Start:last.End]
	elsewhere := func(role infer.Role) bool { return role.Slot == engine.SlotPlace || role.Slot == engine.SlotRecipient }
	if namesLater(said) || !isStep(acts[last.Intent]) && slices.ContainsFunc(last.Roles, elsewhere) {
		return true
	}
	if acts[last.Intent] == engine.ActWrite {
		return slices.ContainsFunc(termsIn(said), picksFiles)
	}
	return acts[last.Intent] == "" && last.Confidence >= sureOfLimit && !slices.Contains(topicless, last.Intent)
}

// leadBefore returns the words of the colon that a clause comes under, if any. A colon within a line reaches to the end of
// its sentence, and one that ends a line to the end of the next paragraph.
func leadBefore(words string, c infer.Clause) string {
	const reach = 600 // bytes
	upTo := strings.ToValidUTF8(words[max(c.Start-reach, 0):c.End], "")
	colons := colon().FindAllStringIndex(strings.TrimRight(upTo, ":： \n"), -1)
	if len(colons) == 0 {
		return ""
	}
	at := colons[len(colons)-1][0]
	after := strings.TrimLeft(upTo[at:], ":： \n")
	endsLine := strings.Contains(upTo[at:len(upTo)-len(after)], "\n")
	if strings.Contains(after, "\n\n") || !endsLine && endsSentence(strings.TrimRight(after, "。！？")) {
		return ""
	}
	return upTo[strings.LastIndexByte(upTo[:at], '\n')+1 : at]
}

// isShown reports whether a clause lies in a paragraph of its own between some words and a closing question, as what is pasted does.
func isShown(words string, clauses []infer.Clause, i int) bool {
	c, last := clauses[i], clauses[len(clauses)-1]
	return last.Speech == infer.Question && strings.Contains(words[:c.Start], "\n\n") && c.End < last.Start &&
		strings.Contains(words[c.End:last.Start], "\n\n")
}

// isThwarted reports whether a wish is followed by what stands in its way: "I want to push, but it fails", or just "Why?".
func isThwarted(words string, clauses []infer.Clause, i int) bool {
	if i+1 == len(clauses) {
		return false
	}
	next := clauses[i+1]
	if next.Speech == infer.Question && i+2 == len(clauses) && slices.Contains(topicless, next.Intent) &&
		!strings.Contains(words[clauses[i].End:next.Start], "\n") {
		return true
	}
	return next.Speech != infer.Order && next.Speech != infer.Prohibition && !endsSentence(words[clauses[i].Start:next.Start]) &&
		holdsWord(strings.ToLower(words[clauses[i].End:next.End]), "but")
}

// documentsIt reports whether a sentence asks to have the words before it written up, which were then a description.
func (s Saying) documentsIt() bool {
	return s.opens && (s.has("#docs") || s.has("#readme")) && slices.ContainsFunc(s.Roles, func(role infer.Role) bool {
		return role.Slot == engine.SlotObject && !slices.ContainsFunc(termsIn(s.Of(role)), picksOut)
	})
}

// isLater reports whether the words of a time put an act off to another day or hour.
func isLater(when string) bool {
	return !lang.OnlyNumber(when) && slices.ContainsFunc(termsIn(when), picksOut)
}

func namesLater(words string) bool {
	t := lang.Normalize(words)
	return slices.ContainsFunc(lang.Whens(t, t.Whole()), func(w lang.When) bool { return isLater(t.At(w.Span)) })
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
