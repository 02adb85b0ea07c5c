//go:build unix

package checkpoint

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/test/fixture"
)

type scratch struct {
	testing.TB
	*Store
	home, dir string
}

func newScratch(t testing.TB) scratch {
	t.Helper()
	home, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", filepath.Join(home, ".config"))
	s := scratch{t, Open(filepath.Join(home, "store"), engine.DefaultPolicy().Retention), home, filepath.Join(home, "app")}
	s.IsOutput = func(_, name string, _, _ bool) bool { return strings.HasPrefix(name, "node_modules") }
	s.must(os.Mkdir(s.dir, 0o755))
	return s
}

func (s scratch) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// sh runs one of the test's own scripts in the scratch project.
func (s scratch) sh(script string) string {
	s.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Env = s.dir, []string{"HOME=" + s.home, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1",
		"GIT_AUTHOR_NAME=t", "GIT_AUTHOR_EMAIL=t@example.com", "GIT_COMMITTER_NAME=t", "GIT_COMMITTER_EMAIL=t@example.com"}
	out, err := cmd.CombinedOutput()
	if err != nil {
		s.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

// picture describes every name, mode, content and link in a folder, outside .git.
func (s scratch) picture(dir string) map[string]string {
	s.Helper()
	all := map[string]string{}
	s.must(filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() == ".git" && path != dir || entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		info, err := entry.Info()
		content, _ := os.ReadFile(path)
		if target, notLink := os.Readlink(path); notLink == nil {
			content = []byte(target)
		}
		all[path[len(dir):]] = fmt.Sprintf("%v %q", info.Mode(), content)
		return err
	}))
	return all
}

func (s scratch) same(want, got map[string]string) {
	s.Helper()
	for name := range maps.Keys(want) {
		if got[name] != want[name] {
			s.Errorf("%q is %.80s, want %.80s", name, got[name], want[name])
		}
	}
}

func (s scratch) whole() Order {
	return Order{AtRisk: engine.AtRisk{Around: []string{s.dir}}, Reason: BeforeTask, Project: s.dir}
}

func (s scratch) loss(names ...string) Order {
	o := Order{Reason: BeforeLoss, Project: s.dir}
	for _, name := range names {
		o.Paths = append(o.Paths, filepath.Join(s.dir, name))
	}
	return o
}

func (s scratch) keep(o Order) *Checkpoint {
	s.Helper()
	c, cover, err := s.Take(o)
	if err != nil || c == nil || !cover.Whole() {
		s.Fatalf("took %v, %+v: %v", c, cover, err)
	}
	return c
}

func (s scratch) undo(id string) Restored {
	s.Helper()
	c, err := s.Compare(id)
	s.must(err)
	restored, err := s.Restore(c.Checkpoint, c.Changes)
	s.must(err)
	if after, _ := s.Compare(id); len(after.Changes) > 0 || after.NoGit {
		s.Errorf("still differs: %+v", after.Changes)
	}
	return restored
}

func (s scratch) count(folder string) int {
	entries, _ := os.ReadDir(s.path(folder))
	return len(entries)
}

const workInProgress = `
git init -q -b main; mkdir -p src private/deep node_modules/x; printf '.env\nnode_modules/\n*.sqlite\n' > .gitignore
for f in saved edited staged both removed gone tool 'a[1]'; do echo $f > "src/$f"; done; chmod +x src/tool; ln -s saved src/link
git add -A; git commit -qm one
echo 2 >> src/edited; echo 2 >> src/staged; echo 2 >> src/both; echo new > src/added; git add src/staged src/both src/added
echo 3 >> src/both; git rm -q src/removed; rm src/gone
echo KEY=1 > .env; chmod 600 .env; head -c 70000 /dev/urandom > dev.sqlite; : > empty; ln -s nowhere dangling; ln -s ../src private/src
echo a > private/deep/plan; chmod 700 private; echo b > ./-rf; echo c > 'two
lines'; echo d > '日本語 "x" \'; echo e > node_modules/x/index.js; echo f > "$(printf 'latin\351')" || true`

func TestDestructiveScriptsAreUndoneByteForByte(t *testing.T) {
	for _, script := range []string{
		"rm -rf ./* .env",
		"git reset -q --hard; git clean -qfdx",
		"git stash -qa; git stash drop -q",
		"find . -path ./.git -prune -o -type f -exec sh -c ': > \"$1\"' _ {} ';'",
		"chmod -R 777 src private; chmod 644 .env; git reset -q",
		"rm dangling empty src/link; echo x > dangling; ln -s .env empty; echo y > src/link",
	} {
		t.Run(script, func(t *testing.T) {
			s := newScratch(t)
			s.sh(workInProgress)
			const state = "git ls-files --stage; git diff --cached"
			before, index, repository := s.picture(s.dir), s.sh(state), s.picture(filepath.Join(s.dir, ".git"))
			c := s.keep(s.whole())
			if !maps.Equal(repository, s.picture(filepath.Join(s.dir, ".git"))) {
				t.Error("taking a checkpoint wrote to .git")
			}
			needless := func(f File) bool {
				return slices.Contains([]string{"saved", "index.js"}, filepath.Base(string(f.Path)))
			}
			if slices.ContainsFunc(c.Kept, needless) {
				t.Errorf("it holds saved files or build output: %+v", c.Kept)
			}
			s.sh(script)
			s.undo(c.ID)
			after := s.picture(s.dir)
			if strings.HasPrefix(script, "chmod") {
				// Of a saved file's mode, git knows only whether it can be run.
				maps.DeleteFunc(before, func(name, _ string) bool {
					return slices.Contains([]string{"/src/saved", "/src/tool", "/src/a[1]"}, name)
				})
			}
			if s.same(before, after); s.sh(state) != index {
				t.Errorf("the index is\n%s\nwant\n%s", s.sh(state), index)
			}
			if _, back := after["/src/gone"]; back && !strings.HasPrefix(script, "git") {
				t.Error("a file that had been deleted before came back")
			}
		})
	}
}

func TestOutsideARepositoryAndOutsideTheProject(t *testing.T) {
	s := newScratch(t)
	s.sh("mkdir -p a/empty ../papers/locked; echo 1 > a/one; echo 2 > ../papers/locked/two; chmod 500 ../papers/locked")
	t.Cleanup(func() { s.sh("chmod -R u+w ..") })
	o, papers := s.whole(), filepath.Join(s.home, "papers")
	o.Paths = []string{papers}
	project, outside := s.picture(s.dir), s.picture(papers)
	c := s.keep(o)
	s.sh("chmod -R u+w ../papers; rm -rf a ../papers")
	out := filepath.Join(s.home, "out")
	if n, err := s.Export(c, out); n != 2 || err != nil {
		t.Errorf("exported %d: %v", n, err)
	}
	s.same(outside, s.picture(filepath.Join(out, "_outside", papers)))
	if _, err := s.Export(c, out); err == nil {
		t.Error("exported into a folder that holds files")
	}
	s.undo(c.ID)
	s.same(project, s.picture(s.dir))
	s.same(outside, s.picture(papers))
}

func TestUnsavedWorkInANestedRepositoryIsKept(t *testing.T) {
	s := newScratch(t)
	s.sh(`git init -q; git init -q ../lib; cd ../lib; echo 1 > code; git add .; git commit -qm one; cd ../app
		git -c protocol.file.allow=always submodule -q add ../lib lib; git commit -qm one; echo 2 >> lib/code
		git init -q nested; echo 3 > nested/draft`)
	c := s.keep(s.whole())
	s.sh("git -C lib checkout -q .; rm nested/draft")
	if s.undo(c.ID); s.sh("cat lib/code nested/draft") != "1\n2\n3\n" {
		t.Error("it did not come back")
	}
}

func TestWithItsRepositoryGoneTheUnsavedFilesStillComeBack(t *testing.T) {
	s := newScratch(t)
	s.sh("git init -q ..; git init -q; echo 1 > notes; git add notes")
	c := s.keep(s.whole())
	s.sh("rm -rf .git notes")
	found, err := s.Compare(c.ID)
	s.must(err)
	if _, err := s.Restore(c, found.Changes); err != nil || !found.NoGit || s.sh("cat notes; git -C .. ls-files") != "1\n" {
		t.Errorf("it did not come back, or went into another repository: %v", err)
	}
}

func TestRestoringLosesNothingNewer(t *testing.T) {
	s := newScratch(t)
	s.sh("git init -q; echo old > notes; git add notes; mkdir d e; echo 1 > d/f; echo 1 > e/f; echo 1 > spot")
	c := s.keep(s.whole())
	s.sh("echo staged > notes; git add notes; echo newer > notes; echo fresh > fresh; rm -r d spot; ln -s e d; mkdir spot; echo 2 > spot/in; echo 2 > e/f")
	newer := s.picture(s.dir)
	found, err := s.Compare(c.ID)
	s.must(err)
	restored, err := s.Restore(found.Checkpoint, slices.DeleteFunc(found.Changes, func(c Change) bool { return strings.HasSuffix(string(c.Path), "e/f") }))
	if got := s.sh("cat notes fresh spot/in e/f; git show :notes"); err == nil || restored.Count != 1 || got != "old\nfresh\n2\n2\nold\n" {
		t.Errorf("restored %+v (%v), leaving %q", restored, err, got)
	}
	s.undo(restored.Replaced)
	if s.same(newer, s.picture(s.dir)); s.sh("git show :notes") != "staged\n" {
		t.Error("the newer staged content is lost")
	}
}

func TestOrphanedCommitsCanBeFound(t *testing.T) {
	s := newScratch(t)
	s.sh(`git init -q -b main; echo 1 > f; git add f; git commit -qm one; git branch merged
		git switch -qc idea; git commit -q --allow-empty -m idea; git switch -q main; git commit -q --allow-empty -m two
		echo 2 > f; git stash -qm older; echo 3 > f; git stash -qm newer`)
	o := s.loss()
	o.Git = true
	c := s.keep(o)
	s.sh("git branch -qD idea merged; git stash drop -q 'stash@{1}'; git stash -qm unrelated || true; git reset -q --hard HEAD~; git stash clear")
	found, err := s.Compare(c.ID)
	s.must(err)
	var got []string
	for _, ref := range found.Orphans {
		got = append(got, ref.Name+" "+ref.Subject)
	}
	if want := []string{"refs/heads/idea idea", " two", "refs/stash On main: newer", "refs/stash On main: older"}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

type writerFunc func([]byte) (int, error)

func (w writerFunc) Write(p []byte) (int, error) { return w(p) }

func TestAFullDiskLeavesNoCheckpoint(t *testing.T) {
	s := newScratch(t)
	s.sh("echo earlier > earlier; echo small > small; head -c 200000 /dev/urandom > large")
	earlier := s.keep(s.loss("earlier"))
	s.through = func(w io.Writer) io.Writer {
		return writerFunc(func(p []byte) (int, error) {
			if len(p) > 100 {
				return 0, syscall.ENOSPC
			}
			return w.Write(p)
		})
	}
	if c, _, err := s.Take(s.whole()); c != nil || !errors.Is(err, syscall.ENOSPC) || s.count(list) != 1 || s.count(objects) != 1 {
		t.Errorf("took %v (%v), leaving %d contents", c, err, s.count(objects))
	}
	s.sh("head -c 200 /dev/urandom > earlier")
	found, _ := s.Compare(earlier.ID)
	if _, err := s.Restore(found.Checkpoint, found.Changes); err == nil || s.sh("wc -c < earlier | tr -d ' '") != "200\n" {
		t.Errorf("it replaced a file that it could not keep: %v", err)
	}
}

func TestAKillInMidCopyLeavesNoCheckpoint(t *testing.T) {
	if home := os.Getenv("KILLED_IN"); home != "" {
		s := scratch{t, Open(filepath.Join(home, "store"), engine.DefaultPolicy().Retention), home, filepath.Join(home, "app")}
		s.through = func(w io.Writer) io.Writer {
			return writerFunc(func(p []byte) (int, error) {
				_, _ = w.Write(p)
				_ = syscall.Kill(os.Getpid(), syscall.SIGKILL)
				select {}
			})
		}
		s.keep(s.whole())
	}
	s := newScratch(t)
	s.sh("echo 1 > small; head -c 200000 /dev/urandom > large")
	s.keep(s.loss("small"))
	child := exec.Command(os.Args[0], "-test.run=^TestAKillInMidCopy")
	child.Env = append(os.Environ(), "KILLED_IN="+s.home)
	if err := child.Run(); err == nil || s.count(list) != 1 || s.count(objects) != 2 {
		t.Fatalf("%v, leaving %d checkpoints and %d contents", err, s.count(list), s.count(objects))
	}
	before, c := s.picture(s.dir), s.keep(s.whole())
	s.sh("rm small large")
	s.undo(c.ID)
	if s.same(before, s.picture(s.dir)); s.count(objects) != 2 {
		t.Error("the half copy is still there")
	}
}

func TestAFileThatChangesWhileItIsCopied(t *testing.T) {
	for _, changes := range []int{1, 100} {
		s := newScratch(t)
		path, left := filepath.Join(s.dir, "db"), changes
		rewrite := func() {
			s.must(os.WriteFile(path, bytes.Repeat([]byte{byte(left)}, 200_000), 0o600))
			s.must(os.Chtimes(path, time.Time{}, time.Unix(1, 0)))
		}
		rewrite()
		s.through = func(w io.Writer) io.Writer {
			return writerFunc(func(p []byte) (int, error) {
				if left > 0 {
					left--
					rewrite()
				}
				return w.Write(p)
			})
		}
		c, _, err := s.Take(s.loss("db"))
		if changes == 1 && (err != nil || !hasHash(path, c.Kept[0].Hash)) || changes > 1 && (err == nil || s.count(list) > 0) {
			t.Errorf("with %d changes, took %+v: %v", changes, c, err)
		}
		if changes > 1 {
			if c, _, err = s.Take(s.whole()); err != nil || c.NotKept != 1 || c.Files != 0 {
				t.Errorf("a task's checkpoint is %+v: %v", c, err)
			}
		}
	}
}

func TestTwoSessionsInOneProject(t *testing.T) {
	s := newScratch(t)
	s.sh(workInProgress)
	before, ids := s.picture(s.dir), make([]string, 6)
	var group sync.WaitGroup
	for i := range ids {
		group.Go(func() {
			own := *s.Store
			// Each sweeps, while the others are copying.
			own.now = func() time.Time { return time.Now().Add(time.Duration(i) * 2 * sweepEvery) }
			if c, _, err := own.Take(s.whole()); err == nil {
				ids[i] = c.ID
			}
		})
	}
	group.Wait()
	for _, id := range ids {
		s.sh("rm -rf ./* .env")
		s.undo(id)
		s.same(before, s.picture(s.dir))
	}
	s.SetOfTask("one", s.dir, ids[0])
	s.SetOfTask("two", s.dir, ids[1])
	s.must(s.NewTask("one"))
	_, first := s.OfTask("one", s.dir)
	if id, _ := s.OfTask("two", s.dir); first || id != ids[1] {
		t.Error("one session's task ended the other's")
	}
}

func TestTheStoreKeepsWithinItsBounds(t *testing.T) {
	s := newScratch(t)
	s.Room = 800_000
	s.sh("head -c 390000 /dev/urandom > promised; head -c 410000 /dev/urandom > vast; head -c 390000 /dev/urandom > second; echo 1 > small")
	promised := s.keep(s.loss("promised"))
	c, cover, err := s.Take(s.loss("vast", "small"))
	if err != nil || len(cover.TooLarge) != 1 || c.Files != 1 || c.NotKept != 1 {
		t.Fatalf("took %+v, %+v: %v", c, cover, err)
	}
	if _, _, err := s.Take(s.loss("second")); err == nil {
		t.Error("a promise was made that there is no room for")
	}
	var first, last *Checkpoint
	for range 12 {
		s.sh("head -c 90000 /dev/urandom > work")
		if last = s.keep(s.whole()); first == nil {
			first = last
		}
		var used int64
		s.must(filepath.Walk(s.Dir, func(path string, info fs.FileInfo, err error) error {
			if info.Mode().Perm()&0o077 != 0 {
				t.Errorf("%s is %v", path, info.Mode())
			}
			if !info.IsDir() {
				used += info.Size()
			}
			return err
		}))
		if used > s.Room {
			t.Fatalf("the store takes %d bytes", used)
		}
	}
	if _, err := s.Get(first.ID); err == nil || last.NotKept != 3 {
		t.Errorf("the oldest is still there, or the last left %q", last.Left)
	}
	s.sh("rm promised work")
	s.undo(promised.ID)
	s.undo(last.ID)
	s.now = func() time.Time { return time.Now().Add(s.Keep + time.Minute) }
	if s.must(s.Expire()); s.count(list)+s.count(objects) != 0 {
		t.Error("something outlasted its time")
	}
}

func TestVersion1StillOpensAndANewerOneIsLeftAlone(t *testing.T) {
	s := newScratch(t)
	s.must(os.CopyFS(s.Dir, os.DirFS("testdata/version1")))
	c, err := s.Get("0a1b2c3d")
	s.must(err)
	if c.Call != "git reset --hard" || c.Request != "start again" || len(c.Refs) != 1 || c.Kept[len(c.Kept)-1].Path != "/project/src/caf\xe9" {
		t.Errorf("read %+v", c)
	}
	_, err = s.Export(c, s.dir)
	s.must(err)
	s.same(map[string]string{
		"/run.sh": `-rwxr-x--- "unsaved\n"`, "/_staged/run.sh": `-rw------- "staged\n"`, "/src": `drwx------ ""`,
		"/_outside/home/ken/notes.txt": `-rw-r--r-- "unsaved\n"`,
	}, s.picture(s.dir))
	if target, _ := os.Readlink(filepath.Join(s.dir, "latest")); target != "run.sh" {
		t.Errorf("the link leads to %q", target)
	}

	s.must(os.WriteFile(s.path(list, "ffffffff.json"), []byte(`{"version":2,"at":[1]}`), 0o600))
	s.now = func() time.Time { return time.Now().AddDate(100, 0, 0) }
	s.must(s.Expire())
	if _, err := s.Get("ffffffff"); err == nil || !strings.Contains(err.Error(), "newer") || s.count(list) != 1 || s.count(objects) != 2 {
		t.Errorf("%v, leaving %d checkpoints and %d contents", err, s.count(list), s.count(objects))
	}
}

func TestADamagedCopyReplacesNothing(t *testing.T) {
	s := newScratch(t)
	s.sh("echo old > notes")
	c := s.keep(s.loss("notes"))
	s.sh("echo new > notes; echo bad > ../store/objects/" + c.Kept[0].Hash)
	found, _ := s.Compare(c.ID)
	if _, err := s.Restore(c, found.Changes); err == nil || s.sh("cat notes") != "new\n" {
		t.Errorf("restored from it: %v", err)
	}
}

// BenchmarkFirstCheckpoint takes one into an empty store, with 100 unsaved files of 10 kB.
func BenchmarkFirstCheckpoint(b *testing.B) {
	for _, files := range []int{500, 50_000} {
		b.Run(fmt.Sprint(files), func(b *testing.B) {
			s := newScratch(b)
			repo := fixture.New(s.dir)
			for i := range files {
				repo.Write("saved\n", fmt.Sprintf("p%d/f%d.go", i/100, i))
			}
			time.Sleep(time.Second) // Git reads any file that is as new as its index.
			repo.Commit()
			for i := range 100 {
				repo.Write(strings.Repeat(fmt.Sprintf("%9d\n", i), 1000), fmt.Sprintf("p%d/f%d.go", i*files/10_000, i*files/100))
			}
			s.must(repo.Err)
			syscall.Sync()
			for b.Loop() {
				c := s.keep(s.whole())
				b.StopTimer()
				b.ReportMetric(float64(c.Bytes+sizeOf(s.path(list, c.ID+extension))), "stored-B")
				s.must(s.Erase())
				b.StartTimer()
			}
		})
	}
}

// BenchmarkLaterCall is all that a changing call asks of the store once its task has a checkpoint.
func BenchmarkLaterCall(b *testing.B) {
	s := newScratch(b)
	s.sh("echo 1 > notes")
	s.SetOfTask("session", s.dir, s.keep(s.whole()).ID)
	for b.Loop() {
		if _, tried := s.OfTask("session", s.dir); !tried {
			b.Fatal("the task has no checkpoint")
		}
	}
}

func FuzzGet(f *testing.F) {
	frozen, err := os.ReadFile("testdata/version1/list/0a1b2c3d.json")
	s := Open(f.TempDir(), engine.DefaultPolicy().Retention)
	if err = errors.Join(err, os.MkdirAll(s.path(list), 0o700)); err != nil {
		f.Fatal(err)
	}
	f.Add(frozen)
	f.Fuzz(func(t *testing.T, content []byte) {
		if err := os.WriteFile(s.path(list, "0a1b2c3d"+extension), content, 0o600); err != nil {
			t.Fatal(err)
		}
		_, unread := s.Get("0a1b2c3d")
		if all, err := s.List(); err != nil || unread == nil && len(all) != 1 {
			t.Errorf("listed %d, %v", len(all), err)
		}
	})
}
