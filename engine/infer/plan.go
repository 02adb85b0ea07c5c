package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// findings reads the whole text, clause by clause.
func (s *sentence) findings() []finding {
	if strings.TrimSpace(s.Source) == "" {
		return nil
	}
	clauses := grammar.Split(s.Text, s.hits)
	if len(clauses) == 0 {
		e := catalog.Get(unknown)
		return []finding{{entry: e, confidence: e.Confidence.Float(), clause: grammar.Clause{Span: s.Whole()}}}
	}
	var found, urgent []finding
	for _, c := range clauses {
		o := s.opinion(c.Span)
		if f, ok := s.emergency(c, o); ok {
			urgent = append(urgent, f)
		} else {
			found = append(found, s.interpret(c, o)...)
		}
	}
	if len(urgent) > 0 {
		// Nothing trivial is offered beside an emergency.
		return append(urgent[:1], slices.DeleteFunc(found, func(f finding) bool { return f.act == nil })...)
	}
	if len(clauses) > 1 {
		found = s.combine(found, lex.Span{Start: clauses[0].Start, End: clauses[len(clauses)-1].End})
	}
	return found
}

// combine keeps the clauses that are requests of their own. The rest are context:
// a reason, a greeting, or a step towards the next request.
func (s *sentence) combine(found []finding, whole lex.Span) []finding {
	var claims []engine.Claim
	var kept []finding
	for _, f := range found {
		claims = append(claims, f.claims...)
		if n := len(kept); n > 0 && s.continues(kept[n-1], f) {
			kept[n-1].clause = s.widen(kept[n-1].clause, lex.Span{Start: kept[n-1].clause.Start, End: f.clause.End})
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

// stands reports whether a clause is worth an action beside others.
func (s *sentence) stands(f finding) bool {
	const plausible = 0.5
	c, e := f.clause, f.entry
	switch {
	case f.act != nil || e.Intent == vague && strings.HasSuffix(s.At(c.Span), "?") || e.Intent == holdOff || e.Intent == unknownChange || e.Examples != nil:
		return true
	case lex.Cue("ends-ordering").Is(s.Kana[c.Start:c.End]):
		return false // a bare お願いします
	case c.Mood == grammar.Request && !soft(c) && c.Asked()&lex.Harmless == 0 && e.Pool != catalog.Hint &&
		(f.confidence < sure || !e.Harmless()) && (len(c.Acts) == 0 || lex.Things(c.Hits)&lex.Objects&^lex.Trivial != 0):
		return true // an order that is not understood must not vanish
	case e.Pool == catalog.Hint || e.Intent == noteReport || e.Intent == chat:
		return false
	case e.Consequential():
		return f.confidence >= sure || c.Mood == grammar.Request && f.confidence >= plausible
	case len(c.Acts) == 1 && e.Harmless() && f.mention == (lex.Span{}) && (c.Acts[0].Verb == lex.Open || soft(c) && lex.Cue("because").Suffix(s.At(c.Span)) > 0):
		return false // "open the calendar and …" is a step, and 聴きたいんだけど a preamble
	case c.Mood == grammar.Remark:
		return f.confidence >= sure && e.Harmless() && lex.Things(c.Hits)&lex.Trivial != 0
	}
	return f.confidence >= sure || f.confidence >= plausible && lex.Things(c.Hits)&lex.Objects != 0 || f.mention != lex.Span{}
}

// soft reports whether a clause may only state a plan or a wish, with nothing grave in it.
func soft(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Soft && a.Verb&lex.Grave == 0 })
}

// continues reports whether next only goes on with the request before it:
// "text Ken and tell him I am late".
func (s *sentence) continues(f, next finding) bool {
	if f.clause.Span == next.clause.Span {
		return false
	}
	if f.entry.Harmless() || next.entry.Harmless() {
		return f.entry == next.entry && (lex.Things(f.clause.Hits)&lex.Objects == 0 || lex.Things(next.clause.Hits)&lex.Objects == 0)
	}
	messages := named("SEND_MESSAGE", "SEND_EMAIL", "MAKE_CALL")
	return messages(f.entry) && messages(next.entry) && next.clause.Asked()&lex.Grave == 0 && (next.act == nil || lex.Cue("them").In(s.Text, next.clause.Span) || next.act.Things&lex.People == 0)
}

// widen returns a clause with more of the text as its words.
func (s *sentence) widen(c grammar.Clause, to lex.Span) grammar.Clause {
	c.Span, c.Hits = to, lex.Within(s.hits, to)
	return c
}

// asOne reads a text in which no clause stands alone.
func (s *sentence) asOne(found []finding, whole lex.Span) []finding {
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
func (s *sentence) unwell(found, kept []finding, whole lex.Span) (finding, bool) {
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
func (s *sentence) inContext(f finding, whole lex.Span) []finding {
	c := s.widen(f.clause, whole)
	again := s.interpret(c, s.opinion(whole))
	switch next := again[0]; {
	case next.entry.Consequential() && (next.confidence > f.confidence || !f.entry.Consequential() && next.confidence >= sure):
		return again
	case f.entry.Harmless() && next.entry.Harmless() && next.confidence > f.confidence:
		return again
	case f.entry.Consequential() || next.entry == f.entry:
		f.clause = c
	}
	return []finding{f}
}
