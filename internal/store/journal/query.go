package journal

import (
	"database/sql"
	"errors"
	"iter"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// Filter picks out decisions. Every field that is set must match.
type Filter struct {
	// After and Before are ids, and are not themselves included.
	After, Before int64
	Since         time.Time
	Session       string
	Via           engine.Via
	Outcome       engine.Outcome
	Ending        engine.Ending
	Reason        Reason
	Domain        engine.Domain
	Mark          Mark
	Checkpoint    string
	// Project is a folder that the request was made in or under: its whole path, or just its name.
	Project string
	// Search is looked for in the command, the text, and each action's names and target.
	Search string
	// Stopped picks those that did not simply proceed, and Notifies those that
	// went ahead at notify.
	Stopped, Notifies bool
	// news picks those that went ahead at notify, or after a yes and with a checkpoint, and those sent back.
	news bool
}

func (f Filter) where() (clause string, args []any) {
	conditions := []string{"1"}
	add := func(applies bool, condition string, arg any) {
		if applies {
			conditions, args = append(conditions, condition), append(args, arg)
		}
	}
	add(f.After > 0, "id > ?", f.After)
	add(f.Before > 0, "id < ?", f.Before)
	add(!f.Since.IsZero(), "at >= ?", f.Since.UnixMilli())
	add(f.Session != "", "session = ?", secret.MaskName(f.Session))
	add(f.Via != "", "via = ?", string(f.Via))
	add(f.Outcome != 0, "outcome = ?", f.Outcome.String())
	add(f.Stopped, "outcome != ?", engine.Proceed.String())
	add(f.Ending != "", "ending = ?", string(f.Ending))
	add(f.Reason != "", "instr(rules, ?)", tags([]Reason{f.Reason}))
	add(f.Domain != "", "instr(domains, ?)", tags([]engine.Domain{f.Domain}))
	add(f.Mark != "", "mark = ?", string(f.Mark))
	add(f.Search != "", "instr(subject, ?)", text.Fold(f.Search))
	add(f.Checkpoint != "", "instr(body, ?)", `"checkpoint":"`+f.Checkpoint+`"`)
	add(f.news, "(notifies OR outcome = 'block' AND instr(rules, ',agreement,') OR "+
		"outcome != 'proceed' AND ending IN ('go_ahead', 'revised') AND instr(body, ?))", `"checkpoint":"`)
	add(f.Notifies, "notifies = ?", true)
	folder := "/" + strings.Trim(filepath.ToSlash(f.Project), "/") + "/"
	add(f.Project != "", `instr('/' || replace(json_extract(body, '$.request.cwd'), '\', '/') || '/', ?)`, folder)
	return strings.Join(conditions, " AND "), args
}

func recallEntries(tx *transaction, f Filter, order string, limit int) (entries []Entry, err error) {
	version, err := schemaVersion(tx)
	if err != nil {
		return nil, err
	}
	where, args := f.where()
	err = each(tx, func(row *sql.Rows) error {
		e, err := scanEntry(row, version)
		entries = append(entries, e)
		return err
	}, "SELECT id, outcome, ending, mark, body FROM decisions WHERE "+where+" ORDER BY id "+order+" LIMIT ?", append(args, limit)...)
	return entries, err
}

func scanEntry(row *sql.Rows, version int) (Entry, error) {
	var id int64
	var outcome, ending, mark, stored string
	var b body
	if err := row.Scan(&id, &outcome, &ending, &mark, &stored); err != nil {
		return Entry{}, errors.Join(errGarbled, err)
	}
	err := decode(stored, &b)
	if version < maskedSince {
		b = b.remasked()
	}
	e := b.unpack()
	first, unknown := parseEnum[engine.Outcome](outcome)
	e.ID, e.Outcome, e.Ending, e.Mark = id, first, engine.Ending(ending), Mark(mark)
	return e, errors.Join(err, unknown)
}

// Latest returns the newest decisions that a filter picks, newest first.
func (j *Journal) Latest(f Filter, limit int) (entries []Entry, err error) {
	err = j.read(func(tx *transaction) error {
		entries, err = recallEntries(tx, f, "DESC", limit)
		return err
	})
	return entries, err
}

// All yields the decisions that a filter picks, oldest first. It reads a page at a
// time, so a slow reader holds no snapshot open.
func (j *Journal) All(f Filter) iter.Seq2[Entry, error] {
	const pageSize = 256
	return func(yield func(Entry, error) bool) {
		for {
			var page []Entry
			if err := j.read(func(tx *transaction) (err error) {
				page, err = recallEntries(tx, f, "ASC", pageSize)
				return err
			}); err != nil {
				yield(Entry{}, err)
				return
			}
			for _, e := range page {
				if f.After = e.ID; !yield(e, nil) {
					return
				}
			}
			if len(page) < pageSize {
				return
			}
		}
	}
}

// Feed returns the newest decisions after an id that went ahead at notify, or after a yes and with a checkpoint,
// or were sent back, oldest first, and the id to pass next time.
func (j *Journal) Feed(after int64, limit int) (entries []Entry, next int64, err error) {
	// Looking further back would find nothing recent, and could take long.
	const lookBack = 5000
	next = after
	err = j.read(func(tx *transaction) error {
		if err := tx.QueryRow("SELECT coalesce(max(id), 0) FROM decisions").Scan(&next); err != nil {
			return err
		}
		entries, err = recallEntries(tx, Filter{After: max(after, next-lookBack), news: true}, "DESC", limit)
		return err
	})
	slices.Reverse(entries)
	return entries, next, err
}

// Entry returns one decision.
func (j *Journal) Entry(id int64) (e Entry, err error) {
	err = j.read(func(tx *transaction) error {
		e, err = recallEntry(tx, id)
		return err
	})
	if err == nil && e.ID == 0 {
		err = noEntry(id)
	}
	return e, err
}

func recallEntry(tx *transaction, id int64) (Entry, error) {
	entries, err := recallEntries(tx, Filter{After: id - 1}, "ASC", 1)
	switch {
	case err != nil:
		return Entry{}, err
	case len(entries) == 0 || entries[0].ID != id:
		return Entry{}, noEntry(id)
	}
	return entries[0], nil
}

func noEntry(id int64) error {
	return refuse(engine.Say("journal.no_entry").With("id", engine.Count(int(min(id, math.MaxInt32)))))
}
