package checkpoint

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"time"
)

// taskLasts is how long one checkpoint serves a task. Work goes on meanwhile, and not every host says when a task ends.
const taskLasts = 10 * time.Minute

func nameFor(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:16])
}

// OfTask returns the checkpoint of a session's present task in a project. It may have been tried and have no ID.
func (s *Store) OfTask(session, project string) (id string, tried bool) {
	mark := s.path(tasks, nameFor(session), nameFor(project))
	info, err := os.Stat(mark)
	if err != nil || s.now().Sub(info.ModTime()).Abs() > taskLasts {
		return "", false
	}
	content, err := os.ReadFile(mark)
	if id = string(content); err == nil && id != "" {
		_, err = os.Stat(s.path(list, id+extension))
	}
	return id, err == nil
}

// SetOfTask records what [Store.OfTask] returns. If that fails, the next call only takes another checkpoint.
func (s *Store) SetOfTask(session, project, id string) {
	mark := s.path(tasks, nameFor(session), nameFor(project))
	if os.MkdirAll(filepath.Dir(mark), 0o700) == nil {
		_ = os.WriteFile(mark, []byte(id), 0o600)
	}
}

// NewTask makes a session's next changing call take a checkpoint.
func (s *Store) NewTask(session string) error { return os.RemoveAll(s.path(tasks, nameFor(session))) }
