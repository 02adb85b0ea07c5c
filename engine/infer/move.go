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
		rest := r.words
		for _, role := range k.Roles {
			if said := text[role.Start:role.End]; !propose.StandsIn(said) && !propose.OnlyKind(said) {
				r.values, rest = append(r.values, propose.Said(role.Slot, said)), strings.Replace(rest, said, " ", 1)
			}
		}
		for _, h := range lang.Scan(lang.Normalize(rest), nil) {
			if r.things |= h.Thing & lang.Objects; h.Thing == 0 || h.Start == 0 && !h.Japanese() || h.Japanese() && h.Tail != "+" {
				r.verbs |= h.Verb
			}
		}
		r.value = lone(r.words)
		r.move = c.moveOf(r, last)
		all = append(all, r)
	}
	return all
}

func (c *conversation) moveOf(r remark, last engine.Action) move {
	switch {
	case c.takesBack(r, last):
		return withdraws
	case r.Speech == Prohibition && r.speeches[Correction] < fair, (r.Speech == Assent || r.Speech == Anger) && len(r.values) == 0 && !adds(r.words):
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

// sure reports whether the clause is plainly some request.
func (r remark) sure() bool { return r.entry != nil && r.Confidence >= sure }

func (c *conversation) takesBack(r remark, last engine.Action) bool {
	lastWords := lang.Normalize(propose.Words(last))
	// It names nothing that the request did not.
	nothingElse := r.things&^lang.Things(lang.Scan(lastWords, nil))&^(lang.Venue|lang.Travel|lang.Goods) == 0 &&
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
	bare := r.verbs&^vagueVerbs == 0 && (r.things == 0 || !r.sure())
	switch e := c.entry(last.Intent); {
	case r.stakes >= even && r.verbs&lang.Grave != 0 && e != nil && e.Harmless():
		return false // Something grave never hides in a change to something harmless.
	case r.Speech == Correction, r.Intent == catalog.Again:
		return true
	case r.Intent == catalog.None:
		return r.Speech != Report || len(r.values) > 0 || open(last)
	case r.Intent == last.Intent:
		return c.replying || open(last) || r.Speech != Order || c.leavesOut(r, last) || r.value != ""
	case r.Confidence >= grammatical && (r.entry == nil && len(r.values) == 0 || strings.HasPrefix(r.Intent, "CHECK_") && !r.allValue()):
		return false // Small talk, or a question of its own.
	case r.entry != nil && r.entry.Pool == catalog.Hint && r.Confidence >= likely:
		return false
	case r.value != "" && adds(r.words) && c.nameSlot(last, nil) != 0:
		return true
	case open(last) && (r.allValue() || r.value != "" && !(r.sure() && r.things != 0)):
		return true // A bare name resembles many requests, so an answer is the likelier.
	case bare && (len(r.values) > 0 && c.fit(r.values, last) || r.value != "" && (r.value != propose.Bare(r.words, "", "") || !r.sure())):
		if r.names(naming...) && r.verbs != 0 && !pointsBack(r.words) {
			return !r.sure() // It has both a verb and a thing of its own.
		}
		return r.Confidence < 0.98 || r.value != "" && !r.names(worded...)
	case r.verbs&lang.Send != 0 && r.things == 0 && last.Effects.Has(engine.Outward) && len(r.values) > 0 && c.fit(r.values, last):
		// "Send it to Ann" takes its verb from any outward request, and names nothing else to send.
		return !r.names(engine.SlotObject, engine.SlotBody, engine.SlotAmount) && (!r.sure() || pointsBack(r.words))
	}
	return r.Confidence < doubtful || open(last) && !r.sure() && r.stakes < even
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
	if !c.own(last) || len(r.values) == 0 || r.names(naming...) && !pointsBack(r.words) {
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

// lone returns the one value that some words come to, if they hold no verb: the "Zuma" of "no, try Zuma instead".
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
	verb := slices.ContainsFunc(lang.Scan(t, nil), func(h lang.Hit) bool { return h.Verb != 0 && h.Thing == 0 && h.Tail != "+" })
	if verb = verb || lang.Cue("them").Suffix(t.Norm) > 0; verb || len(value) > longestName || strings.Contains(value, "を") || propose.StandsIn(value) || lang.Cue("before-value").Is(t.Norm) {
		return ""
	}
	return value
}

// adds reports whether words ask for one more, as in "and Sunil" or さやかにも.
func adds(words string) bool {
	bare := strings.ToLower(propose.Bare(words, "", ""))
	return lang.Cue("adds").Prefix(bare) > 0 || lang.Cue("added").Suffix(bare) > 0
}

func pointsBack(words string) bool { return propose.Says(words, "stands-for-thing") }
