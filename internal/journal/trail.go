package journal

import (
	"database/sql"
	"errors"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	// longestCall bounds a call whose end is never reported, as when it fails.
	longestCall = 10 * time.Minute
	// clockLag is how far the time on a file may be behind the clock.
	clockLag     = 5 * time.Millisecond
	mostVersions = 32
)

// Call is a tool call that may change files.
type Call struct {
	// Borrows are the paths that it changes which are not the session's own.
	Borrows []string `json:"borrows,omitempty"`
	// Dir is set if it runs programs, and Folders then lists those that were in Dir at the start.
	Dir     string   `json:"dir,omitempty"`
	Folders []string `json:"folders,omitempty"`
}

// Begin records that a call is about to be made. version names what a file holds now.
func (j *Journal) Begin(session, id string, call Call, version func(path string) string) error {
	before := versionsOf(call.Borrows, version)
	return j.jot(func(tx *sql.Tx) error {
		now := j.now()
		for path, version := range before {
			err := changeVersions(tx, session, path, now, func(versions []string) []string {
				if len(versions) > 0 && versions[len(versions)-1] == version {
					return versions
				}
				return strings.Fields(version)
			})
			if err := errors.Join(err, exec(tx, "DELETE FROM created WHERE key = ?", digest(session, path))); err != nil {
				return err
			}
		}
		if err := endCalls(tx, session, now); err != nil {
			return err
		}
		return exec(tx, "REPLACE INTO calls VALUES (?, ?, ?, NULL, ?)", digest(session), digest(id), now.Add(-clockLag).UnixMilli(), encode(Mask(call, "")))
	})
}

// Begun returns a call that has begun and not been reported as ended.
func (j *Journal) Begun(session, id string) (call Call, ok bool, err error) {
	err = j.read(func(tx *sql.Tx) error {
		var body string
		ok, err = found(tx.QueryRow("SELECT body FROM calls WHERE session = ? AND id = ? AND body != ''", digest(session), digest(id)), &body)
		if !ok {
			return err
		}
		return decode(body, &call)
	})
	return call, ok, err
}

// End records that a call has been made, and the folders that its programs created.
func (j *Journal) End(session, id string, call Call, created []string, version func(path string) string) error {
	after := versionsOf(call.Borrows, version)
	return j.jot(func(tx *sql.Tx) error {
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
		for _, path := range created {
			const unlessBorrowed = "REPLACE INTO created SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM borrowed WHERE session = ?3 AND key = ?1)"
			if err := exec(tx, unlessBorrowed, digest(session, path), now.UnixMilli(), digest(session)); err != nil {
				return err
			}
		}
		return exec(tx, "UPDATE calls SET until = ?, body = '' WHERE session = ? AND id = ?", now.UnixMilli(), digest(session), digest(id))
	})
}

// versionsOf reads the files before the write lock is taken.
func versionsOf(paths []string, version func(string) string) map[string]string {
	all := make(map[string]string, len(paths))
	for _, path := range paths {
		all[path] = version(path)
	}
	return all
}

func changeVersions(tx *sql.Tx, session, path string, now time.Time, change func([]string) []string) error {
	var stored string
	owner, key := digest(session), digest(session, path)
	if _, err := found(tx.QueryRow("SELECT versions FROM borrowed WHERE session = ? AND key = ?", owner, key), &stored); err != nil {
		return err
	}
	return exec(tx, "REPLACE INTO borrowed VALUES (?, ?, ?, ?)", owner, key, now.UnixMilli(), strings.Join(change(strings.Fields(stored)), " "))
}

// endCalls ends the calls that the agent has moved on from.
func endCalls(tx *sql.Tx, session string, now time.Time) error {
	return exec(tx, "UPDATE calls SET until = min(?, at + ?) WHERE session = ? AND until IS NULL", now.UnixMilli(), longestCall.Milliseconds(), digest(session))
}

// dropCalls takes a call that the person cut in on as never made.
func dropCalls(tx *sql.Tx, session string) error {
	return exec(tx, "UPDATE calls SET until = at - 1 WHERE session = ? AND until IS NULL", digest(session))
}

// Trail is what one session's calls have done. It is read when first asked, and implements [shell.Trail].
type Trail struct {
	session string
	load    func() trail
}

type trail struct {
	calls    []span
	borrowed map[string]string
}

type span struct{ from, until int64 }

// Trail returns a session's trail. A journal that cannot be read has none.
func (j *Journal) Trail(session string) Trail {
	return Trail{session, sync.OnceValue(func() (t trail) {
		if session == "" || j.read(func(tx *sql.Tx) error { return t.read(tx, session) }) != nil {
			return trail{}
		}
		return t
	})}
}

func (t *trail) read(tx *sql.Tx, session string) error {
	t.borrowed = map[string]string{}
	return errors.Join(
		each(tx, func(row *sql.Rows) error {
			var s span
			err := row.Scan(&s.from, &s.until)
			t.calls = append(t.calls, s)
			return err
		}, "SELECT at, coalesce(until, at + ?) FROM calls WHERE session = ?", longestCall.Milliseconds(), digest(session)),
		each(tx, func(row *sql.Rows) error {
			var key, versions string
			err := row.Scan(&key, &versions)
			t.borrowed[key] = versions
			return err
		}, "SELECT key, versions FROM borrowed WHERE session = ?", digest(session)))
}

// Busy implements [shell.Trail].
func (t Trail) Busy(at time.Time) (busy, known bool) {
	ms := at.UnixMilli()
	for _, s := range t.load().calls {
		known = known || s.from <= ms
		busy = busy || s.from <= ms && ms <= s.until
	}
	return busy, known
}

// Versions implements [shell.Trail].
func (t Trail) Versions(path string) (versions []string, borrowed bool) {
	stored, borrowed := t.load().borrowed[string(digest(t.session, path))]
	return strings.Fields(stored), borrowed
}
