package journal

import (
	"database/sql"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// longestRequest is how many characters of the person's last request are kept.
const longestRequest = 2000

// Session is what is remembered of one agent's session.
type Session struct {
	// Task is zero until something sets it.
	Task engine.TaskState
	// Request is the start of what the person last said, with secrets masked.
	Request     string
	Corrections int
	// Left lists what the agent found and left undone when it finished the task.
	Left []string
}

func recallSession(tx *transaction, name string) (s Session, err error) {
	if name == "" {
		return s, nil
	}
	err = each(tx, s.scan, "SELECT "+sessionColumns+" FROM sessions WHERE key = ?", digest(name))
	return s, err
}

const sessionColumns = "task, corrections, request, left_over"

func (s *Session) scan(row *sql.Rows) (err error) {
	var task, left string
	if err := row.Scan(&task, &s.Corrections, &s.Request, &left); err != nil {
		return err
	}
	if s.Task, err = parseEnum[engine.TaskState](task); err != nil {
		return err
	}
	return decode(left, &s.Left)
}

func changeSession(tx *transaction, name string, at int64, change func(*Session)) error {
	s, err := recallSession(tx, name)
	if err != nil || name == "" {
		return err
	}
	change(&s)
	return exec(tx, "REPLACE INTO sessions VALUES (?, ?, ?, ?, ?, ?)", digest(name), at, s.Task.String(), s.Corrections, s.Request,
		encode(s.Left))
}

func (k *keeper) keepSession() error {
	task, corrections := k.record.Task, k.record.History.SessionCorrections
	if task == 0 && corrections == k.before.History.SessionCorrections {
		return nil
	}
	return changeSession(k.tx, k.needs.Session, k.at, func(s *Session) {
		if s.Corrections = corrections; task != 0 {
			s.Task = task
		}
	})
}

// Session returns a session's state. An unknown one is the zero Session.
func (j *Journal) Session(name string) (s Session, err error) {
	err = j.read(func(tx *transaction) error {
		s, err = recallSession(tx, name)
		return err
	})
	return s, err
}

// Finish ends a session's task, adding to what was found and left undone.
func (j *Journal) Finish(session string, left []string) error {
	return j.write(func(tx *transaction) error {
		return changeSession(tx, session, j.now().UnixMilli(), func(s *Session) {
			s.Task, s.Left = engine.TaskDone, append(s.Left, Mask(left, "")...)
		})
	})
}

// Leftovers returns the sessions active since a time whose finished task left
// something undone, oldest first.
func (j *Journal) Leftovers(since time.Time) (all []Session, err error) {
	err = j.read(func(tx *transaction) error {
		return each(tx, func(row *sql.Rows) error {
			all = append(all, Session{})
			return all[len(all)-1].scan(row)
		}, "SELECT "+sessionColumns+" FROM sessions WHERE at >= ? AND left_over != 'null' ORDER BY at", since.UnixMilli())
	})
	return all, err
}

// Heard records that the person has spoken, which opens the session's task again.
func (j *Journal) Heard(session, request string) error {
	j.newTask(session)
	// Masking needs the whole of a secret, so the text is cut well beyond what is kept.
	request = text.Clip(secret.Mask(text.Clip(request, 8*longestRequest)), longestRequest)
	return j.write(func(tx *transaction) error {
		return changeSession(tx, session, j.now().UnixMilli(), func(s *Session) { s.Task, s.Request, s.Left = engine.TaskOpen, request, nil })
	})
}
