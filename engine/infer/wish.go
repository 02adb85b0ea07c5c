package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
)

// wish offers a standing wish as an agreement: to ask first, or never to do it.
func (c *conversation) wish(text string, clauses []Clause) (engine.Action, bool) {
	if !propose.Says(text, "standing") || !slices.ContainsFunc(clauses, func(k Clause) bool { return k.Speech == Prohibition }) {
		return engine.Action{}, false
	}
	g := engine.Agreement{Kind: engine.AgreeNever, Note: engine.Verbatim(text)}
	if propose.Says(text, "asks-first") {
		g.Kind = engine.AgreeAsk
	}
	var does engine.Text
	for _, k := range clauses {
		e := c.entry(k.Intent)
		if e == nil || e.Does.IsZero() && e.Label.IsZero() || aimless(e.Action) || e.Effects.OnlyReads() || k.Intent == unknownChange ||
			catalog.For(k.Intent) != nil && catalog.For(k.Intent).Intent != k.Intent || !does.IsZero() && k.Speech != Prohibition {
			continue
		}
		g.Selector, does = engine.Selector{Pattern: k.Intent}, e.Does
		if does.IsZero() {
			does = engine.Say("role.wish_named").With("label", e.Label)
		}
		for _, role := range k.Roles {
			if said := text[role.Start:role.End]; role.Slot == engine.SlotRecipient && !propose.Says(said, "no-limit") && !propose.StandsIn(said) {
				if matches, _ := c.Called(said); len(matches) == 1 {
					g.Target = matches[0].Name.Wordings()[0]
					does = engine.Say("role.wish_person").With("does", does).With("name", matches[0].Name)
				}
			}
		}
	}
	if sum, ok := propose.Sum(text, ""); ok {
		g.Selector, g.Over = engine.Selector{Effects: engine.EffectPurchase}, sum
		does = engine.Say("role.wish_spend").With("amount", sum.Text())
	}
	a := c.As("AGREE", engine.Action{Confidence: propose.Settled, Event: engine.Text{}.With("words", g.Note)})
	a.Summary, a.Offer = engine.Say("role.wish_"+engine.Key(g.Kind.String())).With("does", does), &g
	return a, !does.IsZero()
}
