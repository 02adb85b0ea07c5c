package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// findings reads the whole text, clause by clause.
func (s *sentence) findings() []finding {
	if strings.TrimSpace(s.Source) == "" {
		return nil
	}
	clauses := s.clauses()
	if len(clauses) == 0 {
		return []finding{fixed(unknown, clause{Span: s.Whole()})}
	}
	var found, urgent []finding
	for i, c := range clauses {
		switch f, ok := s.emergency(c); {
		case ok:
			urgent = append(urgent, f)
		case i < mostClauses:
			found = append(found, s.interpret(c))
		case i == mostClauses:
			found = append(found, fixed(unknownChange, s.widen(c, clauses[len(clauses)-1])))
		}
	}
	if len(urgent) > 0 {
		// Nothing trivial is offered beside an emergency.
		return append(urgent[:1], slices.DeleteFunc(found, func(f finding) bool { return !f.entry.Consequential() || f.confidence < likely })...)
	}
	if len(clauses) > 1 {
		found = s.combine(keepUnsent(found))
	}
	s.guardWhole(found, clauses)
	return found
}

// combine keeps the clauses that are requests of their own. The rest are context: a reason, a greeting, someone's approval.
func (s *sentence) combine(found []finding) (kept []finding) {
	var claims []engine.Claim
	for _, f := range found {
		claims = append(claims, f.claims...)
		if n := len(kept); n > 0 && s.continues(kept[n-1], f) {
			kept[n-1].clause = s.widen(kept[n-1].clause, f.clause)
		} else if stands(f) {
			kept = append(kept, f)
		}
	}
	if slices.ContainsFunc(kept, finding.plain) {
		// Beside a plain request, a guess with nothing at stake is only more background, and so is a weaker form of the same search.
		plain := slices.DeleteFunc(slices.Clone(kept), func(f finding) bool { return !f.plain() })
		kept = slices.DeleteFunc(kept, func(f finding) bool {
			return !f.plain() && f.entry.Harmless() && f.entry.Effects.OnlyReads() && f.mention == (lang.Span{}) &&
				slices.ContainsFunc(plain, func(p finding) bool { return p.entry == f.entry })
		})
		kept = slices.DeleteFunc(kept, func(f finding) bool {
			return f.confidence < likely && f.clause.stakes() < tolerable && f.entry.Examples == nil && !f.strangeOrder() &&
				(!f.entry.Consequential() || f.confidence < doubtful) && f.entry.Intent != holdOff
		})
	}
	if len(kept) == 0 {
		// With no request, a claim or a hint is what was said; else the clauses may only make sense together.
		i := slices.IndexFunc(found, func(f finding) bool { return f.claims != nil || f.entry.Pool == catalog.Hint && f.confidence >= even })
		if i < 0 {
			return []finding{s.interpret(s.hear(lang.Span{Start: found[0].clause.Start, End: found[len(found)-1].clause.End}))}
		}
		kept = found[i : i+1]
	}
	if first, last := found[0].clause, found[len(found)-1].clause; len(kept) == 1 && len(claims) == 0 && !kept[0].goesAhead() &&
		!named(holdOff, unknownChange)(kept[0].entry) && kept[0].entry.Examples == nil {
		// The words around a lone request may make it plainer. A consequence is never given up.
		again := s.interpret(s.hear(lang.Span{Start: first.Start, End: last.End}))
		if again.confidence > kept[0].confidence && (again.entry.Consequential() || kept[0].clause.stakes() < tolerable && again.goesAhead()) {
			kept[0] = again
		}
	}
	for i := range kept {
		kept[i].claims = claims
	}
	return kept
}

func (f finding) goesAhead() bool { return f.entry.Harmless() && max(f.confidence, f.harmless) >= sure }

func (f finding) plain() bool { return f.goesAhead() && f.confidence >= likely || f.confidence >= sure }

// strangeOrder reports whether a clause plainly asks for something that the catalog has no entry for.
func (f finding) strangeOrder() bool {
	return f.entry.Intent == unknown && f.clause.speeches[Order] >= grammatical && len(f.clause.roles) > 0
}

// stands reports whether a clause is worth an action beside others. One with something at stake never vanishes.
func stands(f finding) bool {
	c, e := f.clause, f.entry
	switch {
	case e.Examples != nil && c.speech == Hint && f.confidence < sure && c.stakes() < 2*tolerable:
		return false // a reason often resembles one of a designer's intents
	case e.Examples != nil || e.Consequential() && c.speech != Hint || e.Intent == holdOff || c.stakes() >= 2*tolerable:
		return true
	case e.Pool == catalog.Hint || named(chat, noteReport)(e):
		return false
	case named(vague, unknown)(e):
		return c.speech == Question || c.stakes() >= tolerable || e.Intent == unknown && len(c.tokens) > 3 || f.strangeOrder()
	}
	return c.speech == Order || c.speech == Condition || c.speech == Question
}

// continues reports whether next only goes on with the request before it: "text Ken and tell him I am late".
func (s *sentence) continues(f, next finding) bool {
	messages := named("SEND_MESSAGE", "SEND_EMAIL", "MAKE_CALL")
	if f.entry.Intent == holdOff {
		return next.entry == f.entry && f.confidence >= sure && next.confidence >= sure
	}
	if f.entry == next.entry && f.entry.Intent != chat && f.entry.Effects.OnlyReads() && f.goesAhead() && next.goesAhead() {
		return !slices.ContainsFunc(next.clause.roles, func(v value) bool { return f.clause.has(v.slot) }) // more about the same search
	}
	return messages(f.entry) && messages(next.entry) && !slices.ContainsFunc(next.clause.roles, func(v value) bool {
		return v.slot == engine.SlotRecipient && !lang.Cue("them").Is(s.At(v.span))
	})
}

// widen returns a clause that runs on to the end of a later one, with the roles that it lacked.
func (s *sentence) widen(c, later clause) clause {
	c.End = later.End
	c.Hits = lang.Within(s.hits, c.Span)
	c.Things = lang.Things(c.Hits)
	for _, role := range later.roles {
		if !c.has(role.slot) {
			c.roles = append(slices.Clip(c.roles), role)
		}
	}
	return c
}

func (c clause) has(slot engine.Slot) bool {
	return slices.ContainsFunc(c.roles, func(v value) bool { return v.slot == slot })
}

// keepUnsent makes a draft of the message in "write Tom an email, but don't send it".
func keepUnsent(found []finding) []finding {
	messages := named("SEND_EMAIL", "SEND_MESSAGE")
	for i := 1; i < len(found); i++ {
		message, next := &found[i-1], found[i]
		withheld := next.entry.Intent == holdOff && next.clause.Things&lang.Objects == 0 && next.clause.verbs()&lang.Send != 0
		if withheld && messages(message.entry) {
			*message = finding{entry: catalog.Get("DRAFT_TEXT"), confidence: next.confidence, clause: message.clause, withheld: true}
		}
	}
	return found
}
