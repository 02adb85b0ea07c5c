package journal

import (
	"database/sql"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// expireEvery is how many decisions are recorded between two looks at the oldest.
const expireEvery = 64

// expiry says how far routine decisions have been expired. An upgrade starts it after all that
// the journal held until then, which goes only when the person prunes it.
type expiry struct {
	After int64 `json:"after"`
	// Since is the time of the upgrade.
	Since int64 `json:"since"`
}

// Retain sets the age and the size at which routine decisions go. Until it is called, none does.
func (j *Journal) Retain(bounds engine.Retention) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.bounds = bounds
}

// keptWhenFull is spared by the bound on size: the latest decisions are how a person checks on an agent.
const keptWhenFull = 7 * 24 * time.Hour

func (j *Journal) keepWithinBounds(tx *transaction) error {
	var used int64
	const inUse = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
	if err := tx.QueryRow(inUse).Scan(&used); err != nil {
		return err
	}
	age := j.bounds.Routine
	if used > j.bounds.JournalBytes {
		age = min(age, keptWhenFull)
	}
	return expire(tx, j.now().Add(-age))
}

func (e expiry) store(tx *transaction) error {
	return exec(tx, "REPLACE INTO slips VALUES (?, ?, ?)", digest("journal", "expiry"), int64(math.MaxInt64), encode(e))
}

func exemptFromExpiry(tx *transaction) error {
	var e expiry
	err := tx.QueryRow(`SELECT coalesce((SELECT max(id) FROM decisions), 0),
		1 + max(coalesce((SELECT max(at) FROM calls), 0), coalesce((SELECT max(at) FROM borrowed), 0))`).Scan(&e.After, &e.Since)
	if err != nil {
		return err
	}
	return e.store(tx)
}

// isRoutine reports whether a decision went ahead unasked, stayed on this machine, moved no money and has no mark.
func isRoutine(e Entry) bool {
	matters := func(it engine.Item) bool {
		return it.Action.Effects.Has(engine.Outward) || !it.Action.Amount.IsZero() || it.Action.Undoable()
	}
	return e.Outcome == engine.Proceed && e.Ending == engine.EndGoAhead && e.Mark == "" && len(e.Answers) == 0 &&
		!slices.ContainsFunc(e.Items, matters)
}

// expire deletes some of the routine decisions made before a time: more than have been added, and few enough to be quick.
func expire(tx *transaction, before time.Time) error {
	var e expiry
	var stored string
	ok, err := found(tx.QueryRow("SELECT value FROM slips WHERE key = ?", digest("journal", "expiry")), &stored)
	if ok {
		err = decode(stored, &e)
	} else if err == nil {
		return exemptFromExpiry(tx)
	}
	if err != nil {
		return err
	}
	var old []int64
	cutoff, recent := before.UnixMilli(), false
	err = each(tx, func(row *sql.Rows) error {
		var id, at int64
		err := row.Scan(&id, &at)
		if recent = recent || at >= cutoff; !recent {
			old = append(old, id)
		}
		return err
	}, "SELECT id, at FROM decisions WHERE id > ? ORDER BY id LIMIT ?", e.After, 4*expireEvery)
	if err != nil || len(old) == 0 {
		return err
	}
	for _, e.After = range old {
		// One that cannot be read stays, and must not stop the decision that is being recorded.
		if entry, unread := recallEntry(tx, e.After); unread == nil && isRoutine(entry) {
			err = errors.Join(err, exec(tx, "DELETE FROM decisions WHERE id = ?", e.After))
		}
	}
	return errors.Join(err, e.store(tx),
		exec(tx, "DELETE FROM calls WHERE at >= ? AND at < ?", e.Since, cutoff),
		exec(tx, "DELETE FROM borrowed WHERE at >= ? AND at < ?", e.Since, cutoff))
}
