package journal_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

func TestAnswersAndMoneyWaitForTheDisk(t *testing.T) {
	j, synced := used(t), 0
	j.SetSync(func(string) error { synced++; return nil })
	for name, c := range map[string]struct {
		do    func()
		syncs int
	}{
		"a quiet go-ahead": {func() { decide(j, request("s", harmless("WRITE", engine.EffectFileWrite))) }, 0},
		"money":            {func() { decide(j, request("s", topUp())) }, 1},
		"a no":             {func() { decide(j, request("t", unsure()), no) }, 1},
		"a task's end":     {func() { check(j.Finish("u", nil)) }, 1},
	} {
		synced = 0
		if c.do(); synced != c.syncs {
			t.Errorf("%s synced %d times", name, synced)
		}
	}
	j.SetSync(func(string) error { return syscall.EIO })
	if d, err := gateOn(j).Decide(t.Context(), request("s", topUp())); !errors.Is(err, gate.ErrStore) {
		t.Errorf("with a failing disk, a purchase got %v, %v", d.Ending, err)
	}
}

func TestAnEmptiedJournalResetsNothing(t *testing.T) {
	for _, running := range []bool{false, true} {
		j := used(t)
		if !running {
			check(j.Close())
		}
		check(os.Truncate(j.Path(), 0))
		log := must(os.ReadFile(j.LogPath()))
		onlyReadsGoOn(t, j, "emptied")
		if j.Tidy(); j.Check() == nil || string(must(os.ReadFile(j.LogPath()))) != string(log) {
			t.Error("it passed the check, or its log was changed")
		}
		if running && runtime.GOOS == "windows" {
			continue // An open file cannot be removed.
		}
		if check(j.Erase()); decide(j, request("", topUp())).ID != 1 {
			t.Error("erasing did not start a new journal")
		}
	}
}

func TestARunningProcessFollowsThePath(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("An open file cannot be moved.")
	}
	count := func(path string) int { return len(must(opened(t, path).Latest(journal.Filter{}, 100))) }
	move := func(from, to string, suffixes ...string) {
		for _, suffix := range suffixes {
			check(os.Rename(from+suffix, to+suffix))
		}
	}
	j, away := used(t), filepath.Join(t.TempDir(), "away.db")
	decide(j, request("", topUp()))
	move(j.Path(), away, "", "-wal", "-shm")
	if d := decide(j, request("", topUp())); d.ID != 1 || count(j.Path()) != 1 {
		t.Errorf("after a move it wrote decision %d", d.ID)
	}
	move(away, j.Path(), "", "-wal", "-shm")
	if d := decide(j, request("", topUp())); d.ID != 3 || count(j.Path()) != 3 {
		t.Errorf("after a replacement it wrote decision %d", d.ID)
	}
	move(j.Path(), away, "")
	if d := decide(j, request("", topUp())); d.ID != 1 {
		t.Errorf("a log that was left behind led to decision %d", d.ID)
	}
	if move(must(filepath.Glob(j.LogPath() + ".*"))[0], away+"-wal", ""); count(away) != 3 {
		t.Error("the log that was left behind was not kept")
	}
}

func TestLookingAtAJournalWithNoLog(t *testing.T) {
	scratch := t.TempDir()
	j := used(t)
	check(errors.Join(j.Compact(), j.Close(), journal.Remove(j.LogPath(), j.IndexPath())))
	t.Setenv("TMPDIR", scratch)
	before, looker := files(j), journal.OpenReadOnly(j.Path())
	if len(must(looker.Latest(journal.Filter{}, 10))) != 1 || !maps.Equal(files(j), before) {
		t.Error("it was misread, or changed")
	}
	if decide(j, request("", topUp())); len(must(looker.Latest(journal.Filter{}, 10))) != 2 {
		t.Error("a later decision was missed")
	}
	if check(looker.Close()); len(must(os.ReadDir(scratch))) > 0 {
		t.Error("a copy was left")
	}
}
