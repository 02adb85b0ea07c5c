package journal_test

import (
	"bufio"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	osexec "os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// TestMain lets the test binary stand in as another process that uses the journal.
func TestMain(m *testing.M) {
	path := os.Getenv("JOURNAL_TEST_PATH")
	if path == "" {
		os.Exit(m.Run())
	}
	j := journal.Open(path)
	j.SetPatience(time.Minute)
	_, _ = os.Stdin.Read(make([]byte, 1)) // Closing the input starts the race.
	for range must(strconv.Atoi(os.Getenv("JOURNAL_TEST_CALLS"))) {
		g := gateOn(j)
		g.Policy.Money["JPY"] = must(engine.ParseDecimal(os.Getenv("JOURNAL_TEST_LIMIT")))
		g.Policy.Counts = nil
		d := must(g.Decide(context.Background(), request("", topUp())))
		fmt.Println(d.ID, d.Ending)
		check(j.Close())
	}
}

func topUpProcess(t *testing.T, path string, calls, limit int) *osexec.Cmd {
	cmd := osexec.CommandContext(t.Context(), must(os.Executable()))
	cmd.Env = append(os.Environ(), "JOURNAL_TEST_PATH="+path, "JOURNAL_TEST_CALLS="+strconv.Itoa(calls), "JOURNAL_TEST_LIMIT="+strconv.Itoa(limit))
	cmd.Stderr = os.Stderr
	return cmd
}

func TestFortyRacingTopUpsLetNineThrough(t *testing.T) {
	j := fresh(t)
	wait, start, err := os.Pipe()
	check(err)
	defer wait.Close()
	racers, said := make([]*osexec.Cmd, 40), make([]strings.Builder, 40)
	for i := range racers {
		racers[i] = topUpProcess(t, j.Path(), 1, 5000)
		racers[i].Stdin, racers[i].Stdout = wait, &said[i]
		check(racers[i].Start())
	}
	check(start.Close())
	through := 0
	for i, racer := range racers {
		check(racer.Wait())
		through += strings.Count(said[i].String(), string(engine.EndGoAhead))
	}
	if recorded := len(must(j.Latest(journal.Filter{}, 100))); through != 9 || recorded != len(racers) {
		t.Errorf("%d went through, and %d were recorded", through, recorded)
	}
}

func TestAKillLosesNothingAcknowledged(t *testing.T) {
	j := fresh(t)
	for round := range 12 {
		writer := topUpProcess(t, j.Path(), 1_000_000, 1_000_000_000)
		lines := bufio.NewScanner(must(writer.StdoutPipe()))
		check(writer.Start())
		var acknowledged int64
		for heard := 0; lines.Scan(); heard++ {
			_, _ = fmt.Sscan(lines.Text(), &acknowledged)
			if heard == round {
				time.Sleep(time.Duration(round) * 170 * time.Microsecond)
				check(writer.Process.Kill())
			}
		}
		_ = writer.Wait()

		entries := must(j.Latest(journal.Filter{}, 10_000))
		total := must(j.View(t.Context(), engine.Needs{Totals: []string{"money:JPY"}})).History.Totals["money:JPY"]
		if acknowledged == 0 || entries[0].ID < acknowledged || len(total) != len(entries) {
			t.Fatalf("acknowledged %d, but found %d decisions and %d in the total", acknowledged, len(entries), len(total))
		}
		check(errors.Join(j.Check(), j.Close()))
	}
}

// onlyReadsGoOn checks what a faulty journal lets through, and what it says.
func onlyReadsGoOn(t *testing.T, j *journal.Journal, says string) {
	t.Helper()
	big := topUp()
	big.Summary = engine.Verbatim(strings.Repeat("long ", 10_000))
	if _, err := gateOn(j).Decide(t.Context(), request("", big)); !errors.Is(err, gate.ErrStore) || !strings.Contains(err.Error(), says) {
		t.Errorf("a purchase got %v, want %q", err, says)
	}
	if d, err := gateOn(j).Decide(t.Context(), request("", harmless("LOOK", engine.EffectRead))); err != nil || d.Ending != engine.EndGoAhead {
		t.Errorf("a read got %v, %v", d.Ending, err)
	}
}

func used(t *testing.T) *journal.Journal {
	j := fresh(t)
	decide(j, request("", topUp()))
	return j
}

func TestAFullJournal(t *testing.T) {
	j := used(t)
	must(j.DB().Exec("PRAGMA max_page_count = 1"))
	onlyReadsGoOn(t, j, "disk is full")
	if kept := must(j.Latest(journal.Filter{Search: "TOP_UP"}, 10)); len(kept) != 1 {
		t.Errorf("kept %d top-ups", len(kept))
	}
}

func TestALockedJournal(t *testing.T) {
	holder := used(t)
	tx := must(holder.Lock())
	j := opened(t, holder.Path())
	j.SetPatience(20 * time.Millisecond)
	onlyReadsGoOn(t, j, "locked")
	if journal.Rollback(tx); decide(j, request("", topUp())).ID != 2 {
		t.Error("it did not recover")
	}
}

func TestAReadOnlyJournal(t *testing.T) {
	j := used(t)
	check(j.Close())
	looker := journal.OpenReadOnly(j.Path())
	onlyReadsGoOn(t, looker, "read-only")
	if check(looker.Close()); runtime.GOOS == "windows" || os.Getuid() == 0 {
		return // Modes stop neither.
	}
	check(os.Chmod(j.Path(), 0o400))
	onlyReadsGoOn(t, j, "read-only")
}

func TestADamagedJournalIsKept(t *testing.T) {
	for name, damage := range map[string]func(path string){
		"garbage":   func(path string) { check(os.WriteFile(path, []byte(strings.Repeat("garbage ", 5000)), 0o600)) },
		"cut short": func(path string) { check(os.Truncate(path, 5000)) },
		"another program's": func(path string) {
			check(os.Remove(path))
			db := must(sql.Open("sqlite", path))
			must(db.Exec("CREATE TABLE theirs (x)"))
			check(db.Close())
		},
	} {
		t.Run(name, func(t *testing.T) {
			j := used(t)
			check(errors.Join(j.Compact(), j.Close()))
			damage(j.Path())
			before := must(os.ReadFile(j.Path()))
			onlyReadsGoOn(t, j, "damaged")
			if check(j.Close()); !slices.Equal(must(os.ReadFile(j.Path())), before) {
				t.Error("the damaged file was changed")
			}
			if check(j.Erase()); decide(j, request("", topUp())).ID != 1 {
				t.Error("erasing did not start a new journal")
			}
		})
	}
}

// The log of a young journal holds all its pages, and must not hide what became of the file.
func TestDamageIsNotHiddenByTheLog(t *testing.T) {
	j := used(t)
	check(j.Close())
	decide(j, request("", topUp()))
	check(errors.Join(j.Close(), os.WriteFile(j.Path(), []byte(strings.Repeat("garbage ", 5000)), 0o600)))
	onlyReadsGoOn(t, j, "damaged")
}

func TestANewerSchemaIsRefusedNotRewritten(t *testing.T) {
	j := used(t)
	must(j.DB().Exec("PRAGMA user_version = 99"))
	onlyReadsGoOn(t, j, "schema version 99")
	before := files(j)
	if _, err := j.Latest(journal.Filter{}, 1); err == nil || j.Erase() == nil {
		t.Error("a newer journal was read or erased")
	}
	if after := files(j); after["journal.db"] != before["journal.db"] || after["journal.db-wal"] != before["journal.db-wal"] {
		t.Error("it was changed")
	}
}

func version1(t *testing.T) *journal.Journal {
	path := filepath.Join(t.TempDir(), "journal.db")
	check(os.WriteFile(path, must(os.ReadFile("testdata/version1.db")), 0o600))
	return opened(t, path)
}

// testdata/version1.db is never made again: later versions must go on reading it.
func TestVersion1(t *testing.T) {
	j := version1(t)
	entries := must(j.Latest(journal.Filter{}, 100))
	if len(entries) != 11 || entries[1].Ending != engine.EndRevised || entries[1].Items[0].Action.Target != reword.Text || entries[10].Mark != journal.Bad {
		t.Fatalf("got %+v", entries)
	}
	if changed := changes(j, engine.DefaultPolicy()); len(changed) > 0 {
		t.Errorf("%v replay differently", changed)
	}
	g, allowed := gateOn(j), unsure()
	g.Now, allowed.Pattern, allowed.Target = func() time.Time { return entries[0].At }, "ALLOWED", "Aya"
	d := must(g.Decide(t.Context(), request("s", topUp(), unsure(), allowed)))
	money, corrected, lifted := d.Items[0].Verdict, d.Items[1].Verdict, d.Items[2].Verdict
	if d.ID != 12 || !money.Adjusted(engine.CauseMoneyTotal) || money.Autonomy.Trust != engine.Notify || !money.OutOfScope || !corrected.Rules.Has(engine.R41) || lifted.Lifted == 0 {
		t.Errorf("its memory was misread: %+v", d.Items)
	}
}

func TestMigration(t *testing.T) {
	j, released := version1(t), (*journal.Migrations)
	defer func() { (*journal.Migrations) = released }()
	(*journal.Migrations) = append(slices.Clip(released), "CREATE TABLE later (x)", "not SQL")
	if err := j.Check(); err == nil {
		t.Fatal("a broken migration passed")
	}
	(*journal.Migrations) = (*journal.Migrations)[:len((*journal.Migrations))-1]
	if n := len(must(j.Latest(journal.Filter{}, 100))); n != 11 {
		t.Errorf("%d decisions came through", n)
	}
	must(j.DB().Exec("INSERT INTO later VALUES (1)"))
}
