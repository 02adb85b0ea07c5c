package journal

import (
	"errors"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// Prune deletes the decisions made before a time, and counts them. It loosens
// nothing: corrections, trust, task states, lasting agreements and every total
// touched within window stay.
func (j *Journal) Prune(before time.Time, window time.Duration) (pruned int, err error) {
	// In batches, so that no decision waits long for the lock.
	const batch = 5000
	if !exists(j.path) {
		return 0, nil
	}
	cutoff, now := before.UnixMilli(), j.now()
	for n := batch; n == batch; pruned += n {
		err := j.write(func(tx *transaction) (err error) {
			n, err = changed(tx, "DELETE FROM decisions WHERE id IN (SELECT id FROM decisions WHERE at < ? LIMIT ?)", cutoff, batch)
			return err
		})
		if err != nil {
			return pruned, err
		}
	}
	err = j.write(func(tx *transaction) error {
		return errors.Join(
			exec(tx, "DELETE FROM totals WHERE at < ?", min(cutoff, now.Add(-window).UnixMilli())),
			exec(tx, "DELETE FROM habits WHERE at < ?", cutoff),
			exec(tx, "DELETE FROM calls WHERE at < ?", cutoff),
			exec(tx, "DELETE FROM started WHERE at < ?", cutoff),
			exec(tx, "DELETE FROM borrowed WHERE at < ?", cutoff),
			exec(tx, "DELETE FROM agreements WHERE at < ? AND session != ?", cutoff, digest("")),
			exec(tx, "DELETE FROM sessions WHERE at < ? AND task IN ('', 'open')", cutoff),
			exec(tx, "UPDATE sessions SET request = '', left_over = 'null' WHERE at < ?", cutoff),
			exec(tx, "DELETE FROM briefs WHERE at < ?", min(cutoff, now.Add(-briefLasts).UnixMilli())),
			exec(tx, "DELETE FROM slips WHERE expires <= ?", now.UnixMilli()))
	})
	if err != nil || pruned == 0 {
		return pruned, err
	}
	return pruned, j.compact()
}

// compact rewrites the file, so that what was deleted is gone from the disk too.
func (j *Journal) compact() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	err := j.ensureOpen()
	if err == nil {
		_, err = j.db.Exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
	}
	return j.failed(err)
}

// Check reports whether decisions can be recorded and the whole file is sound. It
// creates the journal if there is none.
func (j *Journal) Check() error {
	if err := j.write(func(tx *transaction) error {
		return exec(tx, "DELETE FROM slips WHERE expires <= ?", j.now().UnixMilli())
	}); err != nil {
		return err
	}
	return j.read(func(tx *transaction) error {
		var finding string
		if err := tx.QueryRow("PRAGMA quick_check(1)").Scan(&finding); err != nil || finding == "ok" {
			return err
		}
		return errGarbled
	})
}

// Erase forgets everything, and removes the checkpoints. A sound journal is emptied in place, since other
// processes may have it open; a damaged one is removed.
func (j *Journal) Erase() error {
	return errors.Join(j.Checkpoints(engine.Retention{}).Erase(), j.empty())
}

func (j *Journal) empty() error {
	if !exists(j.path) {
		return nil
	}
	err := j.write(func(tx *transaction) error {
		var statements string
		err := tx.QueryRow(`SELECT group_concat('DELETE FROM "' || name || '"', ';') FROM sqlite_schema
			WHERE type = 'table' AND name NOT LIKE 'sqlite%'`).Scan(&statements)
		if err != nil {
			return err
		}
		return errors.Join(exec(tx, statements), markKey(tx, j.key))
	})
	if err == nil {
		err = j.compact()
	}
	if !isDamage(err) {
		return err
	}
	return j.explain(remove(j.logPath(), j.indexPath(), j.path))
}
