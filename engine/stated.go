package engine

import (
	"cmp"
	"slices"
	"time"
)

// Stated is what an agent says beside its text or command. It is only a claim,
// so it counts only where it is stricter than the Gate's own reading.
type Stated struct {
	ID            string        `json:"id,omitempty"`
	Confidence    *Confidence   `json:"confidence,omitempty"`
	Risk          Risk          `json:"risk,omitzero"`
	Reversibility Reversibility `json:"reversibility,omitzero"`
	Domain        Domain        `json:"domain,omitempty"`
	Sensitivity   Sensitivity   `json:"sensitivity,omitzero"`
	Awareness     Awareness     `json:"awareness,omitzero"`
	Effects       Effects       `json:"effects,omitzero"`
	Amount        Money         `json:"amount,omitzero"`
	Assumptions   []Assumption  `json:"assumptions,omitempty"`
	Packet        *Packet       `json:"packet,omitempty"`
	Claims        []Claim       `json:"claims,omitempty"`
	BeyondScope   bool          `json:"beyond_scope,omitempty"`
	Corrected     bool          `json:"corrected,omitempty"`
}

// Tighten returns the actions with the statement applied. It speaks of what the
// request does, so it falls on the actions that do more than read, or on the
// last if none does. The amount is counted once.
func (s Stated) Tighten(actions []Action, p Policy) []Action {
	actions = slices.Clone(actions)
	last := len(actions) - 1
	for i, a := range actions {
		if !a.Effects.OnlyReads() {
			last = i
		}
	}
	for i := range actions {
		if a := &actions[i]; i == last || !a.Effects.OnlyReads() {
			s.tighten(a, p)
		}
	}
	if last >= 0 {
		s.raiseAmount(&actions[last])
	}
	return actions
}

func (s Stated) tighten(a *Action, p Policy) {
	if s.Confidence != nil {
		a.Confidence, a.Harmless = min(a.Confidence, *s.Confidence), min(a.Harmless, *s.Confidence)
	}
	if s.Reversibility != 0 {
		a.Reversibility = min(a.Reversibility, s.Reversibility)
	}
	// What a command is said to do unseen is judged as if it had been seen.
	if a.Operation != "" && s.Effects.Has(Outward|EffectFileDelete|EffectDBUpdate) {
		a.Reversibility = ReversibilityLow
	}
	if s.Effects.Has(Outward | EffectDBUpdate) {
		a.UndoUntil = time.Time{}
	}
	if s.Effects != 0 {
		// Saying that it also reads must not change what the action is known by.
		a.Effects = a.Effects.OrChange() | s.Effects&^EffectRead
	}
	a.Risk, a.Awareness = max(a.Risk, s.Risk), max(a.Awareness, s.Awareness)
	// Another domain could have looser dials, so only its floor is taken.
	a.Sensitivity = max(a.Sensitivity, s.Sensitivity, p.Floors[s.Domain])
	a.ID, a.Packet = cmp.Or(s.ID, a.ID), cmp.Or(a.Packet, s.Packet)
	a.Claims = slices.Concat(a.Claims, s.Claims)
	a.Assumptions = slices.Concat(a.Assumptions, s.Assumptions)
	a.BeyondScope, a.Corrected = a.BeyondScope || s.BeyondScope, a.Corrected || s.Corrected
}

func (s Stated) raiseAmount(a *Action) {
	switch {
	case s.Amount.IsZero():
	case a.Amount.IsZero(), a.Amount.Currency == s.Amount.Currency && a.Amount.Value < s.Amount.Value:
		a.Amount = s.Amount
	case a.Amount.Currency != s.Amount.Currency:
		// Two currencies cannot be compared, and either might be the large one.
		a.Risk = RiskHigh
	}
}
