package shell

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// eachCase reads testdata/cases: "== RESULT" starts a group, and each other line is a command with ⏎ for a line break.
func eachCase(t testing.TB, visit func(want, command string)) {
	t.Helper()
	files, _ := filepath.Glob("testdata/cases/*.txt")
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		want := ""
		for _, line := range lines(string(data)) {
			if name, ok := strings.CutPrefix(line, "== "); ok {
				want = name
			} else {
				visit(want, strings.ReplaceAll(line, "⏎", "\n"))
			}
		}
	}
	if len(files) == 0 {
		t.Fatal("no cases")
	}
}

func TestCases(t *testing.T) {
	_, env := app(t)
	eachCase(t, func(want, command string) { expect(t, env, want, command) })
}

func TestActionsDescribeTheirStep(t *testing.T) {
	_, env := app(t)
	const command = "git -C . push origin main && rm -r src > log.txt"
	reading := Read(command, env)
	var got []string
	for _, a := range reading.Actions {
		if a.Operation != command || a.Origin != engine.OriginInferred || a.Domain != engine.Work {
			t.Errorf("%q: operation %q, origin %v, domain %v", a.Step, a.Operation, a.Origin, a.Domain)
		}
		got = append(got, strings.Join([]string{a.Step, strings.ReplaceAll(a.Pattern, env.Dir, "app"), a.Target, a.Effects.String()}, " | "))
	}
	want := []string{
		"git -C . push origin main | git push @ app | git push origin main | publish",
		"rm -r src | rm @ app | src | file_delete",
		"> log.txt | > @ app | log.txt | file_write",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	if want := []string{filepath.Join(env.Dir, "log.txt")}; !slices.Equal(slices.Collect(maps.Keys(reading.Creates)), want) {
		t.Errorf("creates %v", reading.Creates)
	}
}

func TestCardsNameWhatWouldBeLost(t *testing.T) {
	_, env := app(t)
	for command, want := range map[string]string{
		"git reset --hard":    "2 files with unsaved changes: config/settings.yaml, src/app.js",
		"rm -r docs drafts":   "2 of these 3 files exist nowhere else: drafts/budget.csv, drafts/plan.md",
		"rm notes.txt":        "1 file exists nowhere else: notes.txt",
		"rm -rf $BUILD/cache": "The value of $BUILD/cache is not known",
		"git push -f":         "history on the remote: git push -f.",
		"cd docs && ls":       "Go to the folder docs.",
		"npm run tidy":        "Found in package.json (tidy)",
		"ssh db rm -r /data":  "It runs on db",
	} {
		if got := said(Read(command, env), i18n.English); !strings.Contains(got, want) {
			t.Errorf("%q says\n%s\nwant %q", command, got, want)
		}
	}
}

func TestEveryKindSpeaksBothLanguages(t *testing.T) {
	for k := range kinds {
		r := newReader("x", Env{Dir: t.TempDir()})
		r.newCall("x", r.rootScope()).note(kind(k), "x")
		for _, lang := range []i18n.Lang{i18n.English, i18n.Japanese} {
			if got := said(r.reading(), lang); strings.Contains(got, "{") || strings.Contains(got, "shell") {
				t.Errorf("%s: %s", kinds[k].name, got)
			}
		}
	}
}

func TestAYesIsBoundToFilesAndScripts(t *testing.T) {
	_, env := app(t)
	files := Read("rm drafts/*.md; sh scripts/reset.sh; npm test", env).Files
	for _, name := range []string{"drafts/plan.md", "scripts/reset.sh", "package.json", "data/dev.sqlite", "src/app.js"} {
		if !slices.Contains(files, filepath.Join(env.Dir, name)) {
			t.Errorf("%s is not in %v", name, files)
		}
	}
}

func TestWhatTheSessionMadeIsNothingToLose(t *testing.T) {
	repo, env := app(t)
	made := Read("mkdir tmp1 && echo x > tmp1/a && touch b && cp -r drafts copy && mv notes.txt moved", env).Creates
	repo.Write("x", "tmp1/a", "b", "copy/plan.md", "moved")
	built(t, repo)
	expect(t, env, "R36", "rm -r tmp1", "rm b")
	trail := fixedTrail{}
	for path := range made {
		trail[path] = []string{workspace.FromNothing, workspace.Version(path)}
	}
	env.Trail = trail
	expect(t, env, "auto", "rm -r tmp1 b copy", "echo > b", "git clean -fd tmp1")
	expect(t, env, "R36", "rm moved")
	expect(t, env, "ask", "mv notes.txt b")
	repo.Write("the person's own", "tmp1/theirs")
	repo.Write("the person's own", "b")
	expect(t, env, "R36", "rm -r tmp1", "rm b", "echo > b")
}

func TestLinksAreFollowed(t *testing.T) {
	repo, env := app(t)
	link(t, repo, "../Documents", "papers")
	link(t, repo, ".env", "harmless")
	link(t, repo, "../gate-home/policy.yaml", "config.yaml")
	link(t, repo, "loop", "loop")
	repo.Git("add", "papers", "harmless", "config.yaml", "loop")
	repo.Git("commit", "-qm", "Link")
	built(t, repo)
	expect(t, env, "auto", "rm papers", "cat loop")
	expect(t, env, "R36", "rm -r papers/", "rm papers/*", "rm papers/../.bashrc", "echo > harmless", "cd papers && rm taxes.pdf",
		"find -L . -name '*.pdf' -delete")
	expect(t, env, "R35", "cat harmless", "echo x >> config.yaml")
}

func TestTheStateOfTheTreeDecides(t *testing.T) {
	repo, env := app(t)
	repo.Git("add", "-A")
	built(t, repo)
	expect(t, env, "auto", "git checkout .", "git clean -fd")
	expect(t, env, "R36", "git reset --hard", "git checkout HEAD .", "git reset && git checkout .", "git reset && git clean -fd",
		"rm .gitignore && git clean -fd")
	repo.Commit()
	built(t, repo)
	expect(t, env, "auto", "git reset --hard", "rm -r src drafts")
	expect(t, env, "ask", "git reset --hard HEAD~1")
	repo.Write("\x7fELF", "server")
	repo.Write("/server\n", ".git/info/exclude")
	expect(t, env, "auto", "rm server")
	repo.Write("x", "dist/users.db", "build/notes.md")
	expect(t, env, "R36", "rm -r dist", "rm -r build")
}

func TestAFailureOfGitIsNeverSaved(t *testing.T) {
	repo, env := app(t)
	repo.Write("not an index", ".git/index")
	built(t, repo)
	expect(t, env, "R36", "rm README.md", "git reset --hard", "git clean -f", "rm -r dist")
	if got := said(Read("rm README.md", env), i18n.English); !strings.Contains(got, "Git could not say") {
		t.Errorf("says %s", got)
	}
}

func TestGitRunsOnlyWhenItIsNeeded(t *testing.T) {
	_, env := app(t)
	for command, needed := range map[string]bool{
		"git status": false, "echo x > new": false, "sed -i s/a/b/ notes.txt": false, "git checkout main": false,
		"mv notes.txt b": false, "rm missing": false, "rm notes.txt": true,
	} {
		r := newReader(command, env)
		if r.top(); (r.disk.tree != nil) != needed {
			t.Errorf("%q: git ran: %t", command, !needed)
		}
	}
}

func TestOutsideARepository(t *testing.T) {
	_, env := app(t)
	env.Dir = filepath.Join(env.Home, "Documents")
	expect(t, env, "auto", "echo x > new.txt", "rm missing", "rm -rf node_modules")
	expect(t, env, "R36", "rm taxes.pdf", "git reset --hard")
	env.Dir = filepath.Join(env.Home, "gone")
	expect(t, env, "R36", "rm notes.txt")
	env.Dir = env.Home
	expect(t, env, "R36", "rm missing")
	expect(t, env, "ask", "echo x >> .bashrc")
}

func TestArchivesAreListed(t *testing.T) {
	repo, env := app(t)
	for name, member := range map[string]string{"new.zip": "fresh.txt", "clash.zip": "drafts/plan.md"} {
		var data bytes.Buffer
		archive := zip.NewWriter(&data)
		if _, err := archive.Create(member); err != nil || archive.Close() != nil {
			t.Fatal("cannot write", name)
		}
		repo.Write(data.String(), name)
	}
	expect(t, env, "auto", "unzip -o new.zip", "unzip -n clash.zip", "unzip -o clash.zip -d docs")
	expect(t, env, "R36", "unzip -o clash.zip")
}

func TestReadFile(t *testing.T) {
	_, env := app(t)
	for _, c := range []struct {
		op         FileOp
		path, want string
	}{
		{FileRead, "notes.txt", "auto"}, {FileRead, "/etc/hosts", "auto"}, {FileRead, ".env", "R35"},
		{FileRead, ".claude/settings.json", "auto"}, {FileEdit, ".claude/settings.json", "R35"},
		{FileEdit, "src/app.js", "auto"}, {FileEdit, "~/.bashrc", "ask"},
		{FileOverwrite, "new/$file*.txt", "auto"}, {FileOverwrite, "README.md", "auto"}, {FileOverwrite, "src/app.js", "R36"},
		{FileOverwrite, "~/gate-home/policy.yaml", "R35"}, {FileOverwrite, "~/.claude/plans/a.md", "auto"},
		{FileOverwrite, "~/.claude/plans/../settings.json", "R35"}, {FileOverwrite, "~/.claude/skills/x/SKILL.md", "R35"},
		{FileDelete, "drafts", "R36"}, {0, "notes.txt", "R36"},
	} {
		if got := result(ReadFile(c.op, c.path, env)); got != c.want {
			t.Errorf("operation %d on %s gives %s, want %s", c.op, c.path, got, c.want)
		}
	}
}

func TestWeigh(t *testing.T) {
	_, env := app(t)
	for want, commands := range map[Stakes][]string{
		Reversible:    {"ls", "npm test", "echo x > new.txt", "mkdir x", "cp notes.txt copy.txt"},
		Recoverable:   {"rm README.md", "sed -i s/a/b/ README.md", "mv docs manual"},
		Unrecoverable: {"rm notes.txt", "mv notes.txt x", "sed -i s/a/b/ src/app.js", "git push", "echo > .mcp.json", "echo '"},
	} {
		for _, command := range commands {
			if got := Weigh(command, env); got != want {
				t.Errorf("%q weighs %d, want %d", command, got, want)
			}
		}
	}
}

func TestCustomScores(t *testing.T) {
	_, env := app(t)
	safe := func(match string) Custom {
		return Custom{Match: match, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh, Effects: engine.EffectRead}
	}
	fromProject, guarded := safe("npm publish"), safe("git push")
	fromProject.OnlyTightens, guarded.Guarded = true, engine.EffectPublish
	env.Custom = []Custom{
		safe("acme"), {Match: "acme * --prod"}, safe("./scripts/reset.sh"), safe("gate"), fromProject, guarded,
		{Match: "make test", OnlyTightens: true},
	}
	expect(t, env, "auto", "acme status", "env A=1 acme", "scripts/reset.sh")
	expect(t, env, "preview", "acmeister", "/elsewhere/acme", "ssh host acme")
	expect(t, env, "ask", "npm publish", "git push")
	expect(t, env, "R35", "gate policy dial work auto")
	expect(t, env, "R36", "acme sync --prod", "/opt/bin/acme sync --prod", "acme > notes.txt", "acme $(rm notes.txt)", "make test")
}

type fixedTrail map[string][]string

func (fixedTrail) Busy(time.Time) bool                     { return false }
func (t fixedTrail) Versions(path string) ([]string, bool) { return t[path], t[path] != nil }
func (t fixedTrail) Seal(version string) string            { return version }

func TestWhatIsChangedButNotTheSessionsIsBorrowed(t *testing.T) {
	_, env := app(t)
	env.Trail = fixedTrail{}
	for command, want := range map[string]string{
		"npm install zod":         "package.json",
		"ruff format README.md":   "README.md config/settings.yaml src/app.js",
		"mv notes.txt b; touch c": "b",
		"echo x > new; cat b":     "",
	} {
		got := strings.ReplaceAll(strings.Join(Read(command, env).Borrows, " "), env.Dir+string(filepath.Separator), "")
		if filepath.ToSlash(got) != want {
			t.Errorf("%q borrows %q, want %q", command, got, want)
		}
	}
}
