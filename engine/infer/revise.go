package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Revise applies a person's edit and returns what is now proposed, or nothing
// for an edit with no words. The action may come from any source: scores that
// the edit says nothing about are kept, and a plainly different request is read anew.
func (r *Reader) Revise(edit engine.Edit) []engine.Action {
	switch a := edit.Action; {
	case len(lang.Normalize(edit.Text).Norm) == 0:
		return nil
	case edit.Assumption == engine.WholeReading:
		return r.reviseReading(a, edit.Text)
	case edit.Assumption < 0 || edit.Assumption >= len(a.Assumptions) || a.Assumptions[edit.Assumption].System:
		return nil
	}
	return r.reviseCard(edit.Action, edit.Assumption, edit.Text)
}

func (r *Reader) reviseReading(a engine.Action, text string) []engine.Action {
	change := changeOf(a.Summary, text)
	if _, quoted := a.Summary.Args["words"]; quoted && a.Origin == engine.OriginInferred {
		return r.reviseQuoted(change)
	}
	before, after := r.outline(change.before), r.outline(text)
	if after.understood && (!change.slight() || after.intent != before.intent && after.verbs != before.verbs) {
		return r.Read(text).Actions
	}
	a.Summary, a.Alternatives = engine.Verbatim(text), nil
	a.Assumptions = change.cards(a.Assumptions)
	if !change.slight() {
		a.Confidence = min(a.Confidence, engine.ConfidenceOf(sure)-engine.Percent)
	}
	return []engine.Action{tightened(a, change, before, after)}
}

// reviseQuoted edits one of the reader's own summaries, which quotes the person.
func (r *Reader) reviseQuoted(change change) []engine.Action {
	old, _ := frameOf(change.before)
	edited, framed := frameOf(change.after)
	if !framed {
		return r.Read(change.after).Actions
	}
	if edited.label == old.label {
		return r.Read(edited.words).Actions
	}
	// The label is what the person changed, so it names the intent.
	entry := edited.entry()
	if entry == nil {
		entry = r.sentence(lang.Cue("summary-frame").Strip(edited.label)).first().entry
	}
	s := r.sentence(edited.words)
	return s.reading([]finding{s.taken(entry, grammatical)}).Actions
}

// first is the leading finding, or the unknown intent for a blank text.
func (s *sentence) first() finding {
	if all := s.findings(); len(all) > 0 {
		return all[0]
	}
	return finding{entry: catalog.Get(unknown)}
}

// outline is as much of a reading as it takes to compare two wordings.
type outline struct {
	intent     string
	verbs      lang.Verb
	things     lang.Thing
	understood bool
	amount     engine.Money
	// grave holds the consequential entries among the findings.
	grave []*catalog.Entry
}

func (r *Reader) outline(text string) outline {
	s := r.sentence(lang.Cue("summary-opening").Strip(text))
	o := outline{things: lang.Things(s.hits)}
	o.amount, _ = lang.Total(s.amounts, "")
	for i, f := range s.findings() {
		if i == 0 {
			o.intent = f.entry.Intent
			o.understood = f.act != nil || f.entry.Pool == catalog.Emergency || f.confidence >= sure && f.entry.Intent != chat
		}
		if o.verbs |= f.clause.Asked(); f.entry.Consequential() && (f.act != nil || f.confidence >= sure) {
			o.grave = append(o.grave, f.entry)
		}
	}
	return o
}

// tightened applies what new words add to an action: another amount or target, a
// wider scope, a new consequence. It lowers no score.
func tightened(a engine.Action, change change, before, after outline) engine.Action {
	if after.amount != before.amount && !after.amount.IsZero() {
		a.Amount = after.amount
	} else if amount, ok := amountIn(change.added, a.Amount.Currency); ok && !a.Amount.IsZero() {
		if was, _ := amountIn(change.removed, a.Amount.Currency); was == a.Amount {
			a.Amount = amount
		}
	}
	// The label spoke of the old words; without one, lists show the new summary.
	a.Target, a.Label = change.target(a.Target), engine.Text{}
	if after.things&^before.things&lang.All != 0 && !a.Effects.OnlyReads() {
		a.Risk = engine.RiskHigh
	}
	for _, e := range after.grave {
		if !slices.Contains(before.grave, e) && (after.verbs&^before.verbs != 0 || after.things&^before.things&weighty != 0) {
			a.Risk, a.Reversibility = max(a.Risk, e.Risk), min(a.Reversibility, e.Reversibility)
			a.Effects, a.Sensitivity = a.Effects.OrChange()|e.Effects, max(a.Sensitivity, e.Sensitivity, engine.DefaultPolicy().Floors[e.Domain])
		}
	}
	return a
}

// amountIn reads a sum; a bare number is in fallback.
func amountIn(text string, fallback engine.Currency) (engine.Money, bool) {
	t := lang.Normalize(text)
	total, used := lang.Total(lang.Amounts(t, t.Whole()), fallback)
	return total, len(used) > 0
}

func (r *Reader) reviseCard(a engine.Action, i int, text string) []engine.Action {
	card := a.Assumptions[i]
	// A card that only says "I did not understand" stands for the whole reading.
	if a.Origin == engine.OriginInferred && (slices.Contains([]string{vague, unknown, unknownChange}, a.Intent) ||
		card.Text.Key == "read.unsure") {
		return r.Read(text).Actions
	}
	a.Assumptions, a.Alternatives = slices.Clone(a.Assumptions), nil
	if card.Slot == 0 {
		change := changeOf(card.Text, text)
		a.Assumptions[i] = engine.Assumption{Text: engine.Verbatim(text)}
		a.Summary = change.summary(a.Summary)
		return []engine.Action{tightened(a, change, r.outline(change.before), r.outline(text))}
	}
	swap := change{removed: card.Value, added: text}
	a.Assumptions = swap.cards(a.Assumptions)
	a.Assumptions[i] = cardFor(card.Slot, text)
	if card.Slot == engine.SlotTime || card.Slot == engine.SlotScope {
		a.Target = swap.target(a.Target)
	}
	if !setSlot(&a, card, text) {
		return nil
	}
	a.Summary = swap.summary(a.Summary)
	before, after := r.outline(card.Value), r.outline(text)
	before.amount = after.amount // setSlot has counted it
	return []engine.Action{tightened(a, change{}, before, after)}
}

// setSlot gives an action a card's new value. It fails for an amount that is not one.
func setSlot(a *engine.Action, card engine.Assumption, text string) bool {
	switch card.Slot {
	case engine.SlotAmount:
		fallback := cmp.Or(a.Amount.Currency, localCurrency(a.Summary.Args["words"].Words+text))
		amount, ok := amountIn(text, fallback)
		if !ok && riskOf([]engine.Assumption{cardFor(card.Slot, text)}) != engine.RiskHigh {
			return false
		}
		if was, _ := amountIn(card.Value, fallback); ok && was.Currency == amount.Currency && was.Value < a.Amount.Value && card.Value != "" {
			amount.Value += a.Amount.Value - was.Value // the other sums in the sentence
		}
		a.Amount = amount
	case engine.SlotRecipient:
		a.Target = text
	case engine.SlotObject:
		if a.Target == "" || a.Target == card.Value {
			a.Target = text
		}
		// A narrower object takes "all" away with it.
		a.Assumptions = slices.DeleteFunc(a.Assumptions, func(c engine.Assumption) bool {
			return c.Slot == engine.SlotScope && strings.Contains(card.Value, c.Value) && !strings.Contains(text, c.Value)
		})
	}
	if e := catalog.Get(a.Intent); e != nil && a.Origin == engine.OriginInferred && e.Consequential() && a.Effects == e.Effects {
		a.Risk = e.Risk
	}
	a.Risk = max(a.Risk, riskOf(a.Assumptions))
	return true
}
