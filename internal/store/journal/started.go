package journal

import (
	"time"
)

// keepStarted notes what a call left running, with the time at which the session first started it.
func (j *Journal) keepStarted(tx *transaction, session, id string, names []string) error {
	for _, name := range names {
		const first = "INSERT OR IGNORE INTO started SELECT ?, at FROM calls WHERE session = ? AND id = ?"
		if err := exec(tx, first, j.sealed(session, name), digest(session), j.sealed(id)); err != nil {
			return err
		}
	}
	return nil
}

// Started returns when a session first started a server or a container. A journal that cannot be read knows of none.
func (j *Journal) Started(session, name string) (at time.Time, ok bool) {
	var ms int64
	err := j.read(func(tx *transaction) (err error) {
		ok, err = found(tx.QueryRow("SELECT at FROM started WHERE key = ?", j.sealed(session, name)), &ms)
		return err
	})
	return time.UnixMilli(ms), ok && err == nil
}
