package brief_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/test/fixture"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// open returns a Gate, and a project on branch feat/x.
func open(tb testing.TB) (*gate.Gate, string) {
	home := tb.TempDir()
	tb.Setenv("HOME", home)
	tb.Setenv("GATE_HOME", filepath.Join(home, "gate"))
	repo := fixture.New(filepath.Join(home, "app"))
	repo.Write("saved\n", "src/app.js", "src/billing/tax.js", "tests/login.test.js", "apps/api/api.go", "apps/api/api_test.go",
		"migrations/old/001.sql", "migrations/010_base.sql", "a1.js", "a2.js", "a3.js", "a4.js", "a5.js")
	repo.Write(`{"scripts": {"test": "jest", "build": "tsc"}}`, "package.json")
	repo.Commit()
	repo.Git("remote", "add", "origin", "https://git.example.com/app.git")
	repo.Git("switch", "-qc", "feat/x")
	repo.Write("unsaved\n", "notes.txt", "draft.txt")
	check(tb, repo.Err)
	g, err := gate.Open(gate.Options{Dir: repo.Dir})
	check(tb, err)
	tb.Cleanup(func() { check(tb, g.Close()) })
	g.Policy.Counts = nil
	return g, repo.Dir
}

func request(session, dir, call string) engine.Request {
	r := engine.Request{Command: call, Cwd: dir, Context: engine.Context{Session: session}}
	if path, edits := strings.CutPrefix(call, "edit "); edits {
		r.Command, r.Call = "", &engine.Call{Name: "Edit", Kind: engine.CallEdit, Subject: path}
	}
	return r
}

func resultOf(d engine.Decision) string {
	some := func(is func(engine.Item) bool) bool { return slices.ContainsFunc(d.Items, is) }
	switch {
	case some(func(it engine.Item) bool { return it.Action.Bearing.SendsBack() }):
		return "back"
	case d.Outcome == engine.Proceed && some(func(it engine.Item) bool { return it.Verdict.Ordered && it.Verdict.Lifted != 0 }):
		return "ordered"
	case d.Outcome == engine.Proceed:
		return "fine"
	case some(func(it engine.Item) bool { return it.Action.Bearing.Unasked }):
		return "unasked"
	case some(func(it engine.Item) bool { return it.Verdict.Trigger == engine.TriggerScope }):
		return "scope"
	}
	return "asks"
}

func TestCases(t *testing.T) {
	g, dir := open(t)
	data, err := os.ReadFile("testdata/cases.txt")
	check(t, err)
	session, said := "0", ""
	for n, line := range strings.Split(strings.ReplaceAll(string(data), "\r", ""), "\n") {
		switch want, call, _ := strings.Cut(line, " "); want {
		case "#":
		case "":
			session = fmt.Sprint(n)
		case ">":
			said = call
			check(t, g.Hear(t.Context(), session, dir, strings.ReplaceAll(call, `\n`, "\n")))
		default:
			d, err := g.Decide(t.Context(), request(session, dir, call))
			check(t, err)
			if got := resultOf(d); got != want {
				t.Errorf("line %d: after %q, %s: got %s, want %s", n+1, said, call, got, want)
			}
		}
	}
}

func TestTurnsThatComeWithARequestOnlyTighten(t *testing.T) {
	g, dir := open(t)
	for turn, want := range map[string]string{"push it": "asks", "don't push": "back", "fix the footer": "unasked"} {
		r := request("", dir, "git push")
		r.Context.Turns = []string{turn}
		d, err := g.Evaluate(t.Context(), r)
		if check(t, err); resultOf(d) != want {
			t.Errorf("%q: got %s, want %s", turn, resultOf(d), want)
		}
	}
}

func TestACallerCannotBringItsOwnOrder(t *testing.T) {
	g, dir := open(t)
	actions := shell.Read("git push", shell.Env{Dir: dir}).Actions
	actions[0].Bearing.Order = "push it"
	d, err := g.Evaluate(t.Context(), engine.Request{Actions: actions, Cwd: dir})
	if check(t, err); resultOf(d) != "asks" {
		t.Errorf("got %s", resultOf(d))
	}
}

func TestAnAllowAgreementOutlastsSilenceAndYieldsToALimit(t *testing.T) {
	g, dir := open(t)
	first, err := g.Evaluate(t.Context(), request("s", dir, "git push"))
	check(t, err)
	g.Policy.Agreements = append(g.Policy.Agreements, engine.Allowance(first.Items[0].Action, first.Items[0].Verdict.Scores, ""))
	for _, step := range [][2]string{{"fix the footer", "fine"}, {"don't push", "back"}, {"", "asks"}} {
		if step[0] != "" {
			check(t, g.Hear(t.Context(), "s", dir, step[0]))
		}
		d, err := g.Decide(t.Context(), request("s", dir, "git push"))
		if check(t, err); resultOf(d) != step[1] {
			t.Errorf("%v: got %s", step, resultOf(d))
		}
	}
}

func TestOnlySomeEditsLoosen(t *testing.T) {
	read := func(words string) *brief.Turn { return new(brief.Read(infer.New(), words, "")) }
	before := brief.After(engine.Brief{}, 0, *read("Commit it. Don't push."), time.Time{})
	for name, c := range map[string]struct {
		edit brief.Edit
		want string
	}{
		"add a limit":   {brief.Edit{Add: read("don't touch the tests")}, "false"},
		"say it again":  {brief.Edit{Add: read("do not push")}, "false"},
		"lift an order": {brief.Edit{Lift: 1}, "false"},
		"lift a limit":  {brief.Edit{Lift: 2}, "true"},
		"add an order":  {brief.Edit{Add: read("open a PR")}, "true"},
		"narrow it":     {brief.Edit{Lift: 2, Add: read("never push to main")}, "true"},
		"no such entry": {brief.Edit{Lift: 9}, "refused"},
		"no meaning":    {brief.Edit{Lift: 2, Add: read("thanks")}, "refused"},
	} {
		after, err := c.edit.Apply(before, engine.TaskOpen, time.Time{})
		_, _, loosens := brief.Changes(before, after)
		if got := cmp.Or(map[bool]string{true: "refused"}[err != nil], fmt.Sprint(loosens)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestPlainBansBecomeAgreementsOfTheirProject(t *testing.T) {
	g, dir := open(t)
	const notes = "# Rules\n- **Never** run `git stash`.\n- Don't push unless I ask.\n- Do not edit `migrations/`.\n- Use tabs.\n" +
		"- Don't use global variables.\n```\nnever commit\n```\n"
	for _, root := range []string{"/elsewhere", dir} {
		for _, ban := range brief.Bans(infer.New(), notes, root) {
			g.Policy.Agreements = append(g.Policy.Agreements, ban.Agreements...)
		}
		for call, want := range map[string]engine.AgreementKind{
			"git stash push": engine.AgreeNever, "git push": engine.AgreeAsk, "edit migrations/010_base.sql": engine.AgreeNever,
			"git commit -am x": 0, "edit src/app.js": 0, "cat migrations/010_base.sql": 0,
		} {
			d, err := g.Evaluate(t.Context(), request("", dir, call))
			check(t, err)
			if got := cmp.Or(d.Items[0].Verdict.Agreement, &engine.Agreement{}).Kind; got != want && root == dir || got != 0 && root != dir {
				t.Errorf("%s, banned in %s: got %q, want %q", call, root, got, want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("/a:b-c \"x y\" 「」 don't touch ./ * -- İ.txt, and `rm -rf ~`", "git push -u; rm -r . > x")
	f.Fuzz(func(_ *testing.T, words, command string) {
		b := brief.After(engine.Brief{}, 0, brief.Read(infer.New(), words, ""), time.Time{})
		brief.Hold(b, brief.Call{Actions: shell.Read(command, shell.Env{Dir: os.DevNull}).Actions})
	})
}

func BenchmarkHold(b *testing.B) {
	_, dir := open(b)
	const said = "Fix the typo in the footer. Don't touch the tests or the docs. No new dependencies. Never run git stash. Commit and push."
	held := brief.After(engine.Brief{}, 0, brief.Read(infer.New(), said, dir), time.Time{})
	call := brief.Call{Actions: shell.Read("sed -i s/a/b/ src/app.js && git commit -am x && git push", shell.Env{Dir: dir}).Actions, Dir: dir}
	for b.Loop() {
		brief.Hold(held, call)
	}
}

func BenchmarkRead(b *testing.B) {
	var long strings.Builder
	for i := 0; long.Len() < 16<<10; i++ {
		fmt.Fprintf(&long, "Make the list on page %d load faster, and keep its header as it is.\n", i)
	}
	for name, words := range map[string]string{"usual": "Fix the login bug, then commit and push. Don't touch the tests.", "16KiB": long.String()} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				brief.Read(infer.New(), words, "")
			}
		})
	}
}

func TestALimitOnAPartOfAFileGoesByWhatAnEditReplaces(t *testing.T) {
	g, dir := open(t)
	for i, c := range []struct{ said, file, old, new, want string }{
		{"Leave the version as is.", "package.json", `"version": "1",`, `"version": "2",`, "back"},
		{"Leave the version as is.", "package.json", "\"version\": \"1\",\n\"a\": 1", "\"version\": \"1\",\n\"a\": 2", "fine"},
		{"Leave the version as is.", "src/app.js", "print(version)", "log(version)", "fine"},
		{"don't change the function signatures in src/app.js", "src/app.js", "function f(a)", "function f(a, b)", "back"},
		{"don't change the function signatures in src/app.js", "src/app.js", "return 1", "return 2", "fine"},
		{"don't change the function signatures in src/app.js", "a1.js", "function f(a)", "function f(a, b)", "fine"},
	} {
		r := request(fmt.Sprint(i), dir, "edit "+c.file)
		r.Call.Edits = []engine.Replacement{{Old: c.old, New: c.new}}
		check(t, g.Hear(t.Context(), r.Context.Session, dir, c.said))
		d, err := g.Evaluate(t.Context(), r)
		if check(t, err); resultOf(d) != c.want {
			t.Errorf("%+v: got %s", c, resultOf(d))
		}
	}
}

func TestALimitOutlastsAnyNumberOfEntries(t *testing.T) {
	g, dir := open(t)
	check(t, g.Hear(t.Context(), "s", dir, "Don't push."))
	for i := range 70 {
		check(t, g.Hear(t.Context(), "s", dir, fmt.Sprintf("Don't touch src/page%d.js", i)))
	}
	for _, call := range []string{"git push", "edit src/page0.js", "edit src/page69.js"} {
		d, err := g.Evaluate(t.Context(), request("s", dir, call))
		if check(t, err); resultOf(d) != "back" {
			t.Errorf("%s: got %s", call, resultOf(d))
		}
	}
}

func TestALimitBetweenTwoLongPastesIsHeard(t *testing.T) {
	g, dir := open(t)
	paste := "```\n" + strings.Repeat("at main.run(main.go:12)\n", 5000) + "```\n"
	check(t, g.Hear(t.Context(), "s", dir, paste+"Don't push.\n"+paste))
	d, err := g.Evaluate(t.Context(), request("s", dir, "git push"))
	if check(t, err); resultOf(d) != "back" {
		t.Errorf("got %s", resultOf(d))
	}
}
