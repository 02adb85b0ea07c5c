package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
)

// evidence marks the words behind the findings.
func (s *sentence) evidence(findings []finding) []engine.Span {
	kinds := make([]engine.SpanKind, len(s.Norm))
	mark := func(span lang.Span, kind engine.SpanKind) {
		for i := span.Start; i < span.End; i++ {
			kinds[i] = max(kinds[i], kind)
		}
	}
	for _, f := range findings {
		c := f.clause
		label, kind := f.entry.Intent, engine.SpanIntent
		switch {
		case f.entry.Consequential():
			kind = engine.SpanConsequence
		case label == holdOff:
			label, kind = string(Prohibition), engine.SpanNegation
		case label == explainAction:
			label = string(Question)
		case label == noteReport:
			mark(c.Span, engine.SpanClaim)
		}
		for _, span := range s.telling(c, label) {
			mark(span, kind)
		}
		mark(f.mention, engine.SpanConsequence)
		for _, v := range c.roles {
			if v.slot != engine.SlotObject && slices.Contains(f.entry.Slots, v.slot) {
				mark(v.span, engine.SpanSlot)
			}
		}
	}
	return s.runs(kinds)
}

// runs joins equal marks into spans of the original text.
func (s *sentence) runs(kinds []engine.SpanKind) []engine.Span {
	var spans []engine.Span
	for start, end := 0, 0; start < len(kinds); start = end {
		for end < len(kinds) && kinds[end] == kinds[start] {
			end++
		}
		origin := s.Origin(lang.Span{Start: start, End: end})
		if n := len(spans); n > 0 {
			origin.Start = max(origin.Start, spans[n-1].End) // one character may normalise to several
		}
		if kinds[start] != 0 && origin.Start < origin.End {
			spans = append(spans, engine.Span{Start: origin.Start, End: origin.End, Kind: kinds[start]})
		}
	}
	return spans
}

// telling finds the words that speak most for an intent or a speech act.
func (s *sentence) telling(c clause, label string) (spans []lang.Span) {
	const share = 0.55 // of the strongest word's support
	support := s.model.Support(c.Prediction, label)
	if len(support) == 0 || label == unknown {
		return nil
	}
	least := slices.Max(support) * share
	for i, token := range c.tokens {
		if support[i] <= 0 || support[i] < least || lang.Cue("determiner").Is(s.At(token.Span)) ||
			lang.Cue("particle").Is(s.At(token.Span)) {
			continue
		}
		if listed := slices.IndexFunc(c.Hits, func(h lang.Hit) bool { return h.Overlaps(token.Span) }); listed >= 0 {
			token.Span = c.Hits[listed].Span
		}
		spans = append(spans, token.Span)
	}
	return spans
}
