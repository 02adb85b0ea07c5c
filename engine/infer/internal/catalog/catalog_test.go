package catalog

import (
	"testing"

	"github.com/negotiation-gate/gate/engine"
)

func TestEveryEntryIsWhole(t *testing.T) {
	domains := map[engine.Domain]bool{}
	for _, intent := range Intents() {
		e := Get(intent)
		domains[e.Domain] = true
		if e.Summary.IsZero() || e.Does.IsZero() && e.Label.IsZero() {
			t.Errorf("%s needs a summary, and does or a label", intent)
		}
		texts, names := []engine.Text{e.Does, e.Summary, e.Label, e.Gist, e.Event, e.Constraint}, e.Also
		for _, p := range e.Premises {
			if texts = append(texts, p.Text); p.Otherwise != "" {
				names = append(names, p.Otherwise)
			}
		}
		for _, role := range e.Roles {
			texts = append(texts, role.Ask)
		}
		for _, way := range e.Ways {
			texts = append(texts, way.Summary)
		}
		for _, side := range e.Sides {
			texts, names = append(texts, side.Value), append(names, side.Intent)
		}
		for _, text := range texts {
			if !text.IsZero() && (text.Forms["en"] == "" || text.Forms["ja"] == "") {
				t.Errorf("%s: %v is not in both languages", intent, text)
			}
		}
		for _, name := range names {
			if Get(name) == nil {
				t.Errorf("%s names %s, which does not exist", intent, name)
			}
		}
		if e.Effects.Has(engine.Outward|engine.EffectFileDelete) && !e.Consequential() {
			t.Errorf("%s could go ahead unasked", intent)
		}
	}
	if len(domains) != len(engine.DefaultPolicy().Domains()) {
		t.Errorf("only %v are covered", domains)
	}
}
