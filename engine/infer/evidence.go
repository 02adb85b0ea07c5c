package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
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
		for _, span := range s.telling(f) {
			mark(span, engine.SpanIntent)
		}
		mark(f.mention, engine.SpanConsequence)
		if f.act != nil {
			mark(f.act.Span, engine.SpanConsequence)
			mark(f.act.Object.Span, engine.SpanConsequence)
		}
		values, _ := s.values(f)
		for _, v := range values {
			if v.slot != engine.SlotObject {
				mark(v.span, engine.SpanSlot)
			}
		}
		for _, act := range f.clause.Acts {
			if act.Mood == grammar.Negated {
				mark(act.Span, engine.SpanNegation)
				mark(act.Cue, engine.SpanNegation)
			}
		}
		if f.entry.Intent == noteReport {
			mark(f.clause.Quote, engine.SpanClaim)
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

// telling finds the words that speak most for a finding's intent.
func (s *sentence) telling(f finding) []lang.Span {
	const share = 0.55 // of the strongest word's support
	var spans []lang.Span
	for _, h := range f.clause.Hits {
		if h.Thing&(lang.Emergency|lang.Vague) != 0 || h.Thing&(lang.Symptom|lang.Fatigue) != 0 && !f.entry.Harmless() {
			spans = append(spans, h.Span)
		}
	}
	in := f.clause.Span
	weights := s.model.Support(s.phrase(in), f.entry.Intent)
	if weights == nil || f.entry.Intent == unknown {
		return spans
	}
	support := make([]float32, in.End-in.Start+1)
	for _, w := range weights {
		// A short feature is credited whole, so that a word's pieces add up.
		for i := w.Start; i < min(w.End, in.End) && w.End-w.Start <= 18; i++ {
			support[i-in.Start] += w.Weight
		}
	}
	for _, token := range s.Tokens(in) {
		if word := s.At(token); lang.Cue("determiner").Is(word) || lang.Cue("not-a-name").Is(word) || lang.Cue("not-a-verb").Is(word) {
			clear(support[token.Start-in.Start : token.End-in.Start])
		}
	}
	least := slices.Max(support) * share
	for i, weight := range support {
		if at := (lang.Span{Start: in.Start + i, End: in.Start + i + 1}); weight > 0 && weight >= least && s.Norm[at.Start] != ' ' {
			if listed := slices.IndexFunc(f.clause.Hits, func(h lang.Hit) bool { return h.Overlaps(at) }); listed >= 0 {
				at = f.clause.Hits[listed].Span
			}
			spans = append(spans, at)
		}
	}
	return spans
}
