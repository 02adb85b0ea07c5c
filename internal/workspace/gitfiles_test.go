package workspace

import (
	"bytes"
	"crypto/sha1"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/fixture"
)

func TestGitsFilesAreReadAsGitReadsThem(t *testing.T) {
	repo := fixture.App(t.TempDir())
	repo.Write("", "日本 語.txt", "a", "ab", "abc", "abcd", "abcde", "abcdef", "abcdefg", "abcdefgh")
	for _, c := range []struct {
		step                  string
		plainIndex, plainRefs bool
	}{
		{"add a", true, true}, {"reset", true, true}, {"add -N notes.txt", false, true}, {"add -A", true, true},
		{"commit -m all", true, true}, {"tag -a -m two v2", true, true}, {"branch fix/deep/one", true, true},
		{"pack-refs --all", true, true}, {"rm README.md", true, true}, {"commit -m less", true, true}, {"branch -D experiment", true, true},
		{"update-index --assume-unchanged Makefile", false, true}, {"update-index --no-assume-unchanged Makefile", true, true},
		{"update-index --split-index", false, true}, {"update-index --no-split-index", true, true},
		{"update-index --index-version 4", false, true}, {"symbolic-ref refs/heads/master refs/heads/main", false, false},
	} {
		if repo.Git(strings.Fields(c.step)...); repo.Err != nil {
			t.Fatal(repo.Err)
		}
		ask := func(args ...string) string {
			out, err := gitOnce(repo.Dir, args...)
			if err != nil {
				t.Fatal(err)
			}
			return out
		}
		names, ok := recordedIndex(repo.Dir)
		if want := slices.Collect(records(ask("ls-files", "-z"))); ok != c.plainIndex || ok && !slices.Equal(names, want) {
			t.Errorf("after %s, the index is %q, %t, want %q", c.step, names, ok, want)
		}
		_, ok = recordedRefs(repo.Dir, "refs/heads")
		refs, err := Refs(repo.Dir, true)
		refs = slices.DeleteFunc(refs, func(r Ref) bool { return r.Name == Stash })
		want := parseRefs(ask("for-each-ref", "--format=%(refname) %(objectname)", "refs/heads", "refs/tags"))
		if ok != c.plainRefs || err != nil || !slices.Equal(refs, want) {
			t.Errorf("after %s, the refs are %q, %t, %v, want %q", c.step, refs, ok, err, want)
		}
		// Once as the step before left things, and once after a look at this one.
		for range 2 {
			staged, err := StagedSince(repo.Dir, Head(repo.Dir))
			if want := slices.Collect(records(ask("diff", "--cached", "--name-only", "-z"))); err != nil || len(staged) != len(want) {
				t.Errorf("after %s, %q is staged, %v, want %q", c.step, staged, err, want)
			}
			if _, err := Load(repo.Dir); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestAnIndexThatIsCutShortIsLeftToGit(t *testing.T) {
	repo := fixture.App(t.TempDir())
	path := filepath.Join(repo.Dir, ".git", "index")
	whole, err := os.ReadFile(path)
	all, ok := recordedIndex(repo.Dir)
	if err != nil || !ok {
		t.Fatal(err, ok)
	}
	for end := range len(whole) - sha1.Size {
		sum := sha1.Sum(whole[:end])
		if err := os.WriteFile(path, append(bytes.Clone(whole[:end]), sum[:]...), 0o600); err != nil {
			t.Fatal(err)
		}
		if names, ok := recordedIndex(repo.Dir); ok && !slices.Equal(names, all) {
			t.Fatalf("%d bytes give %q", end, names)
		}
	}
}
