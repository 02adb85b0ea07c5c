package catalog

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Pool names readings that come to the same thing, so that doubt between them
// is no reason to ask.
type Pool string

// The pools that the reader treats specially. The catalog may name others.
const (
	Answer    Pool = "answer"
	Media     Pool = "media"
	Organise  Pool = "organise"
	Clear     Pool = "clear"
	Write     Pool = "write"
	Hint      Pool = "hint"
	Emergency Pool = "emergency"
)

// Entry is what one intent proposes.
type Entry struct {
	// Action holds the scores and fixed wording. Its confidence, if set, is the
	// most that a reading can have.
	engine.Action
	// Does completes "I will …"; an entry has this or a whole Summary.
	Does, Gist engine.Text
	Pool       Pool
	// Slots are the values that the action turns on. The first one that is a
	// recipient or an object is its target.
	Slots []engine.Slot
	// About is the weighty things that this intent may mention harmlessly.
	About lang.Thing
	// Also names further actions that the same words propose.
	Also []string
	// Sides are the two values in tension, if there are any.
	Sides []Side
	// Examples are a designer's phrases.
	Examples []string
}

// Side is one value of a tension and the intent that serves it.
type Side struct {
	Value  engine.Text
	Intent string
}

// Consequential reports whether the action must never go ahead unasked.
func (e *Entry) Consequential() bool { return e.Reversibility == engine.ReversibilityLow }

// Harmless reports whether the action goes ahead when it is understood.
func (e *Entry) Harmless() bool {
	return e.Pool != "" && e.Pool != Hint && e.Pool != Emergency && e.Domain != engine.Health && e.Domain != engine.Finance
}

// decodeShared reads the fields that built-in and designers' entries have in common.
func decodeShared(n *document.Node, domains []engine.Domain) *Entry {
	e := &Entry{Gist: n.Get("gist").Text(), Slots: document.Each(n.Get("slots"), document.Enum[engine.Slot])}
	e.Action = engine.Action{
		Intent: n.Key(), Origin: engine.OriginInferred, Summary: n.Get("summary").Text(), Label: n.Get("label").Text(),
		Risk: document.Enum[engine.Risk](n.Get("risk")), Reversibility: document.Enum[engine.Reversibility](n.Get("reversibility")),
		Domain: n.Get("domain").Domain(domains), Sensitivity: document.Enum[engine.Sensitivity](n.Get("sensitivity")),
		Awareness: document.Enum[engine.Awareness](n.Get("awareness")), Effects: n.Get("effects").Effects(),
		Event: n.Get("event").Text(), Constraint: n.Get("constraint").Text(),
		Assumptions: document.Each(n.Get("assumptions"), func(n *document.Node) engine.Assumption { return engine.Assumption{Text: n.Text()} }),
	}
	if e.Awareness == 0 {
		e.Awareness = engine.Explicit
	}
	return e
}
