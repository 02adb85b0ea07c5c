// Package journal is the Gate's memory: an embedded SQLite file of decisions,
// corrections, running totals, trust, agreements and the state of each session.
//
// The file is in write-ahead mode. Every commit has reached the operating system before
// it is acknowledged, so a killed process loses nothing. All but the notes made on every
// call have reached the disk too; a power cut may lose those, but cannot damage the file.
package journal

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

// checkpointAt is the size at which the log is folded into the file. Every process
// that finds the journal idle reads the whole log, so it is kept short.
const checkpointAt = 256 << 10

// Journal is a journal file, opened when first needed and created by the first
// write. It is safe for concurrent use.
type Journal struct {
	path     string
	readOnly bool
	// patience is how long to wait for another process's lock.
	patience time.Duration
	now      func() time.Time
	syncFile func(path string) error

	mu           sync.Mutex
	db           *sql.DB
	proposeAfter int
	bounds       engine.Retention
	// key is that of the transaction under way.
	key secret.Key
	// seen is the files that db has open.
	seen sighting
	// duplicate is a temporary copy that db has open instead.
	duplicate string
	// migrated calls for a checkpoint: a log that held every page would hide
	// whatever happened to the file itself.
	migrated bool
	// scrubTried keeps a scrub that fails from being tried on every write.
	scrubTried bool
}

// Open returns the journal at path. It touches nothing until it is used.
func Open(path string) *Journal {
	return &Journal{path: path, patience: 5 * time.Second, now: time.Now, syncFile: durable.Sync}
}

// OpenReadOnly returns a journal that changes no file, not even SQLite's index of
// the log. A process that uses it cannot write to the same journal meanwhile.
func OpenReadOnly(path string) *Journal {
	j := Open(path)
	j.readOnly = true
	return j
}

// ProposeAfter makes so many yeses running to the same question bring a proposal
// to allow it. Until it is called, nothing is proposed.
func (j *Journal) ProposeAfter(yeses int) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.proposeAfter = yeses
}

// Path returns the journal's file.
func (j *Journal) Path() string { return j.path }

func (j *Journal) connect(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	name := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: options + "&_pragma=busy_timeout(" + strconv.FormatInt(j.patience.Milliseconds(), 10) + ")",
	}
	db, err := sql.Open("sqlite", name.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

func (j *Journal) ensureOpen() (err error) {
	switch {
	case j.db != nil:
	case !j.readOnly:
		j.db, err = j.connect(j.path, "mode=rw&_pragma=synchronous(normal)")
	case !exists(j.logPath()):
		j.db, err = j.connectToCopy()
	case exists(j.indexPath()):
		j.db, err = j.connect(j.path, "mode=ro&readonly_shm=1")
	default:
		j.db, err = j.connect(j.path, "mode=ro")
	}
	return err
}

// read runs visit in one snapshot, unless there is no journal yet.
func (j *Journal) read(visit func(*transaction) error) error {
	err := j.readAsItIs(visit)
	if errors.Is(err, errOlder) && !j.readOnly {
		return j.write(visit)
	}
	return err
}

func (j *Journal) readAsItIs(visit func(*transaction) error) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if err := j.follow(); err != nil || j.db == nil && !exists(j.path) {
		return j.explain(err)
	}
	err := j.ensureOpen()
	if err == nil {
		err = j.snapshot(visit)
	}
	return j.failed(err)
}

func (j *Journal) snapshot(visit func(*transaction) error) error {
	tx, err := begin(j.db, toRead)
	if err != nil {
		return err
	}
	defer rollback(tx)
	switch version, err := schemaVersion(tx); {
	case err != nil:
		return err
	// A read-only journal cannot be upgraded. It can still be read, because the tables are the same.
	case version < len(migrations) && (!j.readOnly || len(migrations) != sealedSince):
		return errOlder
	case version < sealedSince:
		j.key = ""
	default:
		if j.key, err = j.readKey(); err != nil {
			return err
		}
	}
	return visit(tx)
}

// write runs change in one write transaction, creating the journal if it must, and waits for the disk.
func (j *Journal) write(change func(*transaction) error) error {
	if err := j.jot(change); err != nil {
		return err
	}
	return j.sync()
}

// sync puts every commit so far on the disk. Any that has left the log was synced by its checkpoint.
// A backup made by VACUUM INTO keeps no log.
func (j *Journal) sync() error {
	if !exists(j.logPath()) {
		return j.explain(j.syncFile(j.path))
	}
	return j.explain(j.syncFile(j.logPath()))
}

// jot is like write, but does not wait for the disk.
func (j *Journal) jot(change func(*transaction) error) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if err := j.follow(); err != nil {
		return j.explain(err)
	}
	return j.failed(j.transact(change))
}

func (j *Journal) transact(change func(*transaction) error) error {
	if j.db == nil && !j.readOnly {
		if err := j.create(); err != nil {
			return err
		}
	}
	if err := j.ensureOpen(); err != nil {
		return err
	}
	tx, err := j.beginCurrent()
	if err != nil {
		return err
	}
	defer rollback(tx)
	if j.seen.log == nil || j.seen.file == nil {
		j.seen = j.look() // They have just been made.
	}
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// failed drops the connection after a fault, so that a long-lived process finds
// the journal again once it has been mended or replaced.
func (j *Journal) failed(err error) error {
	if _, refused := errors.AsType[refusal](err); err != nil && !refused {
		_ = j.disconnect()
	}
	return j.explain(err)
}

// Close releases the file. Nothing that was acknowledged depends on it.
func (j *Journal) Close() error {
	j.Tidy()
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.explain(j.disconnect())
}

// Tidy folds the log into the file if it has grown long. It is all that a process
// about to end need do: the system releases the file more cheaply than Close can.
func (j *Journal) Tidy() {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.duplicate != "" {
		_ = j.disconnect()
	}
	if j.follow() != nil || j.db == nil {
		return
	}
	if log, err := os.Stat(j.logPath()); err == nil && (log.Size() >= checkpointAt || j.migrated) && !j.readOnly {
		j.migrated = false
		// If others are at work, one of them will do it instead.
		_, _ = j.db.Exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)")
	}
}

// disconnect keeps SQLite from checkpointing, as it does whenever the last
// connection closes: that would sync the disk on every call, and write to a
// damaged file. The driver has no switch for it, but a read-only connection
// cannot checkpoint, so one is made the last.
func (j *Journal) disconnect() error {
	if j.duplicate != "" {
		defer os.Remove(j.duplicate)
		j.duplicate = ""
	}
	db := j.db
	if j.db = nil; db == nil {
		return nil
	}
	if !j.readOnly && exists(j.logPath()) {
		if last, err := j.connect(j.path, "mode=ro"); err == nil {
			defer last.Close()
			_, _ = last.Exec("PRAGMA busy_timeout = 0; PRAGMA user_version")
		}
	}
	return db.Close()
}
