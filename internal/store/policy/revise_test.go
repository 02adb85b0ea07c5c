package policy

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
)

func TestReviseChangesOnlyWhatDiffers(t *testing.T) {
	const source = `# Head.
version: 1

thresholds:
    # Low on purpose.
    confident: 0.75 # sure
    doubtful:   0.3

autonomy: {work: notify, pets: confirm}
limits:
  patterns:
    - {pattern: FOOD, money: {JPY: 3000}, count: 2} # food
agreements:
  # Vets.
  - kind: ask # always
    pattern: VET
  - {kind: never, pattern: SELL}
`
	path, domains := filepath.Join(t.TempDir(), "policy.yaml"), map[engine.Domain]engine.Sensitivity{"pets": engine.SensitivityHigh}
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	var want engine.Policy
	err := Revise(path, domains, func(p engine.Policy) engine.Policy {
		p.Confident, p.Floors["pets"], p.Money["JPY"] = 70*engine.Percent, engine.SensitivityLow, 9000*engine.Unit
		p.Disclosure[engine.Work] = engine.DisclosureModerate
		p.Agreements[0].Kind, p.Agreements = engine.AgreeNever, p.Agreements[:1]
		p.Limits[0].Money["JPY"] = 4000 * engine.Unit
		p.Ceilings[0].Level, p.Ceilings[1].Term = engine.Confirm, engine.TermPerson
		want = p
		return p
	})
	data, _ := os.ReadFile(path)
	got, parseErr := ParseKnowing(domains, path, data)
	if err != nil || parseErr != nil || string(Marshal(got.Policy)) != string(Marshal(want)) {
		t.Fatalf("%v, %v:\n%s", err, parseErr, data)
	}
	for _, kept := range []string{
		"# Head.\nversion: 1\n\n", "    # Low on purpose.\n    confident: 0.7 # sure\n    doubtful:   0.3\n\n", "# food", "# Vets.", "never # always",
	} {
		if !strings.Contains(string(data), kept) {
			t.Errorf("no %q in:\n%s", kept, data)
		}
	}
}
