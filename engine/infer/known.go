package infer

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
)

// Intent is something that a reader can take a sentence to mean.
type Intent struct {
	Name string
	// Label is its short name for a person, or else Name.
	Label engine.Text
	// Own is set for an intent that a designer's file defines, and Example is then its first phrase.
	Own     bool
	Example string
	Domain  engine.Domain
	Effects engine.Effects
}

func intentOf(e *catalog.Entry) Intent {
	intent := Intent{Name: e.Intent, Label: propose.Label(e), Domain: e.Domain, Effects: e.Effects.OrChange()}
	if intent.Label.IsZero() {
		intent.Label = engine.Verbatim(e.Intent)
	}
	return intent
}

// OwnIntents lists the intents that a designer's file defines, in its order.
func (r *Reader) OwnIntents() []Intent {
	var all []Intent
	for _, e := range r.entries {
		if intent := intentOf(e); catalog.Get(e.Intent) == nil {
			intent.Own, intent.Example = true, e.Examples[0]
			all = append(all, intent)
		}
	}
	return all
}

// Intents lists a designer's intents, and then the built-in ones.
func (r *Reader) Intents() []Intent {
	all := r.OwnIntents()
	for _, name := range catalog.Intents() {
		all = append(all, intentOf(catalog.Get(name)))
	}
	return all
}
