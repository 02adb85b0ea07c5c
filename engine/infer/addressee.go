package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// tellsAnother reports whether words that would be harmless said to the speaker,
// such as 教えて or "remind", are aimed at someone else. They are then a message.
func (s *sentence) tellsAnother(c grammar.Clause) bool {
	// The ending of 教えてあげて says so with nobody named.
	if c.Mood == grammar.Request && lang.Cue("tells-another").In(s.Text, c.Span) {
		return true
	}
	return slices.ContainsFunc(c.Acts, func(act grammar.Act) bool {
		return act.Mood == grammar.Request &&
			slices.ContainsFunc(c.Hits, func(h lang.Hit) bool { return h.Thing&lang.People != 0 && s.addresses(act, h) })
	})
}

// addresses wants the person right beside the verb: 母に似合う服を教えて is not for her.
func (s *sentence) addresses(act grammar.Act, person lang.Hit) bool {
	if act.Japanese() {
		const tells = lang.Give | lang.Look
		return act.Verb&tells == tells && person.End <= act.Start && lang.Cue("towards").Is(s.Kana[person.End:act.Start])
	}
	if person.Start < act.End || !lang.Cue("reminds").Is(s.At(act.Span)) {
		return false
	}
	between := strings.TrimSpace(s.Norm[act.End:person.Start])
	return between == "" || lang.Cue("determiner").Is(between)
}

// onlyDrafts reports whether a message is asked for as a draft, with no verb to send it.
func (s *sentence) onlyDrafts(c grammar.Clause) bool {
	return c.Asked()&lang.Grave == 0 && slices.ContainsFunc(c.Acts, func(act grammar.Act) bool {
		return act.Mood == grammar.Request && lang.Cue("drafts").Is(s.At(act.Span))
	})
}

// keepUnsent makes a draft of the message in "write Tom an email, but don't send it".
func keepUnsent(found []finding) []finding {
	for i := 1; i < len(found); i++ {
		message, next := &found[i-1], found[i]
		withheld := next.entry.Intent == holdOff && next.clause.Things&lang.Objects == 0 &&
			slices.ContainsFunc(next.clause.Acts, func(a grammar.Act) bool { return a.Verb == lang.Send })
		written := message.clause.Things&lang.Message != 0 && message.clause.Asked()&lang.Grave == 0
		if withheld && written && named("SEND_EMAIL", "SEND_MESSAGE")(message.entry) {
			*message = finding{entry: catalog.Get("DRAFT_TEXT"), confidence: grammatical, clause: message.clause}
		}
	}
	return found
}
