package playground

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/draw"
)

type Reading struct {
	Actions    []engine.Action
	Gist, Help engine.Text
}

type Reader interface {
	Read(text string) Reading
	Revise(engine.Edit) []engine.Action
}

func (s *session) revise(edit engine.Edit) []engine.Action { return s.reader.Revise(edit) }
func (s *session) gist() engine.Text                       { return s.reading.Gist }
func (s *session) evidence() []draw.Span                   { return nil }
func (s *session) evidenceWords() []string                 { return nil }
