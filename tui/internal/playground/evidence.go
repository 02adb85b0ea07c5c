package playground

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// gist is what the words seemed to mean, until the person says otherwise.
func (s *session) gist() engine.Text {
	if item, _ := s.item(); item.Corrected {
		return engine.Text{}
	}
	return s.reading.Gist
}

// highlights underlines the words behind the reading, in the colour of what they showed.
func (s *session) highlights(t *draw.Theme) []draw.Span {
	spans := make([]draw.Span, len(s.reading.Evidence))
	for i, e := range s.reading.Evidence {
		ink := t.Accent
		switch e.Kind {
		case infer.SpanConsequence, infer.SpanClaim:
			ink = t.Ask
		case infer.SpanSlot:
			ink = t.Preview
		case infer.SpanNegation:
			ink = t.Block
		case infer.SpanIntent:
		}
		spans[i] = draw.Span{Start: e.Start, End: e.End, Ink: ink.With(t.Underline)}
	}
	return spans
}

// evidenceWords lists those of the same words that are behind the selected action.
func (s *session) evidenceWords() []string {
	const most = 8
	// A correction can split or replace actions, and then the clauses no longer line up with them.
	item, _ := s.item()
	if item.Corrected || len(s.reading.Clauses) != len(s.shared.Scene.Actions) {
		return nil
	}
	var words []string
	clause := s.reading.Clauses[s.selected()]
	for _, e := range s.reading.Evidence {
		if e.Start < clause.End && e.End > clause.Start && len(words) < most {
			words = append(words, s.text[e.Start:e.End])
		}
	}
	return words
}
