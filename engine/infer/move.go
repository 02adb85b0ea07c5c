package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// move is what a clause does to the request before it.
type move uint8

const (
	leavesBe   move = iota // a greeting, a remark, or a limit on something else
	asksAnew               // a request of its own
	changes                // corrects or completes it
	repeats                // the same again, perhaps for someone else
	withdraws              // takes it back
	goesOnWith             // one more thing for the same device: "a bit lower"
)

// remark is a clause that follows a request. The network read it alone, so all its chances are weighed again here.
type remark struct {
	Clause
	words string
	move  move
	// entry is nil when the likeliest intent is no request.
	entry *catalog.Entry
	// values are the roles that name something. value is what the words come to if they have no verb.
	values []engine.Assumption
	value  string
	// verbs and things are the listed words outside the roles.
	verbs  lang.Verb
	things lang.Thing
}

// Bare words are no value if they are more bytes than this.
const longestName = 36

// vagueVerbs fit any request: "make it", "do it", "get the other one".
const vagueVerbs = lang.Change | lang.Do | lang.Start | lang.Take | lang.Give

func (c *conversation) remarks(text string, clauses []Clause, last engine.Action) (all []remark) {
	for _, k := range clauses {
		r := remark{Clause: k, words: text[k.Start:k.End]}
		if e := c.entry(k.Intent); e != nil && !aimless(e.Action) && k.Intent != unknownChange {
			r.entry = e
		} else if stand := catalog.For(k.Intent); e == nil && strings.HasPrefix(k.Intent, "DEV_") {
			r.entry = stand
		}
		for _, role := range k.Roles {
			if said := text[role.Start:role.End]; !propose.StandsIn(said) && !propose.OnlyKind(said) {
				r.values = append(r.values, propose.Said(role.Slot, said))
			}
		}
		r.scan(text)
		if len(r.values) == 1 && r.values[0].Value == r.value && r.names(engine.SlotBody) && !slices.Contains(c.slotsOf(last), engine.SlotBody) {
			r.values[0].Slot = engine.SlotObject // With no message to go in, lone words are a name.
		}
		r.move = c.moveOf(r, last)
		all = append(all, r)
	}
	return all
}

// scan finds a clause's verbs and things, and its value if no verb is part of that.
func (r *remark) scan(text string) {
	t := lang.Normalize(r.words)
	r.value = lone(r.words)
	from := strings.LastIndex(r.words, r.value)
	for _, h := range lang.Scan(t, nil) {
		at := t.Origin(h.Span)
		if slices.ContainsFunc(r.Roles, func(role Role) bool {
			return role.Slot != engine.SlotChannel && role.Start <= r.Start+at.Start && r.Start+at.End <= role.End &&
				!propose.OnlyKind(text[role.Start:role.End])
		}) {
			continue
		}
		r.things |= h.Thing & lang.Objects
		// A word that is also a noun is a verb where an order's verb stands, if the clause sounds like an order.
		noun := h.Thing != 0 || h.Tail == "+"
		if ordered := r.entry != nil && r.Confidence >= likely && r.Speech == Order; h.Verb == 0 ||
			noun && !(h.Japanese() && h.Tail[0] != '+' || ordered && (h.Start == 0 || h.Japanese())) {
			continue
		}
		if r.verbs |= h.Verb; at.Start < from+len(r.value) && from < at.End {
			r.value = ""
		}
	}
}

func (c *conversation) moveOf(r remark, last engine.Action) move {
	switch {
	case c.takesBack(r, last):
		return withdraws
	case r.Speech == Prohibition && r.speeches[Correction] < fair, (r.Speech == Assent || r.Speech == Anger) && len(r.values) == 0 &&
		!adds(r.words):
		return leavesBe
	case c.sameDevice(r, last) != "":
		return goesOnWith
	case !c.leans(r, last) && r.entry == nil:
		return leavesBe
	case !c.leans(r, last):
		return asksAnew
	case r.chances[catalog.Again] >= doubtful, adds(r.words) && !open(last):
		return repeats
	}
	return changes
}

func (r remark) names(slots ...engine.Slot) bool {
	return slices.ContainsFunc(r.values, inSlot(slots...))
}

// mayName reports whether the network half noticed a name.
func (r remark) mayName() bool {
	return slices.ContainsFunc(r.faint, func(role Role) bool { return slices.Contains(naming, role.Slot) })
}

// sure reports whether the clause is plainly some request.
func (r remark) sure() bool { return r.entry != nil && r.Confidence >= sure }

func (c *conversation) takesBack(r remark, last engine.Action) bool {
	lastWords := lang.Normalize(propose.Words(last))
	own := lang.Things(lang.Scan(lastWords, nil))
	if c.own(last) && c.entry(last.Intent).Weighs != "" {
		own |= lang.Venue | lang.Travel | lang.Goods // "the reservation", "the order"
	}
	nothingElse := r.things&^own == 0 &&
		!slices.ContainsFunc(r.values, func(v engine.Assumption) bool {
			return !strings.Contains(lastWords.Norm, lang.Normalize(v.Value).Norm)
		})
	switch {
	case r.Speech == TakeBack, !r.sure() && propose.Says(r.words, "withdraws"):
		return true
	case r.Speech == Prohibition:
		return r.Intent == last.Intent || r.things == 0 && r.Confidence < doubtful && r.speeches[Correction] < fair ||
			nothingElse && (!r.sure() || r.chances[last.Intent] > 0 || r.things == 0)
	case r.Speech == Question || r.Speech == Report || len(r.values) > 0:
		return false
	case r.verbs&lang.Cancel != 0:
		// After a look at a booking, "cancel it" is about the booking.
		return nothingElse && (!last.Effects.OnlyReads() || propose.Card(last, engine.SlotObject).Value == "")
	}
	// Just after a request, a change of mind is far likelier than it is in a sentence alone.
	return !r.sure() && r.speeches[TakeBack] >= fair/2 && r.speeches[TakeBack] > r.speeches[Correction]
}

// leans reports whether a clause only makes sense as more about the last request.
func (c *conversation) leans(r remark, last engine.Action) bool {
	switch e := c.entry(last.Intent); {
	case r.stakes >= even && r.verbs&lang.Grave != 0 && e != nil && e.Harmless():
		return false // Something grave never hides in a change to something harmless.
	case propose.Says(r.words, "usual") && c.role(last, engine.SlotObject).From != catalog.Usuals &&
		c.role(last, engine.SlotPlace).Usual == nil:
		return false
	case r.Speech == Correction, r.Intent == catalog.Again:
		return true
	case r.Intent == catalog.None:
		return r.Speech != Report || len(r.values) > 0 || open(last)
	case r.Intent == last.Intent:
		return c.replying || r.Speech != Order || r.value != "" || c.leavesOut(r, last) || open(last) && !r.conflicts(last)
	case r.value == "":
		return c.borrows(r, last)
	}
	return c.isValue(r, last)
}

// conflicts reports whether a clause names something else, where a request has its name already.
func (r remark) conflicts(last engine.Action) bool {
	return !r.names(last.Missing...) && slices.ContainsFunc(r.values, func(v engine.Assumption) bool {
		was := propose.Card(last, v.Slot)
		return slices.Contains(naming, v.Slot) && was.Value != "" && was.Basis != engine.BasisAssumed && !strings.EqualFold(was.Value, v.Value)
	})
}

// borrows reports whether a clause with a verb has nothing of its own to act on: "move it to four", "send it to Ann".
func (c *conversation) borrows(r remark, last engine.Action) bool {
	if r.things != 0 || len(r.values) == 0 || !c.fit(r.values, last) {
		return false
	}
	if r.verbs&^vagueVerbs == 0 {
		return !r.names(worded...) && (!r.sure() || r.names(engine.SlotTime)) || r.pointsBack() ||
			r.Confidence < doubtful && r.verbs&lang.Change == 0
	}
	sends := r.verbs&lang.Send != 0 && last.Effects.Has(engine.Outward)
	return sends && !r.names(engine.SlotObject, engine.SlotBody, engine.SlotAmount) && (r.Confidence < likely || r.pointsBack())
}

// isValue reports whether words with no verb are a value for the last request. Alone, a bare name resembles many requests.
func (c *conversation) isValue(r remark, last engine.Action) bool {
	wanted := append(slices.Clip(last.Missing), undecided(last))[0]
	anyName := wanted == engine.SlotObject || wanted == engine.SlotPlace
	asks := propose.Says(r.value, "interrogative") || propose.Says(r.value, "open-question")
	talk := r.Intent == chat && r.Confidence >= grammatical || r.entry != nil && r.entry.Pool == catalog.Hint && r.Speech == Hint
	// "Some jazz, please" has a topic of its own.
	topical := r.sure() && (r.things != 0 && (!open(last) || r.entry.Harmless()) ||
		r.names(engine.SlotObject) && r.Confidence >= grammatical && !anyName && !adds(r.words) && r.entry.Effects != last.Effects)
	switch {
	case asks, talk && len(r.values) == 0, topical, !c.fit(r.values, last):
		return false
	case len(r.values) > 0 && !r.names(worded...), r.framed() && (!r.sure() || len(r.values) <= 1), adds(r.words):
		return true
	case !open(last):
		return !r.sure() && r.things == 0 && len(r.values) > 0 && r.Confidence < even
	}
	// It answers the question, unless it is a clipped order: "taxi to the airport at six".
	return !r.sure() || !r.names(numeric...) && (r.names(wanted) || anyName)
}

// fit reports whether the last request has a role for each of some values. Names are easily taken for each other.
func (c *conversation) fit(values []engine.Assumption, last engine.Action) bool {
	slots := c.slotsOf(last)
	return !slices.ContainsFunc(values, func(v engine.Assumption) bool {
		return !slices.Contains(slots, v.Slot) && (!slices.Contains(naming, v.Slot) || c.nameSlot(last, nil) == 0)
	})
}

// leavesOut reports whether a clause names nothing, though the same request before it had a name that it needs: "send $40 then".
func (c *conversation) leavesOut(r remark, last engine.Action) bool {
	if !c.own(last) || len(r.values) == 0 || (r.names(naming...) || r.mayName()) && !r.pointsBack() {
		return false
	}
	return slices.ContainsFunc(c.entry(last.Intent).Roles, func(role catalog.Role) bool {
		return role.Required && propose.Card(last, role.Slot).Value != "" && !r.names(role.Slot)
	})
}

// sameDevice returns the intent of a clause that names no device just after a request for one. It is empty for any other clause.
func (c *conversation) sameDevice(r remark, last engine.Action) (intent string) {
	if !c.own(last) || c.entry(last.Intent).Pool != catalog.Home || r.things != 0 || r.names(naming...) || r.stakes >= even ||
		r.value != "" && adds(r.words) ||
		r.Speech != Order && r.Speech != Correction || r.entry != nil && r.sure() && !r.entry.Harmless() {
		return ""
	}
	if len(propose.Ways(c.entry(last.Intent), r.words, r.values)) == 1 && (r.entry == nil || !r.entry.Effects.OnlyReads()) {
		return last.Intent
	}
	device, _, _ := strings.Cut(last.Intent, "_")
	best := 0.0
	for name, p := range r.chances {
		if e := catalog.Get(name); e != nil && e.Pool == catalog.Home && strings.HasPrefix(name, device+"_") && p > best && len(e.Ways) == 0 {
			intent, best = name, p
		}
	}
	return intent
}

// allValue reports whether a clause is little more than the words of its roles.
func (k Clause) allValue() bool {
	rest := k.End - k.Start
	for _, role := range k.Roles {
		rest -= role.End - role.Start
	}
	return len(k.Roles) > 0 && rest <= len("で")
}

// lone returns what is left of some words without the frame of a reply, if that could be one value:
// the "Zuma" of "no, try Zuma instead".
func lone(words string) string {
	rest := strings.TrimRight(words, "?？")
	t := lang.Normalize(rest)
	if at, ok := lang.Cue("replaces").Find(t, t.Whole()); ok {
		rest = rest[t.Origin(at).End:]
	} else if before, after, ok := strings.Cut(rest, ","); ok && propose.Says(before, "gainsays") {
		rest = after
	} else if ok && propose.Says(after, "gainsays") {
		rest = before
	}
	value := propose.Bare(propose.Bare(rest, "adds", "added"), "before-value", "after-value")
	t = lang.Normalize(value)
	if lang.Cue("them").Suffix(t.Norm) > 0 || len(value) > longestName || strings.Contains(value, "を") || propose.StandsIn(value) ||
		lang.Cue("before-value").Is(t.Norm) {
		return ""
	}
	return value
}

// adds reports whether words ask for one more, as in "and Sunil" or さやかにも.
func adds(words string) bool {
	bare := strings.ToLower(propose.Bare(words, "", ""))
	return lang.Cue("adds").Prefix(bare) > 0 || lang.Cue("added").Suffix(bare) > 0
}

// pointsBack reports whether a clause has an "it" or a "that" outside its values.
func (r remark) pointsBack() bool {
	rest := r.words
	for _, v := range r.values {
		rest = strings.Replace(rest, v.Value, " ", 1)
	}
	return propose.Says(rest, "stands-for-thing") && !propose.Says(rest, "indefinite")
}
