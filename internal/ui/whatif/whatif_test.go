package whatif_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/specimens"
)

var english = i18n.New(i18n.English)

// scenes returns every action of every built-in specimen, and by name its last step.
func scenes() (all []whatif.Scene, last map[string]whatif.Scene) {
	last = map[string]whatif.Scene{}
	for _, run := range (specimens.Runner{Policy: engine.DefaultPolicy()}).RunAll(specimens.BuiltIn()) {
		for _, r := range run.Results {
			last[run.Specimen.Name] = whatif.Scene{Actions: r.Actions, Facts: r.Facts, Selected: r.Deciding()}
			for i := range r.Actions {
				all = append(all, whatif.Scene{Actions: r.Actions, Facts: r.Facts, Selected: i})
			}
		}
	}
	return all, last
}

func verdict(s whatif.Scene) engine.Verdict {
	return engine.Evaluate(s.Actions, s.Facts).Verdicts[s.Selected]
}

func TestTurnUndoAndReset(t *testing.T) {
	_, named := scenes()
	s := named["somewhere-close"]
	once := whatif.Tuning{}.Turn(s, whatif.Confidence, 1)
	if k := once.Knob(s, whatif.Confidence); !k.Changed || english.Text(k.Value) != "0.60" || english.Text(k.Was) != "0.58" {
		t.Errorf("got %+v", k)
	}
	if back := once.Turn(s, whatif.Confidence, -1); back.Len() != 0 {
		t.Error("a knob turned back still counts as changed")
	}
	twice := once.Turn(s, whatif.Confident, -4)
	if got := verdict(twice.Apply(s)).Outcome; got != engine.Proceed {
		t.Errorf("got %v", got)
	}
	if !twice.Undo().Same(once) || twice.Reset().Len() != 0 || !twice.Reset().Undo().Same(twice) {
		t.Error("undo or reset lost its place")
	}
	if kept := twice.ForNewScene(); kept.Len() != 1 || kept.Policy(engine.DefaultPolicy()).Confident != 60*engine.Percent || kept.Undo().CanUndo() {
		t.Error("a new scene should keep the threshold alone")
	}
}

func TestACeilingCanBeRaisedAsWellAsLowered(t *testing.T) {
	_, named := scenes()
	for name, id := range map[string]whatif.ID{"guardian": whatif.OutsideCeiling, "timer": whatif.AutonomyDial} {
		s := named[name]
		if got := verdict(whatif.Tuning{}.Turn(s, id, 3).Apply(s)).Outcome; got != engine.Proceed {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestLevers(t *testing.T) {
	_, named := scenes()
	for name, want := range map[string][]string{
		"somewhere-close": {"Proceeds at confidence 0.80.", "Proceeds with “sure from” at 0.58."},
		"misread-before":  {"Proceeds at confidence 1.00.", "Proceeds with corrected before at no."},
		"message":         {"No confidence is enough: it cannot be undone.", "Proceeds with reversibility at medium."},
		"top-ups":         {"No confidence is enough: the risk is high.", "Proceeds with amount at ¥499.", "Proceeds with “money limit” at ¥5,001."},
		"cheap-flight":    {"No confidence is enough: an agreement stands in the way.", "No score or setting here is enough"},
		"guardian":        {"No confidence is enough: an outside rule holds it.", "Asks with outside ceiling at confirm."},
		"tired":           {"No confidence is enough: nobody asked for it.", "Becomes a preview with awareness at inferred, “domain's floor” at medium-high."},
	} {
		levers := whatif.Levers(named[name])
		for i, sentence := range want {
			if got := english.Text(levers[i].Text); !strings.HasPrefix(got, sentence) {
				t.Errorf("%s: got %q, want %q", name, got, sentence)
			}
		}
	}
}

// Whatever is turned, each claim on the screen must be what the engine says.
func TestEveryTuningTellsTheTruth(t *testing.T) {
	all, _ := scenes()
	fresh, _ := scenes()
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.IntRange(0, len(all)-1).Draw(t, "scene")
		s, tuning := all[at], whatif.Tuning{}
		for range rapid.IntRange(0, 6).Draw(t, "turns") {
			knobs := tuning.Knobs(s)
			k := knobs[rapid.IntRange(0, len(knobs)-1).Draw(t, "knob")]
			tuning = tuning.Set(s, k.ID, rapid.IntRange(0, k.Stops-1).Draw(t, "stop"))
		}
		tuned := tuning.Apply(s)
		if !reflect.DeepEqual(s, fresh[at]) {
			t.Fatal("the untuned scene was changed")
		}
		v := verdict(tuned)
		var texts []engine.Text
		for _, rung := range whatif.Ladder(tuned) {
			if texts = append(texts, rung.Name, rung.Why); rung.Matched != v.Rules.Has(rung.Rule) {
				t.Fatalf("%v is wrong", rung.Rule)
			}
		}
		for _, lever := range whatif.Levers(tuned) {
			got := verdict(tuning.Pull(s, lever).Apply(s)).Outcome
			if texts = append(texts, lever.Text); lever.Outcome != 0 && (got != lever.Outcome || got == v.Outcome) {
				t.Fatalf("%q gives %v", english.Text(lever.Text), got)
			}
		}
		for _, k := range tuning.Knobs(s) {
			texts = append(texts, k.Label, k.Hint, k.Value, k.Group.Label())
		}
		if said := english.Sentences(texts); strings.Contains(said, "ladder.") || strings.Contains(said, "knob.") || strings.Contains(said, "{") {
			t.Fatalf("a message is missing: %s", said)
		}
		saved, err := policy.Parse("tuned.yaml", policy.Marshal(tuned.Facts.Policy))
		if err != nil {
			t.Fatal(err)
		}
		if tuned.Facts.Policy = saved.Policy; verdict(tuned).Outcome != v.Outcome {
			t.Fatal("the saved policy judges differently")
		}
	})
}

func TestKnobsWithNoAction(t *testing.T) {
	s := whatif.Scene{Facts: engine.Facts{Policy: engine.DefaultPolicy()}}
	tuning := whatif.Tuning{}.Turn(s, whatif.Risk, 1).Turn(s, whatif.AutonomyDial, -2)
	if p := tuning.Policy(engine.DefaultPolicy()); tuning.Len() != 1 || len(p.Ceilings) != 1 || p.Ceilings[0].Level != engine.Confirm {
		t.Errorf("got %+v", p.Ceilings)
	}
	if slices.ContainsFunc(tuning.Knobs(s), func(k whatif.Knob) bool { return k.Group == whatif.GroupAction }) || whatif.Levers(s) != nil {
		t.Error("there is no action to speak of")
	}
}

func TestThePlaneFollowsThePolicy(t *testing.T) {
	plane := whatif.Plane{Policy: engine.DefaultPolicy(), Reversibility: engine.ReversibilityHigh, Sensitivity: engine.SensitivityLow}
	letters := func(r engine.Risk) (s string) {
		for _, v := range plane.Row(r, 10) {
			s += string("?.pAB"[v.Outcome])
		}
		return s
	}
	if low, high := letters(engine.RiskLow), letters(engine.RiskHigh); low != "AAAApppp.." || high != "AAAAAAAAAA" {
		t.Errorf("got %s and %s", low, high)
	}
	if plane.Policy.Confident = 60 * engine.Percent; letters(engine.RiskMedium) != "AAAApp...." {
		t.Errorf("got %s", letters(engine.RiskMedium))
	}
	for column := range 30 {
		if got := whatif.Column(whatif.Edge(column, 30), 30); got != column {
			t.Errorf("column %d starts in column %d", column, got)
		}
	}
}

func BenchmarkKnobsLadderAndLevers(b *testing.B) {
	_, named := scenes()
	s := named["tired"]
	for b.Loop() {
		whatif.Tuning{}.Knobs(s)
		whatif.Ladder(s)
		whatif.Levers(s)
	}
}
