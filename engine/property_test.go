package engine_test

import (
	"encoding/json"
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/negotiation-gate/gate/engine"
)

// The seed is fixed so that a run can be repeated; -rapid.seed overrides it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "41", "rapid.checks": "3000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func pick[T any](t *rapid.T, options ...T) T { return rapid.SampledFrom(options).Draw(t, "option") }

// flaws make an action worse. Actions are drawn as a harmless one with a few of
// them, since uniformly random scores would almost never proceed.
var flaws = []change{
	func(a *engine.Action) { a.Confidence = max(a.Confidence-15*engine.Percent, 0) },
	func(a *engine.Action) { a.Confidence /= 3 },
	func(a *engine.Action) { a.Risk = min(a.Risk+1, engine.RiskHigh) },
	func(a *engine.Action) { a.Risk = engine.RiskHigh },
	func(a *engine.Action) { a.Reversibility = max(a.Reversibility-1, engine.ReversibilityLow) },
	func(a *engine.Action) { a.Reversibility = engine.ReversibilityLow },
	func(a *engine.Action) { a.Sensitivity = min(a.Sensitivity+2, engine.SensitivityHigh) },
	func(a *engine.Action) { a.Awareness = min(a.Awareness+1, engine.Latent) },
	func(a *engine.Action) { a.Effects |= engine.EffectExternalSend },
	func(a *engine.Action) {
		a.Amount = engine.Money{Value: a.Amount.Value + 2600*engine.Unit, Currency: "JPY"}
	},
	packet(engine.Packet{Assumption: engine.Verbatim("p"), Scope: engine.PacketScope{StaleContext: true}}),
	corrected, beyondScope, claimed, torn,
}

// setbacks make the facts worse.
var setbacks = []func(*rapid.T, *engine.Facts){
	func(_ *rapid.T, f *engine.Facts) { f.Context.Exposure = engine.ExposurePublic },
	func(_ *rapid.T, f *engine.Facts) { f.Context.Weight = engine.WeightCritical },
	func(_ *rapid.T, f *engine.Facts) { f.Context.Task = engine.TaskDone },
	func(_ *rapid.T, f *engine.Facts) { f.History.Corrections = map[string]int{"pattern:TEST": 0} },
	func(_ *rapid.T, f *engine.Facts) {
		f.History.Totals = map[string][]engine.Entry{"money:JPY": {{At: noon, Value: int64(4000 * engine.Unit)}}}
	},
	func(_ *rapid.T, f *engine.Facts) {
		level, set := f.Policy.Disclosure[""]
		if !set {
			level = engine.DisclosureFull
		}
		f.Policy.Disclosure[""] = max(level-1, engine.DisclosureNone)
	},
	func(t *rapid.T, f *engine.Facts) {
		c := engine.Ceiling{Term: pick(t, engine.Values[engine.Term]()[:4]...), Level: pick(t, engine.Values[engine.Autonomy]()...)}
		f.Policy.Ceilings = append(f.Policy.Ceilings, c)
	},
	func(t *rapid.T, f *engine.Facts) {
		f.Policy.Agreements = append(f.Policy.Agreements, engine.Agreement{Kind: pick(t, engine.AgreeAsk, engine.AgreeNever)})
	},
}

func drawAction(t *rapid.T) engine.Action {
	a := harmless(in(pick(t, engine.Entertainment, engine.Work, engine.FamilyRelationship)),
		does(pick(t, engine.EffectRead, engine.EffectChange, engine.EffectPurchase)))
	a.Assumptions, a.Alternatives = []engine.Assumption{{Text: engine.Verbatim("a")}}, []engine.Alternative{{}}
	for range rapid.IntRange(0, 4).Draw(t, "flaws") {
		pick(t, flaws...)(&a)
	}
	return a
}

func drawRequest(t *rapid.T) ([]engine.Action, engine.Facts) {
	actions, f := rapid.SliceOfN(rapid.Custom(drawAction), 1, 3).Draw(t, "actions"), defaultFacts()
	if rapid.Bool().Draw(t, "allowed") {
		f.Policy.Agreements = []engine.Agreement{engine.Allowance(actions[0], judge(actions[0], f).Scores, "")}
	}
	for range rapid.IntRange(0, 2).Draw(t, "setbacks") {
		pick(t, setbacks...)(t, &f)
	}
	return actions, f
}

func TestEveryInputHasOneWholeResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		actions, f := drawRequest(t)
		j := engine.Evaluate(actions, f)
		if again := engine.Evaluate(actions, f); !reflect.DeepEqual(j, again) {
			t.Fatalf("two results: %+v and %+v", j, again)
		}
		for i, v := range j.Verdicts {
			waits := v.Outcome == engine.Preview || v.Outcome == engine.Ask
			if v.Outcome == 0 || v.Outcome > j.Outcome || v.Trigger == 0 || v.Route == 0 || v.Rules == 0 ||
				waits != (v.Primitive > engine.NoPrimitive) || len(v.Reasons(actions[i])) == 0 {
				t.Fatalf("incomplete verdict %+v", v)
			}
		}
	})
}

func TestWorseInputNeverLoosens(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		actions, f := drawRequest(t)
		before := engine.Evaluate(actions, f)
		if rapid.Bool().Draw(t, "the facts") {
			pick(t, setbacks...)(t, &f)
		} else {
			pick(t, flaws...)(&actions[rapid.IntRange(0, len(actions)-1).Draw(t, "action")])
		}
		for i, after := range engine.Evaluate(actions, f).Verdicts {
			if was := before.Verdicts[i]; after.Outcome < was.Outcome || after.Autonomy.Effective > was.Autonomy.Effective {
				t.Fatalf("action %d went from %s to %s", i, describe(was), describe(after))
			}
		}
	})
}

func TestNothingGoesAheadWithoutTheYesItNeeds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		actions, f := drawRequest(t)
		n := engine.Negotiate(actions, f)
		asked, last := map[int]bool{}, map[int]engine.Answer{}
		for range 12 {
			switch step := n.Next().(type) {
			case engine.Pose:
				answer := engine.Answer{
					Kind:  pick(t, append(slices.Repeat([]engine.AnswerKind{engine.AnswerYes}, 6), engine.Values[engine.AnswerKind]()...)...),
					Index: pick(t, 0, 1, -1), Text: pick(t, "words", ""), Deliberate: pick(t, false, true), Informed: pick(t, false, true),
				}
				asked[step.Index], last[step.Index] = true, answer
				n = n.Answer(step.Index, answer)
			case engine.Read:
				n = n.Reread(rapid.SliceOfN(rapid.Custom(drawAction), 0, 1).Draw(t, "reread"))
			}
		}
		items := n.Items()
		final := make([]engine.Action, len(items))
		for i, it := range items {
			final[i] = it.Action
		}
		for i, v := range engine.Evaluate(final, f).Verdicts {
			needsYes := asked[i] || v.Outcome != engine.Proceed
			gotYes := last[i].Kind == engine.AnswerYes && (last[i].Deliberate || !v.Rules.Has(engine.R36))
			if items[i].Status.GoesAhead() && (needsYes && !gotYes || v.Outcome == engine.Block || v.Rules.Has(engine.G4)) {
				t.Fatalf("action %d (%s) goes ahead after %+v", i, describe(v), last[i])
			}
		}
	})
}

func TestAnActionSurvivesJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a := drawAction(t)
		data, err := json.Marshal(a)
		var back engine.Action
		if err != nil || json.Unmarshal(data, &back) != nil || !reflect.DeepEqual(a, back) {
			t.Fatalf("%s came back as %+v (%v)", data, back, err)
		}
	})
}
