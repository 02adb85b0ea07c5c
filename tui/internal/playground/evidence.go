package playground

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/draw"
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

// evidenceWords lists the same words, for the readout and for a screen without styles.
func (s *session) evidenceWords() []string {
	const most = 8
	var words []string
	for _, e := range s.reading.Evidence[:min(len(s.reading.Evidence), most)] {
		words = append(words, s.text[e.Start:e.End])
	}
	return words
}
