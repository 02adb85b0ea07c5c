package specimens

import (
	"sync"

	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/read"
)

// ReaderOf returns a reader that knows what r does, and consults no model.
func ReaderOf(r *infer.Reader) gate.Reader { return &read.Reader{Words: r} }

var builtInReader = sync.OnceValue(func() gate.Reader { return ReaderOf(infer.New()) })
