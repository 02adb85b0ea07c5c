package journal

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Reason is a reason for a decision: a rule such as "R36", a trigger such as
// "scope", or a term of autonomy such as "trust".
type Reason string

// Reasons lists every reason, in the order that they are reported.
func Reasons() []Reason {
	var all []Reason
	for _, r := range engine.Values[engine.Rule]() {
		all = append(all, Reason(r.String()))
	}
	return append(all, "scope", "agreement", "packet", "outside", "service", "person", "trust")
}

// Reasons returns why the Gate stopped, or if it did not, the rules that matched.
func (e Entry) Reasons() []Reason { return reasonsOf(e.Decision) }

func reasonsOf(d engine.Decision) []Reason {
	held := map[Reason]bool{}
	for _, it := range d.Items {
		v := it.Verdict
		stopped := d.Outcome != engine.Proceed
		for _, r := range v.Rules.List() {
			ceiling, _ := r.Effect(v.Scores)
			stops := ceiling <= engine.Confirm && !v.Lifted.Has(r) || r == engine.R41 && v.Outcome != engine.Proceed
			held[Reason(r.String())] = held[Reason(r.String())] || !stopped || stops
		}
		for term := engine.TermOutside; term < engine.TermGate; term++ {
			held[Reason(term.String())] = held[Reason(term.String())] || v.Autonomy.Of(term) <= engine.Confirm
		}
		held["scope"] = held["scope"] || v.OutOfScope
		held["packet"] = held["packet"] || v.NeedsPacket
		held["agreement"] = held["agreement"] || v.Limited || v.Agreement != nil && v.Agreement.Kind != engine.AgreeAllow
	}
	return slices.DeleteFunc(Reasons(), func(g Reason) bool { return !held[g] })
}
