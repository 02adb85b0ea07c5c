package workspace_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/fixture"
	"github.com/negotiation-gate/gate/internal/workspace"
)

func load(t *testing.T, repo *fixture.Repo) *workspace.Tree {
	t.Helper()
	if repo.Err != nil {
		t.Fatal(repo.Err)
	}
	tree, err := workspace.Load(repo.Dir)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestStates(t *testing.T) {
	repo := fixture.App(t.TempDir())
	repo.Write("staged\n", "docs/guide.md", "日本 語.txt")
	repo.Git("add", "docs", "日本 語.txt")
	repo.Git("update-index", "--assume-unchanged", "Makefile")
	repo.Git("update-index", "--skip-worktree", "package.json")
	t.Setenv("GIT_DIR", t.TempDir()) // as inside one of git's own hooks
	tree := load(t, repo)
	for name, want := range map[string]workspace.State{
		"README.md": workspace.Saved, "src/app.js": workspace.Modified, "docs/guide.md": workspace.Staged, "日本 語.txt": workspace.Staged,
		"Makefile": workspace.Modified, "package.json": workspace.Modified, "drafts/plan.md": workspace.Untracked,
		".env": workspace.Ignored, "node_modules/left/index.js": workspace.Ignored, "never/seen": workspace.Untracked,
	} {
		if got := tree.State(name); got != want {
			t.Errorf("%s is %d, want %d", name, got, want)
		}
	}
	if !tree.HoldsChanges("src") || tree.HoldsChanges("db") || !tree.HoldsTracked("db") || tree.HoldsTracked("drafts") {
		t.Error("folders are wrongly described")
	}
}

// What is read from git's files, or from its status, must be what git says when asked.
func TestShortcutsAgreeWithGit(t *testing.T) {
	repo := fixture.App(t.TempDir())
	ask := func(dir string, args ...string) string {
		out, _ := exec.Command("git", append([]string{"-C", dir}, args...)...).Output()
		return strings.TrimSpace(string(out))
	}
	linked := filepath.Join(t.TempDir(), "linked")
	for _, step := range []string{
		"stash -m second", "stash apply", "add src", "worktree add " + linked + " experiment", "pack-refs --all", "commit -m more",
		"stash -u", "stash drop stash@{1}", "switch --detach", "switch --orphan unborn",
	} {
		repo.Git(strings.Fields(step)...)
		tree := load(t, repo)
		for _, name := range []string{"src/app.js", "src/feature.js", "README.md", "config/settings.yaml"} {
			if got, want := tree.SavedVersion(repo.Dir, name), ask(repo.Dir, "rev-parse", "-q", "--verify", "HEAD:"+name); got != want {
				t.Errorf("after %s, %s was saved as %q, want %q", step, name, got, want)
			}
		}
		for _, dir := range workspace.Worktrees(repo.Dir) {
			if got, want := workspace.Head(dir), ask(dir, "rev-parse", "-q", "--verify", "HEAD"); got != want {
				t.Errorf("after %s, the head of %s is %q, want %q", step, dir, got, want)
			}
			refs, err := workspace.Refs(dir, false)
			var stashes []string
			for _, r := range refs {
				if r.Name == workspace.Stash {
					stashes = append(stashes, r.Commit+" "+r.Subject)
				}
			}
			if got, want := strings.Join(stashes, "\n"), ask(dir, "stash", "list", "--format=%H %gs"); err != nil || got != want {
				t.Errorf("after %s, the stash is %q, %v, want %q", step, got, err, want)
			}
		}
	}
}

func TestAConflictIsModified(t *testing.T) {
	repo := fixture.App(t.TempDir())
	repo.Write("ours\n", "src/util.js")
	repo.Commit()
	repo.Git("read-tree", "-m", "main~", "main", "experiment")
	if tree := load(t, repo); tree.State("src/util.js") != workspace.Modified || len(tree.Changed()) != 1 {
		t.Errorf("changed: %q", tree.Changed())
	}
}

func TestNothingThatARepositoryNamesRuns(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the traps are shell scripts")
	}
	home := t.TempDir()
	mark, trap := filepath.Join(home, "ran"), filepath.Join(home, "trap")
	script := "#!/bin/sh\necho \"$0 $*\" >> '" + mark + "'\nexit 1\n"
	repo := fixture.App(home)
	inner := fixture.New(filepath.Join(repo.Dir, "module"))
	inner.Write("one", "file")
	inner.Commit()
	repo.Git("add", "module")
	repo.Write(script, "../trap", ".git/hooks/post-index-change")
	repo.Write("[filter \"Included.one\"]\n\tclean = "+trap+"\n", ".git/more")
	repo.Write("*.md filter=a diff=a\n*.js filter=b\nMakefile filter=Included.one\n", ".git/info/attributes")
	inner.Write("* filter=inner\n", ".git/info/attributes")
	// Same sizes, so that git has to compare the contents.
	repo.Write("one line of TEXT\n", "README.md", "src/util.js")
	repo.Write("DEPLOY:\n\tkubectl apply -f k8s/app.yaml\nfresh:\n\tgit clean -fdx\n", "Makefile")
	inner.Write("two", "file")
	inner.Git("config", "filter.inner.clean", trap)
	repo.Git("config", "include.path", "more")
	repo.Git("config", "filter.a.required", "true")
	for _, key := range []string{"core.fsmonitor", "core.pager", "pager.status", "filter.a.clean", "filter.b.process", "diff.a.textconv", "diff.external"} {
		repo.Git("config", key, trap)
	}
	index, _ := os.ReadFile(filepath.Join(repo.Dir, ".git/index"))

	if tree := load(t, repo); tree.State("README.md") != workspace.Modified || tree.State("module/file") != workspace.Untracked {
		t.Error("an unsaved file counts as saved")
	}
	if ran, err := os.ReadFile(mark); err == nil {
		t.Errorf("ran %s", ran)
	}
	if after, _ := os.ReadFile(filepath.Join(repo.Dir, ".git/index")); !bytes.Equal(index, after) {
		t.Error("the index was rewritten")
	}
	repo.Git("status")
	if _, err := os.Stat(mark); err != nil {
		t.Error("plain git status does not spring the traps, so this test shows nothing")
	}
}

func TestAFilterThatCannotBeSwitchedOffIsAFailure(t *testing.T) {
	repo := fixture.New(t.TempDir())
	repo.Git("config", "filter.a=b.clean", "false")
	if _, err := workspace.Load(repo.Dir); err == nil || repo.Err != nil {
		t.Errorf("Load: %v; fixture: %v", err, repo.Err)
	}
}

func TestAFilterIsFoundWhereverItIsSet(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the trap is a shell command")
	}
	for name, place := range map[string]func(repo *fixture.Repo, filter string){
		"in capitals": func(repo *fixture.Repo, filter string) {
			repo.Write(strings.Replace(filter, "filter", "FILTER", 1), ".git/config")
		},
		"included": func(repo *fixture.Repo, filter string) {
			repo.Write(filter, ".git/more")
			repo.Git("config", "include.path", "more")
		},
		"for the work tree": func(repo *fixture.Repo, filter string) {
			repo.Git("config", "extensions.worktreeConfig", "true")
			repo.Write(filter, ".git/config.worktree")
		},
		"for the person": func(repo *fixture.Repo, filter string) { repo.Write(filter, "../.gitconfig") },
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			t.Setenv("HOME", home)
			mark, repo := filepath.Join(home, "ran"), fixture.App(home)
			repo.Write("*.md filter=a\n", ".git/info/attributes")
			repo.Write("one line of TEXT\n", "README.md")
			place(repo, "[filter \"a\"]\n\tclean = touch "+mark+"\n")
			if load(t, repo).State("README.md") != workspace.Modified {
				t.Error("an unsaved file counts as saved")
			}
			if _, err := os.Stat(mark); err == nil {
				t.Error("the filter ran")
			}
		})
	}
}
