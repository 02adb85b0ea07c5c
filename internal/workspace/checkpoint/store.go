package checkpoint

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

// Store is a folder of checkpoints. Any number of processes may use it at once.
type Store struct {
	Dir string
	// Keep is how long a new checkpoint lasts, and Room the bytes that all may take together.
	Keep time.Duration
	Room int64
	// IsOutput reports whether a build would make a file of a project again. If nil, none is.
	IsOutput func(project, name string, isDir, ignored bool) bool

	now func() time.Time
	// through, if set, stands between a copy and its file.
	through func(io.Writer) io.Writer
}

// Open returns the store in a folder. It touches nothing until it is used.
func Open(dir string, bounds engine.Retention) *Store {
	return &Store{Dir: dir, Keep: bounds.Checkpoints, Room: bounds.CheckpointBytes, now: time.Now}
}

const (
	objects, list, tasks = "objects", "list", "tasks"
	extension            = ".json"
)

func (s *Store) path(parts ...string) string { return filepath.Join(s.Dir, filepath.Join(parts...)) }

// lock keeps a sweep from taking the contents of a checkpoint that is not listed yet.
func (s *Store) lock() (unlock func(), err error) {
	const patience = 30 * time.Second
	for _, folder := range []string{objects, list} {
		if err := durable.MkdirAll(s.path(folder), 0o700); err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(s.path("lock"), flock.SetPermissions(0o600))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, i18n.Fail(engine.Say("undo.busy"))
	} else if err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil
}

func (s *Store) write(c *Checkpoint) (size int64, err error) {
	var data bytes.Buffer
	lines := json.NewEncoder(&data)
	if err := errors.Join(lines.Encode(c.Summary), lines.Encode(c.Contents)); err != nil {
		return 0, err
	}
	size = int64(data.Len())
	return size, durable.Replace(s.path(list, c.ID+extension), &data, 0o600)
}

var errNewer = errors.New("a newer format")

// read reads a checkpoint's summary and, if contents is not nil, the rest.
func (s *Store) read(id string, contents *Contents) (summary Summary, err error) {
	f, err := os.Open(s.path(list, id+extension))
	if err != nil {
		return summary, err
	}
	defer f.Close()
	lines := json.NewDecoder(f)
	switch err = lines.Decode(&summary); {
	case summary.Version > version:
		return summary, errNewer
	case err == nil && contents != nil:
		err = lines.Decode(contents)
	}
	summary.ID = id
	return summary, err
}

func (s *Store) ids() (ids []string, err error) {
	entries, err := os.ReadDir(s.path(list))
	for _, entry := range entries {
		if id, ok := strings.CutSuffix(entry.Name(), extension); ok {
			ids = append(ids, id)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return ids, err
}

// Get returns one checkpoint.
func (s *Store) Get(id string) (*Checkpoint, error) {
	c, name := &Checkpoint{}, i18n.Arg("id", id)
	err := fs.ErrNotExist
	if filepath.Base(id) == id {
		c.Summary, err = s.read(id, &c.Contents)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, i18n.Fail(i18n.Msg("undo.no_such", name))
	case errors.Is(err, errNewer):
		return nil, i18n.Fail(i18n.Msg("undo.newer", name))
	case err != nil:
		return nil, i18n.Wrap(i18n.Msg("undo.damaged", name), err)
	}
	return c, nil
}

// List returns the checkpoints that can be read, newest first.
func (s *Store) List() (all []Summary, err error) {
	ids, err := s.ids()
	for _, id := range ids {
		if summary, err := s.read(id, nil); err == nil {
			all = append(all, summary)
		}
	}
	slices.SortFunc(all, func(a, b Summary) int { return b.At.Compare(a.At) })
	return all, err
}

// Erase removes every checkpoint.
func (s *Store) Erase() error {
	if _, err := os.Lstat(s.Dir); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	unlock, err := s.lock()
	if err != nil {
		return err
	}
	defer unlock()
	// The list goes first, so that a crash leaves no checkpoint without its contents.
	for _, part := range []string{list, tasks, objects, usageFile, usageAside} {
		if err := os.RemoveAll(s.path(part)); err != nil {
			return err
		}
	}
	return nil
}
