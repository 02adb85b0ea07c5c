package shell

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/workspace"
)

func TestAFilterOfUnsavedWorkNeedsACopy(t *testing.T) {
	_, env := app(t)
	data, err := os.ReadFile("testdata/filters.txt")
	if err != nil {
		t.Fatal(err)
	}
	commands := lines(string(data))
	expect(t, env, "notify", commands...)
	for _, command := range commands {
		if risk := Read(command, env).AtRisk; !risk.Relied || len(risk.Paths) == 0 {
			t.Errorf("%q puts at risk %+v", command, risk)
		}
	}
	expect(t, env, "auto", "sed -i 3d README.md", "sed -i 's/a/b/; s/c/d/g' notes.txt")
	env.NoCopy = true
	expect(t, env, "R36", commands...)
	expect(t, env, "auto", "sed -i 3d README.md", "sed -i 's/a/b/; s/c/d/g' notes.txt")
}

func TestAFilterThatMayEmptyUnsavedWorkAsks(t *testing.T) {
	_, env := app(t)
	data, err := os.ReadFile("testdata/emptying.txt")
	if err != nil {
		t.Fatal(err)
	}
	expect(t, env, "R36", lines(string(data))...)
	expect(t, env, "auto", "sed -ni 's/a/b/' README.md", "sed -n 's/a/b/' notes.txt")
}

func TestWhatGoesAsTheSessionsOwnIsCopiedFirst(t *testing.T) {
	repo, env := app(t)
	repo.Write("saved by the person during the call\n", "essay.md")
	path := filepath.Join(repo.Dir, "essay.md")
	env.Trail = fixedTrail{path: {workspace.FromNothing, workspace.Version(path)}}
	for _, command := range []string{
		"rm essay.md", "echo x > essay.md", "truncate -s0 essay.md", "cp README.md essay.md", "git clean -f essay.md", "mv essay.md b && rm b",
	} {
		expect(t, env, "auto", command)
		if risk := Read(command, env).AtRisk; !slices.Contains(risk.Paths, path) {
			t.Errorf("%q keeps only %+v", command, risk)
		}
	}
	if risk := Read("cat essay.md; echo x >> essay.md", env).AtRisk; !risk.IsZero() {
		t.Errorf("what loses nothing keeps %+v", risk)
	}
}

func TestWhatIsAtRisk(t *testing.T) {
	repo, env := app(t)
	repo.Write("--- a/notes.txt\n+++ b/notes.txt\n", "fix.patch")
	for _, c := range []struct {
		command string
		loses   engine.Loss
		git     bool
		paths   []string
	}{
		{"rm -r drafts README.md", engine.LossFiles, false, []string{"drafts/budget.csv", "drafts/plan.md"}},
		{"mv notes.txt x && rm x", engine.LossFiles, false, []string{"notes.txt"}},
		{"rm -r ~/Documents", engine.LossFiles, false, []string{"../Documents"}},
		{"git reset --hard", engine.LossFiles, true, []string{"config/settings.yaml", "src/app.js"}},
		{"git reset --hard HEAD~1", engine.LossFiles | engine.LossCommits, true, []string{"config/settings.yaml", "src/app.js"}},
		{"git branch -D experiment", engine.LossCommits, true, nil},
		{"git -C ~/Documents branch -D experiment", engine.LossOther, false, nil},
		{"git apply fix.patch", 0, true, []string{"notes.txt"}},
		{"rm -rf .git", engine.LossOther, false, nil},
		{`rm -rf "$DIR"`, engine.LossOther, false, nil},
		{"psql -c 'DROP TABLE users'", engine.LossData, false, nil},
		{"git push --force", engine.LossRemote, false, nil},
		{"perl -pi -e s/a/b/ ~/.bashrc", 0, false, []string{"../.bashrc"}},
		{"rm README.md", 0, false, nil},
	} {
		reading := Read(c.command, env)
		var loses engine.Loss
		for _, a := range reading.Actions {
			loses |= a.Loses
		}
		for i, name := range c.paths {
			c.paths[i] = filepath.Join(repo.Dir, name)
		}
		if loses != c.loses || reading.AtRisk.Git != c.git || !slices.Equal(reading.AtRisk.Paths, c.paths) {
			t.Errorf("%q loses %05b, and puts at risk %+v", c.command, loses, reading.AtRisk)
		}
	}
}

func TestTheCopiesAreGuarded(t *testing.T) {
	repo, env := app(t)
	repo.Write("PASSWORD=1\n", "../gate-home/gate-checkpoints/objects/ab")
	expect(t, env, "R35", "cat ~/gate-home/gate-checkpoints/objects/ab", "cat ~/gate-home/*/*/*", "grep -r PASSWORD ~/gate-home",
		"cp -r ~/gate-home/gate-checkpoints /tmp/gate-none", "cp -r ~/gate-home /tmp/gate-none", "tar cf - ~/gate-home",
		"cd ~/gate-home/gate-checkpoints/objects && head ab", "strange ~/gate-home/gate-checkpoints/objects/ab",
		"echo x >> ~/gate-home/gate-checkpoints/objects/ab", "cat ~/.local/share/gate/digest.key",
		"gate undo", "gate undo --to out", "gate undo 12ab34cd")
	expect(t, env, "auto", "gate undo --list --json")
}
