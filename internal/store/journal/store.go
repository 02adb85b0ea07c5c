package journal

import (
	"context"
	"maps"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// View reads the memory that a request needs, and changes nothing.
func (j *Journal) View(_ context.Context, needs engine.Needs) (m engine.Memory, err error) {
	err = j.read(func(tx *transaction) error {
		m, err = recall(tx, j.key, needs)
		return err
	})
	return m, err
}

// Update reads that memory and keeps what decide makes of it, in one transaction.
func (j *Journal) Update(_ context.Context, needs engine.Needs, decide func(engine.Memory) *engine.Record) (engine.Receipt, error) {
	var receipt engine.Receipt
	var weighty bool
	err := j.jot(func(tx *transaction) error {
		before, err := recall(tx, j.key, needs)
		if err != nil {
			return err
		}
		r := decide(before)
		if r == nil {
			return nil
		}
		weighty = isWeighty(r)
		d := &r.Decision
		k := keeper{tx: tx, key: j.key, at: j.now().UnixMilli(), needs: needs, before: before, record: r}
		k.masker = maskerOf(*d, j.key)
		receipt, err = k.keep(j.proposeAfter)
		if err == nil && j.bounds.Routine > 0 && receipt.ID%expireEvery == 0 {
			err = j.keepWithinBounds(tx)
		}
		return err
	})
	if err == nil && weighty {
		err = j.sync()
	}
	if err != nil {
		return engine.Receipt{}, err
	}
	return receipt, nil
}

// isWeighty reports whether a record holds an answer, an agreement, a change of task or money, which no power cut may lose.
func isWeighty(r *engine.Record) bool {
	return len(r.Decision.Answers) > 0 || len(r.Agreements) > 0 || r.Task != 0 ||
		slices.ContainsFunc(r.Decision.Items, func(it engine.Item) bool { return !it.Action.Amount.IsZero() })
}

func recall(tx *transaction, key secret.Key, needs engine.Needs) (m engine.Memory, err error) {
	h := &m.History
	if h.Corrections, err = recallCorrections(tx, key, needs.Corrections); err != nil {
		return engine.Memory{}, err
	}
	if h.Totals, err = recallTotals(tx, key, needs.Totals); err != nil {
		return engine.Memory{}, err
	}
	if h.Trust, err = recallTrust(tx); err != nil {
		return engine.Memory{}, err
	}
	if m.Agreements, err = recallAgreements(tx, needs.Session); err != nil {
		return engine.Memory{}, err
	}
	if m.Brief, err = recallBrief(tx, needs.Session); err != nil {
		return engine.Memory{}, err
	}
	s, err := recallSession(tx, needs.Session)
	m.Task, h.SessionCorrections = s.Task, s.Corrections
	return m, err
}

func recallTotals(tx *transaction, key secret.Key, names []string) (map[string][]engine.Entry, error) {
	totals := map[string][]engine.Entry{}
	for _, name := range names {
		var stored string
		var entries []engine.Entry
		ok, err := found(tx.QueryRow("SELECT entries FROM totals WHERE key = ?", totalKey(key, name)), &stored)
		if ok {
			err = decode(stored, &entries)
			totals[name] = entries
		}
		if err != nil {
			return nil, err
		}
	}
	return totals, nil
}

// keeper writes one record. It writes only what has changed, since each table
// touched is another page in the log.
type keeper struct {
	tx     *transaction
	key    secret.Key
	at     int64
	masker *secret.Masker
	needs  engine.Needs
	before engine.Memory
	record *engine.Record
}

func (k *keeper) keep(proposeAfter int) (r engine.Receipt, err error) {
	if r.ID, err = k.keepDecision(); err != nil {
		return r, err
	}
	for _, part := range []func() error{k.keepTotals, k.keepCorrections, k.keepAgreements, k.keepSession, k.keepBrief} {
		if err := part(); err != nil {
			return r, err
		}
	}
	r.Proposals, err = k.keepHabits(r.ID, proposeAfter)
	return r, err
}

func (k *keeper) keepTotals() (err error) {
	for _, name := range k.needs.Totals {
		switch entries := k.record.History.Totals[name]; {
		case slices.Equal(entries, k.before.History.Totals[name]):
		case len(entries) == 0:
			err = exec(k.tx, "DELETE FROM totals WHERE key = ?", totalKey(k.key, name))
		default:
			err = exec(k.tx, "REPLACE INTO totals VALUES (?, ?, ?)", totalKey(k.key, name), k.at, encode(entries))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// judgedBy returns the part of memory that the decision rested on, under the names
// that its masked actions have. A total that was empty is listed all the same, so
// that a replay can tell it from one that was not kept.
func (k *keeper) judgedBy(actions []engine.Action) engine.Memory {
	m, rename := k.record.Before, k.masker.Names()
	h := engine.History{
		Corrections: map[string]int{}, Totals: map[string][]engine.Entry{},
		Trust: maps.Clone(m.History.Trust), SessionCorrections: m.History.SessionCorrections,
	}
	for key, yeses := range m.History.Corrections {
		h.Corrections[rename(key)] = yeses
	}
	for _, name := range k.needs.Totals {
		h.Totals[rename(name)] = m.History.Totals[name]
	}
	m.History = h
	m.Agreements = secret.Copy(k.masker, slices.DeleteFunc(slices.Clone(m.Agreements), func(g engine.Agreement) bool {
		return g.Kind == engine.AgreeAllow && !slices.ContainsFunc(actions, func(a engine.Action) bool { return a.Target == g.Target })
	}))
	return m
}
