package journal

import (
	"database/sql"
	"errors"
	"strconv"

	"github.com/negotiation-gate/gate/internal/format/secret"
)

// migrations[n] takes the schema from version n to n+1. One that has been released
// never changes. SQLite parses the schema in every process, so it is kept small.
//
// Times are Unix milliseconds. A key is a digest, where a name is only looked up.
var migrations = []string{`
CREATE TABLE decisions (id INTEGER PRIMARY KEY AUTOINCREMENT, at INT, session TEXT, via TEXT, outcome TEXT, ending TEXT,
	rules TEXT, domains TEXT, notifies INT, mark TEXT, subject TEXT, body TEXT);
CREATE TABLE totals (key BLOB PRIMARY KEY, at INT, entries TEXT) WITHOUT ROWID;
CREATE TABLE corrections (key BLOB PRIMARY KEY, at INT, pattern TEXT, yeses INT) WITHOUT ROWID;
CREATE TABLE habits (key BLOB PRIMARY KEY, at INT, yeses INT) WITHOUT ROWID;
CREATE TABLE trust (domain TEXT PRIMARY KEY, level TEXT, streak INT) WITHOUT ROWID;
CREATE TABLE agreements (id INTEGER PRIMARY KEY AUTOINCREMENT, at INT, session BLOB, body TEXT);
CREATE INDEX agreements_by_session ON agreements (session);
CREATE TABLE sessions (key BLOB PRIMARY KEY, at INT, task TEXT, corrections INT, request TEXT, left_over TEXT) WITHOUT ROWID;
CREATE TABLE created (key BLOB PRIMARY KEY, at INT) WITHOUT ROWID;
CREATE TABLE slips (key BLOB PRIMARY KEY, expires INT, value BLOB) WITHOUT ROWID;
CREATE TABLE calls (session BLOB, id BLOB, at INT, until INT, body TEXT, PRIMARY KEY (session, id)) WITHOUT ROWID;
CREATE TABLE borrowed (session BLOB, key BLOB, at INT, versions TEXT, PRIMARY KEY (session, key)) WITHOUT ROWID;
`,
	// Version 2 is mostly the work of [remask]. A bare list of created paths could not tell who wrote there since.
	`DROP TABLE created;
CREATE TABLE started (key BLOB PRIMARY KEY, at INT) WITHOUT ROWID;
CREATE TABLE briefs (key BLOB PRIMARY KEY, at INT, name TEXT, body TEXT, host TEXT) WITHOUT ROWID`,
	// Version 3 is the work of [sealStored]. The first journals of version 2 lack some of its tables.
	`CREATE TABLE IF NOT EXISTS started (key BLOB PRIMARY KEY, at INT) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS briefs (key BLOB PRIMARY KEY, at INT, name TEXT, body TEXT, host TEXT) WITHOUT ROWID`,
}

// schemaVersion is asked in every transaction, since a newer program may upgrade
// the file while this one runs.
func schemaVersion(tx *transaction) (version int, err error) {
	if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return 0, err
	}
	if version > len(migrations) {
		return 0, newerError(version)
	}
	if version > 0 {
		return version, nil
	}
	var tables int
	if err := tx.QueryRow("SELECT count(*) FROM sqlite_schema").Scan(&tables); err != nil {
		return 0, err
	}
	if tables == 0 {
		return 0, errEmptied
	}
	return 0, errForeign
}

// beginCurrent takes the write lock on a journal whose schema is the present one.
func (j *Journal) beginCurrent() (*transaction, error) {
	tx, err := begin(j.db, toWrite)
	if err != nil {
		return nil, err
	}
	var owed int
	version, err := schemaVersion(tx)
	if err == nil {
		j.key, err = j.loadKey()
	}
	if err == nil && version < len(migrations) {
		j.migrated, err = true, migrate(tx, version, j.key)
	}
	if err == nil {
		err = tx.QueryRow("PRAGMA application_id").Scan(&owed)
	}
	if err != nil {
		rollback(tx)
		return nil, err
	}
	if owed != scrubOwed || j.scrubTried {
		return tx, nil
	}
	if err := tx.Commit(); err != nil {
		return nil, err
	}
	j.scrub()
	return j.beginCurrent()
}

// scrubOwed marks, in the file's header, that its free space or its log may hold text that has since been masked or sealed.
const scrubOwed = 1

// scrub rewrites the file and empties its log. If it cannot, the mark stays, and the next process tries again.
func (j *Journal) scrub() {
	j.scrubTried = true
	var busy int
	if _, err := j.db.Exec("VACUUM"); err != nil {
		return
	}
	if j.db.QueryRow("PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int)) == nil && busy == 0 {
		_, _ = j.db.Exec("PRAGMA application_id = 0")
	}
}

func migrate(tx *transaction, from int, key secret.Key) error {
	for version := from; version < len(migrations); version++ {
		if _, err := tx.Exec(migrations[version] + "; PRAGMA user_version = " + strconv.Itoa(version+1)); err != nil {
			return err
		}
	}
	if from == 0 {
		return errors.Join(expiry{}.store(tx), markKey(tx, key))
	}
	if from < maskedSince {
		if err := errors.Join(remask(tx), exemptFromExpiry(tx)); err != nil {
			return err
		}
	}
	if from >= sealedSince {
		return nil
	}
	return errors.Join(sealStored(tx, key), markKey(tx, key), exec(tx, "PRAGMA application_id = "+strconv.Itoa(scrubOwed)))
}

// each calls scan for every row of a query.
func each(tx *transaction, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// found scans a row that may not be there.
func found(row *sql.Row, into ...any) (bool, error) {
	err := row.Scan(into...)
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}

func exec(tx *transaction, statement string, args ...any) error {
	_, err := tx.Exec(statement, args...)
	return err
}

// changed runs a statement and counts the rows that it changed.
func changed(tx *transaction, statement string, args ...any) (int, error) {
	result, err := tx.Exec(statement, args...)
	if err != nil {
		return 0, err
	}
	n, err := result.RowsAffected()
	return int(n), err
}
