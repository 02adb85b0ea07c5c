package engine

// Card is one premise as a question shows it.
type Card struct {
	Assumption
	// Locked says why a system card cannot be edited.
	Locked Text `json:"locked,omitzero"`
}

// Cards lists the premises of a: first its own assumptions, in order, then the
// packet's, then the system cards that the verdict adds.
func (v Verdict) Cards(a Action) []Card {
	var cards []Card
	system := func(t Text, locked Key) {
		cards = append(cards, Card{Assumption{Text: t, System: true}, Say(locked)})
	}
	for _, assumption := range a.Assumptions {
		card := Card{Assumption: assumption}
		if assumption.System {
			card.Locked = Say("card.locked_fact")
		}
		cards = append(cards, card)
	}
	if a.hasPremise() {
		cards = append(cards, Card{Assumption: Assumption{Text: a.Packet.Assumption}})
	}
	for _, claim := range a.Claims {
		cards = append(cards, claim.Card())
	}
	if a.Packet == nil {
		cards = append(cards, a.Bearing.Cards()...)
	}
	if !a.Constraint.IsZero() {
		system(Say("card.constraint").With("constraint", a.Constraint), "card.locked_constraint")
	}
	for _, adjustment := range v.Adjustments {
		if !adjustment.Limit.IsZero() {
			system(Say("card.limit").With("total", adjustment.Total.Text()).
				With("limit", adjustment.Limit.Text()), "card.locked_limit")
		}
	}
	for _, name := range v.Approvers {
		system(Say("card.approver").With("name", Verbatim(name)), "card.locked_approver")
	}
	if v.Rules.Has(R35) || len(cards) == 0 && a.Offer == nil {
		system(Say("card.domain").With("domain", a.Domain.Label()).
			With("sensitivity", Say("name.level_"+Key(v.Scores.Sensitivity.String()))), "card.locked_domain")
	}
	return cards
}

// Card returns the system card that says the claim is not the person's answer.
func (c Claim) Card() Card {
	t := Say("card.claim").With("source", c.Source).With("text", c.Text)
	return Card{Assumption{Text: t, System: true}, Say("card.locked_claim")}
}

func (a *Action) hasPremise() bool { return a.Packet != nil && !a.Packet.Assumption.IsZero() }
