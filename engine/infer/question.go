package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// askedAbout finds the consequential action that a question is about: "how would
// I pay?" is not a payment. A sure, harmless answer stands as it is.
func (s *sentence) askedAbout(c grammar.Clause, top guess) (*catalog.Entry, bool) {
	if c.Mood != grammar.Question && !lex.Cue("how-to").In(s.Text, c.Span) {
		return nil, false
	}
	if e := top.entry; e.Consequential() {
		asks := slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Japanese() && a.Mood == grammar.Question })
		if e.Effects.OnlyReads() || !asks && !lex.Cue("about-doing").In(s.Text, c.Span) {
			return nil, false
		}
		if top.p >= doubtful {
			return e, true
		}
	} else if e.Intent != chat && (top.p >= sure || top.p >= likely && !lex.Cue("only-asks").In(s.Text, c.Span)) {
		return nil, false
	}
	for _, h := range c.Hits {
		if h.Verb&(lex.Grave|lex.Remove|lex.Change) == 0 || h.Thing != 0 && !slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Span == h.Span }) {
			continue
		}
		things := c.Things
		if one, ok := s.consequenceOf(&grammar.Act{Hit: h, Object: lex.Hit{Thing: things}, Things: things}); ok {
			return catalog.Get(one.intents[0]), true
		}
	}
	return top.entry, top.entry.Consequential()
}

// explanation answers a question about a consequential action. It is in that
// action's domain only when it concerns the person's own money or health.
func (s *sentence) explanation(c grammar.Clause, about *catalog.Entry) finding {
	f := finding{entry: catalog.Get(explainAction), confidence: grammatical, clause: c, others: []guess{{about, 1 - grammatical}}}
	if lex.Cue("seeks-leave").In(s.Text, c.Span) || !lex.Cue("only-asks").In(s.Text, c.Span) {
		// "Should I delete it?" may be waiting for a yes, which going ahead would seem to give.
		f.confidence, f.others[0].p = torn, 1-torn
	}
	// A bare "account" is data as well, and may be any kind of account.
	money := slices.ContainsFunc(c.Hits, func(h lex.Hit) bool { return h.Thing&wealth != 0 && h.Thing&lex.Data == 0 })
	if lex.Cue("own").In(s.Text, c.Span) && about.Domain == engine.Finance && money || about.Domain == engine.Health {
		f.domain = about.Domain
	}
	return f
}
