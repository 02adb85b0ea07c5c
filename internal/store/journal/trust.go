package journal

import (
	"database/sql"
	"maps"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Mark is the person's report of how a decision turned out.
type Mark string

// The marks. A decision starts with none.
const (
	Good Mark = "good"
	Bad  Mark = "bad"
)

// Shift is what a mark did to the trust in one domain.
type Shift struct {
	Domain        engine.Domain
	Before, After engine.Trust
}

// Text says what changed.
func (s Shift) Text() engine.Text {
	t := engine.Say("journal.trust_stays")
	if s.After.Level != s.Before.Level {
		t = engine.Say("journal.trust_falls").With("before", i18n.Name(s.Before.Level))
	}
	return t.With("domain", s.Domain.Label()).With("level", i18n.Name(s.After.Level))
}

// Domains lists a policy's domains, and any other in which trust has moved.
func Domains(trust map[engine.Domain]engine.Trust, p engine.Policy) []engine.Domain {
	domains := slices.AppendSeq(p.Domains(), maps.Keys(trust))
	slices.Sort(domains)
	return slices.Compact(domains)
}

// Rises proposes each rise in trust that is earned, with the command that accepts it.
func Rises(trust map[engine.Domain]engine.Trust, p engine.Policy) []engine.Text {
	var proposals []engine.Text
	for _, d := range Domains(trust, p) {
		t, known := trust[d]
		if risen, earned := t.Rise(p); known && earned {
			command := "gate policy trust " + string(d) + " " + risen.Level.String()
			proposals = append(proposals, i18n.Msg("journal.propose_rise", i18n.N(t.Streak), i18n.Arg("command", command)).With("domain", d.Label()))
		}
	}
	return proposals
}

func recallTrust(tx *transaction) (map[engine.Domain]engine.Trust, error) {
	trust := map[engine.Domain]engine.Trust{}
	return trust, each(tx, func(row *sql.Rows) (err error) {
		var domain, level string
		var t engine.Trust
		if err := row.Scan(&domain, &level, &t.Streak); err != nil {
			return err
		}
		t.Level, err = parseEnum[engine.Autonomy](level)
		trust[engine.Domain(domain)] = t
		return err
	}, "SELECT domain, level, streak FROM trust")
}

func keepTrust(tx *transaction, d engine.Domain, t engine.Trust) error {
	return exec(tx, "REPLACE INTO trust VALUES (?, ?, ?)", string(d), t.Level.String(), t.Streak)
}

// Trust returns the domains in which trust has ever moved.
func (j *Journal) Trust() (trust map[engine.Domain]engine.Trust, err error) {
	err = j.read(func(tx *transaction) error {
		trust, err = recallTrust(tx)
		return err
	})
	return trust, err
}

// SetTrust moves a domain's trust from the level that the person saw to another.
// If it has fallen meanwhile, they have not agreed to this rise, and it is refused.
func (j *Journal) SetTrust(d engine.Domain, from, to engine.Autonomy) error {
	return j.write(func(tx *transaction) error {
		trust, err := recallTrust(tx)
		if err != nil {
			return err
		}
		if now := (engine.History{Trust: trust}).TrustIn(d).Level; now != from && now < to {
			return refuse(engine.Say("journal.trust_moved"))
		}
		return keepTrust(tx, d, engine.Trust{Level: to})
	})
}

// Report marks a decision, and moves the trust in each of its domains. Giving the
// same mark again changes nothing and returns no shifts.
func (j *Journal) Report(id int64, mark Mark) (shifts []Shift, err error) {
	if !exists(j.path) {
		return nil, noEntry(id)
	}
	err = j.write(func(tx *transaction) error {
		e, err := recallEntry(tx, id)
		if err != nil || e.Mark == mark {
			return err
		}
		trust, err := recallTrust(tx)
		if err != nil {
			return err
		}
		for _, d := range domainsOf(e.Items) {
			s := Shift{Domain: d, Before: engine.History{Trust: trust}.TrustIn(d)}
			if s.After = s.Before.Bad(); mark == Good {
				s.After = s.Before.Good()
			}
			if err := keepTrust(tx, d, s.After); err != nil {
				return err
			}
			shifts = append(shifts, s)
		}
		return exec(tx, "UPDATE decisions SET mark = ? WHERE id = ?", string(mark), id)
	})
	return shifts, err
}

func domainsOf(items []engine.Item) []engine.Domain {
	domains := make([]engine.Domain, len(items))
	for i := range items {
		domains[i] = items[i].Action.Domain
	}
	slices.Sort(domains)
	return slices.Compact(domains)
}
