package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// A follow-up is about one of this many latest requests.
const recentRequests = 4

// followUps answers the clauses that are about an earlier request or a standing wish, and returns the heard actions that are left.
func (c *conversation) followUps(text string, heard []proposal) (made, rest []proposal) {
	if len(c.earlier) == 0 && c.dropped == nil && !propose.Says(text, "standing") {
		return nil, heard
	}
	clauses, whole := c.Clauses(text), engine.Span{End: len(text)}
	if a, ok := c.wish(text, clauses); ok {
		// Whatever else is ordered beside a wish still stands.
		return []proposal{{a, whole}}, beside(heard, slices.DeleteFunc(c.remarks(text, clauses, a), func(r remark) bool {
			return r.move != asksAnew
		}))
	}
	if c.dropped != nil && slices.ContainsFunc(c.remarks(text, clauses, *c.dropped), func(r remark) bool { return c.revives(r, *c.dropped) }) {
		revived := *c
		revived.earlier, revived.dropped = append(slices.Clip(c.earlier), *c.dropped), nil
		return revived.followUps(text, heard)
	}
	if c.dropped != nil && len(clauses) == 1 && wantsItAfterAll(c.remarks(text, clauses, *c.dropped)[0], *c.dropped) {
		return []proposal{{*c.dropped, whole}}, nil
	}
	if len(c.earlier) == 0 || len(clauses) == 0 {
		return nil, heard
	}
	last := c.earlier[len(c.earlier)-1]
	remarks := c.remarks(text, clauses, last)
	if a, ok := c.answers(last, text, remarks); ok {
		return []proposal{{a, whole}}, nil
	}
	if a, ok := c.rerouted(remarks[len(remarks)-1], last); ok && !slices.ContainsFunc(remarks[:len(remarks)-1], func(r remark) bool {
		return r.move == asksAnew || len(r.values) > 0
	}) {
		return []proposal{{a, whole}}, nil
	}
	if r := remarks[0]; len(remarks) == 1 && len(heard) == 1 && heard[0].Intent == vague && r.Speech == Assent && r.verbs == 0 &&
		r.chances[chat] >= fair && !open(last) {
		heard[0].Confidence = propose.Settled // After a request, "ok, thanks" has nothing else to refer to.
		return nil, []proposal{{c.As(chat, heard[0].Action), heard[0].from}}
	}
	var own, leaning []remark
	for _, r := range remarks {
		if r.move == asksAnew {
			own = append(own, r)
		} else {
			leaning = append(leaning, r)
		}
	}
	// Beside a request of its own, a remark is that one's reason and a "don't" its limit.
	leaning = slices.DeleteFunc(leaning, func(r remark) bool {
		return len(own) > 0 && (r.move == withdraws && r.Speech == Prohibition && r.Start > own[0].Start ||
			r.move == changes && !r.plain && !open(last) && r.Speech != Correction &&
				(r.Speech != Order || r.names(worded...) || r.Start > own[0].Start))
	})
	a, ok := c.leaning(leaning, len(own) > 0)
	if !ok {
		return nil, heard
	}
	return []proposal{{a, engine.Span{Start: leaning[0].Start, End: leaning[len(leaning)-1].End}}}, beside(heard, own)
}

// revives reports whether a clause goes on with a request that was just taken back: "wait", and then "make it $40".
func (c *conversation) revives(r remark, dropped engine.Action) bool {
	return r.move == changes && len(r.values) > 0 && c.fit(r.values, dropped) && (r.Intent != dropped.Intent || c.leavesOut(r, dropped))
}

// wantsItAfterAll reports whether a clause asks, in the request's own verb, for what was just taken back.
func wantsItAfterAll(r remark, dropped engine.Action) bool {
	var verbs lang.Verb
	for _, h := range lang.Scan(lang.Normalize(propose.Words(dropped)), nil) {
		verbs |= h.Verb
	}
	return propose.Says(r.words, "after-all") && len(r.values) == 0 && r.Speech != Prohibition && r.verbs&(verbs|lang.Do) != 0 &&
		!propose.Says(propose.Bare(r.words, "before-value", ""), "gainsays")
}

// beside keeps the actions that come from some clauses.
func beside(heard []proposal, own []remark) []proposal {
	return slices.DeleteFunc(slices.Clone(heard), func(p proposal) bool {
		return !slices.ContainsFunc(own, func(r remark) bool { return p.from.Start < r.End && r.Start < p.from.End })
	})
}

// open reports whether an action waits for a value or a choice.
func open(a engine.Action) bool { return !a.Asks().IsZero() }

// undecided is the role that an action asks the person to choose a match for, if there is one.
func undecided(a engine.Action) engine.Slot {
	i := slices.IndexFunc(a.Assumptions, func(c engine.Assumption) bool {
		return c.Basis == engine.BasisAssumed && slices.Contains(naming, c.Slot)
	})
	if i < 0 || !a.Choosing() {
		return 0
	}
	return a.Assumptions[i].Slot
}

// answers takes a whole text as the answer to the last question, when that asked for a message's words or for a priority.
func (c *conversation) answers(last engine.Action, text string, remarks []remark) (engine.Action, bool) {
	if t := last.Tension; t != nil && t.Chosen == nil {
		if side, ok := propose.Preferred(*t, text); ok && !slices.ContainsFunc(remarks, func(r remark) bool {
			return r.move == asksAnew && (r.entry == nil || r.entry.Consequential())
		}) {
			return last.Prioritised(side), true
		}
	}
	if matches, _ := c.Called(propose.Bare(text, "before-value", "after-value")); undecided(last) != 0 && len(matches) > 0 {
		return last, false
	}
	if picked, ok := pickedByPlace(last, text); ok {
		return c.amend(last, []engine.Assumption{picked})
	}
	if len(last.Missing) == 0 || last.Missing[0] != engine.SlotBody {
		return last, false
	}
	body := propose.Bare(text, "tell-them", "tell-them")
	for _, r := range remarks {
		readdressed := r.names(engine.SlotRecipient, engine.SlotChannel) && (r.Speech == Correction || r.Intent == last.Intent)
		aside := !c.replying && r.move == asksAnew && r.sure() && r.Speech == Order && r.entry.Harmless() && body == strings.TrimSpace(text)
		// "Don't wait up" is a message, and "don't send it" is not.
		plainly := (r.Speech != TakeBack || r.SpeechConfidence >= likely) && (r.Speech != Prohibition || r.verbs&lang.Send != 0)
		dropped := r.move == withdraws && plainly && r.things == 0 && len(r.values) == 0
		if readdressed || len(remarks) == 1 && (dropped || aside) {
			return last, false
		}
		if i := slices.IndexFunc(r.values, inSlot(engine.SlotBody)); i >= 0 && len(remarks) == 1 && r.Intent == last.Intent &&
			r.verbs != 0 && r.sure() {
			body = r.values[i].Value // It is a whole order: "write that I'm late".
		}
	}
	return c.amend(last, []engine.Assumption{propose.Said(engine.SlotBody, body)})
}

// pickedByPlace returns the value of the match that a short reply picks by its place in the list: "the second one".
func pickedByPlace(last engine.Action, text string) (engine.Assumption, bool) {
	slot, first, second := undecided(last), propose.Says(text, "first-choice"), propose.Says(text, "second-choice")
	if slot == engine.SlotRecipient && last.Amount.IsZero() && propose.Says(text, "both") && len(text) <= longestName {
		var names []string
		for _, other := range last.Alternatives {
			if other.Action != nil {
				names = append(names, propose.Card(*other.Action, slot).Value)
			}
		}
		return propose.Said(slot, strings.Join(names, ", ")), len(names) > 0
	}
	if slot == 0 || first == second || len(text) > longestName || len(last.Alternatives) < 2 || propose.Says(text, "gainsays") {
		return engine.Assumption{}, false
	}
	picked := last.Alternatives[0].Action
	if second {
		picked = last.Alternatives[1].Action
	}
	if picked == nil {
		return engine.Assumption{}, false
	}
	value := propose.Card(*picked, slot).Value
	return propose.Said(slot, value), value != ""
}

// leaning applies the clauses that are no requests of their own. accompanied is set when the text also has one that is.
func (c *conversation) leaning(remarks []remark, accompanied bool) (engine.Action, bool) {
	remarks = slices.DeleteFunc(slices.Clone(remarks), func(r remark) bool { return r.move == leavesBe })
	if len(remarks) == 0 {
		return engine.Action{}, false
	}
	has := func(m move) bool { return slices.ContainsFunc(remarks, func(r remark) bool { return r.move == m }) }
	old, final, takenBack := c.referent(remarks), remarks[len(remarks)-1], has(withdraws)
	switch final.move {
	case withdraws:
		return old.Withdrawn(), true
	case goesOnWith:
		old = c.earlier[len(c.earlier)-1]
		next := c.As(c.sameDevice(final, old), old)
		next.Assumptions = slices.DeleteFunc(next.Assumptions, inSlot(numeric...))
		return c.repeat(next, final.words, final.values)
	default:
	}
	remarks = slices.DeleteFunc(remarks, func(r remark) bool { return r.move == withdraws }) // What is taken back is no new value.
	if c.own(old) && len(final.values) == 0 && slices.ContainsFunc(c.entry(old.Intent).Ways, func(way catalog.Way) bool {
		return slices.Contains(way.Words, final.value) // 買いじゃなくて売り
	}) {
		a, _ := c.amend(propose.Continued(old, final.value), nil)
		a.Corrected = old.Corrected || !c.replying
		return a, true
	}
	if c.sameEvent(final, old) {
		return c.movedInstead(old, final), true
	}
	values := c.newValues(old, remarks, !accompanied)
	for i := len(c.earlier) - 1; len(values) == 0 && final.Speech == Correction && i >= max(len(c.earlier)-recentRequests, 0); i-- {
		if values = c.newValues(c.earlier[i], remarks, false); len(values) > 0 {
			old = c.earlier[i]
		}
	}
	if has(repeats) && (!open(old) || len(values) == 0 || !slices.Contains(old.Missing, values[0].Slot)) && !takenBack {
		if len(values) == 0 && final.Intent != catalog.Again {
			return old, false
		}
		c.repeated = true
		return c.repeat(old, final.words, values)
	}
	if next, ok := c.redirected(old, remarks); ok {
		a, _ := c.amend(next, values)
		a.Corrected = old.Corrected || !c.replying
		return a, true
	}
	if len(values) == 0 && takenBack {
		return old.Withdrawn(), true
	}
	return c.amend(old, values)
}

// movedInstead returns the move of an event that was to be cancelled. Its old time only said which event.
func (c *conversation) movedInstead(old engine.Action, r remark) engine.Action {
	next := c.As(r.Intent, old)
	next.Assumptions = slices.DeleteFunc(next.Assumptions, inSlot(engine.SlotTime))
	for i, card := range next.Assumptions {
		if card.Slot == engine.SlotObject && card.Basis == engine.BasisKnown {
			next.Assumptions[i].Value = card.Resolved
		}
	}
	a, _ := c.amend(next, slices.DeleteFunc(c.newValues(next, []remark{r}, false), inSlot(worded...)))
	a.Corrected = old.Corrected || !c.replying
	return a
}

// redirected returns a request with the same roles and another verb: "no, call him instead", "I meant sell".
func (c *conversation) redirected(old engine.Action, remarks []remark) (engine.Action, bool) {
	if !c.own(old) {
		return old, false
	}
	for _, r := range remarks {
		if len(propose.Ways(c.entry(old.Intent), r.words, r.values)) > 0 && r.verbs&^vagueVerbs != 0 ||
			c.isTrip(old) && propose.Origin(r.words) != "" {
			return propose.Continued(old, r.words), true
		}
		e := r.entry
		if e != nil && r.value == "" && r.Speech == Correction && r.Intent != old.Intent && r.Confidence >= likely && !r.allValue() &&
			!r.names(engine.SlotObject, engine.SlotPlace, engine.SlotBody) && !r.names(numeric...) &&
			(e.Effects == old.Effects && e.Consequential() || e.Intent == "DRAFT_TEXT") {
			return c.As(e.Intent, old), true
		}
	}
	return old, false
}

// referent is the latest request that some clauses could be about.
func (c *conversation) referent(remarks []remark) engine.Action {
	best, most := len(c.earlier)-1, 0
	for i := len(c.earlier) - 1; i >= max(len(c.earlier)-recentRequests, 0); i-- {
		a, score := c.earlier[i], 0
		for _, r := range remarks {
			if r.Intent == a.Intent && r.sure() {
				score += 4
			}
			if r.move == changes && r.names(numeric...) && r.singlesOut(a) {
				score += 3
			}
			for _, v := range r.values {
				if c.fit([]engine.Assumption{v}, a) {
					score++
				}
				if r.move == withdraws && strings.Contains(propose.Words(a), v.Value) {
					score += 4
				}
			}
		}
		if open(a) && (i == len(c.earlier)-1 || score > 0) {
			score += 2
		}
		if score > most {
			best, most = i, score
		}
	}
	return c.earlier[best]
}
