package journal

import (
	"context"
	"database/sql"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

func (j *Journal) logPath() string   { return j.path + "-wal" }
func (j *Journal) indexPath() string { return j.path + "-shm" }

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// sighting is what was at the journal's paths at one moment. What was not there is nil.
type sighting struct{ file, log fs.FileInfo }

func (j *Journal) look() (s sighting) {
	s.file, _ = os.Stat(j.path) // Opening it will say what is wrong.
	s.log, _ = os.Stat(j.logPath())
	return s
}

// same also tells a file that was overwritten in place. So it does a checkpoint, which costs only a new connection.
func (s sighting) same(t sighting) bool {
	return os.SameFile(s.file, t.file) && s.file.Size() == t.file.Size() && s.file.ModTime().Equal(t.file.ModTime()) &&
		(s.log == nil && t.log == nil || os.SameFile(s.log, t.log))
}

// emptied reports a file too short to be a database. SQLite would take it for a new one, and delete its log.
func (s sighting) emptied() bool {
	const smallestPage = 512
	return s.file != nil && s.file.Mode().IsRegular() && s.file.Size() < smallestPage
}

// follow lets go of files that are no longer those at the journal's path.
func (j *Journal) follow() error {
	now := j.look()
	if now.emptied() {
		return errEmptied
	}
	if j.db != nil && !now.same(j.seen) {
		_ = j.disconnect()
	}
	j.seen = now
	return nil
}

// create puts a whole new journal in place at once, so that an empty file is never a new one.
func (j *Journal) create() error {
	if _, err := os.Stat(j.path); err == nil {
		return nil
	}
	key, err := j.loadKey()
	if err != nil {
		return err
	}
	return j.creating(func() error { return j.createAlone(key) })
}

// creating makes the journal's folder, and runs create while no other process creates anything of the journal's.
func (j *Journal) creating(create func() error) error {
	dir := filepath.Dir(j.path)
	if err := durable.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), j.patience)
	defer cancel()
	lock := flock.New(filepath.Join(dir, "."+filepath.Base(j.path)+".lock"))
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	return create()
}

func (j *Journal) createAlone(key secret.Key) error {
	if exists(j.path) {
		return nil
	}
	// SQLite would make a file that others can read.
	draft, err := os.CreateTemp(filepath.Dir(j.path), "."+filepath.Base(j.path)+".*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(draft.Close(), j.writeSchema(draft.Name(), key)); err != nil {
		return err
	}
	if err := errors.Join(durable.Sync(draft.Name()), j.setLogAside()); err != nil {
		return err
	}
	return durable.Rename(draft.Name(), j.path)
}

func (j *Journal) writeSchema(path string, key secret.Key) error {
	db, err := j.connect(path, "mode=rw&_pragma=synchronous(off)&_pragma=journal_mode(wal)")
	if err != nil {
		return err
	}
	tx, err := begin(db, toWrite)
	if err == nil {
		err = errors.Join(migrate(tx, 0, key), tx.Commit())
	}
	return errors.Join(err, db.Close())
}

// setLogAside keeps a log that was left behind, as it holds the latest decisions of a journal that is now elsewhere.
func (j *Journal) setLogAside() error {
	if log := j.look().log; log != nil && log.Size() > 0 {
		if err := os.Rename(j.logPath(), j.logPath()+log.ModTime().Format(".20060102-150405.000")); err != nil {
			return err
		}
	}
	return remove(j.logPath(), j.indexPath())
}

func remove(paths ...string) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// connectToCopy reads a journal that has no log, which SQLite cannot do in place without making one.
func (j *Journal) connectToCopy() (*sql.DB, error) {
	original, err := os.Open(j.path)
	if err != nil {
		return nil, err
	}
	duplicate, err := os.CreateTemp("", "gate-journal-")
	if err != nil {
		return nil, errors.Join(err, original.Close())
	}
	j.duplicate = duplicate.Name()
	_, err = io.Copy(duplicate, original)
	if err := errors.Join(err, duplicate.Close(), original.Close()); err != nil {
		return nil, err
	}
	if !j.look().same(j.seen) {
		// A writer came meanwhile, so the copy may be torn, and there is a log now.
		return j.connect(j.path, "mode=ro")
	}
	// Nobody else knows of the copy, so it cannot change.
	return j.connect(j.duplicate, "mode=ro&immutable=1")
}
