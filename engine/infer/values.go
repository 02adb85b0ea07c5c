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
	others := slices.DeleteFunc(slices.Clone(a.Assumptions), isRole)
	said := slices.DeleteFunc(slices.Clone(a.Assumptions), func(card engine.Assumption) bool { return !isRole(card) })
	a.Assumptions, a.Alternatives = append(c.roleWords(propose.Words(a), said, e.Slots, when.Latest), others...), slices.Clone(a.Alternatives)
	// The "today" of "I'm tired today" is not when the help should end.
	if e.Awareness == engine.Latent && !when.Assume.IsZero() {
		a.Assumptions = slices.DeleteFunc(a.Assumptions, inSlot(engine.SlotTime))
	}
	for i, other := range a.Alternatives {
		if other.Action != nil && c.entry(other.Action.Intent) != nil {
			a.Alternatives[i].Action = new(c.withValues(*other.Action))
		}
	}
	if role, _ := e.Role(engine.SlotPlace); role.Required && propose.Card(a, engine.SlotPlace).Slot == 0 {
		if place := placeIn(propose.Card(a, engine.SlotObject).Value); place != "" && slices.Contains(e.Slots, engine.SlotObject) {
			a.Assumptions = append(a.Assumptions, propose.Said(engine.SlotPlace, place))
		}
	}
	// The model may call a restaurant an object where the intent wants a place.
	for i, card := range a.Assumptions {
		if card.Slot != 0 && !slices.Contains(e.Slots, card.Slot) && !propose.OnlyKind(card.Value) {
			kin := map[engine.Slot]engine.Slot{engine.SlotObject: engine.SlotPlace, engine.SlotPlace: engine.SlotObject,
				engine.SlotRecipient: engine.SlotObject, engine.SlotBody: engine.SlotObject}[card.Slot]
			if !slices.Contains(e.Slots, kin) && card.Slot == engine.SlotPlace {
				kin = engine.SlotRecipient // "to savings"
			}
			if role, _ := e.Role(kin); role.Required && propose.Card(a, kin).Slot == 0 {
				a.Assumptions[i].Slot = kin
			}
		}
	}
	return a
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

// newValues finds the values that some clauses give to an earlier action. whole allows bare words to be the answer to its question.
func (c *conversation) newValues(old engine.Action, text string, clauses []Clause, whole bool) []engine.Assumption {
	if len(clauses) == 0 {
		return nil
	}
	slots := numeric
	if e := c.entry(old.Intent); e != nil && old.Origin == engine.OriginInferred {
		slots = e.Slots
	}
	for _, card := range old.Assumptions {
		slots = append(slices.Clip(slots), card.Slot)
	}
	asked := slices.Clone(old.Missing)
	if slot := undecided(old); slot != 0 {
		asked = slices.Insert(asked, 0, slot)
	}
	var values []engine.Assumption
	for _, k := range clauses {
		words := text[k.Start:k.End]
		var own []engine.Assumption
		for _, role := range k.Roles {
			own = append(own, propose.Said(role.Slot, text[role.Start:role.End]))
		}
		own = slices.DeleteFunc(c.roleWords(words, own, slots, false), func(v engine.Assumption) bool {
			return propose.StandsIn(v.Value) || propose.OnlyKind(v.Value)
		})
		bare := propose.Bare(text[k.Start:k.End], "before-value", "after-value")
		_, counts := propose.Number(bare)
		answering := len(asked) > 0 && k.Speech != Assent && k.Speech != Anger && k.Speech != Question && !propose.StandsIn(bare)
		value, _ := lone(words)
		if value != "" && k.Speech == Correction { // The model may mark only the name that is being replaced.
			own = slices.DeleteFunc(own, func(v engine.Assumption) bool {
				return slices.Contains(worded, v.Slot) && v.Value == propose.Card(old, v.Slot).Value && !strings.Contains(value, v.Value)
			})
		}
		named := slices.DeleteFunc(slices.Clone(own), inSlot(numeric...))
		switch wanted := slices.Concat(asked, []engine.Slot{0})[0]; {
		case value != "" && isCount(value) && slices.Contains(slots, engine.SlotCount) && (!lang.OnlyNumber(value) ||
			propose.Card(old, engine.SlotAmount).Value == "" && !slices.Contains(asked, engine.SlotAmount)) &&
			(!lang.OnlyNumber(value) || !slices.Contains(slots, engine.SlotTime) || propose.Card(old, engine.SlotTime).Value == "" &&
				!slices.Contains(asked, engine.SlotTime) && !slices.Contains(asked, engine.SlotAmount)):
			own = []engine.Assumption{propose.Said(engine.SlotCount, value)}
		case answering && whole && len(clauses) == 1 && slices.Contains(worded, wanted) && !c.changesAnother(own, old, k, wanted) &&
			(!slices.ContainsFunc(own, inSlot(wanted)) || len(own) == 1 && extends(bare, own[0].Value)):
			own = []engine.Assumption{propose.Said(wanted, bare)}
		// A lone name replaces the name that the request has, whole, however the model cut it.
		case value != "" && len(spelt(value)) == 0 && !lang.OnlyNumber(value) && len(named) == len(own) && !slices.ContainsFunc(own, inSlot(
			engine.SlotChannel, engine.SlotBody, engine.SlotScope)) && (k.Speech == Correction || k.Intent == sameAgain) &&
			c.nameSlot(old, own) != 0 && (len(own) == 0 || len(own) == 1 && extends(value, own[0].Value)):
			own = []engine.Assumption{propose.Said(c.nameSlot(old, own), value)}
		case len(own) == 0 && counts && len(bare) <= len("seven thirty"):
			own = append(own, propose.Said(engine.SlotCount, bare))
		}
		for _, v := range own {
			if v.Slot = c.slotFor(v, old, slots, slices.DeleteFunc(slices.Clone(asked), func(s engine.Slot) bool {
				return slices.ContainsFunc(values, inSlot(s))
			})); v.Slot != 0 {
				if v.Slot == engine.SlotTime && (propose.Says(words, "earlier") || propose.Says(words, "later")) && isLength(v.Value) {
					v.Value = strings.TrimSpace(text[k.Start:k.End])
				}
				values = append(values, v)
			}
		}
	}
	return c.withoutOld(old, values)
}

// extends reports whether a value is the whole name of which the model marked a part: "the steel kettle" of "the steel".
func extends(value, part string) bool {
	before, after, ok := strings.Cut(value, part)
	rest := strings.Fields(before + " " + after)
	return ok && len(rest) <= 1 && !strings.Contains(before+after, "、") &&
		!strings.ContainsAny(string(lang.Last(before))+string(lang.First(after)), "はもにでだの") && !propose.Says(before+after, "points-back")
}

// isCount reports whether words are a number, perhaps with its counter.
func isCount(words string) bool {
	t := lang.Normalize(propose.InDigits(words))
	numbers := lang.Numbers(t, t.Whole())
	if len(numbers) != 1 || numbers[0].Start != 0 || numbers[0].Currency != "" {
		return false
	}
	unit := strings.TrimSpace(t.Norm[numbers[0].End:])
	return unit == "" || lang.Cue("counts").Is(unit)
}

// nameSlot is the role that a lone name is for: the one that the model says, if the request has it, or else the request's first.
func (c *conversation) nameSlot(old engine.Action, said []engine.Assumption) engine.Slot {
	if !c.own(old) {
		return 0
	}
	var slots []engine.Slot
	for _, role := range c.entry(old.Intent).Roles {
		isName := role.Slot == engine.SlotRecipient || role.Slot == engine.SlotObject || role.Slot == engine.SlotPlace
		if isName && (role.Required || propose.Card(old, role.Slot).Value != "") {
			slots = append(slots, role.Slot)
		}
	}
	if len(said) > 0 && slices.Contains(slots, said[len(said)-1].Slot) {
		return said[len(said)-1].Slot
	}
	return append(slots, 0)[0]
}

func isLength(words string) bool {
	t := lang.Normalize(words)
	whens := lang.Whens(t, t.Whole())
	return len(whens) == 1 && whens[0].Kind == lang.Length
}

// changesAnother reports whether a reply is about some other role than the one that was asked for.
func (c *conversation) changesAnother(values []engine.Assumption, old engine.Action, k Clause, asked engine.Slot) bool {
	return slices.ContainsFunc(values, func(v engine.Assumption) bool {
		e := c.entry(old.Intent)
		fits := e != nil && v.Slot != asked && slices.Contains(e.Slots, v.Slot)
		return fits && (slices.Contains(old.Missing, v.Slot) || slices.Contains(numeric, v.Slot) && (k.allValue() || k.Speech == Correction) ||
			k.Speech == Correction && !k.allValue() && propose.Card(old, v.Slot).Value != "")
	})
}

// slotFor says which of an action's roles a value is for. A bare number or name is for the one that was asked about.
func (c *conversation) slotFor(v engine.Assumption, old engine.Action, slots, asked []engine.Slot) engine.Slot {
	kind := worded
	if slices.Contains(numeric, v.Slot) {
		kind = numeric
		if units := spelt(v.Value); len(units) > 0 {
			v.Slot, kind = units[0].Slot, []engine.Slot{units[0].Slot}
		} else if !lang.OnlyNumber(v.Value) {
			kind = []engine.Slot{v.Slot}
		} else if i := slices.IndexFunc(asked, func(s engine.Slot) bool { return slices.Contains(numeric, s) }); i >= 0 {
			return asked[i]
		}
	}
	if matches, _ := c.Called(v.Value); len(matches) > 0 && slices.Contains(slots, engine.SlotRecipient) {
		return engine.SlotRecipient
	}
	given := func(s engine.Slot) bool { return slices.Contains(kind, s) && propose.Card(old, s).Value != "" }
	if slices.Contains(slots, v.Slot) && (len(kind) != len(numeric) || given(v.Slot) || !slices.ContainsFunc(slots, given)) {
		return v.Slot
	}
	for _, s := range slices.Concat(asked, slots) {
		if s != engine.SlotBody && v.Slot != engine.SlotChannel && (given(s) || slices.Contains(asked, s) && slices.Contains(kind, s)) {
			return s
		}
	}
	return 0
}

// withoutOld drops the value that a correction only names to replace it: the 30,000 of "not 30,000 but 3,000".
func (c *conversation) withoutOld(old engine.Action, values []engine.Assumption) []engine.Assumption {
	same := func(v engine.Assumption) bool {
		was := propose.Card(old, v.Slot)
		switch v.Slot {
		case engine.SlotAmount:
			sum, _ := propose.Sum(v.Value, old.Amount.Currency)
			return sum == old.Amount
		case engine.SlotTime:
			return was.Resolved != "" && c.Moment(catalog.Role{}, was, v.Value).Resolved == was.Resolved
		case engine.SlotRecipient:
			if matches, _ := c.Called(v.Value); len(matches) == 1 {
				return matches[0].Name.Equal(was.Shown)
			}
		}
		return strings.EqualFold(v.Value, was.Value) || v.Value == was.Resolved
	}
	return slices.DeleteFunc(slices.Clone(values), func(v engine.Assumption) bool {
		return same(v) && slices.ContainsFunc(values, func(o engine.Assumption) bool { return o.Slot == v.Slot && !same(o) })
	})
}
