package journal

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Ground is a reason for a decision: a rule such as "R36", a trigger such as
// "scope", or a term of autonomy such as "trust".
type Ground string

// Grounds lists every ground, in the order that they are reported.
func Grounds() []Ground {
	var all []Ground
	for _, r := range engine.Values[engine.Rule]() {
		all = append(all, Ground(r.String()))
	}
	return append(all, "scope", "agreement", "packet", "outside", "service", "person", "trust")
}

// Grounds returns why the Gate stopped, or if it did not, the rules that matched.
func (e Entry) Grounds() []Ground { return groundsOf(e.Decision) }

func groundsOf(d engine.Decision) []Ground {
	held := map[Ground]bool{}
	for _, it := range d.Items {
		v := it.Verdict
		stopped := d.Outcome != engine.Proceed
		for _, r := range v.Rules.List() {
			ceiling, _ := r.Effect(v.Scores)
			stops := ceiling <= engine.Confirm && !v.Lifted.Has(r) || r == engine.R41 && v.Outcome != engine.Proceed
			held[Ground(r.String())] = held[Ground(r.String())] || !stopped || stops
		}
		for term := engine.TermOutside; term < engine.TermGate; term++ {
			held[Ground(term.String())] = held[Ground(term.String())] || v.Autonomy.Of(term) <= engine.Confirm
		}
		held["scope"] = held["scope"] || v.OutOfScope
		held["packet"] = held["packet"] || v.NeedsPacket
		held["agreement"] = held["agreement"] || v.Agreement != nil && v.Agreement.Kind != engine.AgreeAllow
	}
	return slices.DeleteFunc(Grounds(), func(g Ground) bool { return !held[g] })
}
