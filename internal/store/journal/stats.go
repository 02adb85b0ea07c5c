package journal

import (
	"cmp"
	"database/sql"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// Stats look at the latest decisions only, so that they follow a change of policy.
const statsSpan = 1000

// The Gate warns once it has seen enough, and either asks about more than
// tooOften percent of decisions or hears yes to tooUniform percent of questions.
const (
	enoughToWarn = 20
	tooOften     = 25
	tooUniform   = 95
)

// Stats say how often the Gate asks, why, and what it hears.
type Stats struct {
	Decisions int                    `json:"decisions"`
	Outcomes  map[engine.Outcome]int `json:"outcomes"`
	// Approved, Revised and Declined count the questions that a person answered.
	Approved int `json:"approved"`
	Revised  int `json:"revised"`
	Declined int `json:"declined"`
	// ByGround counts the questions that each reason had a part in, most first.
	ByGround []ReasonCount `json:"by_rule"`
}

// ReasonCount is the questions on one reason, and how many got a plain yes.
type ReasonCount struct {
	Reason   Reason `json:"rule"`
	Asked    int    `json:"asked"`
	Approved int    `json:"approved"`
}

// Asked counts the decisions that waited for a person.
func (s Stats) Asked() int { return s.Outcomes[engine.Preview] + s.Outcomes[engine.Ask] }

// Answered counts the questions that got an answer.
func (s Stats) Answered() int { return s.Approved + s.Revised + s.Declined }

// Warnings say when people are likely to stop reading the questions.
func (s Stats) Warnings() []engine.Text {
	var warnings []engine.Text
	share := func(key engine.Key, part, whole int) {
		warnings = append(warnings, engine.Say(key).With("percent", engine.Count(part*100/whole)).With("n", engine.Count(whole)))
	}
	if s.Decisions >= enoughToWarn && s.Asked()*100 > s.Decisions*tooOften {
		share("journal.asks_often", s.Asked(), s.Decisions)
	}
	if s.Answered() >= enoughToWarn && s.Approved*100 >= s.Answered()*tooUniform {
		share("journal.always_yes", s.Approved, s.Answered())
	}
	return warnings
}

// Stats sums up the latest thousand decisions that a filter picks.
func (j *Journal) Stats(f Filter) (Stats, error) {
	s := Stats{Outcomes: map[engine.Outcome]int{}}
	for _, g := range Reasons() {
		s.ByGround = append(s.ByGround, ReasonCount{Reason: g})
	}
	where, args := f.where()
	err := j.read(func(tx *transaction) error {
		return each(tx, s.add, "SELECT outcome, ending, rules FROM decisions WHERE "+where+" ORDER BY id DESC LIMIT ?",
			append(args, statsSpan)...)
	})
	s.ByGround = slices.DeleteFunc(s.ByGround, func(c ReasonCount) bool { return c.Asked == 0 })
	slices.SortStableFunc(s.ByGround, func(a, b ReasonCount) int { return cmp.Compare(b.Asked, a.Asked) })
	return s, err
}

func (s *Stats) add(row *sql.Rows) error {
	var name, reasons string
	var ending engine.Ending
	if err := row.Scan(&name, &ending, &reasons); err != nil {
		return err
	}
	outcome, err := parseEnum[engine.Outcome](name)
	s.Decisions++
	if s.Outcomes[outcome]++; outcome != engine.Preview && outcome != engine.Ask {
		return err
	}
	yes := 0
	switch ending {
	case engine.EndGoAhead:
		yes = 1
		s.Approved++
	case engine.EndRevised:
		s.Revised++
	case engine.EndDeclined:
		s.Declined++
	}
	for i := range s.ByGround {
		if c := &s.ByGround[i]; strings.Contains(reasons, tags([]Reason{c.Reason})) {
			c.Asked, c.Approved = c.Asked+1, c.Approved+yes
		}
	}
	return nil
}
