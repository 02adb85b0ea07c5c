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

// vagueVerbs fit any request: "make it", "do it", "get the other one".
const vagueVerbs = lang.Change | lang.Do | lang.Start | lang.Take | lang.Give

func (c *conversation) moveOf(r remark, last engine.Action) move {
	if r.Speech == Prohibition && len(r.values) > 0 && c.fit(r.values, last) && !propose.Says(r.words, "standing") &&
		!propose.Says(propose.Bare(r.words, "before-value", ""), "gainsays") && r.verbs&^vagueVerbs == 0 {
		return changes // "No wait, to the Hilton" and 100株だけにする only sound like a refusal.
	}
	forbids := r.Speech == Prohibition && r.speeches[Correction] < fair
	reacts := (r.Speech == Assent || r.Speech == Anger) && len(r.values) == 0 && !adds(r.words)
	switch leans := c.leans(r, last); {
	case c.takesBack(r, last):
		return withdraws
	case forbids, reacts:
		return leavesBe
	case c.sameDevice(r, last) != "":
		return goesOnWith
	case !leans && r.entry == nil && r.stakes < even:
		return leavesBe
	case !leans:
		return asksAnew
	case r.chances[catalog.Again] >= doubtful, (adds(r.words) || r.addsValue) && !open(last):
		return repeats
	}
	return changes
}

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
	case r.value != "" && propose.Says(r.words, "replaces") && !propose.Says(r.value, "withdraws") && len(r.values) > 0:
		return false // 箱根はやめて熱海に only drops the old value.
	case r.Speech == TakeBack, !r.sure() && propose.Says(r.words, "withdraws") && (r.Speech != Correction || !r.names(numeric...)):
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
	case r.Speech == Correction, r.Intent == catalog.Again, c.namesWhoIsWanted(r, last):
		return true
	case c.isTrip(last) && r.Confidence < even && len(r.values) == 1 && propose.Origin(r.words) != "":
		return true
	case r.hasTopic(last) && (!open(last) || !c.likelierFollows(r, last)):
		return false
	case !r.sure() && r.verbs&^vagueVerbs == 0 && r.things == 0 && r.names(numeric...) && !r.names(worded...) && c.fit(r.values, last):
		return true // "What about Saturday?" has no topic but the last.
	case r.Intent == catalog.None:
		return r.Speech != Report || len(r.values) > 0 || open(last)
	case r.Intent == last.Intent, r.Confidence < even && r.Intent == sendMessage && last.Intent == sendEmail:
		return c.sameRequestGoesOn(r, last)
	case c.likelierFollows(r, last), c.sameEvent(r, last):
		return true
	case r.value == "":
		return c.borrows(r, last)
	}
	return c.isValue(r, last)
}

// sameRequestGoesOn reports whether a clause with the last request's own intent is more about that one, and not another like it.
func (c *conversation) sameRequestGoesOn(r remark, last engine.Action) bool {
	switch {
	case c.replying, r.Speech != Order, r.value != "" && r.verbs == 0, c.leavesOut(r, last), open(last) && !r.conflicts(last):
		return true
	case c.isTrip(last) && len(r.values) == 1 && !r.names(numeric...) && propose.Origin(r.words) != "":
		return true
	}
	return (adds(r.words) || r.addsValue || r.Confidence < even) && c.lacksRole(r, last)
}

// likelierFollows reports whether a clause with values for the last request is better read as those than as what the
// network, which heard it alone, made of it. That is so for a mere guess, and for a look-up that names just what was asked for.
func (c *conversation) likelierFollows(r remark, last engine.Action) bool {
	switch {
	case len(r.values) == 0 || !c.fit(r.values, last) || r.verbs&lang.Grave != 0 || r.Speech == Question:
		return false
	case len(last.Missing) > 0 && r.names(last.Missing[0]) && r.verbs&(lang.Look|lang.Start|lang.Play) == 0:
		return r.Confidence < likely || c.own(last) && slices.ContainsFunc(c.entry(last.Intent).Premises, func(p catalog.Premise) bool {
			return p.Otherwise == r.Intent
		})
	}
	return r.Confidence < doubtful && !r.names(worded...) && r.things == 0
}

// sameEvent reports whether a clause asks for something else to be done with the event that the last request was about.
func (c *conversation) sameEvent(r remark, last engine.Action) bool {
	if r.entry == nil || r.Intent == last.Intent || r.Confidence < doubtful || r.names(naming...) {
		return false
	}
	object, _ := r.entry.Role(engine.SlotObject)
	when, _ := r.entry.Role(engine.SlotTime)
	return when.Latest && object.From == catalog.Events && c.role(last, engine.SlotObject).From == catalog.Events
}

// namesWhoIsWanted reports whether a clause is only someone known, just after the question of who.
func (c *conversation) namesWhoIsWanted(r remark, last engine.Action) bool {
	matches, _ := c.Called(r.value)
	return len(matches) > 0 && (slices.Contains(last.Missing, engine.SlotRecipient) || undecided(last) == engine.SlotRecipient)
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
	case asks, talk && (len(r.values) == 0 || r.Speech == Hint && r.sure() && !r.names(worded...)), topical, !c.fit(r.values, last):
		return false
	case len(r.values) > 0 && !r.names(worded...), r.framed() && (!r.sure() || len(r.values) <= 1), adds(r.words):
		return true
	case !open(last):
		return !r.sure() && r.things == 0 && len(r.values) > 0 && (r.Confidence < even || r.entry != nil && r.entry.Effects.OnlyReads() &&
			!last.Effects.OnlyReads())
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
	return c.lacksRole(r, last)
}

// lacksRole reports whether a clause has no value for a required role that the last request has.
func (c *conversation) lacksRole(r remark, last engine.Action) bool {
	return c.own(last) && slices.ContainsFunc(c.entry(last.Intent).Roles, func(role catalog.Role) bool {
		return role.Required && propose.Card(last, role.Slot).Value != "" && !r.names(role.Slot)
	})
}

// sameDevice returns the intent of a clause that names no device just after a request for one. It is empty for any other clause.
func (c *conversation) sameDevice(r remark, last engine.Action) (intent string) {
	subject := r.things != 0 || r.names(naming...) || r.value != "" && adds(r.words)
	grave := r.stakes >= even || r.sure() && !r.entry.Harmless()
	if !c.own(last) || c.entry(last.Intent).Pool != catalog.Home || subject || grave || r.Speech != Order && r.Speech != Correction {
		return ""
	}
	if len(propose.Ways(c.entry(last.Intent), r.words, r.values)) == 1 && (r.entry == nil || !r.entry.Effects.OnlyReads()) {
		return last.Intent
	}
	if r.verbs == 0 && r.Confidence < fair {
		return ""
	}
	device, _, _ := strings.Cut(last.Intent, "_")
	best := 0.0
	for name, p := range r.chances {
		if e := catalog.Get(name); e != nil && e.Pool == catalog.Home && strings.HasPrefix(name, device+"_") && len(e.Ways) == 0 &&
			(p > best || p == best && name < intent) {
			intent, best = name, p
		}
	}
	return intent
}
