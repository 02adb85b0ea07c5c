package specimens_test

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/specimens"
)

var languages = []i18n.Lang{i18n.English, i18n.Japanese}

const harmless = "{confidence: 0.9, risk: low, reversibility: high, domain: information"

func parse(t *testing.T, source string) specimens.Specimen {
	t.Helper()
	all, err := specimens.Parse("scene.yaml", []byte(source), engine.DefaultPolicy())
	if err != nil {
		t.Fatalf("%v\n%s", err, source)
	}
	return all[0]
}

func run(s specimens.Specimen) specimens.Run {
	return specimens.Runner{Policy: engine.DefaultPolicy()}.Run(s)
}

func failures(r specimens.Run) []specimens.Check {
	var failed []specimens.Check
	for _, result := range r.Results {
		failed = append(failed, slices.DeleteFunc(slices.Clone(result.Checks), specimens.Check.Holds)...)
	}
	return failed
}

func TestEveryBuiltInSpecimenHolds(t *testing.T) {
	names := map[string]bool{}
	for _, s := range specimens.BuiltIn() {
		if names[s.Name] {
			t.Errorf("two specimens are called %s", s.Name)
		}
		names[s.Name] = true
		for _, lang := range languages {
			r := specimens.Runner{Policy: engine.DefaultPolicy(), Lang: lang}.Run(s)
			if !r.Holds() {
				t.Errorf("%s in %s: %+v", s.Name, lang, failures(r))
			}
			if slices.ContainsFunc(r.Results, func(r specimens.Result) bool { return len(r.Checks) == 0 }) {
				t.Errorf("%s has a step that expects nothing", s.Name)
			}
		}
	}
	for name := range strings.FieldsSeq(`tired three-actions timer family sold-out somewhere-close cheap-or-near hotel
		message dinner-guests new-hobby misread-before table-for-four nineteen-fixes gone-quiet cheap-flight top-ups
		shop-says-approved readme-says-deploy guardian repositioning`) {
		if !names[name] {
			t.Errorf("%s is missing", name)
		}
	}
}

func TestBuiltInSpecimensAreInBothLanguages(t *testing.T) {
	var walk func(name string, v reflect.Value)
	walk = func(name string, v reflect.Value) {
		switch {
		case !v.IsValid() || !v.CanInterface():
		case v.Type() == reflect.TypeFor[engine.Text]():
			text := v.Interface().(engine.Text)
			if len(text.Forms) == 1 || strings.Contains(text.Words, " ") {
				t.Errorf("%s: %+v is in one language", name, text)
			}
		case v.Kind() == reflect.Pointer:
			walk(name, v.Elem())
		case v.Kind() == reflect.Struct:
			for i := range v.NumField() {
				walk(name, v.Field(i))
			}
		case v.Kind() == reflect.Slice, v.Kind() == reflect.Array:
			for i := range v.Len() {
				walk(name, v.Index(i))
			}
		}
	}
	for _, s := range specimens.BuiltIn() {
		if len(s.Title.Forms) != 2 || len(s.Story.Forms) != 2 {
			t.Errorf("%s needs a title and a story in both languages", s.Name)
		}
		walk(s.Name, reflect.ValueOf(s))
	}
}

func TestADifferenceNamesTheActionAndTheLine(t *testing.T) {
	r := run(parse(t, "actions:\n- "+harmless+", id: a}\n- "+harmless+", id: b}\nexpect:\n- proceed\n- id: b\n  rules: [G1, R36]\n- ask\n"))
	want := []specimens.Check{
		{Action: "b", Field: "rules", Want: "R36 G1", Got: "R39", Line: 7},
		{Field: "action", Want: "#3", Got: "none", Line: 8},
	}
	if got := failures(r); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestMemoryCarriesFromStepToStep(t *testing.T) {
	payment := "actions: [" + harmless + ", effects: purchase, amount: 3000 JPY}]\n"
	for name, source := range map[string]string{
		"a total expires":       payment + "steps: [{expect: proceed}, {after: 23h, expect: ask}, {after: 2h, expect: proceed}]",
		"only a yes resets it":  payment + "steps: [{expect: proceed}, {answers: [no]}, {expect: ask, answers: [yes]}, {expect: proceed}]",
		"earlier spending":      payment + "earlier: {spent: 2000 JPY}\nexpect: {adjustments: money_total}",
		"earlier sends":         "actions: [" + harmless + ", effects: publish}]\nearlier: {times: 2}\nexpect: {adjustments: repeat}",
		"a correction is kept":  "actions: [" + harmless + ", pattern: p, awareness: latent, assumptions: [x]}]\nsteps: [{answers: [{answer: reject, choice: 1}, no]}, {expect: {rules: [R34, R38, R41]}}]",
		"a standing yes":        "actions: [{confidence: 0.6, risk: low, reversibility: high, domain: work}]\nsteps: [{expect: preview, answers: [{answer: yes, standing: session}]}, {expect: proceed}]",
		"an answer ends a lull": "actions: [" + harmless + "}]\nsteps: [{context: {task: {state: done}}, answers: [timeout]}, {expect: ask, answers: [yes]}, {expect: proceed}]",
	} {
		if r := run(parse(t, source)); !r.Holds() {
			t.Errorf("%s: %+v", name, failures(r))
		}
	}
}

func TestAnAnswerThatCannotBeGivenFails(t *testing.T) {
	r := run(parse(t, "actions: ["+harmless+", awareness: latent}]\nanswers: [{answer: priority, choice: 1}]"))
	if got := failures(r); len(got) != 1 || got[0].Field != "answer" {
		t.Errorf("got %+v", got)
	}
}

// byLength is sure of short sentences only.
type byLength struct{}

func (byLength) Read(_ context.Context, r engine.Request) (engine.Reading, error) {
	a := engine.Action{Confidence: engine.Certain, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh, Domain: engine.Work,
		Awareness: engine.Explicit}
	if len(r.Text) > 5 {
		a.Confidence /= 2
	}
	return engine.Reading{Actions: []engine.Action{a}}, nil
}

func (r byLength) Revise(ctx context.Context, _ engine.Request, edit engine.Edit) ([]engine.Action, error) {
	reading, err := r.Read(ctx, engine.Request{Text: edit.Text})
	return reading.Actions, err
}

func TestBareInputIsReadInEachLanguageGiven(t *testing.T) {
	s := parse(t, "input: {en: hello, ja: こんにちは}\nexpect: proceed")
	got := failures(specimens.Runner{Policy: engine.DefaultPolicy(), Reader: byLength{}}.Run(s))
	if want := []specimens.Check{{Lang: "ja", Field: "outcome", Want: "proceed", Got: "preview", Line: 2}}; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
	if !run(s).Holds() {
		t.Error("with no reader given, the built-in one did not read it")
	}
}

func TestMistakesAreReportedWithTheirLine(t *testing.T) {
	for source, want := range map[string]string{
		"input: hi\nexpect: {outcome: aks}":               `scene.yaml:2: expect.outcome: unknown value “aks”; did you mean “ask”?`,
		"input: hi\nexpcet: ask":                          `scene.yaml:2: expcet: unknown field`,
		"version: 2\nnovelty: 1":                          "version 2 is newer",
		"title: x":                                        "give “input”, “actions” or both",
		"input: hi\nsteps: []":                            "scene.yaml:2: steps: give at least one step",
		"input: hi\nexpect: ask\nsteps: [{}]":             "scene.yaml:2: expect: this belongs inside",
		"input: hi\nrepeat: 999999999":                    "over the limit of 1000 steps",
		"input: hi\nearlier: {times: 999999999}":          "over the limit",
		"input: hi\nanswers: [priority]":                  "“choice” is required",
		"input: hi\npolicy:\n  thresholds: {confidnt: 1}": "scene.yaml:3:",
		"actions: [" + harmless + "x}]":                   "did you mean “information”",
		"# nothing":                                       "it is empty",
	} {
		if _, err := specimens.Parse("scene.yaml", []byte(source), engine.DefaultPolicy()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestLoadKeepsTheGoodFilesOfAFolder(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"a.yaml": "input: one\n---\ninput: two", "sub/b.YML": "input: three", "bad.yaml": "input: [", ".#a.yaml": "[", "notes.txt": "[",
		"policy.yaml": "thresholds: {confident: 0.7}",
	} {
		path := filepath.Join(dir, name)
		_ = os.MkdirAll(filepath.Dir(path), 0o755)
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for _, file := range specimens.Load(dir, engine.DefaultPolicy()) {
		if file.Err != nil {
			got = append(got, "!"+filepath.Base(file.Path))
		}
		for _, s := range file.Specimens {
			got = append(got, s.Name)
		}
	}
	if !slices.Equal(got, []string{"a", "a-2", "!bad.yaml", "b"}) {
		t.Errorf("got %v", got)
	}
}

func TestEveryBuiltInStepSurvivesSaving(t *testing.T) {
	for _, s := range specimens.BuiltIn() {
		for i, result := range run(s).Results {
			for _, lang := range languages {
				if len(result.Actions) == 0 {
					continue
				}
				draft := draftOf(i18n.New(lang).Text(s.Steps[i].Input), result)
				data, err := draft.Encode(lang)
				if err != nil {
					t.Fatal(err)
				}
				again := run(parse(t, string(data)))
				if !again.Holds() || again.Outcome() != engine.Evaluate(result.Actions, result.Facts).Outcome {
					t.Errorf("%s step %d: %+v\n%s", s.Name, i+1, failures(again), data)
				}
			}
		}
	}
}

func TestSaveNeverOverwrites(t *testing.T) {
	result := run(specimens.BuiltIn()[0]).Results[0]
	draft := draftOf("../I'm: \x1b[2J\u0085\u007f 1.0 疲れた", result)
	dir := filepath.Join(t.TempDir(), "new")
	for _, want := range []string{"im-2j-1-0-疲れた.yaml", "im-2j-1-0-疲れた-2.yaml"} {
		if path, err := draft.Save(dir, i18n.Japanese); err != nil || path != filepath.Join(dir, want) {
			t.Fatalf("got %s, %v", path, err)
		}
	}
	files := specimens.Load(dir, engine.DefaultPolicy())
	if len(files) != 2 || files[0].Err != nil || files[0].Specimens[0].Steps[0].Input.Words != draft.Turns[0].Input {
		t.Errorf("got %+v", files)
	}
}

func FuzzParse(f *testing.F) {
	files, _ := filepath.Glob("scenes/*.yaml")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		all, err := specimens.Parse("fuzz.yaml", data, engine.DefaultPolicy())
		if err != nil {
			return
		}
		for _, r := range (specimens.Runner{Policy: engine.DefaultPolicy(), Reader: byLength{}}).RunAll(all) {
			if len(r.Results) == 0 || r.Outcome() == 0 {
				t.Error("a specimen came to nothing")
			}
		}
	})
}

func TestVersionOneKeepsItsMeaning(t *testing.T) {
	file := specimens.Load("testdata/version-1.yaml", engine.DefaultPolicy())[0]
	if file.Err != nil {
		t.Fatal(file.Err)
	}
	r := specimens.Runner{Policy: engine.DefaultPolicy(), Reader: keepsCards{}}.Run(file.Specimens[0])
	if !r.Holds() || len(r.Results) != 4 || len(r.Results[2].Checks) != 11 || len(r.Results[3].Shown) != 6 {
		t.Errorf("%d steps, with these differences: %+v", len(r.Results), failures(r))
	}
}

// keepsCards takes every edit as a new summary and nothing more.
type keepsCards struct{ byLength }

func (keepsCards) Revise(_ context.Context, _ engine.Request, edit engine.Edit) ([]engine.Action, error) {
	edit.Action.Summary = engine.Verbatim(edit.Text)
	return []engine.Action{edit.Action}, nil
}

func draftOf(input string, r specimens.Result) specimens.Draft {
	turn := specimens.Turn{Input: input, Actions: r.Actions, Facts: r.Facts}
	return specimens.Draft{Turns: []specimens.Turn{turn}, Runner: specimens.Runner{Policy: engine.DefaultPolicy()}}
}

func TestASavedSceneGoesOnTestingThePolicy(t *testing.T) {
	result := run(parse(t, `
policy: {domains: {medicine: high}}
actions: [{confidence: 0.95, risk: low, reversibility: high, domain: medicine}]`)).Results[0]
	draft := draftOf("", result)
	draft.Runner.Policy = result.Facts.Policy
	data, err := draft.Encode(i18n.English)
	all, parseErr := specimens.Parse("", data, draft.Runner.Policy)
	if err != nil || parseErr != nil || !draft.Runner.Run(all[0]).Holds() {
		t.Fatalf("%v, %v:\n%s", err, parseErr, data)
	}
	draft.Runner.Policy.Floors["medicine"] = engine.SensitivityLow
	if draft.Runner.Run(all[0]).Outcome() != engine.Proceed {
		t.Errorf("it hides the looser policy:\n%s", data)
	}
}

func TestASavedConversationKeepsItsWordsAndWhatShouldHappen(t *testing.T) {
	runner := specimens.Runner{Policy: engine.DefaultPolicy(), Reader: byLength{}}
	draft := specimens.Draft{Title: "Three turns", Story: "A story.", Runner: runner}
	for _, r := range runner.Run(parse(t, "steps: [{input: hello}, {input: hi}, {input: hey}]")).Results {
		draft.Turns = append(draft.Turns, specimens.Turn{Input: r.Request.Text, Actions: r.Actions, Facts: r.Facts})
	}
	draft.Turns[1].Want = specimens.Want{Outcome: engine.Block}
	draft.Turns[2].Actions[0].Risk = engine.RiskHigh
	data, err := draft.Encode(i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	s := parse(t, string(data))
	wrong := failures(runner.Run(s))
	if len(s.Steps[0].Actions) != 0 || len(s.Steps[2].Actions) != 1 || len(wrong) != 1 || wrong[0].Want != "block" || s.Story.IsZero() {
		t.Errorf("%+v in:\n%s", wrong, data)
	}
}
