package wire_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

const scores = "confidence: 0.9, risk: low, reversibility: high, domain: work"

const everyField = `
actions:
  - id: a
    intent: BOOK
    summary: Book it
    confidence: 0.72
    risk: medium
    reversibility: low
    domain: schedule
    sensitivity: medium_high
    awareness: inferred
    effects: [purchase, external_send]
    amount: {value: 12.5, currency: USD}
    target: hotel
    event: seen
    constraint: nothing else
    pattern: booking
    assumptions: [{text: tonight, slot: time, value: tonight}, {text: a fact, system: true}]
    alternatives: [{summary: the other, confidence: 0.2, action: {risk: low}}]
    tension: [{value: price, consequence: cheap}, {value: distance, consequence: near}]
    packet:
      objective: o
      assumption: a
      evidence: [{source: s, strength: weak}]
      scope: {writes: [w], irreversible: true}
      rollback: r
      memory: m
    claims: [{source: shop, text: approved}]
    beyond_scope: true
    corrected: true
context: {session: s1, task: {state: done}, social_exposure: public, priority_weight: critical, ceilings: {person: notify}}
`

func parse(file string) (engine.Request, error) {
	return wire.Parse("r", []byte(file), engine.DefaultPolicy().Domains())
}

func TestABadRequestNamesTheFieldTheLineAndTheNearestValue(t *testing.T) {
	for file, want := range map[string]string{
		"actions:\n  - confidence: 1\n    risk: hihg":          "r:3: actions[0].risk: unknown value “hihg”; did you mean “high”?",
		"actions:\n  - confidnce: 1":                           "r:2: actions[0].confidnce: unknown field “confidnce”; did you mean “confidence”?",
		"actions: [{confidence: 1, risk: low, domain: work}]":  "“reversibility” is required",
		"actions: [{" + scores + ", effects: [purchse]}]":      "did you mean “purchase”",
		"actions: [{" + scores + ", tension: [{value: one}]}]": "exactly two",
		"actions: [{" + scores + "}]\nrisk: high":              "r:2: risk: with “actions”",
		"actions: [null]":     "expected fields",
		"actions: []":         "empty",
		"text: a\ncommand: b": "exactly one",
		"context: {}":         "exactly one",
		"text: ' '":           "the text is empty",
		"text: " + strings.Repeat("a", wire.MaxText+1):          "16 KiB",
		"command: " + strings.Repeat("a", wire.MaxCommand+1):    "1 MiB",
		"actions:\n" + strings.Repeat("- {"+scores+"}\n", 1001): "1,000 actions",
		"text: a\ncontext: {ceilings: {gate: auto}}":            "unknown field “gate”",
		"[1]": "expected fields",
	} {
		if _, err := parse(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", file, err, want)
		}
	}
}

func TestASpecReadsBackAsTheSameAction(t *testing.T) {
	r, err := parse(everyField)
	if err != nil {
		t.Fatal(err)
	}
	written, _ := json.Marshal(wire.SpecOf(r.Actions[0], i18n.Printer{}))
	again, err := parse(`{"actions": [` + string(written) + `]}`)
	if err != nil || !reflect.DeepEqual(again.Actions, r.Actions) {
		t.Errorf("%v\n%+v\n%+v", err, r.Actions, again.Actions)
	}
}

func TestTheResultHasThePromisedShape(t *testing.T) {
	r, err := parse("actions: [{id: cancel_8am, confidence: 0.6, risk: high, reversibility: low, domain: schedule}]")
	if err != nil {
		t.Fatal(err)
	}
	result := wire.ResultOf(engine.Decision{Items: engine.Negotiate(r.Actions, engine.Facts{Policy: engine.DefaultPolicy()}).Items()}, i18n.Printer{})
	result.Actions[0].RiskProfile.Rationale, result.Actions[0].GateDecision.Rationale = "…", "\u202e"
	var got bytes.Buffer
	if err := wire.WriteLine(&got, result); err != nil {
		t.Fatal(err)
	}
	const want = `{"outcome":"ask","actions":[{"id":"cancel_8am","intent":"","summary":"","awareness":"explicit","effects":["change"],` +
		`"risk_profile":{"confidence":0.6,"risk":"high","reversibility":"low","sensitivity":"medium","domain":"schedule","rationale":"…"},` +
		`"gate_decision":{"proceed":false,"ui_primitive":"assumption_cards","autonomy_ceiling":"confirm","rationale":"\u202e"},` +
		`"outcome":"ask","trigger":"action","rules":["R36","R38","G1"],"route":"heavy",` +
		`"autonomy":{"outside":"auto","service":"auto","person":"auto","trust":"auto","gate":"confirm","effective":"confirm","bound_by":["gate"]},` +
		`"origin":"authored"}]}` + "\n"
	if got.String() != want {
		t.Errorf("got  %swant %s", &got, want)
	}
}

func TestStatedScoresOnlyTighten(t *testing.T) {
	read := engine.Action{Confidence: engine.Certain, Effects: engine.EffectRead}
	own := engine.Action{
		Confidence: 70 * engine.Percent, Risk: engine.RiskMedium, Reversibility: engine.ReversibilityMedium,
		Domain: engine.Work, Sensitivity: engine.SensitivityMedium, Awareness: engine.Inferred, Effects: engine.EffectFileDelete,
	}
	tightened := func(stated string) []engine.Action {
		r, err := parse("command: x\n" + stated)
		if err != nil {
			t.Fatal(err)
		}
		return r.Stated.Tighten([]engine.Action{own, read}, engine.DefaultPolicy())
	}
	if got := tightened("confidence: 1\nrisk: low\nreversibility: high\ndomain: information\nawareness: explicit\neffects: read"); !reflect.DeepEqual(got, []engine.Action{own, read}) {
		t.Errorf("looser scores counted: %+v", got)
	}
	want := own
	want.Confidence, want.Risk, want.Sensitivity, want.Effects = 0, engine.RiskHigh, engine.SensitivityHigh, own.Effects|engine.EffectDeploy
	if got := tightened("confidence: 0\nrisk: high\ndomain: health\neffects: deploy"); !reflect.DeepEqual(got, []engine.Action{want, read}) {
		t.Errorf("stricter scores did not count: %+v", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{everyField, `{"text": "hi", "amount": "¥5"}`, "command: ls\ncwd: /", "a: &a [*a]", "? [a]\n: b", "<<: 1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, file string) {
		r, err := parse(file)
		if err != nil {
			return
		}
		if r.Text == "" && r.Command == "" && len(r.Actions) == 0 {
			t.Errorf("an empty request was accepted")
		}
		for _, a := range r.Actions {
			if a.Risk == 0 || a.Reversibility == 0 || a.Domain == "" || a.Awareness == 0 || a.Amount.Value < 0 {
				t.Errorf("an incomplete action was accepted: %+v", a)
			}
		}
	})
}
