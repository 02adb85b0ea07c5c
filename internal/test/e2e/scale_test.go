//go:build unix

package e2e

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "modernc.org/sqlite"

	"github.com/negotiation-gate/gate/internal/test/fixture"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

// load is one call of the program, with its standard input.
type load struct {
	args, input string
	// without names a file that is removed before the call.
	without string
}

// BenchmarkScale reports the time and peak memory of whole processes, with each kind
// of input at a usual size and at ten times it. The commands are only judged.
func BenchmarkScale(b *testing.B) {
	for _, c := range []struct {
		name    string
		usual   int
		prepare func(b *testing.B, home string, repo *fixture.Repo, n int) load
	}{
		{"command/steps", 20, longCommand},
		{"request/actions", 100, longRequest},
		{"repository/files", 1000, largeRepository},
		{"policy/agreements", 100, longPolicy},
		{"journal/decisions", 10_000, longJournal},
		{"session/turns", 30, manyTurns},
		{"session/calls", 1000, manyCalls},
		{"session/files", 30, manyEdits},
		{"checkpoints/kept", 100, manyCheckpoints},
		{"checkpoints/swept", 100, dueSweep},
	} {
		for _, n := range []int{c.usual, 10 * c.usual} {
			b.Run(fmt.Sprintf("%s=%d", c.name, n), func(b *testing.B) {
				home := b.TempDir()
				repo := fixture.App(home)
				l := c.prepare(b, home, repo, n)
				if repo.Err != nil {
					b.Fatal(repo.Err)
				}
				// The first call builds the program and makes the journal.
				l.run(b, home, repo.Dir)
				forgetOwnPeak()
				var peak int64
				var busy time.Duration
				for b.Loop() {
					state := l.run(b, home, repo.Dir)
					peak, busy = max(peak, peakBytes(state)), busy+state.UserTime()+state.SystemTime()
				}
				b.ReportMetric(busy.Seconds()*1000/float64(b.N), "cpu-ms/op")
				b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
			})
		}
	}
}

func (l load) run(b *testing.B, home, dir string) *os.ProcessState {
	if l.without != "" {
		if err := os.Remove(l.without); err != nil {
			b.Fatal(err)
		}
	}
	cmd := detached(termtest.Binary(b), strings.Fields(l.args)...)
	var complaint strings.Builder
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stderr = dir, termtest.Env(home), strings.NewReader(l.input), &complaint
	if err := cmd.Run(); err != nil || complaint.Len() > 0 {
		b.Fatalf("%v: %s", err, &complaint)
	}
	return cmd.ProcessState
}

// forgetOwnPeak matters on Linux, where a child's peak starts at its parent's.
func forgetOwnPeak() {
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
}

func peakBytes(state *os.ProcessState) int64 {
	unit := int64(1 << 10)
	if runtime.GOOS == "darwin" {
		unit = 1
	}
	return unit * int64(state.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // 32 bits on some systems
}

// numbered repeats a format that has one %d.
func numbered(format string, n int) string {
	var all strings.Builder
	for i := range n {
		fmt.Fprintf(&all, format, i)
	}
	return all.String()
}

func hookWith(event string) load { return load{args: "hook claude", input: event} }

func hookOn(repo *fixture.Repo, command string) load {
	return hookWith(bashCall(repo.Dir, command))
}

func longCommand(_ *testing.B, _ string, repo *fixture.Repo, n int) load {
	return hookOn(repo, numbered("grep -c step src/app.js > dist/count%d.txt\n", n))
}

func longRequest(_ *testing.B, _ string, _ *fixture.Repo, n int) load {
	return load{
		args:  "eval --json --file -",
		input: "actions:\n" + numbered("- {id: a%d, confidence: 0.7, risk: low, reversibility: high, domain: work}\n", n),
	}
}

func largeRepository(_ *testing.B, _ string, repo *fixture.Repo, n int) load {
	for i := range n {
		repo.Write("saved\n", fmt.Sprintf("lib/%d/%d.js", i/100, i))
	}
	repo.Commit()
	repo.Write("unsaved\n", "lib/0/0.js")
	return hookOn(repo, "rm -rf lib")
}

func longPolicy(_ *testing.B, _ string, repo *fixture.Repo, n int) load {
	repo.Write("agreements:\n"+numbered("- {kind: never, command: 'tool%d destroy*'}\n", n), ".gate.yaml")
	return hookOn(repo, "git status")
}

// longJournal copies a real decision, since making each would take minutes.
func longJournal(b *testing.B, home string, repo *fixture.Repo, n int) load {
	l := hookOn(repo, "touch notes.md")
	l.run(b, home, repo.Dir)
	multiply(b, home, "decisions", "NULL, at, session, via, outcome, ending, rules, domains, notifies, mark, subject, body", n)
	return l
}

// multiply makes n rows of the one in a table of the journal. The columns may use i, the number of the row.
func multiply(b *testing.B, home, table, columns string, n int) {
	db, err := sql.Open("sqlite", filepath.Join(home, "gate", "journal.db"))
	if err != nil {
		b.Fatal(err)
	}
	var count int
	_, err = db.Exec(fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
		INSERT INTO %[1]s SELECT %[2]s FROM n, (SELECT * FROM %[1]s)`, table, columns), n)
	if err := errors.Join(err, db.QueryRow("SELECT count(*) FROM "+table).Scan(&count), db.Close()); err != nil || count != n {
		b.Fatalf("%d %s, %v", count, table, err)
	}
}

// manyTurns has the person set another limit in each turn.
func manyTurns(b *testing.B, home string, repo *fixture.Repo, n int) load {
	for i := range n {
		hookWith(promptEvent(repo.Dir, fmt.Sprintf("Fix the next bug. Don't touch lib/part%d.js.", i))).run(b, home, repo.Dir)
	}
	return hookWith(editEvent(repo.Dir, "src/util.js", "last"))
}

// edit changes a file as the session's agent would, between the two hooks.
func edit(b *testing.B, home string, repo *fixture.Repo, name string) {
	event := editEvent(repo.Dir, name, name)
	hookWith(event).run(b, home, repo.Dir)
	repo.Write("edited\n", name)
	hookWith(strings.Replace(event, "PreToolUse", "PostToolUse", 1)).run(b, home, repo.Dir)
}

// manyCalls ends in a call that needs to know what all the others did.
func manyCalls(b *testing.B, home string, repo *fixture.Repo, n int) load {
	edit(b, home, repo, "src/util.js")
	multiply(b, home, "calls", "session, randomblob(16), at - i, until - i, body", n)
	multiply(b, home, "borrowed", "session, randomblob(16), at, versions", n)
	return hookOn(repo, "git reset --hard")
}

func manyEdits(b *testing.B, home string, repo *fixture.Repo, n int) load {
	names := strings.Fields(numbered("lib/part%d.js ", n))
	repo.Write("saved\n", names...)
	repo.Commit()
	for _, name := range names {
		edit(b, home, repo, name)
	}
	return hookOn(repo, "git reset --hard")
}

func manyCheckpoints(b *testing.B, home string, repo *fixture.Repo, n int) load {
	l := hookOn(repo, "git reset --hard")
	for i := range n {
		repo.Write(fmt.Sprintln("draft", i), "src/app.js")
		l.run(b, home, repo.Dir)
	}
	return l
}

// dueSweep makes every call the one in an hour that looks through all the checkpoints.
func dueSweep(b *testing.B, home string, repo *fixture.Repo, n int) load {
	l := manyCheckpoints(b, home, repo, n)
	l.without = filepath.Join(home, "gate", "gate-checkpoints", "usage")
	return l
}
