package journal

import (
	"context"
	"database/sql"
)

// transaction stands in for [sql.Tx], which starts a goroutine for itself and another for each query, to
// watch a context that never ends here. Each of those wakes a thread, and that costs more than the query.
type transaction struct {
	conn *sql.Conn
	over bool
}

// The ways to begin. A writer takes its lock at once, so that what it has read still holds when it writes.
const toRead, toWrite = "BEGIN", "BEGIN IMMEDIATE"

func begin(db *sql.DB, how string) (*transaction, error) {
	conn, err := db.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	tx := &transaction{conn: conn}
	if err := exec(tx, how); err != nil {
		_ = conn.Close() // It only goes back to the pool.
		return nil, err
	}
	return tx, nil
}

func (tx *transaction) Exec(statement string, args ...any) (sql.Result, error) {
	return tx.conn.ExecContext(context.Background(), statement, args...)
}

func (tx *transaction) Query(query string, args ...any) (*sql.Rows, error) {
	return tx.conn.QueryContext(context.Background(), query, args...)
}

func (tx *transaction) QueryRow(query string, args ...any) *sql.Row {
	return tx.conn.QueryRowContext(context.Background(), query, args...)
}

// Commit ends the transaction, even if it fails.
func (tx *transaction) Commit() error {
	if err := exec(tx, "COMMIT"); err != nil {
		rollback(tx)
		return err
	}
	tx.over = true
	return tx.conn.Close()
}

// rollback is a no-op after a commit, and has nothing to add to an earlier error.
func rollback(tx *transaction) {
	if !tx.over {
		tx.over = true
		_ = exec(tx, "ROLLBACK")
		_ = tx.conn.Close()
	}
}
