package grammar

import (
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// opening is a clause without the "hey, please" in front of it.
func opening(t *lex.Text, in lex.Span) string {
	s := t.At(in)
	for {
		s = strings.TrimLeft(s, ` ,"“(`)
		n := lex.Cue("lead-in").Prefix(s)
		if n == 0 {
			return s
		}
		s = s[n:]
	}
}

// Opening is an English clause from the word that its request or remark starts with.
func Opening(t *lex.Text, in lex.Span) lex.Span {
	s := opening(t, in)
	in.Start = in.End - len(s) + lex.Cue("polite-order").Prefix(s)
	in.Start = in.End - len(opening(t, in))
	return in
}

func asksInEnglish(t *lex.Text, in lex.Span) bool {
	s := opening(t, in)
	return lex.Cue("asks").Prefix(s) > max(lex.Cue("polite-order").Prefix(s), lex.Cue("exclaims").Prefix(s))
}

// orderInEnglish recognises an order by its shape when its verb is not listed:
// "defenestrate the printer".
func orderInEnglish(t *lex.Text, in lex.Span) bool {
	s := opening(t, in)
	if lex.Cue("polite-order").Prefix(s) > 0 {
		return true
	}
	words := strings.SplitN(s, " ", 3)
	return len(words) == 3 && lex.IsLatin(lex.First(s)) && lex.Cue("object-start").Is(words[1]) &&
		!lex.Cue("not-a-verb").Is(words[0]) && !strings.HasSuffix(words[0], "ed") && !strings.HasSuffix(words[0], "ing") &&
		!strings.Contains(words[0], "'")
}

// forbidsInEnglish finds a prohibition whose verb is not listed.
func forbidsInEnglish(t *lex.Text, in lex.Span) bool {
	s := opening(t, in)
	n := lex.Cue("forbids").Prefix(s)
	return n > 0 && lex.Cue("does-not-forbid").Prefix(strings.TrimLeft(s[n:], " ")) == 0
}

func (c *Clause) englishAct(t *lex.Text, i int) Act {
	act := Act{Hit: c.Hits[i]}
	before := strings.TrimRight(t.Norm[max(c.Start, act.Start-lookBack):act.Start], " ")
	after := strings.TrimLeft(t.Norm[act.End:c.End], " ")
	if act.Verb&(lex.Take|lex.Remove|lex.Do) != 0 && lex.Cue("auxiliary").Prefix(after) > 0 ||
		strings.HasPrefix(after, "not to ") || act.Thing != 0 && lex.Cue("after-noun").Prefix(after) > 0 {
		return act
	}
	if n := negation(before, act.Form); n > 0 && !lex.Cue("wishes").Is(t.At(act.Span)) && act.Form != lex.Plural {
		if lex.Cue("urges").Is(t.At(act.Span)) {
			return act // "don't forget to pay"
		}
		act.Mood, act.Cue = Negated, lex.Span{Start: act.Start - 1 - n, End: act.Start - 1}
		act.Cue.Start = max(act.Cue.Start, c.Start)
		return act
	}
	previous := before[strings.LastIndexByte(before, ' ')+1:]
	if n := len(c.Acts); n > 0 && (previous == "or" || previous == "nor") {
		act.Mood, act.Cue = c.Acts[n-1].Mood, c.Acts[n-1].Cue
	} else if due(act.Hit, before, previous, after) && !c.isContent(before, previous) {
		act.Mood = Request
	}
	return act
}

// The words that decide a verb's mood lie within this many bytes before it.
const lookBack = 120

// negation is the length of the negating words that before ends with.
func negation(before string, form lex.Form) int {
	if n := lex.Cue("negation-of-gerund").Suffix(before); n > 0 && form == lex.Gerund {
		return n
	}
	if form == lex.Past {
		return lex.Cue("negation-of-passive").Suffix(before)
	}
	s := withoutAside(before)
	for n := lex.Cue("filler").Suffix(s); n > 0 && lex.Cue("negation").Suffix(s) == 0; n = lex.Cue("filler").Suffix(s) {
		s = strings.TrimRight(s[:len(s)-n], " ")
	}
	n := lex.Cue("negation").Suffix(s)
	if n == 0 || lex.Cue("polite-order").Suffix(s) > 0 {
		return 0
	}
	return len(before) - len(s) + n
}

// withoutAside drops the aside from "do not, under any circumstances,".
func withoutAside(before string) string {
	inner, closed := strings.CutSuffix(before, ",")
	if open := strings.LastIndex(inner, ", "); closed && open >= 0 && lex.Cue("aside").Prefix(inner[open+len(", "):]) > 0 {
		return inner[:open]
	}
	return before
}

// due reports whether a verb stands where one that is asked for would.
func due(hit lex.Hit, before, previous, after string) bool {
	switch hit.Form {
	case lex.Gerund:
		return lex.Cue("before-gerund").Is(previous)
	case lex.Past: // "I want it deleted"
		stands := lex.Cue("before-passive").Is(previous) || after == "" || lex.Cue("after-object").Prefix(after) > 0
		return stands && hit.Verb&(lex.Grave|lex.Remove|lex.Stop|lex.Open|lex.Change) != 0 && lex.Cue("wants").InString(before)
	case lex.Plural:
		return false
	}
	if previous == "i" || previous == "we" {
		// "I accept" does what it says; "I pay" does not, without a "can" before it.
		return hit.Verb&(lex.Sign|lex.Accept|lex.Dismiss|lex.Take) != 0 && hit.Thing == 0 ||
			lex.Cue("before-subject").Suffix(strings.TrimRight(before[:len(before)-len(previous)], " ")) > 0
	}
	if lex.Cue("determiner").Is(previous) {
		return false
	}
	return !lex.IsLatin(lex.Last(before)) || lex.Cue("before-verb").Is(previous) || lex.Cue("you-could").Suffix(before) > 0 ||
		strings.HasSuffix(previous, "ly") && hit.Thing == 0 || lex.Cue("object-start").Prefix(after) > 0 && hit.Thing == 0
}

// isContent reports whether a verb here is only the subject matter of a reminder,
// a search or a title: "remind me to pay the rent".
func (c *Clause) isContent(before, previous string) bool {
	if previous == "to" && lex.Cue("reminder").InString(before) {
		return true
	}
	punctuated := previous != "" && !lex.IsLatin(lex.Last(previous)) && !strings.HasSuffix(previous, ":")
	if len(c.Acts) == 0 || punctuated || lex.Cue("joins").Is(previous) {
		return false
	}
	head := c.Acts[len(c.Acts)-1]
	if previous != "to" && (lex.Cue("conjunction").InString(before) || lex.Cue("you-could").Suffix(before) > 0) {
		return false // the sentence has moved on from its first verb
	}
	lists := head.Verb&(lex.Give|lex.Start|lex.Change|lex.Remove|lex.Take) != 0 && c.Things&(lex.List|lex.Timer) != 0
	tells := head.Verb&(lex.Send|lex.Publish) != 0
	return head.Verb&(lex.Look|lex.Play|lex.Note) != 0 || lists || tells || head.Mood == Negated
}
