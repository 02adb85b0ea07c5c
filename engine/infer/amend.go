package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
)

// amend returns an action with new values for some roles, or false if there are none.
func (c *conversation) amend(old engine.Action, values []engine.Assumption) (engine.Action, bool) {
	if c.entry(old.Intent) == nil || old.Origin != engine.OriginInferred {
		return c.amendAuthored(old, values)
	}
	next := c.Complete(c.replaced(old, values))
	next.Corrected = old.Corrected
	for i, card := range next.Assumptions {
		was := propose.Card(old, card.Slot)
		said := slices.ContainsFunc(values, func(v engine.Assumption) bool { return v.Slot == card.Slot })
		asked := slices.Contains(old.Missing, card.Slot) || card.Slot == undecided(old)
		refined := card.Slot == engine.SlotTime && was.Resolved != "" && strings.HasPrefix(card.Resolved, was.Resolved) && was.Value != ""
		switch {
		case !said:
		case was.Shown.IsZero():
			next.Assumptions[i].Was = was.Was
		case !asked && !refined && !was.Shown.Equal(card.Shown):
			// To change one's own mind about something harmless says nothing against the Gate's reading.
			ownMind := was.Basis == engine.BasisSaid && c.entry(old.Intent).Harmless()
			next.Assumptions[i].Was, next.Corrected = was.Shown, next.Corrected || !c.replying && !ownMind
		}
	}
	if t := old.Tension; t != nil && next.Tension == nil {
		next = propose.Torn(next, [2]engine.Text{t.Sides[0].Value, t.Sides[1].Value})
		if i := slices.IndexFunc(t.Sides[:], func(s engine.Side) bool { return t.Chosen != nil && s.Value.Equal(t.Chosen.Value) }); i >= 0 {
			next = next.Prioritised(next.Tension.Sides[i])
		}
	}
	return next, len(values) > 0
}

// replaced returns an action as it was heard, with new words for some roles. A time keeps what the new words leave out.
func (c *conversation) replaced(old engine.Action, values []engine.Assumption) engine.Action {
	old.Confidence = max(old.Confidence, propose.Settled)
	next := c.As(old.Intent, old)
	next.Awareness = cmp.Or(old.Awareness, next.Awareness)
	next.Assumptions = slices.DeleteFunc(next.Assumptions, func(card engine.Assumption) bool {
		stale := slices.ContainsFunc(values, func(v engine.Assumption) bool {
			return v.Slot == card.Slot || v.Slot == engine.SlotObject && card.Slot == engine.SlotScope
		})
		return stale && card.Slot != engine.SlotTime
	})
	// What the calendar said of one thing does not hold for another.
	if i := slices.IndexFunc(next.Assumptions, inSlot(engine.SlotTime)); i >= 0 && next.Assumptions[i].Basis == engine.BasisKnown &&
		slices.ContainsFunc(values, inSlot(engine.SlotObject)) {
		next.Assumptions = slices.Delete(next.Assumptions, i, i+1)
	}
	for i := range next.Assumptions {
		card := &next.Assumptions[i]
		card.Was = engine.Text{}
		// An assumed time has no words, but its date still holds for a new hour.
		if card.Slot == engine.SlotTime && card.Value == "" && card.Resolved != "" && len(card.Resolved) > len("2027-03-02") {
			card.Value = card.Resolved
		}
	}
	next.Assumptions = append(next.Assumptions, values...)
	return next
}

// repeat returns an earlier request as a new one, with some roles changed.
func (c *conversation) repeat(old engine.Action, text string, values []engine.Assumption) (engine.Action, bool) {
	if c.entry(old.Intent) == nil || old.Origin != engine.OriginInferred {
		a, _ := c.amendAuthored(old, values)
		return a, true
	}
	return c.Complete(propose.Continued(c.replaced(old, values), text)), true
}
