package journal

import (
	"database/sql"
	"encoding/json"
	"errors"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// maskedSince is the first version whose texts were masked as they are now. Its tables are those of version 1.
const maskedSince = 2

// remask masks again everything that an earlier version stored.
func remask(tx *transaction) error {
	plain := func(s string) string { return Mask(s, s) }
	return errors.Join(
		remaskDecisions(tx),
		rewrite(tx, "agreements", "body", remaskJSON), rewrite(tx, "calls", "body", remaskJSON),
		rewrite(tx, "slips", "value", remaskJSON), rewrite(tx, "sessions", "left_over", remaskJSON),
		rewrite(tx, "sessions", "request", secret.Mask), rewrite(tx, "corrections", "pattern", plain),
		rewrite(tx, "decisions", "session", secret.MaskName))
}

// rewrite changes each value of one column.
func rewrite(tx *transaction, table, column string, change func(string) string) error {
	changes, asText := map[string]string{}, "CAST("+column+" AS TEXT)"
	err := each(tx, func(row *sql.Rows) error {
		var stored string
		err := row.Scan(&stored)
		if masked := change(stored); masked != stored {
			changes[stored] = masked
		}
		return err
	}, "SELECT DISTINCT "+asText+" FROM "+table+" WHERE "+column+" NOT NULL")
	for stored, masked := range changes {
		err = errors.Join(err, exec(tx, "UPDATE "+table+" SET "+column+" = ? WHERE "+asText+" = ?", masked, stored))
	}
	return err
}

// remaskJSON needs no type, so it drops no field. What is not JSON is masked as text.
func remaskJSON(stored string) string {
	var value any
	decoder := json.NewDecoder(strings.NewReader(stored))
	if decoder.UseNumber(); decoder.Decode(&value) != nil {
		return secret.Mask(stored)
	}
	var message struct{ Value struct{ Command string } }
	_ = json.Unmarshal([]byte(stored), &message) // Only a handed-over question has a command.
	if masked := encode(Mask(value, message.Value.Command)); masked != encode(value) {
		return masked
	}
	return stored
}

func remaskDecisions(tx *transaction) error {
	const batch = 500
	type row struct {
		id            int64
		subject, body string
	}
	for last := int64(0); ; {
		var rows []row
		err := each(tx, func(r *sql.Rows) error {
			rows = append(rows, row{})
			next := &rows[len(rows)-1]
			return r.Scan(&next.id, &next.subject, &next.body)
		}, "SELECT id, subject, body FROM decisions WHERE id > ? ORDER BY id LIMIT ?", last, batch)
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, r := range rows {
			var b body
			subject, masked := "", ""
			if decode(r.body, &b) == nil {
				b = b.remasked()
				subject, masked = b.subject(), encode(b)
			} else {
				// One garbled row must not keep the rest from opening.
				subject, masked = secret.Mask(r.subject), secret.Mask(r.body)
			}
			if last = r.id; masked == r.body {
				continue
			}
			if err := exec(tx, "UPDATE decisions SET subject = ?, body = ? WHERE id = ?", subject, masked, r.id); err != nil {
				return err
			}
		}
	}
}

func (b *body) remasked() body {
	m := maskerOf(b.unpack().Decision, "")
	masked := secret.Copy(m, *b)
	rename := m.Names()
	masked.Memory.Corrections, masked.Memory.Totals = map[string]int{}, map[string][]engine.Entry{}
	for key, yeses := range b.Memory.Corrections {
		masked.Memory.Corrections[rename(key)] = yeses
	}
	for name, entries := range b.Memory.Totals {
		masked.Memory.Totals[rename(name)] = entries
	}
	return masked
}
