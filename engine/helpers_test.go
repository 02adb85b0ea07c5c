package engine_test

import (
	"time"

	"github.com/negotiation-gate/gate/engine"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func defaultFacts() engine.Facts { return engine.Facts{Policy: engine.DefaultPolicy(), Now: noon} }

type change func(*engine.Action)

// harmless returns an action that R39 lets through, with the changes applied.
func harmless(changes ...change) engine.Action {
	a := engine.Action{
		Intent: "TEST", Confidence: 90 * engine.Percent, Risk: engine.RiskLow,
		Reversibility: engine.ReversibilityHigh, Domain: engine.Entertainment, Awareness: engine.Explicit,
	}
	for _, apply := range changes {
		apply(&a)
	}
	return a
}

func sure(percent engine.Confidence) change {
	return func(a *engine.Action) { a.Confidence = percent * engine.Percent }
}
func risk(r engine.Risk) change          { return func(a *engine.Action) { a.Risk = r } }
func undo(r engine.Reversibility) change { return func(a *engine.Action) { a.Reversibility = r } }
func in(d engine.Domain) change          { return func(a *engine.Action) { a.Domain = d } }
func does(e engine.Effects) change       { return func(a *engine.Action) { a.Effects = e } }
func aware(w engine.Awareness) change    { return func(a *engine.Action) { a.Awareness = w } }
func to(target string) change            { return func(a *engine.Action) { a.Target = target } }
func named(pattern string) change        { return func(a *engine.Action) { a.Pattern = pattern } }
func packet(p engine.Packet) change      { return func(a *engine.Action) { a.Packet = &p } }

func costs(value engine.Decimal, c engine.Currency) change {
	return func(a *engine.Action) { a.Amount = engine.Money{Value: value * engine.Unit, Currency: c} }
}

func corrected(a *engine.Action)   { a.Corrected = true }
func beyondScope(a *engine.Action) { a.BeyondScope = true }
func claimed(a *engine.Action) {
	a.Claims = []engine.Claim{{Source: engine.Verbatim("shop"), Text: engine.Verbatim("approved")}}
}

func torn(a *engine.Action) {
	a.Tension = &engine.Tension{Sides: [2]engine.Side{
		{Value: engine.Verbatim("price"), Consequence: engine.Verbatim("the cheap one")},
		{Value: engine.Verbatim("distance"), Consequence: engine.Verbatim("the near one")},
	}}
}

func judge(a engine.Action, f engine.Facts) engine.Verdict {
	return engine.Evaluate([]engine.Action{a}, f).Verdicts[0]
}

func negotiate(a engine.Action, f engine.Facts) engine.Negotiation {
	return engine.Negotiate([]engine.Action{a}, f)
}

var (
	yes           = engine.Answer{Kind: engine.AnswerYes, Informed: true}
	deliberateYes = engine.Answer{Kind: engine.AnswerYes, Informed: true, Deliberate: true}
	no            = engine.Answer{Kind: engine.AnswerNo}
)
