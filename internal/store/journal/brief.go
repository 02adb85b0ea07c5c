package journal

import (
	"context"
	"database/sql"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// briefLasts is how long pruning spares an idle session's brief, whose limits hold if the session is resumed.
const briefLasts = 30 * 24 * time.Hour

// Briefed is a session with its brief.
type Briefed struct {
	Session string
	At      time.Time
	Task    engine.TaskState
	Brief   engine.Brief
}

// Place is how far the hook has followed a session's host.
type Place struct {
	// Offset is the number of bytes of Transcript, a digest of its path, that have been read.
	Transcript string `json:"transcript,omitempty"`
	Offset     int64  `json:"offset,omitempty"`
	// Stopped is set when it was the host that ended the task, and Turn is then its name for that turn.
	Stopped bool   `json:"stopped,omitempty"`
	Turn    string `json:"turn,omitempty"`
	// Scheduled holds a digest of each prompt that the agent has arranged to be sent.
	Scheduled []string `json:"scheduled,omitempty"`
}

// recallColumn decodes one column of a session's row.
func recallColumn[T any](tx *transaction, column, session string, into *T) error {
	if session == "" {
		return nil
	}
	var stored string
	ok, err := found(tx.QueryRow("SELECT "+column+" FROM briefs WHERE key = ?", digest(session)), &stored)
	if ok {
		return decode(stored, into)
	}
	if err != nil && predatesBriefs(tx) {
		return nil
	}
	return err
}

// predatesBriefs reports whether the journal is at version 1, as one that is only being looked at may be.
func predatesBriefs(tx *transaction) bool {
	version, err := schemaVersion(tx)
	return err == nil && version == 1
}

func recallBrief(tx *transaction, session string) (b engine.Brief, err error) {
	err = recallColumn(tx, "body", session, &b)
	return b, err
}

func keepColumn(tx *transaction, column, session string, at int64, value any) error {
	if session == "" {
		return nil
	}
	if err := exec(tx, "INSERT OR IGNORE INTO briefs VALUES (?, ?, ?, '{}', '{}')", digest(session), at,
		secret.MaskName(session)); err != nil {
		return err
	}
	return exec(tx, "UPDATE briefs SET at = ?, "+column+" = ? WHERE key = ?", at, encode(value), digest(session))
}

func (k *keeper) keepBrief() error {
	if k.record.Brief == nil {
		return nil
	}
	b := *k.record.Brief
	b.Held, b.Touched = secret.Copy(k.masker, b.Held), secret.Copy(k.masker, b.Touched)
	return keepColumn(k.tx, "body", k.needs.Session, k.at, b)
}

// Rebrief changes a session's brief and the state of its task, in one transaction. The words that
// go into a brief are masked as they are heard.
func (j *Journal) Rebrief(_ context.Context, session string, change func(*engine.Brief, *engine.TaskState)) error {
	return j.write(func(tx *transaction) error {
		b, err := recallBrief(tx, session)
		if err != nil {
			return err
		}
		at, turns := j.now().UnixMilli(), b.Turns
		err = changeSession(tx, session, at, func(s *Session) {
			if change(&b, &s.Task); b.Turns != turns {
				s.Request, s.Left = b.Request, nil
				j.newTask(session)
			}
		})
		if err != nil {
			return err
		}
		return keepColumn(tx, "body", session, at, b)
	})
}

// Briefs returns the sessions that have been heard from since a time, latest first.
func (j *Journal) Briefs(since time.Time) (all []Briefed, err error) {
	err = j.read(func(tx *transaction) error {
		if predatesBriefs(tx) {
			return nil
		}
		return each(tx, func(row *sql.Rows) (err error) {
			var b Briefed
			var at int64
			var body, task string
			if err := row.Scan(&b.Session, &at, &body, &task); err != nil {
				return err
			}
			if b.Task, err = parseEnum[engine.TaskState](task); err != nil {
				return err
			}
			b.At, err = time.UnixMilli(at), decode(body, &b.Brief)
			all = append(all, b)
			return err
		}, "SELECT name, b.at, body, task FROM briefs b JOIN sessions USING (key) WHERE b.at >= ? AND body != '{}' ORDER BY b.at DESC",
			since.UnixMilli())
	})
	return all, err
}

// Place returns how far a session's host has been followed, and the state of its task.
func (j *Journal) Place(session string) (p Place, task engine.TaskState, err error) {
	err = j.read(func(tx *transaction) error {
		s, err := recallSession(tx, session)
		if task = s.Task; err != nil {
			return err
		}
		return recallColumn(tx, "host", session, &p)
	})
	return p, task, err
}

// Follow changes a session's place, in one transaction.
func (j *Journal) Follow(session string, change func(*Place)) error {
	return j.jot(func(tx *transaction) error {
		var p Place
		if err := recallColumn(tx, "host", session, &p); err != nil {
			return err
		}
		change(&p)
		return keepColumn(tx, "host", session, j.now().UnixMilli(), p)
	})
}
