package infer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// payments returns one action for each payment that a clause lists, or else just a. The actions hold only the words of their roles.
func (c *conversation) payments(a engine.Action) []engine.Action {
	e := c.entry(a.Intent)
	if role, priced := e.Role(engine.SlotAmount); !priced || role.Level || !e.Consequential() || a.Intent == unknownChange {
		return []engine.Action{a}
	}
	if each := c.paymentsBySum(a); len(each) > 1 {
		return each
	}
	payees := c.Listed(wordsFor(a, engine.SlotRecipient))
	if len(payees) < 2 || len(wordsFor(a, engine.SlotAmount)) != 1 || !propose.Says(propose.Words(a), "apiece") {
		return []engine.Action{a}
	}
	var each []engine.Action
	for _, payee := range payees {
		one := propose.Continued(a, payee)
		one.Assumptions = append(slices.DeleteFunc(slices.Clone(a.Assumptions), inSlot(engine.SlotRecipient)),
			propose.Said(engine.SlotRecipient, payee))
		one.Alternatives = nil
		each = append(each, one)
	}
	return each
}

// paymentsBySum reads "send Ken $20 and Mia $30" as "send Ken $20" and "send Mia $30". It returns nothing unless each sum
// has a payee or a thing of its own, since "$20 and $5 for the tip" is one payment.
func (c *conversation) paymentsBySum(a engine.Action) (each []engine.Action) {
	for _, item := range itemsBySum(propose.Words(a), a.Assumptions) {
		one, words := a, item.sentence
		one.Event, one.Alternatives = a.Event.With("words", engine.Verbatim(words)), nil
		one.Assumptions = slices.DeleteFunc(slices.Clone(a.Assumptions), func(card engine.Assumption) bool { return card.Slot != 0 })
		for _, k := range c.Clauses(words) {
			for _, role := range k.Roles {
				one.Assumptions = append(one.Assumptions, propose.Said(role.Slot, words[role.Start:role.End]))
			}
		}
		one = c.listenFor(c.withValues(one))
		if len(wordsFor(one, engine.SlotAmount)) == 0 {
			one.Assumptions = append(one.Assumptions, propose.Said(engine.SlotAmount, item.sum))
		}
		// In a list of payments, a lone name beside a sum is its payee.
		if name := propose.Bare(item.rest, "preposition", "particle"); len(wordsFor(one, engine.SlotRecipient)) == 0 &&
			c.role(a, engine.SlotRecipient).Required && !strings.Contains(name, " ") && len(spelt(name)) == 0 &&
			(unicode.IsUpper(lang.First(name)) || strings.HasSuffix(item.rest, "に")) {
			one.Assumptions = append(one.Assumptions, propose.Said(engine.SlotRecipient, name))
		}
		own := func(slot engine.Slot) bool {
			said := wordsFor(one, slot)
			return len(said) > 0 && slices.Contains(c.entry(a.Intent).Slots, slot) &&
				!slices.ContainsFunc(each, func(o engine.Action) bool { return slices.Equal(wordsFor(o, slot), said) })
		}
		if len(wordsFor(one, engine.SlotAmount)) != 1 || !own(engine.SlotRecipient) && !own(engine.SlotObject) {
			return nil
		}
		// A day or a channel that is named once holds for them all.
		for _, slot := range []engine.Slot{engine.SlotTime, engine.SlotChannel} {
			if said := wordsFor(a, slot); len(said) == 1 && len(wordsFor(one, slot)) == 0 {
				one.Assumptions = append(one.Assumptions, propose.Said(slot, said[0]))
			}
		}
		each = append(each, one)
	}
	return each
}

// pricedItem is one part of a list: its sum, the rest of its own words, and both with the verb that the parts share.
type pricedItem struct{ sum, rest, sentence string }

// itemsBySum cuts words where a list goes on from one sum to the next.
func itemsBySum(words string, cards []engine.Assumption) (items []pricedItem) {
	t := lang.Normalize(words)
	sums := slices.DeleteFunc(lang.Amounts(t, t.Whole()), func(sum lang.Amount) bool {
		return sum.Currency == "" && slices.ContainsFunc(cards, func(card engine.Assumption) bool {
			return card.Slot != engine.SlotAmount && card.Slot != engine.SlotRecipient && strings.Contains(card.Value, t.Words(sum.Span))
		})
	})
	if len(sums) < 2 {
		return nil
	}
	list := lang.Span{Start: sums[0].Start, End: sums[len(sums)-1].End}
	for _, card := range cards {
		value := lang.Normalize(card.Value).Norm
		if at := lang.WordIndex(t.Norm, value); at >= 0 && slices.Contains(naming, card.Slot) {
			list.Start, list.End = min(list.Start, at), max(list.End, at+len(value))
		}
	}
	// A first name that went unmarked is still no part of the verb.
	if tokens := t.Tokens(lang.Span{End: list.Start}); len(tokens) > 1 && unicode.IsUpper(lang.First(t.Words(tokens[len(tokens)-1]))) {
		list.Start = tokens[len(tokens)-1].Start
	}
	// The verb stands before an English list, and after a Japanese one.
	lead, tail, from := t.Words(lang.Span{End: list.Start}), "", list.Start
	if rest := t.Words(lang.Span{Start: list.End, End: len(t.Norm)}); strings.ContainsFunc(rest, lang.IsJapanese) {
		tail = rest
	} else {
		list.End = len(t.Norm)
	}
	if lead != "" && !lang.IsJapanese(lang.Last(lead)) {
		lead = strings.TrimSpace(lead) + " "
	}
	for i, sum := range sums {
		joint := lang.Span{Start: list.End, End: len(t.Norm)}
		if i+1 < len(sums) {
			joint = jointIn(t, lang.Span{Start: sum.End, End: sums[i+1].Start})
		}
		own, said := t.Words(t.Trim(lang.Span{Start: from, End: joint.Start})), t.Words(sum.Span)
		items = append(items, pricedItem{said, strings.TrimSpace(strings.Replace(own, said, "", 1)), lead + own + tail})
		from = t.Trim(lang.Span{Start: joint.End, End: len(t.Norm)}).Start
		from += lang.Cue("conjunction").Prefix(t.Norm[from:])
	}
	return items
}

// jointIn finds what parts two items of a list. There may be nothing: 健に2千円美香に3千円.
func jointIn(t *lang.Text, gap lang.Span) lang.Span {
	if at := strings.Index(t.At(gap), ","); at >= 0 {
		return lang.Span{Start: gap.Start + at, End: gap.Start + at + 1}
	}
	if joint, found := lang.Cue("next-item").Find(t, gap); found {
		return joint
	}
	return lang.Span{Start: gap.Start, End: gap.Start}
}

// wordsFor lists what was said for one of an action's roles.
func wordsFor(a engine.Action, slot engine.Slot) (words []string) {
	for _, card := range a.Assumptions {
		if card.Slot == slot && card.Value != "" {
			words = append(words, card.Value)
		}
	}
	return words
}
