package engine_test

import (
	"testing"

	"github.com/negotiation-gate/gate/engine"
)

func TestDoubtBetweenHarmlessReadingsDoesNotAsk(t *testing.T) {
	for name, test := range map[string]struct {
		change   func(*engine.Action)
		proceeds bool
	}{
		"all are harmless":    {func(*engine.Action) {}, true},
		"some may not be":     {func(a *engine.Action) { a.Harmless = 70 * engine.Percent }, false},
		"it has some risk":    {func(a *engine.Action) { a.Risk = engine.RiskMedium }, false},
		"it was corrected":    {func(a *engine.Action) { a.Corrected = true }, false},
		"there is a choice":   {func(a *engine.Action) { a.Alternatives = []engine.Alternative{{}} }, false},
		"it cannot be undone": {func(a *engine.Action) { a.Reversibility = engine.ReversibilityLow }, false},
	} {
		a := engine.Action{
			Intent: "LOOK", Confidence: 55 * engine.Percent, Harmless: 95 * engine.Percent, Risk: engine.RiskLow, Domain: engine.Information,
			Reversibility: engine.ReversibilityHigh, Awareness: engine.Explicit, Effects: engine.EffectRead,
		}
		test.change(&a)
		if got := engine.Evaluate([]engine.Action{a}, engine.Facts{Policy: engine.DefaultPolicy()}).Outcome; (got == engine.Proceed) != test.proceeds {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
