package journal_test

import (
	"strconv"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// grow copies the first decision, and makes a session, a total and a correction
// for every hundred.
func grow(j *journal.Journal, decisions int) {
	const upTo = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
	check(j.Write(func(tx *journal.Tx) error {
		check(journal.Exec(tx, upTo+`INSERT INTO decisions SELECT NULL, at, session, via, outcome, ending, rules, domains, notifies, mark, subject, body
			FROM n, (SELECT * FROM decisions WHERE id = 1)`, decisions))
		check(journal.Exec(tx, upTo+"INSERT INTO sessions SELECT randomblob(16), i, 'done', 0, '', 'null' FROM n", decisions/100))
		check(journal.Exec(tx, upTo+"INSERT INTO corrections SELECT randomblob(16), i, 'pattern', 0 FROM n", decisions/100))
		return journal.Exec(tx, upTo+"INSERT INTO totals SELECT randomblob(16), i, '[]' FROM n", decisions/100)
	}))
}

// BenchmarkDecision opens the journal, decides and closes it, as each process does.
func BenchmarkDecision(b *testing.B) {
	r := request("s", harmless("WRITE", engine.EffectFileWrite))
	for _, entries := range []int{0, 1_000_000} {
		b.Run("entries="+strconv.Itoa(entries), func(b *testing.B) {
			j := fresh(b)
			if decide(j, r); entries > 0 {
				grow(j, entries)
			}
			check(j.Close())
			b.ReportAllocs()
			for b.Loop() {
				decide(j, r)
				check(j.Close())
			}
		})
	}
}
