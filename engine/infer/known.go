package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
)

// Intent is something that a reader can take a sentence to mean.
type Intent struct {
	Name string
	// Label is its short name for a person, or else Name.
	Label engine.Text
	// Own is set for an intent that a designer's file defines.
	Own     bool
	Domain  engine.Domain
	Effects engine.Effects
}

// Intents lists a designer's intents in the order of their file, and then the built-in ones.
func (r *Reader) Intents() []Intent {
	var all []Intent
	add := func(e *catalog.Entry, own bool) {
		intent := Intent{Name: e.Intent, Label: propose.Label(e), Own: own, Domain: e.Domain, Effects: e.Effects.OrChange()}
		if intent.Label.IsZero() {
			intent.Label = engine.Verbatim(e.Intent)
		}
		all = append(all, intent)
	}
	builtIn := catalog.Intents()
	for _, e := range r.entries {
		if !slices.Contains(builtIn, e.Intent) {
			add(e, true)
		}
	}
	for _, name := range builtIn {
		add(catalog.Get(name), false)
	}
	return all
}
