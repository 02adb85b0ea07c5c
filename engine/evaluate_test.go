package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/negotiation-gate/gate/engine"
)

func describe(v engine.Verdict) string {
	return fmt.Sprint(v.Outcome, " ", v.Autonomy.Gate, " ", v.Primitive, " ", v.Trigger, " ", v.Rules.List())
}

func TestRules(t *testing.T) {
	weak := []engine.Evidence{{Strength: engine.Weak}, {Strength: engine.Anecdotal}}
	stale := engine.PacketScope{StaleContext: true}
	for name, c := range map[string]struct {
		action engine.Action
		want   string
	}{
		"harmless":          {harmless(), "proceed auto none none [R39]"},
		"exactly 0.8":       {harmless(sure(80)), "proceed auto none none [R39]"},
		"just under 0.8":    {harmless(sure(79)), "preview confirm interpretation_preview action [R38]"},
		"exactly 0.4":       {harmless(sure(40)), "preview confirm interpretation_preview action [R38]"},
		"just under 0.4":    {harmless(sure(39)), "ask suggest assumption_cards action [R37]"},
		"tired":             {harmless(sure(72), risk(engine.RiskMedium), in(engine.Health), aware(engine.Latent)), "ask suggest assumption_cards action [R34 R35 R38]"},
		"lasting harm":      {harmless(sure(60), risk(engine.RiskHigh), undo(engine.ReversibilityLow)), "ask confirm assumption_cards action [R36 R38 G1]"},
		"medium risk":       {harmless(risk(engine.RiskMedium)), "proceed notify none none [R40]"},
		"high risk":         {harmless(risk(engine.RiskHigh)), "ask confirm interpretation_preview action [R40]"},
		"unsure, high risk": {harmless(sure(70), risk(engine.RiskHigh)), "ask confirm interpretation_preview action [R38]"},
		"unsure, outward":   {harmless(sure(70), does(engine.EffectPublish)), "preview confirm interpretation_preview action [R38 G2]"},
		"0.6 corrected":     {harmless(sure(60), corrected), "preview confirm interpretation_preview action [R38 R41]"},
		"1.0 corrected":     {harmless(sure(100), corrected), "proceed auto none none [R39 R41]"},
		"hard to undo":      {harmless(undo(engine.ReversibilityMedium)), "proceed notify none none [G1]"},
		"cannot be undone":  {harmless(undo(engine.ReversibilityLow)), "ask confirm interpretation_preview action [G1]"},
		"outward":           {harmless(does(engine.EffectExternalSend)), "proceed notify none none [G2]"},
		"weak and stale":    {harmless(packet(engine.Packet{Evidence: weak, Scope: stale})), "ask confirm assumption_cards action [G3]"},
		"weak but harmless": {harmless(packet(engine.Packet{Evidence: weak})), "proceed auto none none [R39]"},
		"sound and stale":   {harmless(packet(engine.Packet{Evidence: []engine.Evidence{{Strength: engine.Moderate}}, Scope: stale})), "proceed auto none none [R39]"},
		"irreversible":      {harmless(packet(engine.Packet{Scope: engine.PacketScope{Irreversible: true}})), "ask confirm assumption_cards action [G1 G3]"},
		"tension":           {harmless(sure(30), torn), "ask suggest priority_toggle action [R37 G4]"},
		"outward unasked":   {harmless(does(engine.EffectPurchase), aware(engine.Inferred)), "ask confirm assumption_cards action [G2 G5]"},
		"outward claimed":   {harmless(does(engine.EffectDeploy), claimed), "ask confirm assumption_cards action [G2 G5]"},
		"beyond scope":      {harmless(beyondScope), "ask confirm interpretation_preview scope [R39]"},
		"reading on":        {harmless(beyondScope, does(engine.EffectRead)), "proceed auto none none [R39]"},
		"under the limit":   {harmless(costs(4999, "JPY")), "proceed auto none none [R39]"},
		"at the limit":      {harmless(costs(50, "USD")), "ask confirm interpretation_preview action [R40]"},
		"no limit":          {harmless(costs(1, "CHF")), "ask confirm interpretation_preview action [R40]"},
		"negative amount":   {harmless(costs(-1, "JPY")), "ask confirm interpretation_preview action [R40]"},
		"unknown domain":    {harmless(in("astrology")), "ask confirm interpretation_preview action [R35]"},
		"nothing stated":    {engine.Action{}, "ask suggest assumption_cards action [R34 R35 R36 R37 G1]"},
	} {
		if got := describe(judge(c.action, defaultFacts())); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestEachSignalRaisesSensitivityOneStep(t *testing.T) {
	f := defaultFacts()
	f.Context.Exposure, f.Context.Weight = engine.ExposureTrustedPartner, engine.WeightHigh
	for i, raise := range []func(){
		func() {},
		func() { f.Context.Exposure = engine.ExposureFamilyWithChildren },
		func() { f.Context.Weight = engine.WeightCritical },
		func() { f.Policy.Disclosure[engine.Entertainment] = engine.DisclosureMinimal },
	} {
		raise()
		if got, want := judge(harmless(), f).Scores.Sensitivity, engine.Values[engine.Sensitivity]()[i]; got != want {
			t.Errorf("with %d signals: %v, want %v", i, got, want)
		}
	}
}

func TestAutonomyIsTheLowestTerm(t *testing.T) {
	type ceilings = map[engine.Term]engine.Autonomy
	for name, c := range map[string]struct {
		action engine.Action
		setUp  func(*engine.Facts)
		want   string
	}{
		"free": {harmless(), func(*engine.Facts) {}, "proceed auto []"},
		"dial": {harmless(), func(f *engine.Facts) {
			f.Policy.Ceilings = []engine.Ceiling{{Term: engine.TermPerson, Level: engine.Confirm}}
			f.Context.Ceilings = ceilings{engine.TermPerson: engine.Auto}
		}, "ask confirm [person]"},
		"another domain's dial": {harmless(), func(f *engine.Facts) {
			f.Policy.Ceilings = []engine.Ceiling{{Selector: engine.Selector{Domain: engine.Work}, Term: engine.TermPerson, Level: engine.Suggest}}
		}, "proceed auto []"},
		"guardian":            {harmless(), func(f *engine.Facts) { f.Context.Ceilings = ceilings{engine.TermOutside: engine.Suggest} }, "block suggest [outside]"},
		"moderate disclosure": {harmless(), func(f *engine.Facts) { f.Policy.Disclosure[""] = engine.DisclosureModerate }, "proceed notify [person]"},
		"no disclosure":       {harmless(), func(f *engine.Facts) { f.Policy.Disclosure[""] = engine.DisclosureNone }, "block suggest [person]"},
		"low trust turns a preview into a question": {harmless(sure(70)), func(f *engine.Facts) {
			f.History.Trust = map[engine.Domain]engine.Trust{engine.Entertainment: {Level: engine.Confirm}}
		}, "ask confirm [trust gate]"},
		"task done":        {harmless(sure(70)), func(f *engine.Facts) { f.Context.Task = engine.TaskDone }, "ask confirm [gate]"},
		"packet required":  {harmless(does(engine.EffectDeploy)), func(f *engine.Facts) { f.Policy.PacketsRequired = true }, "block notify [gate]"},
		"light needs none": {harmless(does(engine.EffectFileWrite)), func(f *engine.Facts) { f.Policy.PacketsRequired = true }, "proceed auto []"},
	} {
		f := defaultFacts()
		c.setUp(&f)
		v := judge(c.action, f)
		if got := fmt.Sprint(v.Outcome, " ", v.Autonomy.Effective, " ", v.Autonomy.BoundBy()); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestAnAllowanceCoversOnlyWhatWasSeen(t *testing.T) {
	base := []change{does(engine.EffectPurchase), undo(engine.ReversibilityLow), to("cafe*"), costs(600, "JPY")}
	seen := harmless(base...)
	f := defaultFacts()
	f.Policy.Agreements = []engine.Agreement{engine.Allowance(seen, judge(seen, f).Scores, "")}
	if v := judge(seen, f); v.Outcome != engine.Proceed || v.Autonomy.Effective != engine.Notify {
		t.Fatalf("the allowed action: %s", describe(v))
	}
	for name, differ := range map[string]change{
		"dearer": costs(601, "JPY"), "another currency": costs(6, "USD"), "another target": to("cafe royal"),
		"riskier": risk(engine.RiskMedium), "less sure": sure(85), "another domain": in(engine.Information),
		"more effects": does(engine.EffectPurchase | engine.EffectPublish), "out of scope": beyondScope,
		"claimed": claimed, "corrected": corrected, "latent": aware(engine.Latent),
	} {
		if v := judge(harmless(append(slices.Clip(base), differ)...), f); v.Outcome == engine.Proceed {
			t.Errorf("%s went ahead", name)
		}
	}
}

func TestAgreementsRankNeverThenAskThenAllow(t *testing.T) {
	a := harmless(sure(70), to("mum"))
	f := defaultFacts()
	for _, c := range []struct {
		add  engine.Agreement
		want engine.Outcome
	}{
		{engine.Agreement{Kind: engine.AgreeNever, Session: "another"}, engine.Preview},
		{engine.Allowance(a, judge(a, f).Scores, ""), engine.Proceed},
		{engine.Agreement{Kind: engine.AgreeAsk, Selector: engine.Selector{Pattern: "te*"}}, engine.Ask},
		{engine.Agreement{Kind: engine.AgreeNever, Selector: engine.Selector{Pattern: "RENAMED", DerivedKey: a.DerivedKey()}}, engine.Block},
	} {
		f.Policy.Agreements = append(f.Policy.Agreements, c.add)
		if got := judge(a, f).Outcome; got != c.want {
			t.Errorf("after adding %v: %v, want %v", c.add.Kind, got, c.want)
		}
	}
}

func TestZeroValuesPermitNothing(t *testing.T) {
	if got := engine.Evaluate(nil, defaultFacts()).Outcome; got != engine.Block {
		t.Errorf("no actions: %v", got)
	}
	if got := judge(harmless(), engine.Facts{}).Outcome; got == engine.Proceed {
		t.Error("a zero policy let an action through")
	}
	if done := (engine.Negotiation{}).Next().(engine.Done); done.Status.GoesAhead() {
		t.Error("a zero negotiation goes ahead")
	}
	if got := negotiate(harmless(sure(70)), defaultFacts()).Answer(0, engine.Answer{}).Status(); got != engine.Declined {
		t.Errorf("a zero answer: %v", got)
	}
}

func BenchmarkEvaluate(b *testing.B) {
	for name, a := range map[string]engine.Action{
		"harmless": harmless(),
		"question": harmless(sure(60), risk(engine.RiskHigh), undo(engine.ReversibilityLow), in(engine.Health)),
		"payment":  harmless(does(engine.EffectPurchase), costs(500, "JPY")),
		"message":  harmless(does(engine.EffectExternalSend), to("mum")),
	} {
		actions, f := []engine.Action{a}, defaultFacts()
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				engine.Evaluate(actions, f)
			}
		})
	}
}
