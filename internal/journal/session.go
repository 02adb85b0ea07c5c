package journal

import (
	"database/sql"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/shell"
	"github.com/negotiation-gate/gate/internal/text"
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
}

func recallSession(tx *sql.Tx, name string) (s Session, err error) {
	if name == "" {
		return s, nil
	}
	var task string
	row := tx.QueryRow("SELECT task, corrections, request FROM sessions WHERE key = ?", digest(name))
	if _, err := found(row, &task, &s.Corrections, &s.Request); err != nil {
		return s, err
	}
	s.Task, err = parseEnum[engine.TaskState](task)
	return s, err
}

func changeSession(tx *sql.Tx, name string, at int64, change func(*Session)) error {
	s, err := recallSession(tx, name)
	if err != nil || name == "" {
		return err
	}
	change(&s)
	return exec(tx, "REPLACE INTO sessions VALUES (?, ?, ?, ?, ?)", digest(name), at, s.Task.String(), s.Corrections, s.Request)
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
	err = j.read(func(tx *sql.Tx) error {
		s, err = recallSession(tx, name)
		return err
	})
	return s, err
}

// SetTask sets the state of a session's task.
func (j *Journal) SetTask(session string, state engine.TaskState) error {
	return j.write(func(tx *sql.Tx) error {
		return changeSession(tx, session, j.now().UnixMilli(), func(s *Session) { s.Task = state })
	})
}

// Heard records that the person has spoken, which opens the session's task again.
func (j *Journal) Heard(session, request string) error {
	// Masking needs the whole of a secret, so the text is cut well beyond what is kept.
	request = text.Clip(shell.Mask(text.Clip(request, 8*longestRequest)), longestRequest)
	return j.write(func(tx *sql.Tx) error {
		return changeSession(tx, session, j.now().UnixMilli(), func(s *Session) { s.Task, s.Request = engine.TaskOpen, request })
	})
}

func (k *keeper) keepCreated() error {
	return keepCreated(k.tx, k.needs.Session, k.at, k.record.Created)
}

func keepCreated(tx *sql.Tx, session string, at int64, paths []string) error {
	if session == "" {
		return nil
	}
	for _, path := range paths {
		if err := exec(tx, "REPLACE INTO created VALUES (?, ?)", digest(session, path), at); err != nil {
			return err
		}
	}
	return nil
}

// AddCreated records paths that a session made.
func (j *Journal) AddCreated(session string, paths ...string) error {
	return j.write(func(tx *sql.Tx) error { return keepCreated(tx, session, j.now().UnixMilli(), paths) })
}

// Created returns a test of whether a session made the file at exactly a path. A
// journal that cannot be read vouches for none.
func (j *Journal) Created(session string) func(path string) bool {
	usable := session != ""
	return func(path string) (made bool) {
		usable = usable && j.read(func(tx *sql.Tx) (err error) {
			made, err = found(tx.QueryRow("SELECT at FROM created WHERE key = ?", digest(session, path)), new(int64))
			return err
		}) == nil
		return made
	}
}
