package policy

import (
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// layers are the texts of the files; an empty one is not written.
type layers struct{ system, added, person, service, project string }

func write(t testing.TB, path, content string) string {
	t.Helper()
	if content == "" {
		return ""
	}
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func (l layers) sources(t testing.TB) Sources {
	dir := t.TempDir()
	file := func(name, content string) string { return write(t, filepath.Join(dir, name), content) }
	file("repo/"+ProjectFile, l.project)
	return Sources{
		System: file("system.yaml", l.system), Added: file("added.yaml", l.added),
		Person: file("person.yaml", l.person), Service: file("service.yaml", l.service), Dir: filepath.Join(dir, "repo", "src"),
	}
}

func (l layers) load(t testing.TB) *Loaded {
	t.Helper()
	loaded, err := Load(l.sources(t))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func purchase(yen engine.Decimal) engine.Action {
	return engine.Action{
		Pattern: "BUY", Confidence: 90 * engine.Percent, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh, Domain: engine.Entertainment,
		Awareness: engine.Explicit, Effects: engine.EffectPurchase, Amount: engine.Money{Value: yen * engine.Unit, Currency: "JPY"},
	}
}

func outcome(p engine.Policy, actions ...engine.Action) engine.Outcome {
	return engine.Evaluate(actions, engine.Facts{Policy: p}).Outcome
}

func TestAuthority(t *testing.T) {
	const (
		low, high = "limits: {money: {JPY: 1000}}", "limits: {money: {JPY: 90000}}"
		ownHigh   = "limits: {patterns: [{pattern: BUY, money: {JPY: 90000}}]}"
		ownLow    = "limits: {patterns: [{pattern: BUY, money: {JPY: 1000}}]}"
		allow     = "agreements: [{kind: allow, domain: entertainment, effects: purchase, amount: 2000 JPY}]"
		sure      = "thresholds: {confident: 0.95}"
	)
	for name, c := range map[string]struct {
		layers
		yen     engine.Decimal
		want    engine.Outcome
		ignored int
	}{
		"the default holds":                        {layers{}, 8000, engine.Ask, 0},
		"the person lifts a default":               {layers{person: high}, 8000, engine.Proceed, 0},
		"a service lifts a default":                {layers{service: high}, 8000, engine.Proceed, 0},
		"a pattern's own limit lifts a default":    {layers{service: ownHigh}, 8000, engine.Proceed, 0},
		"a project lifts nothing":                  {layers{project: high}, 8000, engine.Ask, 1},
		"nor by a pattern":                         {layers{project: ownHigh}, 8000, engine.Ask, 1},
		"nor by merging with the person's":         {layers{person: ownLow, project: ownHigh}, 2000, engine.Ask, 1},
		"a project tightens":                       {layers{person: high, project: low}, 2000, engine.Ask, 0},
		"a project tightens the person's pattern":  {layers{person: ownHigh, project: low}, 2000, engine.Ask, 0},
		"a project's vain attempt holds nothing":   {layers{person: ownHigh, project: high}, 8000, engine.Proceed, 1},
		"the person cannot lift an outside limit":  {layers{system: low, person: high}, 2000, engine.Ask, 1},
		"nor escape it by a pattern":               {layers{system: low, person: ownHigh}, 2000, engine.Ask, 1},
		"nor lift an outside pattern":              {layers{system: ownLow, person: ownHigh}, 2000, engine.Ask, 1},
		"the person tightens an outside pattern":   {layers{system: ownHigh, person: low}, 2000, engine.Ask, 0},
		"added rules cannot lift the system's":     {layers{system: low, added: high}, 2000, engine.Ask, 1},
		"a service cannot lift the person's limit": {layers{person: low, service: high}, 2000, engine.Ask, 1},
		"nor by a pattern of its own":              {layers{person: low, service: ownHigh}, 2000, engine.Ask, 1},
		"a count is not escaped by a pattern": {
			layers{system: "limits: {counts: {purchase: 1}}", person: "limits: {patterns: [{effects: purchase, count: 99}]}"}, 1, engine.Ask, 1},
		"a dial cannot lift an outside ceiling":    {layers{system: "autonomy: suggest", person: "autonomy: auto"}, 1, engine.Block, 1},
		"the person's allowance answers R38":       {layers{system: sure, person: allow}, 2000, engine.Proceed, 0},
		"a service's does not answer theirs":       {layers{person: sure, service: allow}, 2000, engine.Preview, 0},
		"a project cannot allow":                   {layers{service: sure, project: allow}, 2000, engine.Preview, 1},
		"an outside ask beats the person's allow":  {layers{system: "agreements: [{kind: ask, effects: purchase}]", person: allow}, 1, engine.Ask, 0},
		"a service cannot lower a floor they set":  {layers{person: "domains: {entertainment: high}", service: "domains: {entertainment: low}"}, 1, engine.Ask, 1},
		"a service cannot drop required packets":   {layers{person: "packets: required", service: "packets: optional"}, 1, engine.Block, 1},
		"nor empty the effects that call for them": {layers{person: "packets: required", service: "heavy_effects: []"}, 1, engine.Block, 1},
	} {
		t.Run(name, func(t *testing.T) {
			loaded := c.load(t)
			if got := outcome(loaded.Policy, purchase(c.yen)); got != c.want || len(loaded.Ignored) != c.ignored {
				t.Errorf("got %v, ignoring %q; want %v and %d ignored", got, i18n.Printer{}.Sentences(loaded.Ignored), c.want, c.ignored)
			}
		})
	}
}

func TestALimitHoldsItsPeriod(t *testing.T) {
	p := layers{system: "limits: {money: {JPY: 1000}, repeats: 2}", person: "limits: {window: 1s, repeat_window: 1s}"}.load(t).Policy
	if p.Window != 24*time.Hour || p.RepeatWindow != 10*time.Minute {
		t.Errorf("the periods shrank to %v and %v", p.Window, p.RepeatWindow)
	}
}

func TestAProjectLoosensNoKnob(t *testing.T) {
	loaded := layers{project: `
thresholds: {doubtful: 0, confident: 0}
corrections: {penalty: 0, yeses: 1}
domains: {health: low, novel: low}
limits: {money: {JPY: 9999999, CHF: 10}, counts: {deploy: none}, window: 1s, repeats: none, repeat_window: 1s}
heavy_effects: []
propose_after: 1
calibrate_after: none
approvers: {anyone: unset}
`}.load(t)
	if changed := string(Marshal(loaded.Policy)); changed != "version: 1\nlimits:\n  money:\n    CHF: 0\ndomains:\n  novel: high\n" {
		t.Errorf("a project changed:\n%s", changed)
	}
	if len(loaded.Ignored) != 16 {
		t.Errorf("reported %d of 16 attempts", len(loaded.Ignored))
	}
}

func TestEveryProjectFileAboveCounts(t *testing.T) {
	s := layers{project: "autonomy: confirm"}.sources(t)
	write(t, filepath.Join(s.Dir, ProjectFile), "# nothing\n")
	link := filepath.Join(t.TempDir(), "link")
	if err := os.Symlink(s.Dir, link); err == nil {
		s.Dir = link
	}
	loaded, err := Load(s)
	if err != nil || len(loaded.Files) != 2 || outcome(loaded.Policy, purchase(1)) != engine.Ask {
		t.Errorf("got %+v, %v", loaded, err)
	}
}

func TestEachSettingNamesItsLayer(t *testing.T) {
	settings := layers{system: "packets: required", person: "\nautonomy: {work: confirm}", service: "propose_after: 9", project: "limits: {repeats: 2}"}.load(t).Settings()
	for key, want := range map[string]Layer{"packets": Outside, "autonomy.work": Person, "propose_after": Service, "limits.repeats": Project, "limits.window": Default} {
		i := slices.IndexFunc(settings, func(s Setting) bool { return s.Key == key })
		if i < 0 || settings[i].Layer != want || want == Person && settings[i].Line != 2 {
			t.Errorf("%s is not from the %s layer: %+v", key, want, settings)
		}
	}
}

func TestABrokenLayerStops(t *testing.T) {
	for content, want := range map[string]string{
		"threshold: {}":                                 ":2: threshold: unknown field “threshold”; did you mean “thresholds”?",
		"autonomy: {worj: auto}":                        "did you mean “work”?",
		"version: 2\nfuture: 1":                         "version 2 is newer",
		"limits: {money: {JPY: -1}}":                    "negative",
		"limits: {counts: {deploy: 0}}":                 "ambiguous",
		"limits: {window: 0s}":                          "more than 0",
		"limits: {patterns: [{pattern: X}]}":            "needs “money” or “count”",
		"thresholds: {doubtful: 0.9, confident: 0.5}":   "doubtful is above confident",
		"agreements: [{kind: allow, pattern: X}]":       "needs a domain and effects",
		"agreements: [{kind: ask, amount: 5 JPY}]":      "only an allow agreement",
		"approvers: {mum: hunter2}":                     "not an argon2id hash",
		"domains: {all: low}":                           "a domain's name",
		"packets: required\npackets: optional":          ":3: packets: duplicate key",
		"autonomy: [":                                   "not valid YAML",
		"commands: [{match: x, reversibility: medium}]": "“risk” is required",
	} {
		text := "# a comment\n" + content
		for _, l := range []layers{{system: text}, {added: text}, {person: text}, {service: text}, {project: text}} {
			_, err := Load(l.sources(t))
			if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ".yaml:") || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("%q: got %v, want %q", content, err, want)
			}
		}
	}
}

func TestOnlyUnnamedFilesMayBeAbsent(t *testing.T) {
	absent := filepath.Join(t.TempDir(), "absent.yaml")
	if _, err := Load(Sources{System: absent, Person: absent}); err != nil {
		t.Error(err)
	}
	for _, s := range []Sources{{Added: absent}, {Service: absent}, {Person: t.TempDir()}} {
		if _, err := Load(s); err == nil {
			t.Errorf("%+v loaded", s)
		}
	}
	t.Setenv("GATE_OUTSIDE_POLICY", absent)
	if s := Find("", "", ""); s.Added != absent || s.System != systemFile() {
		t.Errorf("the environment gave %+v", s)
	}
}

func TestApprovers(t *testing.T) {
	rule := "ceilings: [{level: confirm, approver: mum}]\n"
	loaded := layers{
		system:  rule + "approvers: {mum: '" + HashPassphrase("ｏｐｅｎ sesame") + "', dad: unset}",
		person:  "approvers: {mum: unset}",
		project: "ceilings: [{level: confirm, approver: dad}]",
	}.load(t)
	if !loaded.Verify("mum", "open sesame") || loaded.Verify("mum", "open") || loaded.Verify("dad", "") || loaded.Verify("nobody", "open sesame") {
		t.Error("only the outside passphrase should verify")
	}
	v := engine.Evaluate([]engine.Action{purchase(1)}, engine.Facts{Policy: loaded.Policy}).Verdicts[0]
	if !slices.Equal(v.Approvers, []string{"mum"}) || v.Autonomy.Outside != engine.Confirm {
		t.Errorf("got %+v", v)
	}
	if _, err := Parse("f", []byte(rule)); err == nil {
		t.Error("an unlisted approver was accepted")
	}
	if _, ok := parseHash("$argon2id$v=19$m=999999999,t=1,p=1$c2FsdHNhbHQ$c2FsdHNhbHRzYWx0c2FsdA"); ok {
		t.Error("a hash that would exhaust memory was accepted")
	}
}

func TestCommandsAnswerToTheLayersAbove(t *testing.T) {
	const scores = "commands: [{match: x, risk: low, reversibility: high, domain: information}]\n"
	all := layers{system: "agreements: [{kind: never, effects: deploy}]", person: scores + "limits: {counts: {publish: 2}}", service: scores, project: scores}.load(t).Commands
	if all[0].Guarded != engine.EffectDeploy || all[1].Guarded != engine.EffectDeploy|engine.EffectPublish || all[0].OnlyTightens || !all[2].OnlyTightens || all[0].Domain != "" {
		t.Errorf("got %+v", all)
	}
}

func version1(t testing.TB) *Loaded {
	loaded, err := Load(Sources{Service: "testdata/version1.yaml"})
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestVersion1(t *testing.T) {
	loaded := version1(t)
	p := loaded.Policy
	for name, holds := range map[string]bool{
		"thresholds":  p.Doubtful == 30*engine.Percent && p.Confident == 85*engine.Percent,
		"corrections": p.CorrectionPenalty == 25*engine.Percent && p.CorrectionYeses == 3,
		"domains":     p.Floors["travel"] == engine.SensitivityMedium && p.Floors[engine.Work] == engine.SensitivityMediumHigh,
		"money":       p.Money["JPY"] == 10000*engine.Unit && p.Money["CHF"] == 405*engine.Unit/10 && p.Money["USD"] == 50*engine.Unit,
		"counts":      p.Counts[engine.EffectFileDelete] == 50 && p.Counts[engine.EffectDeploy] == 0 && p.Repeats == 2,
		"periods":     p.Window == 48*time.Hour && p.RepeatWindow == 5*time.Minute,
		"patterns":    len(p.Limits) == 3 && !p.Limits[0].Shared && p.Limits[1].Count == 3 && p.Limits[2].Shared,
		"ceilings":    len(p.Ceilings) == 3 && p.Ceilings[1].Domain == "travel" && p.Ceilings[2].Term == engine.TermOutside,
		"disclosure":  p.Disclosure[engine.Health] == engine.DisclosureMinimal,
		"agreements":  len(p.Agreements) == 4 && p.Agreements[1].Session == "s1" && p.Agreements[2].Wild && !p.Agreements[3].Wild,
		"packets":     p.PacketsRequired && p.HeavyEffects == engine.EffectDeploy|engine.EffectFileDelete,
		"streaks":     p.TrustStreak == 7 && p.CalibrateAfter == 0,
		"commands":    len(loaded.Commands) == 1 && loaded.Commands[0].Effects == engine.EffectRead,
		"passphrase":  loaded.Verify("guardian", "open sesame"),
	} {
		if !holds {
			t.Errorf("%s were misread: %+v", name, p)
		}
	}
}

func TestMarshalReadsBack(t *testing.T) {
	if got := string(Marshal(engine.DefaultPolicy())); got != "version: 1\n" {
		t.Errorf("the defaults differ from themselves:\n%s", got)
	}
	p := version1(t).Policy
	again, err := Parse("saved", Marshal(p))
	if err != nil || !reflect.DeepEqual(again.Policy, p) {
		t.Errorf("got %v from:\n%s", err, Marshal(p))
	}
}

func FuzzParse(f *testing.F) {
	seed, _ := os.ReadFile("testdata/version1.yaml")
	f.Add(seed)
	for _, s := range []string{"", "[]", "domains: {x: }", "autonomy: {work: }", "limits: {money: {JPY: }, counts: {read: }}", "agreements: [~]", "approvers: {a: }"} {
		f.Add([]byte(s))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		loaded, err := Parse("f", data)
		if err != nil {
			return
		}
		loaded.Settings()
		saved := Marshal(loaded.Policy)
		again, err := Parse("saved", saved)
		if err != nil || outcome(again.Policy, purchase(500)) != outcome(loaded.Policy, purchase(500)) {
			t.Errorf("%v from:\n%s", err, saved)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	rules := func(n int) string {
		return "agreements:\n" + strings.Repeat("  - {kind: ask, command: 'git push *'}\n", n)
	}
	for _, size := range []struct {
		name string
		layers
	}{{"absent", layers{}}, {"rules=100", layers{person: rules(100)}}, {"rules=1000", layers{person: rules(1000)}}} {
		b.Run(size.name, func(b *testing.B) {
			s := size.sources(b)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Load(s); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestEitherSpellingIsReadButNotBoth(t *testing.T) {
	const never = "agreements: [{kind: never, effects: [purchase]}]\n"
	for _, stem := range []string{"system", "person", "repo/.gate"} {
		dir := t.TempDir()
		s := Sources{System: filepath.Join(dir, "system.yaml"), Person: filepath.Join(dir, "person.yaml"), Dir: filepath.Join(dir, "repo")}
		write(t, filepath.Join(dir, stem+".yml"), never)
		if loaded, err := Load(s); err != nil || outcome(loaded.Policy, purchase(1)) != engine.Block {
			t.Errorf("%s.yml is not in force: %v", stem, err)
		}
		long := filepath.Join(dir, stem+".yaml")
		if err := Edit(long, Agree(engine.Agreement{Kind: engine.AgreeAsk}), false); err != nil || ifPresent(long) != "" {
			t.Errorf("an edit did not go to %s.yml: %v", stem, err)
		}
		write(t, long, never)
		if _, err := Load(s); err == nil {
			t.Errorf("both spellings of %s pass", stem)
		}
	}
}

func TestABindingSurvivesTheFile(t *testing.T) {
	bound := func(branch string) engine.Action {
		a := purchase(1)
		a.Confidence, a.Binding = 60*engine.Percent, engine.Bind(map[engine.Facet]string{engine.FacetBranch: branch}, strings.ToUpper)
		return a
	}
	p := engine.DefaultPolicy()
	seen := engine.Evaluate([]engine.Action{bound("a")}, engine.Facts{Policy: p}).Verdicts[0].Scores
	p.Agreements = []engine.Agreement{engine.Allowance(bound("a"), seen, "")}
	loaded, err := Parse("policy.yaml", Marshal(p))
	if err != nil || outcome(loaded.Policy, bound("a")) != engine.Proceed || outcome(loaded.Policy, bound("b")) == engine.Proceed {
		t.Errorf("the binding is lost: %v\n%s", err, Marshal(p))
	}
}
