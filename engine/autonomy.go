package engine

import (
	"slices"
)

// Autonomy is how far the AI may go by itself.
type Autonomy uint8

// The levels of autonomy.
const (
	Suggest Autonomy = iota + 1 // the AI offers, the person acts
	Confirm                     // it acts after a yes
	Notify                      // it acts and says so
	Auto                        // it acts
)

var autonomyNames = []string{"suggest", "confirm", "notify", "auto"}

func (Autonomy) names() []string  { return autonomyNames }
func (a Autonomy) String() string { return nameOf(a) }

// Term is one of the five limits on autonomy.
type Term uint8

// The terms.
const (
	TermOutside Term = iota + 1 // law, an organisation or a guardian
	TermService                 // the product that embeds the Gate
	TermPerson                  // the person's dials
	TermTrust                   // outcomes the person has seen
	TermGate                    // the rules
)

var termNames = []string{"outside", "service", "person", "trust", "gate"}

func (Term) names() []string  { return termNames }
func (t Term) String() string { return nameOf(t) }

// Resolution is the five terms of autonomy and their minimum.
type Resolution struct {
	Outside   Autonomy `json:"outside"`
	Service   Autonomy `json:"service"`
	Person    Autonomy `json:"person"`
	Trust     Autonomy `json:"trust"`
	Gate      Autonomy `json:"gate"`
	Effective Autonomy `json:"effective"`
}

// Of returns the level of one term.
func (r Resolution) Of(t Term) Autonomy { return *r.term(t) }

// BoundBy lists every term at the minimum, and none when that is auto.
func (r Resolution) BoundBy() []Term {
	return slices.DeleteFunc(Values[Term](), func(t Term) bool {
		return r.Effective == Auto || r.Of(t) != r.Effective
	})
}

// term treats a ceiling that names no term as an outside one, so it still binds.
func (r *Resolution) term(t Term) *Autonomy {
	switch t {
	case TermService:
		return &r.Service
	case TermPerson:
		return &r.Person
	case TermTrust:
		return &r.Trust
	case TermGate:
		return &r.Gate
	}
	return &r.Outside
}

func (r *Resolution) lower(t Term, level Autonomy) {
	term := r.term(t)
	*term = min(*term, orElse(level, Suggest))
}

// others is the lowest of the four terms that the rules do not set.
func (r Resolution) others() Autonomy { return min(r.Outside, r.Service, r.Person, r.Trust) }

func (v *Verdict) resolveCeilings(a *Action, f *Facts) {
	r := &v.Autonomy
	*r = Resolution{Outside: Auto, Service: Auto, Person: Auto, Trust: Auto, Gate: Auto}
	for i := range f.Policy.Ceilings {
		c := &f.Policy.Ceilings[i]
		if !c.matches(a) {
			continue
		}
		r.lower(c.Term, c.Level)
		if c.Approver != "" && !slices.Contains(v.Approvers, c.Approver) {
			v.Approvers = append(v.Approvers, c.Approver)
		}
	}
	for term, level := range f.Context.Ceilings {
		r.lower(term, level)
	}
	switch f.Policy.disclosure(a.Domain) {
	case DisclosureNone, DisclosureMinimal:
		r.lower(TermPerson, Suggest)
	case DisclosureModerate:
		r.lower(TermPerson, Notify)
	}
	r.lower(TermTrust, f.History.TrustIn(a.Domain).Level)
}
