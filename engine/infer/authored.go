package infer

import (
	"maps"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// This file edits actions that someone else wrote, whose sentences have no roles to fill again.

// rewritten takes the person's words as the new summary, unless they are plainly another request.
func (c *conversation) rewritten(a engine.Action, change change) []engine.Action {
	if c.earlier = nil; change.removed == "" && propose.Says(change.added, "gainsays") {
		return []engine.Action{a.Withdrawn()}
	}
	before, after := c.turn(change.before).Actions, c.turn(change.after).Actions
	understood := len(after) > 0 && after[0].Confidence >= 80*engine.Percent && after[0].Intent != chat && !after[0].Unread
	// A new target is the same request, however differently the two sentences happen to be read.
	understood = understood && !change.retargets(a, after[0])
	if understood && (!change.slight() || len(before) > 0 && after[0].Intent != before[0].Intent && after[0].Effects != before[0].Effects) {
		return after
	}
	a.Summary, a.Alternatives, a.Assumptions = engine.Verbatim(change.after), nil, change.cards(a.Assumptions)
	if !change.slight() {
		a.Confidence = min(a.Confidence, 79*engine.Percent)
	}
	return []engine.Action{c.tightened(a, change)}
}

// tightened applies what new words add to an action: another amount or target, a wider scope, a new consequence. It lowers no score.
func (c *conversation) tightened(a engine.Action, change change) engine.Action {
	before, _ := propose.Sum(change.before, "")
	if after, ok := propose.Sum(change.after, ""); ok && after != before {
		a.Amount = after
	} else if added, ok := propose.Sum(change.added, a.Amount.Currency); ok && !a.Amount.IsZero() {
		if was, _ := propose.Sum(change.removed, a.Amount.Currency); was == a.Amount {
			a.Amount = added
		}
	}
	asWritten := a
	// The label spoke of the old words; without one, lists show the new summary.
	a.Target, a.Label = change.target(a.Target), engine.Text{}
	if propose.Says(change.after, "no-limit") && !propose.Says(change.before, "no-limit") && !a.Effects.OnlyReads() {
		a.Risk = engine.RiskHigh
	}
	old := c.hear(change.before).Actions
	for _, e := range c.hear(change.after).Actions {
		known := slices.ContainsFunc(old, func(o engine.Action) bool { return o.Intent == e.Intent })
		if !known && !change.retargets(asWritten, e) && e.Reversibility == engine.ReversibilityLow && e.Confidence >= 60*engine.Percent {
			a.Risk, a.Reversibility = max(a.Risk, e.Risk), engine.ReversibilityLow
			a.Effects, a.Sensitivity = a.Effects.OrChange()|e.Effects, max(a.Sensitivity, e.Sensitivity, engine.DefaultPolicy().Floors[e.Domain])
		}
	}
	return a
}

// amendAuthored puts new values in the place of the old, wherever the action's words have them.
func (c *conversation) amendAuthored(a engine.Action, values []engine.Assumption) (_ engine.Action, changed bool) {
	a.Assumptions, a.Alternatives = slices.Clone(a.Assumptions), nil
	for _, v := range values {
		i := slices.IndexFunc(a.Assumptions, inSlot(v.Slot))
		was := propose.Card(a, v.Slot).Value
		if was == "" && v.Slot == engine.SlotAmount {
			was = a.Amount.String()
		}
		swap := func(s string) string { return swapValue(s, v.Slot, was, v.Value, c.Currency(a)) }
		summary := mapWords(a.Summary, swap)
		if summary.Equal(a.Summary) && i < 0 {
			continue
		}
		for j, card := range a.Assumptions {
			if !card.System {
				a.Assumptions[j].Text = mapWords(card.Text, swap)
			}
		}
		if i >= 0 {
			card := &a.Assumptions[i]
			if card.Was = engine.Verbatim(was); was == "" || slices.Contains(a.Missing, v.Slot) {
				card.Was = engine.Text{}
			}
			if card.Value, card.Resolved, card.Rejected = v.Value, "", false; summary.Equal(a.Summary) {
				card.Text = engine.Say("role.card_"+engine.Key(v.Slot.String())).With("value", engine.Verbatim(v.Value))
				summary = engine.Say("read.summary_with").With("summary", a.Summary).With("value", card.Text)
			}
		}
		if a.Missing = slices.DeleteFunc(slices.Clone(a.Missing), func(s engine.Slot) bool { return s == v.Slot }); v.Slot == engine.SlotAmount {
			a.Amount, _ = propose.Sum(v.Value, c.Currency(a))
		}
		if v.Slot == engine.SlotRecipient || v.Slot == engine.SlotObject && (a.Target == "" || a.Target == was) {
			a.Target = v.Value
		}
		a.Summary, a.Question, changed = summary, engine.Text{}, true
		a = c.tightened(a, change{before: was, after: v.Value})
	}
	return a, changed
}

// swapValue replaces a value in a sentence, however it is spelt there: 7:00 is also "7 am" and 朝7時. With no old value, it
// replaces the first of the same kind.
func swapValue(sentence string, slot engine.Slot, was, value string, currency engine.Currency) string {
	t := lang.Normalize(sentence)
	put := func(in lang.Span, words string) string {
		at := t.Origin(in)
		if at.End == len(sentence) && strings.HasSuffix(sentence, ".") { // The stop of "7 am." ends the sentence too.
			at.End--
		}
		return sentence[:at.Start] + words + sentence[at.End:]
	}
	first := func(words string) (w lang.When) {
		for _, spelling := range []string{words, "at " + words} {
			if one := lang.Normalize(spelling); w.Kind == 0 {
				w = append(lang.Whens(one, one.Whole()), w)[0]
			}
		}
		return w
	}
	switch old, _ := propose.Sum(was, currency); slot {
	case engine.SlotAmount:
		for _, a := range lang.Amounts(t, t.Whole()) {
			if sum, ok := propose.Sum(value, currency); ok && a.Money == old {
				return put(a.Span, sum.String())
			}
		}
	case engine.SlotTime:
		old, next := first(was), first(value)
		for _, w := range lang.Whens(t, t.Whole()) {
			sameKind := w.Kind == next.Kind || w.Kind <= lang.Period && next.Kind <= lang.Period && next.Kind != 0
			if was == "" && sameKind || w.Kind == old.Kind && int(w.Minutes)%720 == int(old.Minutes)%720 && w.Name == old.Name && w.Day == old.Day {
				return put(w.Span, value)
			}
		}
	}
	edited, _ := change{removed: was, added: value}.apply(sentence)
	return edited
}

// mapWords returns a text with all its own words, and those of its arguments, passed through f.
func mapWords(t engine.Text, f func(string) string) engine.Text {
	if t.Words != "" {
		t.Words = f(t.Words)
	}
	t.Forms, t.Args = maps.Clone(t.Forms), maps.Clone(t.Args)
	for tag, form := range t.Forms {
		t.Forms[tag] = f(form)
	}
	for name, arg := range t.Args {
		t.Args[name] = mapWords(arg, f)
	}
	return t
}
