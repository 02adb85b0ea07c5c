package journal

import (
	"database/sql"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// Correction is a kind of action that R41 applies to.
type Correction struct {
	// Pattern is the corrected action's pattern, or its derived key if it had none.
	Pattern string    `json:"pattern"`
	At      time.Time `json:"at"`
	// Yeses counts the yeses running since.
	Yeses int `json:"yeses"`
}

// PatternOf returns the name under which a correction of a is listed.
func PatternOf(a engine.Action) string {
	if a.Kind() == "" {
		return a.DerivedKey()
	}
	return a.Kind()
}

func recallCorrections(tx *transaction, seal secret.Key, keys []string) (map[string]int, error) {
	corrections := map[string]int{}
	for _, key := range keys {
		var yeses int
		ok, err := found(tx.QueryRow("SELECT yeses FROM corrections WHERE key = ?", seal.SealBytes(digest(key))), &yeses)
		if err != nil {
			return nil, err
		} else if ok {
			corrections[key] = yeses
		}
	}
	return corrections, nil
}

func (k *keeper) keepCorrections() (err error) {
	for _, key := range k.needs.Corrections {
		yeses, held := k.record.History.Corrections[key]
		before, wasHeld := k.before.History.Corrections[key]
		stored := k.key.SealBytes(digest(key))
		switch {
		case held == wasHeld && yeses == before:
		case !held:
			err = exec(k.tx, "DELETE FROM corrections WHERE key = ?", stored)
		case wasHeld:
			err = exec(k.tx, "UPDATE corrections SET yeses = ? WHERE key = ?", yeses, stored)
		default:
			err = exec(k.tx, "INSERT INTO corrections VALUES (?, ?, ?, ?)", stored, k.at, k.patternBehind(key), yeses)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// patternBehind names the action that a key came from, so that forgetting its
// pattern forgets its derived key too.
func (k *keeper) patternBehind(key string) string {
	actions := slices.Clone(k.record.Decision.Proposed)
	for _, it := range k.record.Decision.Items {
		actions = append(actions, it.Original)
	}
	for _, a := range actions {
		if slices.Contains(a.MemoryKeys(), key) {
			return PatternOf(secret.Copy(k.masker, a))
		}
	}
	return k.masker.Text(key)
}

// Corrections lists the patterns under R41, newest first.
func (j *Journal) Corrections() (all []Correction, err error) {
	err = j.read(func(tx *transaction) error {
		return each(tx, func(row *sql.Rows) error {
			var c Correction
			var at int64
			err := row.Scan(&c.Pattern, &at, &c.Yeses)
			c.At = time.UnixMilli(at)
			all = append(all, c)
			return err
		}, "SELECT pattern, max(at), min(yeses) FROM corrections GROUP BY pattern ORDER BY 2 DESC, 1")
	})
	return all, err
}

// Forget lifts R41 from the given patterns. Only the person may ask for it.
func (j *Journal) Forget(patterns ...string) error {
	return j.write(func(tx *transaction) error {
		return exec(tx, "DELETE FROM corrections WHERE pattern IN (SELECT value FROM json_each(?))", encode(patterns))
	})
}
