package journal

import (
	"database/sql"
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/secret"
)

// sealedSince is the first version whose digests are sealed. Its tables are those of version 2.
const sealedSince = 3

// sealStored seals the digests that an earlier version stored, so that each still matches what it did.
func sealStored(tx *transaction, key secret.Key) error {
	// The places of digests in JSON: bindings and their readings, approvals, a brief's steps and prompts, and bodies.
	place := regexp.MustCompile(`(?:"binding":\{"id":|"binding":|"arguments":|"step":|"failing":)"[0-9a-f]{16,64}"|` +
		`\{"id":"[0-9a-f]{32}","shown"|"(?:sent_back|waived|scheduled)":\[[^]]*\]|\[sha256:[0-9a-f]{8}, `)
	hexadecimal := regexp.MustCompile(`[0-9a-f]{8,}`)
	inText := func(stored []byte) any {
		return place.ReplaceAllStringFunc(string(stored), func(s string) string { return hexadecimal.ReplaceAllStringFunc(s, key.Seal) })
	}
	whole := func(stored []byte) any { return key.SealBytes(stored) }
	versions := func(stored []byte) any { return strings.Join(sealEach(key, strings.Fields(string(stored))), " ") }
	// Counts go up by 1, and no sum of money is so small.
	const counts = "CASE WHEN json_valid(entries) THEN entries ->> '$[0].value' = 1 END"
	const holdsDigest = `instr(body, '"binding"') OR instr(body, '"bearing"') OR instr(body, '[sha256:')`
	return errors.Join(
		revise(tx, "decisions", "body", "id", holdsDigest, inText),
		revise(tx, "decisions", "subject", "id", "instr(subject, '[sha256:')", inText),
		revise(tx, "agreements", "body", "id", "true", inText),
		revise(tx, "briefs", "body", "key", "true", inText), revise(tx, "briefs", "host", "key", "true", inText),
		revise(tx, "slips", "value", "key", "true", inText),
		revise(tx, "slips", "key", "key", "expires < "+strconv.FormatInt(math.MaxInt64, 10), whole),
		revise(tx, "totals", "key", "key", counts, whole), revise(tx, "corrections", "key", "key", "true", whole),
		revise(tx, "habits", "key", "key", "true", whole), revise(tx, "started", "key", "key", "true", whole),
		revise(tx, "calls", "id", "session, id", "true", whole), revise(tx, "borrowed", "versions", "session, key", "true", versions))
}

// revise changes one column in the rows that meet a condition. primary lists the columns that identify a row.
func revise(tx *transaction, table, column, primary, condition string, change func([]byte) any) error {
	var rows [][]any
	more := strings.Count(primary, ",")
	err := each(tx, func(row *sql.Rows) error {
		id, into := make([]any, more+1), []any{}
		for i := range id {
			into = append(into, &id[i])
		}
		rows = append(rows, id)
		return row.Scan(into...)
	}, "SELECT "+primary+" FROM "+table+" WHERE "+condition)
	if err != nil {
		return err
	}
	where := " WHERE (" + primary + ") = (?" + strings.Repeat(", ?", more) + ")"
	for _, id := range rows {
		var stored []byte
		if err := tx.QueryRow("SELECT "+column+" FROM "+table+where, id...).Scan(&stored); err != nil {
			return err
		}
		if err := exec(tx, "UPDATE "+table+" SET "+column+" = ?"+where, append([]any{change(stored)}, id...)...); err != nil {
			return err
		}
	}
	return nil
}

func sealEach(key secret.Key, digests []string) []string {
	for i := range digests {
		digests[i] = key.Seal(digests[i])
	}
	return digests
}
