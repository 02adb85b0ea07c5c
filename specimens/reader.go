package specimens

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
)

// Reader turns words into actions, for steps with no authored actions and for
// scripted corrections.
type Reader interface {
	Read(text string) []engine.Action
	Revise(edit engine.Edit) []engine.Action
}

// ReaderOf returns the Gate's own reader as a [Reader].
func ReaderOf(r *infer.Reader) Reader { return actionsOnly{r} }

type actionsOnly struct{ *infer.Reader }

func (r actionsOnly) Read(text string) []engine.Action { return r.Reader.Read(text).Actions }
