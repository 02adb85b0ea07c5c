package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/test/fixture"
)

func app(t testing.TB) (*fixture.Repo, Env) {
	t.Helper()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	repo := fixture.App(home)
	built(t, repo)
	return repo, Env{Dir: repo.Dir, Home: home, Protected: []string{filepath.Join(home, "gate-home")}}
}

func built(t testing.TB, repo *fixture.Repo) {
	t.Helper()
	if repo.Err != nil {
		t.Fatal(repo.Err)
	}
}

func link(t testing.TB, repo *fixture.Repo, target, name string) {
	t.Helper()
	if err := os.Symlink(target, filepath.Join(repo.Dir, name)); err != nil {
		t.Skip("no symbolic links here:", err)
	}
}

// results are the rows of the table in docs/commands.md, from loosest to strictest.
var results = []string{"auto", "notify", "preview", "ask", "R35", "R36", "R37"}

// result names the strictest verdict that the default policy gives a reading.
func result(reading engine.Reading) string {
	strictest := 0
	for _, v := range engine.Evaluate(reading.Actions, engine.Facts{Policy: engine.DefaultPolicy()}).Verdicts {
		name := v.Outcome.String()
		if v.Outcome == engine.Proceed {
			name = v.Autonomy.Effective.String()
		}
		strictest = max(strictest, slices.Index(results, name))
		for _, rule := range []engine.Rule{engine.R35, engine.R36, engine.R37} {
			if v.Rules.Has(rule) {
				strictest = max(strictest, slices.Index(results, rule.String()))
			}
		}
	}
	return results[strictest]
}

// said returns every sentence of a reading.
func said(reading engine.Reading, lang i18n.Lang) string {
	p := i18n.New(lang)
	var lines []string
	for _, a := range reading.Actions {
		lines = append(lines, p.Text(a.Summary))
		for _, card := range a.Assumptions {
			lines = append(lines, p.Text(card.Text))
		}
	}
	return strings.Join(lines, "\n")
}

func expect(t *testing.T, env Env, want string, commands ...string) {
	t.Helper()
	for _, command := range commands {
		if reading := Read(command, env); result(reading) != want {
			t.Errorf("%.200q gives %s, want %s\n%.600s", command, result(reading), want, said(reading, i18n.English))
		}
	}
}
