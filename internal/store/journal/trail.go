package journal

import (
	"database/sql"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/workspace"
)

const (
	// ClockLag is how far the time on a file may be behind the clock.
	ClockLag     = 5 * time.Millisecond
	mostVersions = 32
)

// Call is a tool call that may change files.
type Call struct {
	// Creates are the paths that it leaves as the session's own.
	Creates []string `json:"creates,omitempty"`
	// Borrows are the paths that it changes which are not the session's own.
	Borrows []string `json:"borrows,omitempty"`
	// Starts names the servers and containers that it leaves running.
	Starts []string `json:"starts,omitempty"`
	// Dir is set if it runs programs, and Folders then lists those that were in Dir at the start.
	Dir     string   `json:"dir,omitempty"`
	Folders []string `json:"folders,omitempty"`
}

// Begin records that a call is about to be made, though it may never be. A new file is the
// session's once the call ends, or as soon as it has the version that is foretold for it.
func (j *Journal) Begin(session, id string, call Call, foretold map[string]string) error {
	own, borrowed := j.versionsOf(call.Creates), j.versionsOf(call.Borrows)
	return j.jot(func(tx *transaction) error {
		now := j.now()
		for path, version := range own {
			err := changeVersions(tx, session, path, now, func(versions []string) []string {
				if version == "" {
					return strings.Fields(workspace.FromNothing + " " + j.key.Seal(foretold[path]))
				}
				return leadingTo(version, versions)
			})
			if err != nil {
				return err
			}
		}
		for path, version := range borrowed {
			err := changeVersions(tx, session, path, now, func(versions []string) []string {
				return slices.DeleteFunc(leadingTo(version, versions), func(v string) bool { return v == workspace.FromNothing })
			})
			if err != nil {
				return err
			}
		}
		return exec(tx, "REPLACE INTO calls VALUES (?, ?, ?, NULL, ?)", digest(session), j.sealed(id), now.Add(-ClockLag).UnixMilli(),
			encode(Mask(call, "")))
	})
}

// leadingTo returns the versions that led to the present one, which stands alone if someone else made it.
func leadingTo(present string, versions []string) []string {
	if len(versions) > 0 && versions[len(versions)-1] == present {
		return versions
	}
	return strings.Fields(present)
}

// Begun returns a call that has begun and not been reported as ended.
func (j *Journal) Begun(session, id string) (call Call, ok bool, err error) {
	err = j.read(func(tx *transaction) error {
		var body string
		ok, err = found(tx.QueryRow("SELECT body FROM calls WHERE session = ? AND id = ? AND body != ''", digest(session), j.sealed(id)), &body)
		if !ok {
			return err
		}
		return decode(body, &call)
	})
	return call, ok, err
}

// End records that a call has been made, and the folders that its programs created.
func (j *Journal) End(session, id string, call Call, created []string) error {
	after := j.versionsOf(slices.Concat(call.Creates, call.Borrows))
	return j.jot(func(tx *transaction) error {
		now := j.now()
		for path, version := range after {
			err := changeVersions(tx, session, path, now, func(versions []string) []string {
				if version == "" {
					return nil
				}
				if len(versions) >= mostVersions {
					versions = slices.Delete(versions, 1, 2) // the first is the likeliest to be the saved one
				}
				return append(versions, version)
			})
			if err != nil {
				return err
			}
		}
		if err := j.keepStarted(tx, session, id, call.Starts); err != nil {
			return err
		}
		for _, path := range created {
			const unlessFollowed = "INSERT OR IGNORE INTO borrowed VALUES (?, ?, ?, ?)"
			const versions = workspace.FromNothing + " " + workspace.Folder
			err := exec(tx, unlessFollowed, digest(session), digest(session, path), now.UnixMilli(), versions)
			if err != nil {
				return err
			}
		}
		return exec(tx, "UPDATE calls SET until = ?, body = '' WHERE session = ? AND id = ?", now.UnixMilli(), digest(session), j.sealed(id))
	})
}

// versionsOf reads the files before the write lock is taken.
func (j *Journal) versionsOf(paths []string) map[string]string {
	all, key := make(map[string]string, len(paths)), j.Key()
	for _, path := range paths {
		all[path] = key.Seal(workspace.Version(path))
	}
	return all
}

func changeVersions(tx *transaction, session, path string, now time.Time, change func([]string) []string) error {
	var stored string
	owner, key := digest(session), digest(session, path)
	if _, err := found(tx.QueryRow("SELECT versions FROM borrowed WHERE session = ? AND key = ?", owner, key), &stored); err != nil {
		return err
	}
	return exec(tx, "REPLACE INTO borrowed VALUES (?, ?, ?, ?)", owner, key, now.UnixMilli(),
		strings.Join(change(strings.Fields(stored)), " "))
}

// Trail is what one session's calls have done, and implements [shell.Trail]. Each part is read when
// first asked for: an edit needs only the files, and a long session has far more calls.
type Trail struct {
	session string
	files   func() files
	calls   func() []span
}

type files struct {
	key      secret.Key
	versions map[string]string
}

type span struct{ from, until int64 }

// Trail returns a session's trail. A journal that cannot be read has none.
func (j *Journal) Trail(session string) Trail {
	return Trail{session, trailPart(j, session, j.recallFiles), trailPart(j, session, recallCalls)}
}

func trailPart[T any](j *Journal, session string, recall func(*transaction, string) (T, error)) func() T {
	return sync.OnceValue(func() (none T) {
		var part T
		read := func(tx *transaction) (err error) {
			part, err = recall(tx, session)
			return err
		}
		if session == "" || j.read(read) != nil {
			return none
		}
		return part
	})
}

func (j *Journal) recallFiles(tx *transaction, session string) (files, error) {
	f := files{j.key, map[string]string{}}
	return f, each(tx, func(row *sql.Rows) error {
		var key, versions string
		err := row.Scan(&key, &versions)
		f.versions[key] = versions
		return err
	}, "SELECT key, versions FROM borrowed WHERE session = ?", digest(session))
}

func recallCalls(tx *transaction, session string) (calls []span, err error) {
	err = each(tx, func(row *sql.Rows) error {
		var s span
		err := row.Scan(&s.from, &s.until)
		calls = append(calls, s)
		return err
	}, "SELECT at, until FROM calls WHERE session = ? AND body = ''", digest(session))
	return calls, err
}

// Busy implements [shell.Trail].
func (t Trail) Busy(at time.Time) bool {
	ms := at.UnixMilli()
	return slices.ContainsFunc(t.calls(), func(s span) bool { return s.from <= ms && ms <= s.until })
}

// Seal implements [shell.Trail].
func (t Trail) Seal(version string) string { return t.files().key.Seal(version) }

// Versions implements [shell.Trail].
func (t Trail) Versions(path string) (versions []string, followed bool) {
	stored, followed := t.files().versions[string(digest(t.session, path))]
	return strings.Fields(stored), followed
}
