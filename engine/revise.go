package engine

import (
	"cmp"
	"slices"
)

// succeed returns next as the new form of a. What a person's edit cannot unsay
// carries over: the scope, the claims and the agent's packet.
func (a *Action) succeed(next Action) Action {
	next.BeyondScope = next.BeyondScope || a.BeyondScope
	next.Corrected = next.Corrected || a.Corrected
	next.Packet = cmp.Or(next.Packet, a.Packet)
	if len(next.Claims) == 0 {
		next.Claims = a.Claims
	}
	return next
}

// swapped returns the alternative at i. The person picked it, so it is certain.
func (a *Action) swapped(i int) Action {
	picked := a.Alternatives[i]
	next := *a
	if picked.Action != nil {
		next = a.succeed(*picked.Action)
		next.ID = a.ID
	} else {
		next.Label, next.Unread = Text{}, false
	}
	next.Summary, next.Confidence, next.Awareness = picked.Summary, Certain, Explicit
	former := *a
	former.Alternatives = nil
	next.Alternatives = slices.Clone(a.Alternatives)
	next.Alternatives[i] = Alternative{Summary: a.Summary, Confidence: a.Confidence, Action: &former}
	return next
}

func (a *Action) prioritised(i int) Action {
	side := a.Tension.Sides[i]
	next := *a
	switch {
	case side.Action != nil:
		next = a.succeed(*side.Action)
		next.ID = a.ID
	case !side.Consequence.IsZero():
		next.Summary, next.Label = side.Consequence, Text{}
	}
	next.Tension = &Tension{Sides: a.Tension.Sides, Chosen: &side}
	return next
}

// withoutPremise returns a with the card at i rejected. What rested on a wrong
// premise is a doubtful reading.
func (a *Action) withoutPremise(i int, p *Policy) Action {
	next := *a
	next.Assumptions = slices.Clone(a.Assumptions)
	if i == len(a.Assumptions) {
		next = a.withPremise(Text{})
		next.Assumptions = append(slices.Clip(a.Assumptions), Assumption{Text: a.Packet.Assumption})
	}
	next.Assumptions[i].Rejected = true
	next.Confidence = min(a.Confidence, p.Doubtful/2)
	return next
}

func (a *Action) withPremise(premise Text) Action {
	next, packet := *a, *a.Packet
	packet.Assumption = premise
	next.Packet = &packet
	return next
}

// editable reports whether the card at i, as [Verdict.Cards] counts them, is the
// person's to change.
func (a *Action) editable(i int) bool {
	if i >= 0 && i < len(a.Assumptions) {
		return !a.Assumptions[i].System
	}
	return i == len(a.Assumptions) && a.hasPremise()
}
