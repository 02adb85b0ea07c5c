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

// Withdrawn returns the action of not doing a after all.
func (a Action) Withdrawn() Action {
	return Action{
		Intent: "TAKE_BACK", Act: ActWithdraw, Origin: a.Origin, Domain: Information, Effects: EffectRead, Awareness: Explicit,
		Summary: Say("role.withdrawn").With("summary", a.Summary), Label: Say("role.withdrawn_label"),
		Confidence: 95 * Percent, Risk: RiskLow, Reversibility: ReversibilityHigh,
	}
}

// swapped returns the alternative at i. The person picked it, so it is certain.
func (a *Action) swapped(i int) Action {
	picked := a.Alternatives[i]
	next := *a
	if next.Question = (Text{}); picked.Action != nil {
		next = a.succeed(*picked.Action)
		next.ID = a.ID
	} else {
		next.Label, next.Unread = Text{}, false
	}
	next.Summary, next.Confidence, next.Awareness = picked.Summary, Certain, Explicit
	if a.Choosing() {
		next.Alternatives = nil
		return next
	}
	former := *a
	former.Alternatives = nil
	next.Alternatives = slices.Clone(a.Alternatives)
	next.Alternatives[i] = Alternative{Summary: a.Summary, Confidence: a.Confidence, Action: &former}
	return next
}

// Prioritised returns the action with one side of its tension put first.
func (a Action) Prioritised(side Side) Action {
	next := a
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

// withoutPremise returns a with the card at i rejected. A role is asked for again, and a premise gives way
// to what it says follows. Whatever else rested on a wrong premise is a doubtful reading.
func (a *Action) withoutPremise(i int, p *Policy) Action {
	if i < len(a.Assumptions) {
		switch card := a.Assumptions[i]; {
		case card.Otherwise != nil:
			next := a.succeed(*card.Otherwise)
			next.ID = a.ID
			return next
		case card.Basis != 0 && card.Slot != 0:
			return a.withoutRole(i)
		}
	}
	next := *a
	next.Assumptions = slices.Clone(a.Assumptions)
	if i == len(a.Assumptions) {
		next = a.withPremise(Text{})
		next.Assumptions = append(slices.Clip(a.Assumptions), Assumption{Text: a.Packet.Assumption})
	}
	next.Assumptions[i].Rejected = true
	next.Confidence, next.Harmless = min(a.Confidence, p.Doubtful/2), 0
	return next
}

func (a *Action) withoutRole(i int) Action {
	next, card := *a, a.Assumptions[i]
	next.Assumptions, next.Alternatives = slices.Clone(a.Assumptions), nil
	next.Assumptions[i] = Assumption{Text: card.Slot.Question(), Slot: card.Slot, Was: card.Shown}
	next.Missing = append([]Slot{card.Slot}, slices.DeleteFunc(slices.Clone(a.Missing), func(s Slot) bool { return s == card.Slot })...)
	next.Question, next.Label = Text{}, Text{}
	for name, value := range a.Summary.Args {
		if slot := card.Slot.String(); name == slot || !value.Args[slot].IsZero() {
			next.Summary = next.Summary.With(name, Verbatim("…"))
		}
	}
	return next
}

// completes reports whether next only fills in what a left open, so that nothing was misread.
func (a *Action) completes(next Action) bool {
	added := func(card Assumption) bool {
		return card.Value != "" && !slices.ContainsFunc(a.Assumptions, func(old Assumption) bool { return old.Slot == card.Slot })
	}
	open := !a.Asks().IsZero() || a.unsettled() || slices.ContainsFunc(next.Assumptions, added)
	if !open || next.Kind() != a.Kind() {
		return false
	}
	return !slices.ContainsFunc(next.Assumptions, func(card Assumption) bool {
		return !card.Was.IsZero() && !slices.ContainsFunc(a.Assumptions, func(old Assumption) bool { return old.Was.Equal(card.Was) })
	})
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
