package infer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Revise is [Reader.ReviseIn] with nothing known.
func (r *Reader) Revise(edit engine.Edit) []engine.Action { return r.ReviseIn(edit, nil) }

// ReviseIn applies a person's edit or reply and returns what is now proposed, or nothing if it cannot be used. The
// action may come from any source: scores that the edit says nothing about are kept, and a plainly different request is read anew.
func (r *Reader) ReviseIn(edit engine.Edit, known *engine.Situation) (actions []engine.Action) {
	defer func() {
		// A fault in the reader is doubt, and doubt stops.
		if fault := recover(); fault != nil {
			actions = unread(edit.Text, fmt.Sprint(fault)).Actions
		}
	}()
	a, i := edit.Action, edit.Assumption
	c := r.converse(Setting{Situation: known, Earlier: []engine.Action{a}})
	c.replying = true
	switch {
	case len(lang.Normalize(edit.Text).Norm) == 0:
		return nil
	case i == engine.WholeReading:
		return c.reply(a, edit.Text)
	case i < 0 || i >= len(a.Assumptions) || a.Assumptions[i].System:
		return nil
	case a.Assumptions[i].Slot == 0:
		return c.reword(a, i, edit.Text)
	}
	slot := a.Assumptions[i].Slot
	_, counted := propose.Sum(edit.Text, c.Currency(a))
	if slot == engine.SlotAmount && !counted && !c.role(a, slot).Level && !propose.Says(edit.Text, "no-limit") {
		return nil
	}
	if next, ok := c.amend(a, []engine.Assumption{propose.Said(slot, edit.Text)}); ok {
		return []engine.Action{next}
	}
	return nil
}

// own reports whether the reader made an action from its roles, and so can make it again.
func (c *conversation) own(a engine.Action) bool {
	return a.Origin == engine.OriginInferred && c.entry(a.Intent) != nil
}

// role is how an action's intent describes a slot, if the reader made the action.
func (c *conversation) role(a engine.Action, slot engine.Slot) (role catalog.Role) {
	if c.own(a) {
		role, _ = c.entry(a.Intent).Role(slot)
	}
	return role
}

// reply takes the summary with something changed in it, or else whatever the person said to the question.
func (c *conversation) reply(a engine.Action, text string) []engine.Action {
	change := changeOf(a.Summary, text)
	if change.inPlace() && c.own(a) {
		if next, ok := c.amend(a, change.roles(a)); ok {
			return []engine.Action{next}
		}
		c.earlier = nil // More than a value has changed, so it is a whole request.
	}
	if change.inPlace() && !c.own(a) {
		return c.rewritten(a, change)
	}
	actions := c.turn(text).Actions
	if len(actions) > 1 { // What takes its place is all that there is to answer.
		actions = slices.DeleteFunc(actions, func(a engine.Action) bool { return a.Act == engine.ActWithdraw })
	}
	if c.repeated { // "My wife too" leaves the first as it was.
		actions = append([]engine.Action{a}, actions...)
		number(actions)
		return actions
	}
	lost := !slices.ContainsFunc(actions, func(a engine.Action) bool { return !aimless(a) || a.Intent == holdOff })
	switch {
	case !lost || aimless(a):
		return actions
	case c.own(a):
		return nil // The question stands, rather than give way to words that were not understood.
	}
	return c.rewritten(a, change)
}

// roles lists the new values that a change to an action's summary makes.
func (c change) roles(a engine.Action) (values []engine.Assumption) {
	for _, card := range a.Assumptions {
		for _, language := range []i18n.Lang{i18n.English, i18n.Japanese} {
			shown := i18n.New(language).Raw().Text(card.Shown)
			at := strings.Index(c.before, shown)
			if shown == "" || at < 0 || card.Slot == 0 {
				continue
			}
			rest, starts := strings.CutPrefix(c.after, c.before[:at])
			if value, ends := strings.CutSuffix(rest, c.before[at+len(shown):]); starts && ends && value != shown && value != "" {
				return append(values, propose.Said(card.Slot, value))
			}
		}
	}
	return nil
}

// reword takes new words for a premise. Unless they only add to it or change a value that the summary has, the premise was false.
func (c *conversation) reword(a engine.Action, i int, text string) []engine.Action {
	card := a.Assumptions[i]
	c.earlier = nil
	if c.own(a) && (aimless(a) || a.Intent == unknownChange || card.Otherwise == nil) {
		return c.turn(text).Actions // A card that only says "I did not understand" stands for the whole reading.
	}
	change := changeOf(card.Text, text)
	summary, carried := change.text(a.Summary)
	gainsaid := propose.Says(change.after, "gainsays") != propose.Says(change.before, "gainsays")
	replaced := card.Otherwise != nil && card.Otherwise.Act != engine.ActWithdraw
	next := a
	next.Assumptions, next.Alternatives = slices.Clone(a.Assumptions), nil
	next.Assumptions[i] = engine.Assumption{Text: engine.Verbatim(text), Was: card.Text, Otherwise: card.Otherwise}
	switch {
	case a.Operation != "":
	case carried && change.slight() && !gainsaid && !replaced:
		next.Summary = summary
	case !gainsaid && (change.removed == "" || change.slight() && card.Otherwise != nil && !replaced):
	default:
		read := c.turn(text).Actions
		if len(read) > 0 && !aimless(read[0]) && read[0].Intent != a.Intent && !gainsaid && read[0].Confidence >= 65*engine.Percent &&
			(card.Otherwise != nil || c.own(a)) && (!replaced || read[0].Awareness == engine.Explicit) {
			return read
		}
		if card.Otherwise != nil {
			return []engine.Action{*card.Otherwise}
		}
		next.Summary = engine.Say("read.summary_replanned").With("note", engine.Verbatim(text))
	}
	return []engine.Action{c.tightened(next, change)}
}
