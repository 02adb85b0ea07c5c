package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Nobody can weigh more actions than this. What follows them is one action that asks.
const mostClauses = 50

// findings reads the whole text, clause by clause.
func (s *sentence) findings() []finding {
	if strings.TrimSpace(s.Source) == "" {
		return nil
	}
	clauses := grammar.Split(s.Text, s.hits)
	if len(clauses) == 0 {
		return []finding{fixed(unknown, grammar.Clause{Span: s.Whole()})}
	}
	if len(clauses) > mostClauses {
		rest := lang.Span{Start: clauses[mostClauses].Start, End: clauses[len(clauses)-1].End}
		clauses = append(clauses[:mostClauses], s.widen(grammar.Clause{}, rest))
	}
	var found, urgent []finding
	for i, c := range clauses {
		o := s.opinion(c.Span)
		if f, ok := s.emergency(c, o); ok {
			urgent = append(urgent, f)
		} else if i == mostClauses {
			found = append(found, fixed(unknownChange, c))
		} else {
			found = append(found, s.interpret(c, o)...)
		}
	}
	if len(urgent) > 0 {
		// Nothing trivial is offered beside an emergency.
		return append(urgent[:1], slices.DeleteFunc(found, func(f finding) bool { return f.act == nil })...)
	}
	if len(clauses) > 1 {
		found = s.combine(keepUnsent(found), lang.Span{Start: clauses[0].Start, End: clauses[len(clauses)-1].End})
	}
	s.guardCovert(found)
	return found
}

// combine keeps the clauses that are requests of their own. The rest are context:
// a reason, a greeting, or a step towards the next request.
func (s *sentence) combine(found []finding, whole lang.Span) []finding {
	var claims []engine.Claim
	var kept []finding
	for _, f := range found {
		claims = append(claims, f.claims...)
		if n := len(kept); n > 0 && s.continues(kept[n-1], f) {
			kept[n-1].clause = s.widen(kept[n-1].clause, lang.Span{Start: kept[n-1].clause.Start, End: f.clause.End})
		} else if s.stands(f) {
			kept = append(kept, f)
		}
	}
	switch unwell, ok := s.unwell(found, kept, whole); {
	case ok:
		kept = []finding{unwell}
	case len(kept) == 0:
		kept = s.asOne(found, whole)
	case len(kept) == 1 && len(claims) == 0:
		kept = s.inContext(kept[0], whole)
	}
	for i := range kept {
		kept[i].claims = claims
	}
	return kept
}

// widen returns a clause with more of the text as its words.
func (s *sentence) widen(c grammar.Clause, to lang.Span) grammar.Clause { return c.Over(to, s.hits) }

// asOne reads a text in which no clause stands alone.
func (s *sentence) asOne(found []finding, whole lang.Span) []finding {
	if i := slices.IndexFunc(found, func(f finding) bool { return f.entry.Intent == noteReport }); i >= 0 {
		return found[i : i+1]
	}
	c := s.widen(found[0].clause, whole)
	for _, f := range found {
		if f.clause.Mood == grammar.Request || c.Mood != grammar.Request && f.clause.Mood == grammar.Question {
			c = s.widen(f.clause, whole)
		}
	}
	o := s.opinion(whole)
	if f, ok := s.emergency(c, o); ok {
		return []finding{f}
	}
	return s.interpret(c, o)
}

// unwell recognises several sentences about how the person feels, none of which
// plainly asks for anything.
func (s *sentence) unwell(found, kept []finding, whole lang.Span) (finding, bool) {
	i := slices.IndexFunc(found, func(f finding) bool { return f.entry.Pool == catalog.Hint && f.entry.Domain == engine.Health })
	asks := func(f finding) bool {
		c := f.clause
		return c.Mood == grammar.Request && !soft(c) ||
			c.Mood == grammar.Question && f.confidence > sure+0.1
	}
	if i < 0 || slices.ContainsFunc(kept, asks) || slices.ContainsFunc(found, func(f finding) bool { return f.claims != nil }) {
		return finding{}, false
	}
	f := found[i]
	f.clause = s.widen(f.clause, whole)
	return f, true
}

// inContext reads the only request again with the words around it, and keeps
// the surer reading. A consequence is never given up.
func (s *sentence) inContext(f finding, whole lang.Span) []finding {
	c := s.widen(f.clause, whole)
	again := s.interpret(c, s.opinion(whole))
	switch next := again[0]; {
	case next.entry.Consequential() && (next.confidence > f.confidence || !f.entry.Consequential() && next.confidence >= sure):
		return again
	case f.entry.Harmless() && f.clause.Mood != grammar.Question &&
		(next.stakes >= worrying || next.entry.Consequential() && next.confidence >= worrying):
		return again // the words around a bare "go" say what it starts
	case f.entry.Harmless() && next.entry.Harmless() && next.confidence > f.confidence:
		return again
	case f.entry.Harmless() && c.Asked()&ends != 0 && c.Things&(lang.Secret|lang.Safety) != 0:
		again[0].confidence = min(next.confidence, likely) // the context says what is being switched off
		return again
	case f.entry.Consequential() || next.entry == f.entry:
		f.clause = c
	}
	return []finding{f}
}
