package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// The intents of clauses that lean on an earlier request.
const (
	noTopic   = "NONE"
	sameAgain = "AGAIN"
)

// followUps answers the clauses that are about an earlier request or a standing wish, and returns the heard actions that are left.
func (c *conversation) followUps(text string, heard []proposal) (made, rest []proposal) {
	if len(c.earlier) == 0 && !slices.ContainsFunc(heard, func(p proposal) bool { return p.Intent == holdOff }) &&
		!propose.Says(text, "standing") {
		return nil, heard
	}
	clauses := c.Clauses(text)
	if len(clauses) == 0 {
		return nil, heard
	}
	whole := engine.Span{End: len(text)}
	if a, ok := c.wish(text, clauses); ok {
		// Whatever else is ordered beside a wish still stands.
		return []proposal{{a, whole}}, c.beside(heard, slices.DeleteFunc(clauses, func(k Clause) bool { return !c.standsAlone(k, a) }))
	}
	if len(c.earlier) == 0 {
		return nil, heard
	}
	last := c.earlier[len(c.earlier)-1]
	if a, ok := c.answers(last, text, clauses); ok {
		return []proposal{{a, whole}}, nil
	}
	var own, leaning []Clause
	for _, k := range clauses {
		if k = c.pointing(k, text, last); c.standsAlone(k, last) {
			own = append(own, k)
		} else {
			leaning = append(leaning, k)
		}
	}
	a, ok := c.leaning(text, leaning, len(own) > 0)
	if !ok {
		return nil, heard
	}
	return []proposal{{a, engine.Span{Start: leaning[0].Start, End: leaning[len(leaning)-1].End}}}, c.beside(heard, own)
}

// pointing rereads a clause in the light of the last request. Alone, "send that to my wife too" is a new message and
// "cancel that" a cancellation; after a request, both are about that request.
func (c *conversation) pointing(k Clause, text string, last engine.Action) Clause {
	words, e := text[k.Start:k.End], c.entry(k.Intent)
	names := func(slots ...engine.Slot) bool {
		return slices.ContainsFunc(k.Roles, func(r Role) bool {
			said := text[r.Start:r.End]
			return slices.Contains(slots, r.Slot) && !propose.StandsIn(said) && !propose.OnlyKind(said)
		})
	}
	t := lang.Normalize(words)
	cancels := slices.ContainsFunc(lang.Scan(t, nil), func(h lang.Hit) bool { return h.Verb&lang.Cancel != 0 })
	points := propose.Says(words, "points-back") && !names(engine.SlotObject, engine.SlotBody)
	lost := e == nil || aimless(e.Action) || k.Intent == unknownChange || k.Confidence < sure
	alike := lost || k.Intent == last.Intent || e.Consequential() && propose.Says(words, "points-back") &&
		e.Effects.Has(engine.EffectExternalSend) && last.Effects.Has(engine.Outward) && slices.Contains(e.Slots, engine.SlotBody)
	value, framed := lone(words)
	valued := value != "" && (framed || k.allValue()) && k.Speech != Assent && k.Speech != Anger && !c.smallTalk(k, framed)
	switch {
	case k.Speech == TakeBack || k.Intent == sameAgain:
	// Just after a request, a change of mind is far likelier than it is in a sentence alone.
	case lost && !names(engine.Values[engine.Slot]()...) && k.speeches[TakeBack] >= fair/2 && k.speeches[TakeBack] > k.speeches[Correction],
		lost && propose.Says(words, "withdraws"):
		k.Speech = TakeBack
	case valued && k.Speech != Prohibition && adds(words):
		k.Intent, k.Speech = sameAgain, Order
	case valued && k.Speech != Prohibition && (framed || lost), len(k.Roles) > 0 && k.speeches[Correction] >= fair && lost,
		len(last.Missing) > 0 && slices.Contains(worded, last.Missing[0]) && c.answersName(k, value):
		k.Speech = Correction
	case k.Speech == Question || k.Speech == Report:
	case k.Speech == Order && k.Intent == last.Intent && len(k.Roles) > 0 && !adds(words) && c.leavesOut(k, last):
		k.Speech = Correction
	case points && (k.Speech == Prohibition || cancels && !names(numeric...) && !names(engine.SlotRecipient, engine.SlotPlace)):
		k.Speech = TakeBack
	case k.Speech == Prohibition:
	case alike && propose.Says(words, "as-well") && !names(engine.SlotObject, engine.SlotBody):
		k.Intent = sameAgain
	case propose.Says(words, "instead") && (alike || e.Effects == last.Effects), points && alike && len(k.Roles) > 0 && k.Intent != chat,
		lost && !names(engine.SlotObject) && isLength(words) && (propose.Says(words, "earlier") || propose.Says(words, "later")):
		k.Speech = Correction
	}
	return k
}

// lone returns the one value that some words come to, if they hold no verb: the "Zuma" of "no, try Zuma instead".
// framed is set when there were such words round it.
func lone(words string) (value string, framed bool) {
	const longest = 36 // bytes
	words = strings.TrimRight(words, "?？")
	rest := words
	if t := lang.Normalize(words); lang.Cue("replaces").In(t, t.Whole()) {
		at, _ := lang.Cue("replaces").Find(t, t.Whole())
		rest = words[t.Origin(at).End:]
	} else if before, after, ok := strings.Cut(words, ","); ok && propose.Says(before, "gainsays") {
		rest = after
	}
	value = propose.Bare(propose.Bare(rest, "adds", "added"), "before-value", "after-value")
	t := lang.Normalize(value)
	verb := slices.ContainsFunc(lang.Scan(t, nil), func(h lang.Hit) bool { return h.Verb != 0 && h.Thing == 0 && h.Tail != "+" })
	if verb || len(value) > longest || strings.Contains(value, "を") || propose.StandsIn(value) || lang.Cue("before-value").Is(t.Norm) {
		return "", false
	}
	return value, value != propose.Bare(words, "", "")
}

// adds reports whether words ask for one more, as in "and Sunil" or さやかにも.
func adds(words string) bool {
	bare := strings.ToLower(propose.Bare(words, "", ""))
	return lang.Cue("adds").Prefix(bare) > 0 || lang.Cue("added").Suffix(bare) > 0
}

// smallTalk reports whether a clause is surely only talk, as "ok thanks" is, or a question of its own.
func (c *conversation) smallTalk(k Clause, framed bool) bool {
	e := c.entry(k.Intent)
	return e != nil && k.Confidence >= grammatical && !k.allValue() && (strings.HasPrefix(k.Intent, "CHECK_") ||
		len(k.Roles) == 0 && (k.Intent == chat || !framed && e.Harmless() || e.Pool == catalog.Hint))
}

// answersName reports whether a lone value is short enough to be the name that was asked for, and is no sure question of its own.
func (c *conversation) answersName(k Clause, value string) bool {
	asks := k.Confidence >= grammatical && strings.HasPrefix(k.Intent, "CHECK_") || c.smallTalk(k, true)
	return value != "" && len(strings.Fields(value)) <= 3 && k.Speech != Question && k.Speech != Prohibition && k.Speech != Assent && !asks
}

// leavesOut reports whether a clause lacks a name that the same request had, and needs.
func (c *conversation) leavesOut(k Clause, last engine.Action) bool {
	return c.own(last) && slices.ContainsFunc(c.entry(last.Intent).Roles, func(r catalog.Role) bool {
		return r.Required && r.Slot == engine.SlotRecipient && propose.Card(last, r.Slot).Value != "" &&
			!slices.ContainsFunc(k.Roles, func(said Role) bool { return slices.Contains(worded, said.Slot) })
	})
}

// beside keeps the actions that come from some clauses.
func (*conversation) beside(heard []proposal, clauses []Clause) []proposal {
	return slices.DeleteFunc(slices.Clone(heard), func(p proposal) bool {
		return !slices.ContainsFunc(clauses, func(k Clause) bool { return p.from.Start < k.End && k.Start < p.from.End })
	})
}

// standsAlone reports whether a clause is a request of its own, rather than more about the last one.
func (c *conversation) standsAlone(k Clause, last engine.Action) bool {
	e := c.entry(k.Intent)
	switch {
	case e == nil, aimless(e.Action), k.Speech == Correction, k.Speech == TakeBack, k.Speech == Prohibition, k.Speech == Assent:
		return false
	case k.Intent == last.Intent:
		return !c.replying && !open(last) && k.Speech == Order
	case open(last) && !k.allValue() && e.Consequential() && k.Start > 0 && k.Confidence >= doubtful:
		return true // It follows the answer, and must not vanish beside it.
	case open(last):
		// A bare name or place resembles many requests, so an answer is the likelier.
		return k.Confidence >= sure && k.Speech == Order && !k.allValue() && k.Intent != unknownChange
	}
	return k.Confidence >= doubtful && !k.allValue()
}

// allValue reports whether a clause is little more than the words of its roles.
func (k Clause) allValue() bool {
	rest := k.End - k.Start
	for _, role := range k.Roles {
		rest -= role.End - role.Start
	}
	return len(k.Roles) > 0 && rest <= len("で")
}

// open reports whether an action waits for a value or a choice.
func open(a engine.Action) bool { return !a.Asks().IsZero() }

// undecided is the role that an action asks the person to choose a match for, if there is one.
func undecided(a engine.Action) engine.Slot {
	i := slices.IndexFunc(a.Assumptions, func(c engine.Assumption) bool {
		return c.Basis == engine.BasisAssumed && slices.Contains([]engine.Slot{engine.SlotRecipient, engine.SlotObject, engine.SlotPlace}, c.Slot)
	})
	if i < 0 || !a.Choosing() {
		return 0
	}
	return a.Assumptions[i].Slot
}

// answers takes a whole text as the answer to the last question, when that asked for a message's words or for a priority.
func (c *conversation) answers(last engine.Action, text string, clauses []Clause) (engine.Action, bool) {
	if t := last.Tension; t != nil && t.Chosen == nil {
		if side, ok := propose.Preferred(*t, text); ok && !slices.ContainsFunc(clauses, func(k Clause) bool {
			return c.standsAlone(k, last) && c.entry(k.Intent).Consequential()
		}) {
			return last.Prioritised(side), true
		}
	}
	if matches, _ := c.Called(propose.Bare(text, "before-value", "after-value")); undecided(last) != 0 && len(matches) > 0 {
		return last, false
	}
	if len(last.Missing) == 0 || last.Missing[0] != engine.SlotBody {
		return last, false
	}
	body := propose.Bare(text, "tell-them", "tell-them")
	for _, k := range clauses {
		other := slices.ContainsFunc(k.Roles, func(r Role) bool { return r.Slot == engine.SlotRecipient || r.Slot == engine.SlotChannel })
		switch {
		case k.Speech == TakeBack && len(clauses) == 1, k.Speech == Correction && other, k.Intent == last.Intent && other,
			!c.replying && len(clauses) == 1 && c.standsAlone(k, last) && c.entry(k.Intent).Harmless() && body == strings.TrimSpace(text):
			return last, false
		}
	}
	return c.amend(last, []engine.Assumption{propose.Said(engine.SlotBody, body)})
}

// leaning reads the clauses that cannot stand alone. accompanied is set when the text also has a request of its own.
func (c *conversation) leaning(text string, clauses []Clause, accompanied bool) (engine.Action, bool) {
	has := func(fits func(Clause) bool) bool { return slices.ContainsFunc(clauses, fits) }
	if len(clauses) == 0 {
		return engine.Action{}, false
	}
	old := c.referent(text, clauses)
	repeats := has(func(k Clause) bool { return k.Intent == sameAgain && k.Speech != Prohibition && k.Speech != TakeBack })
	corrects := has(func(k Clause) bool { return k.Speech == Correction })
	retracts := func(k Clause) bool {
		return k.Speech == TakeBack || k.Speech == Prohibition && (k.Intent == old.Intent || c.entry(k.Intent) == nil)
	}
	if has(retracts) && (!corrects || retracts(clauses[len(clauses)-1])) {
		return old.Withdrawn(), true
	}
	// What is taken back or ruled out is no new value.
	clauses = slices.DeleteFunc(slices.Clone(clauses), func(k Clause) bool { return k.Speech == TakeBack || k.Speech == Prohibition })
	if !repeats && !corrects && !open(old) && !c.replying && !has(func(k Clause) bool { return k.allValue() || k.Intent == noTopic }) {
		return old, false
	}
	values := c.newValues(old, text, clauses, !accompanied)
	for i := len(c.earlier) - 1; len(values) == 0 && corrects && i >= max(len(c.earlier)-4, 0); i-- {
		if values = c.newValues(c.earlier[i], text, clauses, false); len(values) > 0 {
			old = c.earlier[i]
		}
	}
	// "And $10 to Tom" is one more, and leaves the first as it was.
	if repeats && !open(old) || repeats && len(values) == 0 ||
		adds(text) && !open(old) && slices.ContainsFunc(values, inSlot(engine.SlotRecipient)) {
		return c.repeat(old, text, values)
	}
	if k := slices.IndexFunc(clauses, func(k Clause) bool {
		value, _ := lone(text[k.Start:k.End])
		return value == "" && c.redirects(k, old)
	}); k >= 0 {
		was := old
		old = c.As(clauses[k].Intent, old)
		a, _ := c.amend(old, values)
		a.Corrected = was.Corrected || !c.replying
		return a, true
	}
	if len(values) == 0 && has(retracts) {
		return old.Withdrawn(), true
	}
	return c.amend(old, values)
}

// redirects reports whether a correction asks for another kind of action with the same roles: "no, call him instead".
func (c *conversation) redirects(k Clause, old engine.Action) bool {
	e := c.entry(k.Intent)
	return e != nil && k.Speech == Correction && k.Intent != old.Intent && k.Confidence >= likely && !aimless(e.Action) && !k.allValue() &&
		!slices.ContainsFunc(k.Roles, func(r Role) bool { return r.Slot != engine.SlotRecipient && r.Slot != engine.SlotChannel }) &&
		c.entry(old.Intent) != nil && (e.Effects == old.Effects && e.Consequential() || e.Intent == "DRAFT_TEXT")
}

// referent is the latest request that some clauses could be about.
func (c *conversation) referent(text string, clauses []Clause) engine.Action {
	best, most := len(c.earlier)-1, 0
	for i := len(c.earlier) - 1; i >= max(len(c.earlier)-4, 0); i-- {
		a, score := c.earlier[i], 0
		e := c.entry(a.Intent)
		for _, k := range clauses {
			if k.Intent == a.Intent && k.Confidence >= sure {
				score += 4
			}
			for _, role := range k.Roles {
				if e != nil && slices.Contains(e.Slots, role.Slot) {
					score++
				}
				if k.Speech == TakeBack && strings.Contains(propose.Words(a), text[role.Start:role.End]) {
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
			next.Assumptions[i].Was, next.Corrected = was.Shown, old.Corrected || !c.replying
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
	next := c.replaced(old, values)
	next.Event = next.Event.With("words", engine.Verbatim(propose.Words(old)+" / "+text))
	return c.Complete(next), true
}
