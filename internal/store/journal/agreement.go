package journal

import (
	"database/sql"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// Agreement is an agreement made at a prompt.
type Agreement struct {
	ID int64     `json:"id"`
	At time.Time `json:"at"`
	engine.Agreement
}

// recallAgreements returns those that hold for good, and those of the session.
func recallAgreements(tx *transaction, session string) (all []engine.Agreement, err error) {
	err = each(tx, func(row *sql.Rows) error {
		g, err := scanAgreement(row)
		if g.Session != "" {
			g.Session = session // What is stored of the name is masked.
		}
		all = append(all, g.Agreement)
		return err
	}, "SELECT id, at, body FROM agreements WHERE session IN (?, ?)", digest(""), digest(session))
	return all, err
}

func scanAgreement(row *sql.Rows) (g Agreement, err error) {
	var at int64
	var body string
	if err := row.Scan(&g.ID, &at, &body); err != nil {
		return g, err
	}
	g.At = time.UnixMilli(at)
	return g, decode(body, &g.Agreement)
}

func (k *keeper) keepAgreements() error {
	for _, g := range k.record.Agreements {
		err := exec(k.tx, `INSERT INTO agreements (at, session, body) SELECT ?1, ?2, ?3
			WHERE NOT EXISTS (SELECT 1 FROM agreements WHERE session = ?2 AND body = ?3)`,
			k.at, digest(g.Session), encode(secret.Copy(k.masker, g)))
		if err != nil {
			return err
		}
	}
	return nil
}

// Agreements lists the agreements made at prompts, oldest first.
func (j *Journal) Agreements() (all []Agreement, err error) {
	err = j.read(func(tx *transaction) error {
		return each(tx, func(row *sql.Rows) error {
			g, err := scanAgreement(row)
			all = append(all, g)
			return err
		}, "SELECT id, at, body FROM agreements ORDER BY id")
	})
	return all, err
}

// Withdraw removes an agreement made at a prompt.
func (j *Journal) Withdraw(id int64) error {
	return j.write(func(tx *transaction) error { return exec(tx, "DELETE FROM agreements WHERE id = ?", id) })
}

// Liftable reports whether an allow agreement would have spared the person the
// question about an item.
func Liftable(it engine.Item) bool {
	v := it.Verdict
	a := v.Autonomy
	for _, adjustment := range v.Adjustments {
		if adjustment.Cause >= engine.CauseSize {
			return false
		}
	}
	return (v.Outcome == engine.Preview || v.Outcome == engine.Ask) &&
		v.Rules&^engine.RulesOf(engine.R38, engine.R40, engine.G1, engine.G2) == 0 &&
		min(a.Outside, a.Service, a.Person, a.Trust) >= engine.Notify &&
		!it.Revised && !v.OutOfScope && v.Agreement == nil && len(v.Approvers) == 0
}

// keepHabits counts the yeses running to each question that an agreement could
// lift, and proposes one each time the count comes round.
func (k *keeper) keepHabits(id int64, proposeAfter int) (proposals []engine.Text, err error) {
	d, seen := &k.record.Decision, map[string]bool{}
	for _, it := range d.Items {
		key := k.key.SealBytes(digest(it.Original.Kind(), it.Original.DerivedKey()))
		var yeses int
		switch {
		case it.Corrected || it.Status == engine.Declined || it.Allowance != nil:
			err = exec(k.tx, "DELETE FROM habits WHERE key = ?", key)
		case d.Ending == engine.EndGoAhead && it.Status == engine.Approved && Liftable(it) && !seen[string(key)]:
			seen[string(key)] = true
			err = k.tx.QueryRow(`INSERT INTO habits VALUES (?, ?, 1)
				ON CONFLICT DO UPDATE SET at = excluded.at, yeses = yeses + 1 RETURNING yeses`, key, k.at).Scan(&yeses)
		}
		if err != nil {
			return nil, err
		}
		if proposeAfter > 0 && yeses > 0 && yeses%proposeAfter == 0 && len(proposals) == 0 {
			proposals = append(proposals, engine.Say("journal.propose_allow").With("n", engine.Count(yeses)).With("id", engine.Count(int(id))))
		}
	}
	return proposals, nil
}
