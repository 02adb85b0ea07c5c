package journal_test

import (
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/workspace"
)

const update = `mysql -h db.example.test -uroot -phunter2 app -e "update t set a=1 where id=2"`

func decideCommand(j *journal.Journal, command string, answers ...engine.Answer) engine.Decision {
	g := gateOn(j, answers...)
	g.Reader = &read.Reader{Place: shell.Env{Dir: "/"}}
	r := request("s")
	r.Command, r.Cwd = command, "/"
	return must(g.Decide(context.Background(), r))
}

// digestsIn returns every digest in a journal that is not of a session's name or a path.
func digestsIn(path string) map[string]bool {
	db := must(sql.Open("sqlite", path))
	defer db.Close()
	var all string
	check(db.QueryRow(`SELECT group_concat(x, ' ') FROM (SELECT body AS x FROM decisions UNION SELECT subject FROM decisions
		UNION SELECT body FROM agreements UNION SELECT body || host FROM briefs UNION SELECT versions FROM borrowed
		UNION SELECT hex(key) FROM totals UNION SELECT hex(key) FROM habits UNION SELECT hex(key) FROM corrections
		UNION SELECT hex(id) FROM calls UNION SELECT hex(key) || ' ' || value FROM slips WHERE expires < 1e18)`).Scan(&all))
	digests := map[string]bool{}
	for _, digest := range regexp.MustCompile(`sha256:\w+|[0-9a-f]{16,}`).FindAllString(strings.ToLower(all), -1) {
		digests[digest] = true
	}
	return digests
}

func expectNoneShared(t *testing.T, a, b map[string]bool, atLeast int) {
	t.Helper()
	if len(a) < atLeast || len(a) != len(b) {
		t.Errorf("found %d and %d digests", len(a), len(b))
	}
	for digest := range a {
		if b[digest] {
			t.Errorf("%s needs no key", digest)
		}
	}
}

// Whoever guesses the password and does the same in a journal of their own must see nothing that confirms it.
func TestARightGuessMatchesNoStoredDigest(t *testing.T) {
	file := filepath.Join(t.TempDir(), "password")
	use := func() map[string]bool {
		j := fresh(t)
		decideCommand(j, update, always)
		decideCommand(j, "curl -d a=1 https://me:hunter2@api.example.test/x", yes)
		decideCommand(j, "docker login -u me --password-stdin <<E\nhunter2\nE", no)
		check(j.Begin("s", "hunter2", journal.Call{Creates: []string{file}}, map[string]string{file: workspace.VersionOf("hunter2")}))
		check(j.Leave(context.Background(), update, []byte("{}"), 1e12))
		return digestsIn(j.Path())
	}
	expectNoneShared(t, use(), use(), 8)
}

// testdata/version2-digests.db holds a standing yes to update, a brief, totals and calls, all with plain digests.
func TestUpgradingSealsDigestsAndKeepsAgreements(t *testing.T) {
	path := filepath.Join(t.TempDir(), "journal.db")
	check(os.WriteFile(path, must(os.ReadFile("testdata/version2-digests.db")), 0o600))
	before, j := digestsIn(path), opened(t, path)
	must(j.Agreements())
	expectNoneShared(t, before, digestsIn(path), 10)
	for digest := range before {
		if names := holders(j, digest); len(names) > 0 {
			t.Errorf("%v still hold %s", names, digest)
		}
	}
	if d := decideCommand(j, update); d.Ending != engine.EndGoAhead {
		t.Errorf("the agreement no longer holds: %s", d.Ending)
	}
	if d := decideCommand(j, strings.Replace(update, "db.example", "db2.example", 1)); d.Ending != engine.EndNobody {
		t.Errorf("it covers another database: %s", d.Ending)
	}
}

func TestWithoutItsKeyAJournalAsksOnceMoreAndKeepsItsMoneyTotals(t *testing.T) {
	j := fresh(t)
	decideCommand(j, update, always)
	for ending := engine.EndGoAhead; ending == engine.EndGoAhead; {
		ending = decide(j, request("", topUp())).Ending
	}
	check(os.Remove(filepath.Join(filepath.Dir(j.Path()), "digest.key")))
	if d := decide(j, request("", topUp())); d.Ending == engine.EndGoAhead {
		t.Error("the money total was reset")
	}
	if d := decideCommand(j, update, always); len(d.Answers) != 1 || len(must(j.Agreements())) != 2 {
		t.Errorf("got %+v", d.Answers)
	}
	if d := decideCommand(j, update); d.Ending != engine.EndGoAhead {
		t.Errorf("it asks again: %s", d.Ending)
	}
}

func TestALostKeyIsReportedUntilItIsPutBack(t *testing.T) {
	j := fresh(t)
	decideCommand(j, update, always)
	path := filepath.Join(filepath.Dir(j.Path()), "digest.key")
	key := must(os.ReadFile(path))
	check(os.Remove(path))
	decideCommand(j, update)
	for range 2 {
		if lost := must(j.LostKey()); lost != path {
			t.Errorf("got %q", lost)
		}
	}
	if check(os.WriteFile(path, key, 0o600)); must(j.LostKey()) != "" {
		t.Error("the key that was put back counts as lost")
	}
}

// testdata/version3.db is version2-digests.db as the upgrade left it, with version3.key, and is never made again.
func TestVersion3(t *testing.T) {
	dir := t.TempDir()
	check(os.WriteFile(filepath.Join(dir, "journal.db"), must(os.ReadFile("testdata/version3.db")), 0o600))
	check(os.WriteFile(filepath.Join(dir, "digest.key"), must(os.ReadFile("testdata/version3.key")), 0o600))
	j := opened(t, filepath.Join(dir, "journal.db"))
	if entries := must(j.Latest(journal.Filter{}, 100)); len(entries) != 5 || decideCommand(j, update).Ending != engine.EndGoAhead {
		t.Errorf("got %d decisions, or the agreement no longer holds", len(entries))
	}
}
