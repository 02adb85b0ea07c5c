package infer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

var (
	numeric = []engine.Slot{engine.SlotAmount, engine.SlotCount, engine.SlotTime}
	naming  = []engine.Slot{engine.SlotRecipient, engine.SlotObject, engine.SlotPlace}
	worded  = []engine.Slot{engine.SlotRecipient, engine.SlotObject, engine.SlotPlace, engine.SlotBody, engine.SlotChannel, engine.SlotScope}
)

// spelt finds the sums and times that have their units.
func spelt(words string) (found []engine.Assumption) {
	t := lang.Normalize(words)
	var sums []lang.Span
	for _, a := range lang.Amounts(t, t.Whole()) {
		if a.Currency != "" {
			found, sums = append(found, propose.Said(engine.SlotAmount, t.Words(a.Span))), append(sums, a.Span)
		}
	}
	for _, w := range lang.Whens(t, t.Whole()) {
		if !slices.ContainsFunc(sums, w.Overlaps) {
			found = append(found, propose.Said(engine.SlotTime, t.Words(w.Span)))
		}
	}
	return found
}

func inSlot(slots ...engine.Slot) func(engine.Assumption) bool {
	return func(card engine.Assumption) bool { return slices.Contains(slots, card.Slot) }
}

// withValues returns an action with the words of its roles made whole.
func (c *conversation) withValues(a engine.Action) engine.Action {
	e, isRole := c.entry(a.Intent), func(card engine.Assumption) bool { return card.Slot != 0 }
	when, _ := e.Role(engine.SlotTime)
	timing := timing{moves: when.Latest, identifies: when.Latest || e.Consequential() && !when.Required && when.Assume.IsZero()}
	others := slices.DeleteFunc(slices.Clone(a.Assumptions), isRole)
	said := slices.DeleteFunc(slices.Clone(a.Assumptions), func(card engine.Assumption) bool { return !isRole(card) })
	a.Assumptions, a.Alternatives = append(c.roleWords(propose.Words(a), said, e.Slots, timing), others...), slices.Clone(a.Alternatives)
	// The "today" of "I'm tired today" is not when the help should end.
	if e.Awareness == engine.Latent && !when.Assume.IsZero() {
		a.Assumptions = slices.DeleteFunc(a.Assumptions, inSlot(engine.SlotTime))
	}
	for i, other := range a.Alternatives {
		if other.Action != nil && c.entry(other.Action.Intent) != nil {
			a.Alternatives[i].Action = new(c.withValues(*other.Action))
		}
	}
	for i, card := range a.Assumptions {
		slot := roleFor(card, a, e)
		if _, place, ok := strings.Cut(card.Value, " to "); ok && slot == engine.SlotPlace && card.Slot == engine.SlotObject {
			a.Assumptions[i].Value = place // "A taxi to the airport" names both.
		}
		a.Assumptions[i].Slot = slot
	}
	if role, _ := e.Role(engine.SlotPlace); role.Required && propose.Card(a, engine.SlotPlace).Slot == 0 {
		if place := placeIn(propose.Card(a, engine.SlotObject).Value); place != "" && slices.Contains(e.Slots, engine.SlotObject) {
			a.Assumptions = append(a.Assumptions, propose.Said(engine.SlotPlace, place))
		}
	}
	return a
}

// listenFor fills the roles that an action lacks from those that the network only half noticed, since the words are likelier
// to hold a role that their intent needs.
func (c *conversation) listenFor(a engine.Action) engine.Action {
	missing, words := c.Complete(a).Missing, propose.Words(a)
	if len(missing) == 0 {
		return a
	}
	for _, k := range c.Clauses(words) {
		for _, role := range k.faint {
			said := words[role.Start:role.End]
			taken := slices.ContainsFunc(a.Assumptions, func(card engine.Assumption) bool {
				return card.Value != "" && (strings.Contains(card.Value, said) || strings.Contains(said, card.Value))
			})
			// A starting point, a reason or a pronoun is never what is asked for.
			first, _, _ := strings.Cut(said, " ")
			taken = taken || strings.HasSuffix(words[:role.Start], " from ") || strings.HasPrefix(words[role.End:], "から") ||
				first != "that" && first != "this" && propose.StandsIn(first)
			if card := propose.Said(role.Slot, said); !taken && slices.Contains(missing, role.Slot) && slices.Contains(naming, role.Slot) &&
				!hasVerb(said) {
				a.Assumptions = append(slices.Clip(a.Assumptions), card)
			}
		}
	}
	return a
}

func hasVerb(words string) bool {
	return slices.ContainsFunc(lang.Scan(lang.Normalize(words), nil),
		func(h lang.Hit) bool { return h.Verb != 0 && h.Thing == 0 && h.Tail != "+" })
}

// kin lists the slots that the network, which does not know the intent, may have meant by each.
var kin = map[engine.Slot][]engine.Slot{
	engine.SlotObject:    {engine.SlotPlace, engine.SlotRecipient, engine.SlotBody},
	engine.SlotPlace:     {engine.SlotObject, engine.SlotRecipient},
	engine.SlotRecipient: {engine.SlotObject, engine.SlotPlace},
	engine.SlotBody:      {engine.SlotObject},
	engine.SlotCount:     {engine.SlotAmount},
	engine.SlotAmount:    {engine.SlotCount},
}

// roleFor is the slot of a value. One that its intent has no use for goes to a like role that is wanted: a restaurant is a place.
func roleFor(card engine.Assumption, a engine.Action, e *catalog.Entry) engine.Slot {
	own, listed := e.Role(card.Slot)
	venue := card.Slot == engine.SlotObject && a.Intent == "BOOK_TABLE"
	if listed && !venue || own.Required || propose.OnlyKind(card.Value) || len(spelt(card.Value)) > 0 && card.Slot == engine.SlotAmount {
		return card.Slot
	}
	for _, slot := range kin[card.Slot] {
		role, has := e.Role(slot)
		// What is sent is not who gets it, unless it is a name.
		doubted := card.Slot == engine.SlotObject && slot != engine.SlotPlace && !unicode.IsUpper(lang.First(card.Value))
		if has && (role.Required || slices.Contains(numeric, slot) && (role.Level || slot == engine.SlotCount)) && !doubted &&
			propose.Card(a, slot).Slot == 0 {
			return slot
		}
	}
	return card.Slot
}

// placeIn finds the place in the name of something to book: "the Hilton", 京都のホテル.
func placeIn(object string) string {
	for _, link := range []string{"行き", "への", "までの", "の"} {
		if place, _, ok := strings.Cut(object, link); ok {
			return place
		}
	}
	if at := strings.IndexFunc(object, unicode.IsUpper); at >= 0 {
		return object[at:]
	}
	return ""
}
