package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// askedAbout finds the consequential action that a question is about: "how would
// I pay?" is not a payment. A sure, harmless answer stands as it is.
func (s *sentence) askedAbout(c grammar.Clause, top guess) (*catalog.Entry, bool) {
	if c.Mood != grammar.Question && !lang.Cue("how-to").In(s.Text, c.Span) {
		return nil, false
	}
	if e := top.entry; e.Consequential() {
		asks := slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Japanese() && a.Mood == grammar.Question })
		if e.Effects.OnlyReads() || !asks && !lang.Cue("about-doing").In(s.Text, c.Span) {
			return nil, false
		}
		if top.p >= doubtful {
			return e, true
		}
	} else if e.Intent != chat && (top.p >= sure || top.p >= likely && !lang.Cue("only-asks").In(s.Text, c.Span)) {
		return nil, false
	}
	for _, h := range c.Hits {
		if h.Verb&(lang.Grave|lang.Remove|lang.Change) == 0 ||
			h.Thing != 0 && !slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Span == h.Span }) {
			continue
		}
		things := c.Things
		if one, ok := s.consequenceOf(&grammar.Act{Hit: h, Object: lang.Hit{Thing: things}, Things: things}); ok {
			return catalog.Get(one.intents[0]), true
		}
	}
	return top.entry, top.entry.Consequential()
}

// explanation answers a question about a consequential action. It is in that
// action's domain only when it concerns the person's own money or health.
func (s *sentence) explanation(c grammar.Clause, about *catalog.Entry, top guess) finding {
	f := finding{entry: catalog.Get(explainAction), confidence: grammatical, clause: c, others: []guess{{about, 1 - grammatical}}}
	open := lang.Cue("open-question").In(s.Text, c.Span) || lang.Cue("interrogative").In(s.Text, c.Span) ||
		strings.HasSuffix(s.At(c.Span), "は?")
	general := open && !lang.Cue("own").In(s.Text, c.Span) && (!top.entry.Consequential() || top.p < likely)
	if lang.Cue("seeks-leave").In(s.Text, c.Span) || !general && !lang.Cue("only-asks").In(s.Text, c.Span) {
		// "Should I delete it?" may be waiting for a yes, which going ahead would seem to give.
		f.confidence, f.others[0].p = torn, 1-torn
	}
	// A bare "account" is data as well, and may be any kind of account.
	money := slices.ContainsFunc(c.Hits, func(h lang.Hit) bool { return h.Thing&wealth != 0 && h.Thing&lang.Data == 0 })
	if lang.Cue("own").In(s.Text, c.Span) && about.Domain == engine.Finance && money || about.Domain == engine.Health {
		f.domain = about.Domain
	}
	return f
}

// plausible rereads a plain question or search. The model takes any unfamiliar
// question about "my" things for one about money or health, so an unsure guess
// that no word supports counts as a general look-up instead.
func (s *sentence) plausible(c grammar.Clause, o opinion) opinion {
	// Kana can hide a request's verb, so a Japanese question must have a question word.
	if !enquires(c) || c.Asked() == 0 && strings.ContainsFunc(s.At(c.Span), lang.IsJapanese) && !lang.Cue("interrogative").In(s.Text, c.Span) {
		return o
	}
	grave := slices.ContainsFunc(c.Hits, func(h lang.Hit) bool { return h.Verb&(lang.Grave|lang.Remove) != 0 && h.Thing&lang.Data == 0 })
	unsupported := func(g guess) bool {
		e := g.entry
		switch {
		case g.p >= sure || e.Harmless() || e.Pool == catalog.Emergency:
			return false
		case e.Consequential() && (grave || g.p >= doubtful || c.Mood != grammar.Question && c.Things&lang.Objects&^lang.Trivial != 0 ||
			c.Things&(lang.Goods|lang.Contract) != 0):
			return false
		case e.Domain == engine.Finance:
			return c.Things&wealth == 0 && !lang.Cue("of-money").In(s.Text, c.Span)
		case e.Domain == engine.Health:
			return c.Things&(lang.Medicine|lang.Symptom|lang.Fatigue) == 0 && g.p < likely
		}
		return e.Consequential() && g.p < fair
	}
	general := guess{catalog.Get(lookUp), o.mass(named(lookUp))}
	kept := make([]guess, 0, len(o.guesses)+1)
	for _, g := range o.guesses {
		if g.entry != general.entry && unsupported(g) {
			general.p += g.p
		} else if g.entry != general.entry {
			kept = append(kept, g)
		}
	}
	o.guesses = append(kept, general)
	o.sort()
	return o
}

// enquires reports whether a clause is a question, or asks only to look something up.
func enquires(c grammar.Clause) bool {
	return c.Mood == grammar.Question || c.Asked()&lang.Look != 0 && c.Asked()&(lang.Grave|ends) == 0
}
