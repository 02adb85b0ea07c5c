// Package specimens holds scenes with expected results: the built-in ones, and
// the loader, runner and checker for a designer's own.
//
// A specimen goes through the same engine as a real request, but its memory is
// its own and nothing is recorded.
package specimens

import (
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// Specimen is a short story with the requests made in it and what should come of them.
type Specimen struct {
	Name         string
	Title, Story engine.Text
	// File is where it was read from; empty for a built-in one. Source is that
	// file's text.
	File, Source string
	Steps        []Step

	policy *document.Node
}

// Step is one request of a specimen.
type Step struct {
	// Note says what has happened since the step before.
	Note  engine.Text
	Input engine.Text
	// Actions are the authored ones. With none, Input is given to the reader.
	Actions []engine.Action
	Context engine.Context
	// Situation is what Input is read against. With none, the reader's own is.
	Situation *engine.Situation
	// After is the time since the step before.
	After time.Duration
	// Again is set when this is the step before, repeated.
	Again bool

	line    int
	policy  *document.Node
	earlier earlier
	expect  expectation
	answers []scripted
	scene   scene
}

// earlier is what went ahead unasked before the specimen begins.
type earlier struct {
	spent engine.Money
	times int
}

// scripted is an answer that the story's person gives, and what should follow.
type scripted struct {
	answer engine.Answer
	words  engine.Text
	expect expectation
	line   int
}

func (s *Step) reads() bool { return s.scene == nil && len(s.Actions) == 0 }
