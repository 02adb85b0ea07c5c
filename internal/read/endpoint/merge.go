package endpoint

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Merge lets a model's actions tighten the embedded reading, add to it, and stand
// in for what it did not understand. Nothing that had to wait goes ahead.
func Merge(embedded engine.Reading, claims []engine.Action) engine.Reading {
	merged := embedded
	merged.Actions, merged.Clauses = nil, nil // a model does not say which words it read
	var guesses []engine.Action
	for _, a := range embedded.Actions {
		if guessed(a) {
			guesses = append(guesses, a)
		} else {
			merged.Actions = append(merged.Actions, a)
		}
	}
	understood := len(merged.Actions)
	for _, claim := range claims {
		i := slices.IndexFunc(merged.Actions[:understood], func(a engine.Action) bool { return same(a, claim) })
		switch {
		case i >= 0:
			merged.Actions[i] = tightened(merged.Actions[i], claim)
		case len(guesses) > 0 || matters(claim):
			claim.Claims = embedded.Actions[0].Claims
			merged.Actions = append(merged.Actions, claim)
		}
	}
	if len(merged.Actions) == understood {
		merged.Actions = append(merged.Actions, guesses...)
	} else if understood == 0 {
		merged.Gist = merged.Actions[0].Summary
	}
	return merged
}

// guessed reports whether the embedded reader found neither a meaning nor a
// consequence. A missing referent is not a guess: no model can know it either.
func guessed(a engine.Action) bool {
	return a.Confidence < engine.DefaultPolicy().Confident && !matters(a) && a.Awareness == engine.Explicit &&
		a.Intent != "VAGUE" && a.Tension == nil && len(a.Claims) == 0
}

// matters reports whether an action has a consequence or touches something sensitive.
func matters(a engine.Action) bool {
	return a.Risk == engine.RiskHigh || a.Reversibility == engine.ReversibilityLow || a.Effects.Has(engine.Outward|engine.EffectFileDelete) ||
		!a.Amount.IsZero() || a.Sensitivity == engine.SensitivityHigh || a.Domain == engine.Health || a.Domain == engine.Finance
}

// same reports whether a model's action describes one that is already there.
func same(a, claim engine.Action) bool {
	return a.Intent == claim.Intent || a.Effects.Has(claim.Effects) && matters(a) == matters(claim)
}

func tightened(a, claim engine.Action) engine.Action {
	a.Risk, a.Reversibility = max(a.Risk, claim.Risk), min(a.Reversibility, claim.Reversibility)
	a.Sensitivity = max(a.Sensitivity, engine.DefaultPolicy().Floors[claim.Domain])
	a.Effects |= claim.Effects
	if a.Amount.IsZero() {
		a.Amount = claim.Amount
	}
	return a
}
