package journal

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"strconv"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

var (
	errForeign = errors.New("another program's database")
	errEmptied = errors.New("an emptied file")
	errOlder   = errors.New("an older schema")
	errGarbled = errors.New("unreadable record")
)

// newerError is the version of a schema that a later program wrote.
type newerError int

func (e newerError) Error() string { return "schema version " + strconv.Itoa(int(e)) }

// refusal is a request that a sound journal cannot meet, such as for an unknown entry.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

func refuse(why engine.Text) error { return refusal{i18n.Fail(why)} }

// resultCode returns SQLite's primary result code for an error, or 0.
func resultCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

func isDamage(err error) bool {
	code := resultCode(err)
	// The statements are fixed, so a plain error means that a table is not as it was made.
	return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB || code == sqlite3.SQLITE_ERROR ||
		errors.Is(err, errForeign) || errors.Is(err, errGarbled) || errors.Is(err, errEmptied)
}

// explain says what is wrong with the file and what to do about it.
func (j *Journal) explain(err error) error {
	if _, refused := errors.AsType[refusal](err); err == nil || refused {
		return err
	}
	problem, code := engine.Say("journal.failed"), resultCode(err)
	newer, isNewer := errors.AsType[newerError](err)
	switch {
	case isNewer:
		problem = engine.Say("journal.newer").With("found", engine.Count(int(newer))).With("known", engine.Count(len(migrations)))
	case errors.Is(err, errOlder):
		problem = engine.Say("journal.older")
	case errors.Is(err, errEmptied):
		problem = engine.Say("journal.emptied")
	case isDamage(err):
		problem = engine.Say("journal.damaged")
	case code == sqlite3.SQLITE_BUSY, code == sqlite3.SQLITE_LOCKED, code == sqlite3.SQLITE_PROTOCOL, errors.Is(err, context.DeadlineExceeded):
		problem = engine.Say("journal.locked")
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC):
		problem = engine.Say("journal.full")
	case code == sqlite3.SQLITE_IOERR:
		problem = engine.Say("journal.io")
	case code == sqlite3.SQLITE_READONLY, code == sqlite3.SQLITE_CANTOPEN, code == sqlite3.SQLITE_PERM,
		errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		problem = engine.Say("journal.read_only")
	}
	return i18n.Wrap(problem.With("file", engine.Verbatim(j.path)), err)
}

func decode[T any](stored string, into *T) error {
	if err := json.Unmarshal([]byte(stored), into); err != nil {
		return errors.Join(errGarbled, err)
	}
	return nil
}

// encode cannot fail: what is stored is plain data.
func encode[T any](value T) string {
	data, _ := json.Marshal(value)
	return string(data)
}

// parseEnum reads a stored name, where an empty one is the zero value.
func parseEnum[E engine.Enum](name string) (E, error) {
	value, ok := engine.Parse[E](name)
	if !ok && name != "" {
		return 0, errGarbled
	}
	return value, nil
}
