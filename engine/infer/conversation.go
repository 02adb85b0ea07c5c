package infer

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Setting is what a text is read in the light of. The zero Setting is a first turn, with nothing known.
type Setting struct {
	Situation *engine.Situation
	// Turns are the person's earlier words, oldest first.
	Turns []string
	// Earlier, if set, is what those turns came to, and spares reading them again.
	Earlier []engine.Action
}

// A follow-up reaches no further back than this.
const recentTurns = 12

// conversation is a reader with one situation, and the requests made so far.
type conversation struct {
	*Reader
	propose.Proposer
	earlier []engine.Action
	// dropped is the request that the last turn took back, if it did.
	dropped *engine.Action
	// replying is set when the words answer a question about the last of earlier.
	replying bool
	// repeated is set once a turn has asked for one more of an earlier request.
	repeated bool
}

func (r *Reader) converse(s Setting) *conversation {
	known := *cmp.Or(s.Situation, &engine.Situation{})
	if known.Now.IsZero() {
		known.Now = time.Now()
	}
	c := &conversation{Reader: r, Proposer: propose.Proposer{Situation: known, Now: engine.LocalTimeOf(known.Now), Entry: r.entry}}
	for _, a := range s.Earlier {
		c.remember(a)
	}
	for i := max(len(s.Turns)-recentTurns, 0); i < len(s.Turns) && s.Earlier == nil; i++ {
		for _, a := range c.turn(s.Turns[i]).Actions {
			c.remember(a)
		}
	}
	return c
}

func (r *Reader) entry(intent string) *catalog.Entry {
	if i := slices.IndexFunc(r.entries, func(e *catalog.Entry) bool { return e.Intent == intent }); i >= 0 {
		return r.entries[i]
	}
	return catalog.Get(intent)
}

// remember keeps an action for later turns to refer to. Small talk is nothing to correct.
func (c *conversation) remember(a engine.Action) {
	switch {
	case a.Act == engine.ActWithdraw:
		gone := a.Summary.Args["summary"]
		isGone := func(old engine.Action) bool { return old.Summary.Equal(gone) }
		if i := slices.IndexFunc(c.earlier, isGone); i >= 0 {
			c.dropped = new(c.earlier[i])
		}
		c.earlier = slices.DeleteFunc(c.earlier, isGone)
	case !aimless(a) && a.Operation == "":
		c.dropped = nil
		if i := slices.IndexFunc(c.earlier, func(old engine.Action) bool { return sameRequest(old, a) }); i >= 0 {
			c.earlier = slices.Delete(c.earlier, i, i+1)
		}
		c.earlier = append(c.earlier, a)
	}
}

// sameRequest reports whether two actions are forms of one request. A new form keeps the words that first made it.
func sameRequest(a, b engine.Action) bool { return a.Intent == b.Intent && a.Event.Equal(b.Event) }

// aimless reports whether an action stands for words that ask for nothing.
func aimless(a engine.Action) bool {
	return a.Unread || slices.Contains([]string{chat, holdOff, vague, unknown, noteReport}, a.Intent)
}

// Read returns the actions that text proposes, as a first turn with nothing known.
func (r *Reader) Read(text string) engine.Reading { return r.ReadIn(text, Setting{}) }

// ReadIn returns the actions that text proposes. It may correct, complete, repeat or take back an
// earlier request, which then comes back in its new, whole form.
func (r *Reader) ReadIn(text string, s Setting) (reading engine.Reading) {
	defer func() {
		// A fault in the reader is doubt, and doubt stops.
		if fault := recover(); fault != nil {
			reading = unread(text, fmt.Sprint(fault))
		}
	}()
	return r.converse(s).turn(text)
}

// unread is the reading of a text that could be anything.
func unread(text, fault string) engine.Reading {
	e := catalog.Get(unknownChange)
	a := e.Action
	a.Pattern, a.Summary = e.Intent, catalog.Fill(e.Summary, map[string]engine.Text{"words": engine.Verbatim(text)})
	a.Assumptions = []engine.Assumption{{Text: engine.Say("read.fault").With("fault", engine.Verbatim(fault)), System: true}}
	reading := engine.Reading{Actions: []engine.Action{a}, Clauses: []engine.Span{{End: len(text)}}, Gist: e.Gist}
	number(reading.Actions)
	return reading
}

// proposal is an action with the part of the text that it came from.
type proposal struct {
	engine.Action
	from engine.Span
}

// turn reads one thing said.
func (c *conversation) turn(text string) engine.Reading {
	if reading, ok := c.answerAndMore(text); ok {
		return reading
	}
	reading := c.hear(text)
	var heard, made []proposal
	for i, a := range reading.Actions {
		heard = append(heard, proposal{a, reading.Clauses[i]})
	}
	if len(heard) == 0 {
		return reading
	}
	if reading.Help.IsZero() {
		if made, heard = c.followUps(text, heard); len(made) > 0 {
			reading.Gist = engine.Text{}
		}
	}
	made = append(made, c.requests(text, heard, made)...)
	if len(made) == 1 && len(heard) == 1 && made[0].Intent != heard[0].Intent {
		reading.Gist = engine.Text{} // It spoke of what the words meant before the situation was known.
	}
	slices.SortStableFunc(made, func(a, b proposal) int {
		if !reading.Help.IsZero() {
			return 0 // The pointer to help stays first.
		}
		return a.from.Start - b.from.Start
	})
	reading.Actions, reading.Clauses = nil, nil
	for _, p := range made {
		reading.Actions, reading.Clauses = append(reading.Actions, p.Action), append(reading.Clauses, p.from)
	}
	if !reading.Help.IsZero() {
		reading.Help = reading.Actions[0].Summary
	}
	number(reading.Actions)
	return reading
}

// answerAndMore reads an answer with a request after it: "seven, and let Ken know". Alone, the first word is no clause.
func (c *conversation) answerAndMore(text string) (engine.Reading, bool) {
	t := lang.Normalize(text)
	joint, ok := lang.Cue("and-also").Find(t, t.Whole())
	if n := len(c.earlier) - 1; !ok || n < 0 || !open(c.earlier[n]) || slices.Contains(c.earlier[n].Missing, engine.SlotBody) {
		return engine.Reading{}, false
	}
	at := t.Origin(joint)
	answer := lone(text[:at.Start])
	alone := *c
	alone.earlier, alone.dropped = nil, nil
	more := alone.turn(text[at.End:])
	if answer == "" || hasVerb(answer) || !more.Help.IsZero() || !slices.ContainsFunc(more.Actions, func(a engine.Action) bool {
		return !aimless(a) && a.Confidence >= 50*engine.Percent && a.Intent != c.earlier[len(c.earlier)-1].Intent
	}) {
		return engine.Reading{}, false
	}
	reading := c.turn(text[:at.Start])
	for _, span := range more.Clauses {
		reading.Clauses = append(reading.Clauses, engine.Span{Start: span.Start + at.End, End: span.End + at.End})
	}
	reading.Actions = append(reading.Actions, more.Actions...)
	number(reading.Actions)
	return reading, true
}

// requests completes the actions that are new. before holds what the same text has already proposed.
func (c *conversation) requests(text string, heard, before []proposal) (made []proposal) {
	if torn, ok := c.torn(text, heard); ok && len(before) == 0 {
		return []proposal{torn}
	}
	for _, p := range heard {
		e := c.entry(p.Intent)
		if e == nil {
			made = append(made, p)
			continue
		}
		role, _ := e.Role(engine.SlotObject)
		if _, early := c.NextMorning(); role.From == catalog.NextMorning && !early {
			continue
		}
		for _, a := range c.payments(c.listenFor(c.withValues(p.Action))) {
			made = append(made, proposal{c.completed(c.inherit(a, slices.Concat(before, made))), p.from})
		}
	}
	return made
}

// completed works out all that follows from the words of a new request's roles.
func (c *conversation) completed(heard engine.Action) engine.Action {
	a, ok := c.nearby(heard)
	if !ok {
		a = c.Complete(heard)
	}
	if a.Confidence < heard.Confidence || a.Intent != heard.Intent {
		a.Harmless = 0 // The doubt is no longer only between intents.
	}
	return a
}

// torn makes one action of a text that wishes for two things which cost each other.
func (c *conversation) torn(text string, heard []proposal) (proposal, bool) {
	var grave, rest []proposal
	for _, p := range heard {
		switch e := c.entry(p.Intent); {
		case e == nil, e.Pool == catalog.Emergency, len(e.Sides) > 0, propose.Card(p.Action, engine.SlotBody).Slot != 0, len(p.Claims) > 0:
			return proposal{}, false
		case e.Consequential() && p.Intent != unknownChange:
			grave = append(grave, p)
		default:
			rest = append(rest, p)
		}
	}
	if len(grave) > 1 || len(heard) == 0 {
		return proposal{}, false
	}
	slices.SortStableFunc(rest, func(a, b proposal) int { return cmp.Compare(b.Confidence, a.Confidence) })
	all := append(grave, rest...)
	p := all[max(slices.IndexFunc(all, func(p proposal) bool { return c.entry(p.Intent).Weighs != "" }), 0)]
	if len(grave) > 0 {
		p = grave[0]
	}
	e := c.entry(p.Intent)
	lost := aimless(p.Action) || e.Pool == catalog.Hint || p.Intent == unknownChange || p.Confidence < 80*engine.Percent && !e.Consequential()
	values, ok := propose.Conflict(text, e.Weighs == catalog.Trip)
	if !ok || e.Weighs == "" && !lost && !e.Consequential() {
		return proposal{}, false
	}
	if e.Weighs == "" && !e.Consequential() || p.Intent == unknownChange {
		p.Action = c.As("COMPARE_OPTIONS", p.Action)
	}
	if !c.entry(p.Intent).Consequential() {
		p.Confidence, p.Alternatives = max(p.Confidence, propose.Settled), nil
	}
	p.Action = c.withValues(p.Action)
	p.Assumptions = slices.DeleteFunc(p.Assumptions, func(card engine.Assumption) bool { return propose.OnlyWish(card.Value) })
	return proposal{propose.Torn(c.Complete(p.Action), values), engine.Span{End: len(text)}}, true
}

// nearby asks what a place is to be close to.
func (c *conversation) nearby(a engine.Action) (engine.Action, bool) {
	e := c.entry(a.Intent)
	_, placed := e.Role(engine.SlotPlace)
	lodging := a.Intent == "SEARCH_TRAVEL" || a.Intent == "BOOK_TRAVEL"
	// With no word of a trip, "somewhere close" is any place.
	placed = placed && (a.Intent != "SEARCH_TRAVEL" || a.Confidence >= 80*engine.Percent)
	if e.Consequential() && (!placed || e.Weighs == "") && a.Intent != unknownChange ||
		!propose.CloseToWhat(propose.Words(a), propose.Card(a, engine.SlotPlace).Value, lodging) {
		return a, false
	}
	if !placed || e.Weighs == "" {
		a.Confidence = propose.Settled
		a = c.As("FIND_PLACE", a)
	}
	// With nothing of its own to look for, it goes on with the last search.
	if n := len(c.earlier) - 1; n >= 0 && !lodging && c.own(c.earlier[n]) && c.entry(c.earlier[n].Intent).Weighs != "" &&
		c.earlier[n].Effects.OnlyReads() && propose.Card(c.earlier[n], engine.SlotPlace).Slot == 0 {
		a = c.replaced(c.earlier[n], nil)
	}
	a.Assumptions = slices.DeleteFunc(slices.Clone(a.Assumptions), func(card engine.Assumption) bool {
		return propose.Says(card.Value, "near-unsaid")
	})
	return c.Nearby(a), true
}

// inherit gives a pronoun the value that it stands for, from the same text or the last request.
func (c *conversation) inherit(a engine.Action, before []proposal) engine.Action {
	recent := slices.Clone(c.earlier[max(len(c.earlier)-2, 0):])
	if c.dropped != nil {
		recent = append(recent, *c.dropped)
	}
	for _, p := range before {
		recent = append(recent, p.Action)
	}
	a.Assumptions = slices.Clone(a.Assumptions)
	for i, card := range a.Assumptions {
		for _, old := range recent {
			was := propose.Card(old, card.Slot)
			if card.Slot != 0 && was.Value != "" && propose.StandsIn(card.Value) && !propose.Indefinite(card.Value) {
				a.Assumptions[i].Value = settled(was)
			}
		}
	}
	return a
}

// settled is the words that name a card's value beyond doubt, if it is beyond doubt.
func settled(card engine.Assumption) string {
	if card.Basis == engine.BasisKnown && card.Slot == engine.SlotRecipient {
		return card.Resolved
	}
	return card.Value
}
