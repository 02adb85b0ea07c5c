package infer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// action turns a finding into an action with its scores and the words of its roles.
func (s *sentence) action(f finding) engine.Action {
	a := s.plainAction(f)
	for _, g := range f.others {
		// The model does not know of a designer's intents, so its belief in another is a share of the doubt that is left.
		if g.p > f.confidence {
			g.p = min(g.p*(1-f.confidence), f.confidence)
		}
		other := s.plainAction(finding{entry: g.entry, confidence: g.p, clause: f.clause})
		a.Alternatives = append(a.Alternatives, engine.Alternative{Confidence: other.Confidence, Action: &other})
	}
	if f.mention != (lang.Span{}) {
		a.Assumptions = append(a.Assumptions, engine.Assumption{Text: engine.Say("read.mentions").
			With("words", engine.Verbatim(s.quote(f.mention)))})
	}
	if f.confidence < doubtful && f.harmless < sure && f.entry.Confidence == 0 {
		a.Assumptions = append(a.Assumptions, engine.Assumption{Text: engine.Say("read.unsure")})
	}
	return a
}

// plainAction is the action without its alternatives.
func (s *sentence) plainAction(f finding) engine.Action {
	e := f.exactly()
	a := e.Action
	words := engine.Verbatim(s.quote(f.clause.Span))
	a.Pattern, a.Domain, a.Claims = e.Intent, cmp.Or(f.domain, e.Domain), f.claims
	a.Confidence = min(engine.ConfidenceOf(f.confidence), cmp.Or(e.Confidence, 99*engine.Percent)) / engine.Percent * engine.Percent
	if a.Event.IsZero() {
		a.Event = engine.Say("read.event")
	}
	a.Event = a.Event.With("words", words)
	if e.Intent == holdOff {
		a.Constraint = words
	}
	if f.confidence < sure && f.harmless >= sure {
		a.Harmless = min(engine.ConfidenceOf(f.harmless), 99*engine.Percent) / engine.Percent * engine.Percent
	}
	// A question such as "Continue?" names no act, but is its caller's own to put.
	asks := e.Intent == vague && s.prompts(f.clause) || e.Intent == unknown && strings.HasSuffix(s.At(f.clause.Span), "?")
	a.Unread = named(vague, unknown)(e) && !asks
	a.Act, a.Assumptions = a.Effects.Act(), nil
	for _, v := range f.clause.roles {
		a.Assumptions = append(a.Assumptions, propose.Said(v.slot, s.quote(v.span)))
	}
	return a
}

// exactly is the entry of the network's own intent, where it is sure of one that the finding's entry only stands in for.
func (f finding) exactly() *catalog.Entry {
	c := f.clause
	if own := catalog.Get(c.intent); own != nil && catalog.For(c.intent) == f.entry && float64(slices.Max(c.Intents)) >= likely {
		return own
	}
	return f.entry
}

// quote gives the person's words for a span, on one line.
func (s *sentence) quote(in lang.Span) string {
	return strings.Join(strings.Fields(s.Words(in)), " ")
}

// number gives each action an identifier of its own.
func number(actions []engine.Action) {
	seen := map[string]int{}
	for i := range actions {
		id := strings.ToLower(actions[i].Intent)
		if seen[id]++; seen[id] > 1 {
			id += "_" + strconv.Itoa(seen[id])
		}
		actions[i].ID = id
	}
}
