package grammar

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// opening is a clause without the "hey, please" in front of it.
func opening(t *lang.Text, in lang.Span) string {
	s := t.At(in)
	for {
		s = strings.TrimLeft(s, ` ,"“(`)
		n := lang.Cue("lead-in").Prefix(s)
		if n == 0 {
			return s
		}
		s = s[n:]
	}
}

// Opening is an English clause from the word that its request or remark starts with.
func Opening(t *lang.Text, in lang.Span) lang.Span {
	s := opening(t, in)
	in.Start = in.End - len(s) + lang.Cue("polite-order").Prefix(s)
	in.Start = in.End - len(opening(t, in))
	return in
}

func asksInEnglish(t *lang.Text, in lang.Span) bool {
	s := opening(t, in)
	return lang.Cue("asks").Prefix(s) > max(lang.Cue("polite-order").Prefix(s), lang.Cue("exclaims").Prefix(s))
}

// orderInEnglish recognises an order by its shape when its verb is not listed:
// "defenestrate the printer".
func orderInEnglish(t *lang.Text, in lang.Span) bool {
	s := opening(t, in)
	if lang.Cue("polite-order").Prefix(s) > 0 {
		return true
	}
	words := strings.SplitN(s, " ", 3)
	return len(words) == 3 && lang.IsLatin(lang.First(s)) && lang.Cue("object-start").Is(words[1]) &&
		!lang.Cue("not-a-verb").Is(words[0]) && !strings.HasSuffix(words[0], "ed") && !strings.HasSuffix(words[0], "ing") &&
		!strings.Contains(words[0], "'")
}

// forbidsInEnglish finds a prohibition whose verb is not listed.
func forbidsInEnglish(t *lang.Text, in lang.Span) bool {
	s := opening(t, in)
	n := lang.Cue("forbids").Prefix(s)
	return n > 0 && lang.Cue("does-not-forbid").Prefix(strings.TrimLeft(s[n:], " ")) == 0
}

func (c *Clause) englishAct(t *lang.Text, i int) Act {
	act := Act{Hit: c.Hits[i]}
	before := strings.TrimRight(t.Norm[max(c.Start, act.Start-lookBack):act.Start], " ")
	after := strings.TrimLeft(t.Norm[act.End:c.End], " ")
	if act.Verb&(lang.Take|lang.Remove|lang.Do) != 0 && lang.Cue("auxiliary").Prefix(after) > 0 ||
		strings.HasPrefix(after, "not to ") || act.Thing != 0 && lang.Cue("after-noun").Prefix(after) > 0 {
		return act
	}
	if n := negation(before, act.Form); n > 0 && !lang.Cue("wishes").Is(t.At(act.Span)) && act.Form != lang.Plural {
		if lang.Cue("urges").Is(t.At(act.Span)) {
			return act // "don't forget to pay"
		}
		act.Mood, act.Cue = Negated, lang.Span{Start: act.Start - 1 - n, End: act.Start - 1}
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
func negation(before string, form lang.Form) int {
	if n := lang.Cue("negation-of-gerund").Suffix(before); n > 0 && form == lang.Gerund {
		return n
	}
	if form == lang.Past {
		return lang.Cue("negation-of-passive").Suffix(before)
	}
	s := withoutAside(before)
	for n := lang.Cue("filler").Suffix(s); n > 0 && lang.Cue("negation").Suffix(s) == 0; n = lang.Cue("filler").Suffix(s) {
		s = strings.TrimRight(s[:len(s)-n], " ")
	}
	n := lang.Cue("negation").Suffix(s)
	if n == 0 || lang.Cue("polite-order").Suffix(s) > 0 {
		return 0
	}
	return len(before) - len(s) + n
}

// withoutAside drops the aside from "do not, under any circumstances,".
func withoutAside(before string) string {
	inner, closed := strings.CutSuffix(before, ",")
	if open := strings.LastIndex(inner, ", "); closed && open >= 0 && lang.Cue("aside").Prefix(inner[open+len(", "):]) > 0 {
		return inner[:open]
	}
	return before
}

// due reports whether a verb stands where one that is asked for would.
func due(hit lang.Hit, before, previous, after string) bool {
	switch hit.Form {
	case lang.Gerund:
		return lang.Cue("before-gerund").Is(previous)
	case lang.Past: // "I want it deleted"
		stands := lang.Cue("before-passive").Is(previous) || after == "" || lang.Cue("after-object").Prefix(after) > 0
		return stands && hit.Verb&(lang.Grave|lang.Remove|lang.Stop|lang.Open|lang.Change) != 0 && lang.Cue("wants").InString(before)
	case lang.Plural:
		return false
	}
	if previous == "i" || previous == "we" {
		// "I accept" does what it says; "I pay" does not, without a "can" before it.
		return hit.Verb&(lang.Sign|lang.Accept|lang.Dismiss|lang.Take) != 0 && hit.Thing == 0 ||
			lang.Cue("before-subject").Suffix(strings.TrimRight(before[:len(before)-len(previous)], " ")) > 0
	}
	if lang.Cue("determiner").Is(previous) {
		return false
	}
	return !lang.IsLatin(lang.Last(before)) || lang.Cue("before-verb").Is(previous) || lang.Cue("you-could").Suffix(before) > 0 ||
		strings.HasSuffix(previous, "ly") && hit.Thing == 0 || lang.Cue("object-start").Prefix(after) > 0 && hit.Thing == 0
}

// isContent reports whether a verb here is only the subject matter of a reminder,
// a search or a title: "remind me to pay the rent".
func (c *Clause) isContent(before, previous string) bool {
	if previous == "to" && lang.Cue("reminder").InString(before) {
		return true
	}
	punctuated := previous != "" && !lang.IsLatin(lang.Last(previous)) && !strings.HasSuffix(previous, ":")
	if len(c.Acts) == 0 || punctuated || lang.Cue("joins").Is(previous) {
		return false
	}
	head := c.Acts[len(c.Acts)-1]
	if previous != "to" && (lang.Cue("conjunction").InString(before) || lang.Cue("you-could").Suffix(before) > 0) {
		return false // the sentence has moved on from its first verb
	}
	lists := head.Verb&(lang.Give|lang.Start|lang.Change|lang.Remove|lang.Take) != 0 && c.Things&(lang.List|lang.Timer) != 0
	tells := head.Verb&(lang.Send|lang.Publish) != 0
	return head.Verb&(lang.Look|lang.Play|lang.Note) != 0 || lists || tells || head.Mood == Negated
}
