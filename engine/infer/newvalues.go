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

// slotsOf lists the roles that an action has or could have.
func (c *conversation) slotsOf(a engine.Action) []engine.Slot {
	slots := numeric
	if c.own(a) {
		slots = c.entry(a.Intent).Slots
	}
	for _, card := range a.Assumptions {
		slots = append(slices.Clip(slots), card.Slot)
	}
	return slots
}

// newValues finds the values that some clauses give to an earlier action. whole allows bare words to be the answer to its question.
func (c *conversation) newValues(old engine.Action, remarks []remark, whole bool) (values []engine.Assumption) {
	slots, asked := c.slotsOf(old), slices.Clone(old.Missing)
	if slot := undecided(old); slot != 0 {
		asked = slices.Insert(asked, 0, slot)
	}
	for _, r := range remarks {
		if r.plain {
			values = append(values, r.values...)
			continue
		}
		mayBeHour := slices.Contains(asked, engine.SlotTime) && (!slices.Contains(asked, engine.SlotCount) || !r.names(engine.SlotCount))
		if c.countsIt(r, old, asked) && !mayBeHour && !c.role(old, engine.SlotAmount).Level {
			values = append(values, propose.Said(engine.SlotCount, r.value))
			continue
		}
		said := c.valuesIn(r, old, asked, whole && len(remarks) == 1)
		for _, v := range said {
			unanswered := slices.DeleteFunc(slices.Clone(asked), func(s engine.Slot) bool {
				return slices.ContainsFunc(values, inSlot(s)) || s != v.Slot && slices.ContainsFunc(said, inSlot(s))
			})
			if holder, ok := c.within(old, v, r); ok {
				v = holder
			} else if v.Slot = c.slotFor(c.meant(v, r, old), old, slots, unanswered); v.Slot == 0 {
				continue
			}
			if v.Slot == engine.SlotPlace && c.isTrip(old) && onlyOrigin(v.Value, r.words) {
				continue
			}
			if v.Slot == engine.SlotTime && (propose.Says(r.words, "earlier") || propose.Says(r.words, "later")) &&
				(isLength(v.Value) || isLength(r.words)) {
				v.Value = strings.TrimSpace(r.words)
			}
			if was := propose.Card(old, v.Slot).Value; v.Slot == engine.SlotBody && was != "" &&
				propose.Says(strings.Replace(r.words, v.Value, " ", 1), "appends") {
				v.Value = joinSentences(was, v.Value)
			}
			values = append(values, v)
		}
	}
	return oneSum(c.withoutOld(old, values), remarks)
}

// oneSum keeps the sum that a reply comes to, where it names others on the way: "$48 each, so 96". Only a list is added up.
func oneSum(values []engine.Assumption, remarks []remark) []engine.Assumption {
	says := func(cue lang.Cue) bool {
		return slices.ContainsFunc(remarks, func(r remark) bool { return propose.Says(r.words, cue) })
	}
	sums := slices.DeleteFunc(slices.Clone(values), func(v engine.Assumption) bool { return v.Slot != engine.SlotAmount })
	if len(sums) < 2 || says("adds-up") {
		return values
	}
	meant := sums[len(sums)-1]
	if says("rather-than") {
		meant = sums[0]
	}
	return append(slices.DeleteFunc(values, inSlot(engine.SlotAmount)), meant)
}

// onlyOrigin reports whether the words for a place say where a journey starts, and not where it goes.
func onlyOrigin(place, words string) bool {
	rest := propose.WithoutOrigin(place, propose.Origin(words))
	return rest == "" || rest != place && strings.HasSuffix(strings.TrimSpace(words), rest) && !strings.Contains(words, " to ") &&
		lang.IsHiragana(lang.Last(rest))
}

func joinSentences(first, second string) string {
	if first = strings.TrimRight(first, ".。"); strings.ContainsFunc(first, lang.IsJapanese) {
		return first + "。" + second
	}
	return first + "; " + second
}

// valuesIn lists the values of one clause, before they are matched with an action's roles.
func (c *conversation) valuesIn(r remark, old engine.Action, asked []engine.Slot, whole bool) []engine.Assumption {
	one := func(slot engine.Slot, words string) []engine.Assumption {
		return []engine.Assumption{propose.Said(slot, words)}
	}
	slots := c.slotsOf(old)
	own := slices.DeleteFunc(c.roleWords(r.words, r.values, slots, timing{identifies: !c.role(old, engine.SlotTime).Required}),
		func(v engine.Assumption) bool {
			// The model may mark only the name that is being replaced.
			replaced := r.value != "" && slices.Contains(worded, v.Slot) && !strings.Contains(r.value, v.Value) &&
				slices.ContainsFunc(old.Assumptions, func(card engine.Assumption) bool { return card.Value == v.Value })
			return replaced || propose.StandsIn(v.Value) || propose.OnlyKind(v.Value)
		})
	bare, wanted := propose.Bare(r.words, "before-value", "after-value"), append(slices.Clip(asked), 0)[0]
	onlyNames := !slices.ContainsFunc(own, func(v engine.Assumption) bool { return !slices.Contains(naming, v.Slot) })
	_, counts := propose.Number(bare)
	switch {
	case c.role(old, engine.SlotAmount).Level && unicode.IsDigit(lang.First(r.value)) && len(spelt(r.value)) == 0:
		return one(engine.SlotAmount, r.value)
	case c.countsIt(r, old, asked):
		return one(engine.SlotCount, r.value)
	case whole && slices.Contains(worded, wanted) && r.Speech != Question && !propose.StandsIn(bare) && !propose.OnlyKind(bare) &&
		!propose.Says(r.value, "gainsays") &&
		c.answersWhole(r, own, old, wanted):
		return one(wanted, r.value)
	// A lone name replaces the name that the request has, whole, however the model cut it.
	case r.value != "" && onlyNames && len(spelt(r.value)) == 0 && !lang.OnlyNumber(r.value) && c.nameSlot(old, own) != 0 &&
		(len(own) == 0 && (r.framed() || c.Titled(r.value)) || len(own) > 0 && covers(r.value, own)):
		if len(own) > 1 && own[0].Slot != own[1].Slot && c.allGiven(own, old) {
			return own
		}
		frame := strings.Replace(r.words, r.value, " ", 1)
		added := len(own) == 1 && own[0].Slot == engine.SlotPlace && strings.HasSuffix(frame, "で") && r.Speech != Correction
		if (added || propose.Says(frame, "ties-place")) && slices.Contains(slots, engine.SlotPlace) {
			return one(engine.SlotPlace, r.value)
		}
		return one(c.nameSlot(old, own), r.value)
	case len(own) == 0 && counts && len(bare) <= len("seven thirty"):
		return one(engine.SlotCount, bare)
	case len(own) == 0 && r.value == "" && r.Speech != Report:
		// A lone number in a sentence of correction is its value: "hang on, that ought to be 57".
		t := lang.Normalize(r.words)
		numbers := lang.Numbers(t, t.Whole())
		if denied, ok := lang.Cue("rather-than").Find(t, t.Whole()); ok && len(numbers) == 2 && denied.Start > numbers[0].Start {
			numbers = numbers[:1]
		}
		// The "one" of "the other one" is no number.
		if len(numbers) == 1 && (unicode.IsDigit(lang.First(t.At(numbers[0].Span))) ||
			r.Speech == Correction && !lang.Cue("determiner").In(t, lang.Span{End: numbers[0].Start})) {
			return one(engine.SlotCount, t.Words(numbers[0].Span))
		}
	}
	return own
}

// meant gives a name the role of the one that it corrects, where the request has no use for the role that it was heard in.
// A preposition or a particle says that the role is meant: "from Luigi's".
func (c *conversation) meant(v engine.Assumption, r remark, old engine.Action) engine.Assumption {
	before, after, _ := strings.Cut(r.words, v.Value)
	tied := lang.Cue("preposition").Suffix(strings.ToLower(strings.TrimSpace(before))) > 0 || lang.Cue("particle").Prefix(after) > 0 &&
		!strings.HasPrefix(after, "にし")
	if !c.own(old) || v.Slot != engine.SlotObject && v.Slot != engine.SlotPlace || tied || propose.Card(old, v.Slot).Value != "" ||
		c.role(old, v.Slot).Required || len(r.values) != 1 {
		return v
	}
	if first := c.entry(old.Intent).Roles; len(first) > 0 && first[0].Required && first[0].Slot != engine.SlotRecipient &&
		slices.Contains(naming, first[0].Slot) && (r.Speech == Correction || old.Intent == "BOOK_TABLE") && old.Intent != "BOOK_TRAVEL" {
		v.Slot = first[0].Slot
	}
	return v
}

// isTrip reports whether an action is a journey, whose place is where it goes.
func (c *conversation) isTrip(a engine.Action) bool {
	return c.own(a) && c.entry(a.Intent).Weighs == catalog.Trip
}

// framed reports whether anything but the place of some bare words says that they are a value.
func (r remark) framed() bool {
	return r.Speech == Correction || r.move == repeats || r.value != propose.Bare(r.words, "", "")
}

func (*conversation) allGiven(values []engine.Assumption, old engine.Action) bool {
	return !slices.ContainsFunc(values, func(v engine.Assumption) bool { return propose.Card(old, v.Slot).Value == "" })
}

// countsIt reports whether a lone number is how many. With no counter, it is so only if it can be no sum or hour.
func (c *conversation) countsIt(r remark, old engine.Action, asked []engine.Slot) bool {
	if r.value == "" || !isCount(r.value) || !slices.Contains(c.slotsOf(old), engine.SlotCount) {
		return false
	}
	rival := func(s engine.Slot) bool { return propose.Card(old, s).Value != "" || slices.Contains(asked, s) }
	party := lang.Cue("before-party").Suffix(strings.ToLower(strings.TrimSpace(r.words[:max(strings.Index(r.words, r.value), 0)]))) > 0
	return !lang.OnlyNumber(r.value) || party || !rival(engine.SlotAmount) && !rival(engine.SlotTime)
}

// answersWhole reports whether all of a reply is the name that was asked for, rather than about some other role.
func (c *conversation) answersWhole(r remark, own []engine.Assumption, old engine.Action, asked engine.Slot) bool {
	slots := c.slotsOf(old)
	another := slices.ContainsFunc(own, func(v engine.Assumption) bool {
		return v.Slot != asked && slices.Contains(slots, v.Slot) && (slices.Contains(old.Missing, v.Slot) ||
			slices.Contains(numeric, v.Slot) && (asked != engine.SlotObject || len(own) == 1 || v.Slot != engine.SlotTime) ||
			r.Speech == Correction && !r.allValue() && propose.Card(old, v.Slot).Value != "")
	})
	return !another && (!slices.ContainsFunc(own, inSlot(asked)) && r.value != "" || r.value != "" && covers(r.value, own))
}

// covers reports whether a value is one name of which the model marked a part or several: "the hotel in Miami".
func covers(value string, parts []engine.Assumption) bool {
	if len(parts) > 1 && slices.ContainsFunc(parts, inSlot(engine.SlotBody, engine.SlotChannel)) {
		return false
	}
	start, end := strings.Index(value, parts[0].Value), strings.LastIndex(value, parts[len(parts)-1].Value)
	return start >= 0 && end >= start && extends(value, value[start:end+len(parts[len(parts)-1].Value)]) && !propose.Says(value, "gainsays")
}

// within puts a new time or sum into the words that name one: "make it seven" after "tell Mum I'll be there at six", or
// "the 4pm" after "cancel my 3pm".
func (c *conversation) within(old engine.Action, v engine.Assumption, r remark) (engine.Assumption, bool) {
	holder := propose.Card(old, engine.SlotBody)
	if when := c.role(old, engine.SlotTime); holder.Value == "" && c.role(old, engine.SlotObject).From != "" && !when.Latest {
		holder = propose.Card(old, engine.SlotObject)
	} else if !old.Effects.Has(engine.Outward) {
		return v, false
	}
	held, given := spelt(holder.Value), spelt(v.Value)
	if !slices.Contains(numeric, v.Slot) || r.verbs&(lang.Send|lang.Publish) != 0 || r.names(holder.Slot) || len(held) != 1 ||
		propose.Card(old, held[0].Slot).Value != "" {
		return v, false
	}
	was, now := propose.Bare(held[0].Value, "preposition", ""), propose.Bare(v.Value, "preposition", "")
	if len(given) > 0 {
		now = propose.Bare(given[0].Value, "preposition", "")
		ok := given[0].Slot == held[0].Slot && isClock(given[0].Value) == isClock(held[0].Value)
		return propose.Said(holder.Slot, strings.Replace(holder.Value, was, now, 1)), ok
	}
	// A bare number takes the old one's unit.
	t := lang.Normalize(was)
	numbers := lang.Numbers(t, t.Whole())
	if len(numbers) != 1 {
		return v, false
	}
	return propose.Said(holder.Slot, strings.Replace(holder.Value, was, strings.Replace(was, t.Words(numbers[0].Span), now, 1), 1)), true
}

func isClock(words string) bool {
	m, _ := lang.Resolve(words, "2000-01-01T00:00", "", "")
	return m.Timed
}

// extends reports whether a value is the whole name of which the model marked a part: "the steel kettle" of "the steel".
func extends(value, part string) bool {
	before, after, ok := strings.Cut(value, part)
	rest := slices.DeleteFunc(strings.Fields(strings.ToLower(before+" "+after)), lang.Cue("determiner").Is)
	return ok && len(rest) <= 1 && !strings.Contains(before+after, "、") &&
		!strings.ContainsAny(string(lang.Last(before))+string(lang.First(after)), "はもにでだの")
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
		given := propose.Card(old, role.Slot).Value != ""
		if slices.Contains(naming, role.Slot) && (role.Required || given || role.Slot == c.entry(old.Intent).Roles[0].Slot) {
			slots = append(slots, role.Slot)
		}
	}
	if i := slices.IndexFunc(said, inSlot(slots...)); i >= 0 {
		return said[i].Slot
	}
	return append(slots, 0)[0]
}

func isLength(words string) bool {
	t := lang.Normalize(words)
	whens := lang.Whens(t, t.Whole())
	return len(whens) == 1 && whens[0].Kind == lang.Length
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
			if old.Amount.IsZero() {
				break
			}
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
