package playground

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// gist is what the words seemed to mean, until the person says otherwise.
func (s *conversation) gist() engine.Text {
	if item, _ := s.item(); item.Corrected {
		return engine.Text{}
	}
	return s.reading.Gist
}

// highlights underlines the words behind the reading, in the colour of what they showed.
func (s *conversation) highlights(t *draw.Theme) []draw.Span {
	spans := make([]draw.Span, len(s.reading.Evidence))
	for i, e := range s.reading.Evidence {
		ink := t.Accent
		switch e.Kind {
		case engine.SpanConsequence, engine.SpanClaim:
			ink = t.Ask
		case engine.SpanSlot:
			ink = t.Preview
		case engine.SpanNegation:
			ink = t.Block
		case engine.SpanIntent:
		}
		spans[i] = draw.Span{Start: e.Start, End: e.End, Ink: ink.With(t.Underline)}
	}
	return spans
}

// evidenceWords lists those of the same words that are behind the selected action.
func (s *conversation) evidenceWords() []string {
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
