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
	// addsValue is set when a name is one more, as in 母にも送って.
	addsValue bool
	// plain is set when its one value and the role of that are settled.
	plain bool
	// verbs and things are the listed words outside the roles.
	verbs  lang.Verb
	things lang.Thing
}

// Bare words are no value if they are more bytes than this.
const longestName = 36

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
				if t := lang.Normalize(said); slices.Contains(naming, role.Slot) {
					if at, ok := lang.Cue("replaces").Find(t, t.Whole()); ok && at.End < len(t.Norm) {
						said = said[t.Origin(at).End:] // What leads up to a name is no part of it.
					}
				}
				if slices.Contains(naming, role.Slot) && lang.OnlyNumber(said) {
					role.Slot = engine.SlotCount // Nobody is called seventeen.
				}
				r.values = append(r.values, propose.Said(role.Slot, said))
				r.addsValue = r.addsValue || role.Slot == engine.SlotRecipient && lang.Cue("added").Prefix(text[role.End:]) > 0
			}
		}
		r.scan(text)
		r.values = c.reheard(r, last)
		if value, ok := c.plainValue(r, last); ok {
			r.values, r.plain, r.move = []engine.Assumption{value}, true, changes
		} else {
			r.move = c.moveOf(r, last)
		}
		all = append(all, r)
	}
	return all
}

// reheard returns a clause's values as they are in the light of the last request, which the network did not know of.
func (c *conversation) reheard(r remark, last engine.Action) []engine.Assumption {
	if len(r.values) == 0 {
		t := lang.Normalize(r.words)
		if at, ok := lang.Cue("at-once").Find(t, t.Whole()); ok && r.entry == nil && r.Speech != TakeBack && !propose.Says(r.words, "gainsays") {
			return []engine.Assumption{propose.Said(engine.SlotTime, t.Words(at))}
		}
		if r.Confidence < likely && r.Speech != Report {
			return spelt(r.words)
		}
	}
	if len(r.values) != 1 {
		return r.values
	}
	v := r.values[0]
	_, number := propose.Number(v.Value)
	found, first := spelt(v.Value), lang.First(v.Value)
	// With no message to go in, lone words are a time, a sum or a name.
	homeless := r.names(engine.SlotBody, engine.SlotChannel) && !slices.Contains(c.slotsOf(last), v.Slot) && !r.sure()
	// A name that is no time corrects the request's name, if that has no time to correct.
	untimely := v.Slot == engine.SlotTime && !number && r.Speech == Correction && (unicode.IsUpper(first) || lang.IsKatakana(first)) &&
		propose.Card(last, engine.SlotTime).Slot == 0 && propose.Card(last, engine.SlotObject).Value != ""
	switch {
	case homeless && len(found) > 0:
		return found
	case (homeless || untimely) && len(found) == 0 && v.Value == r.value:
		return []engine.Assumption{propose.Said(engine.SlotObject, v.Value)}
	}
	return r.values
}

// scan finds a clause's verbs and things, and its value if no verb is part of that.
func (r *remark) scan(text string) {
	t := lang.Normalize(r.words)
	r.value = lone(r.words)
	from := strings.LastIndex(r.words, r.value)
	for _, h := range lang.Scan(t, nil) {
		at := t.Origin(h.Span)
		if r.inValue(text, r.Start+at.Start, r.Start+at.End) {
			continue
		}
		if r.things |= h.Thing & lang.Objects; !r.isVerb(h) {
			continue
		}
		if r.verbs |= h.Verb; at.Start < from+len(r.value) && from < at.End {
			r.value = ""
		}
	}
}

// inValue reports whether some bytes of the text are part of a value. A channel may also be the verb: "text Ann".
func (r remark) inValue(text string, start, end int) bool {
	return slices.ContainsFunc(r.Roles, func(role Role) bool {
		return role.Slot != engine.SlotChannel && role.Start <= start && end <= role.End && !propose.OnlyKind(text[role.Start:role.End])
	})
}

// isVerb reports whether a listed word is a verb here. One that is also a noun is so only in what sounds like an order.
func (r remark) isVerb(h lang.Hit) bool {
	ordered := r.entry != nil && r.Confidence >= likely && r.Speech == Order
	switch {
	case h.Verb == 0:
		return false
	case h.Japanese():
		return ordered || h.Tail[0] != '+' || h.Thing == 0 && h.Tail != "+"
	}
	return h.Thing == 0 || ordered && h.Start == 0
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

// conflicts reports whether a clause names something else, where a request has its name already.
func (r remark) conflicts(last engine.Action) bool {
	return !r.names(last.Missing...) && slices.ContainsFunc(r.values, func(v engine.Assumption) bool {
		was := propose.Card(last, v.Slot)
		return slices.Contains(naming, v.Slot) && was.Value != "" && was.Basis != engine.BasisAssumed && !strings.EqualFold(was.Value, v.Value)
	})
}

// singlesOut reports whether a clause has a name that a request has too: "make Ken's $40".
func (r remark) singlesOut(a engine.Action) bool {
	words := lang.Normalize(r.words).Norm
	return slices.ContainsFunc(a.Assumptions, func(card engine.Assumption) bool {
		return slices.Contains(naming, card.Slot) && card.Value != "" && lang.WordIndex(words, lang.Normalize(card.Value).Norm) >= 0
	})
}

// hasTopic reports whether a clause says too much besides its values to be only those, and reads as something of
// its own: "am I free on Thursday?" is not when to send a message.
func (r remark) hasTopic(last engine.Action) bool {
	if r.entry == nil || r.Intent == last.Intent {
		return false
	}
	// The "it" of "how windy is it?" stands for nothing.
	if r.pointsBack() && (!r.sure() || !r.entry.Effects.OnlyReads()) {
		return false
	}
	if !r.entry.Harmless() && (r.Confidence < likely || open(last) || !r.names(engine.SlotObject)) {
		return false
	}
	rest := propose.Bare(strings.TrimRight(r.words, "?？"), "before-value", "after-value")
	for _, v := range r.values {
		if v.Slot != engine.SlotBody {
			rest = strings.Replace(rest, v.Value, " ", 1)
		}
	}
	more := len(propose.Bare(strings.Join(strings.Fields(rest), " "), "before-value", "after-value"))
	asks := strings.ContainsAny(string(lang.Last(r.words)), "?？")
	switch {
	case open(last):
		return r.Confidence >= grammatical && more > len("はどう")
	case r.sure():
		return more > len("には")
	}
	if asks && r.Confidence >= even && r.names(worded...) && !r.framed() {
		return true
	}
	return more > len("はどう") && (asks || r.Confidence >= likely || r.Confidence >= fair && !r.framed() && r.names(worded...))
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
	if first, after, ok := strings.Cut(rest, ","); ok && strings.Contains(after, ",") && lang.Cue("before-value").Is(strings.ToLower(first)) {
		rest = after
	}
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
	sentence := strings.Contains(value, "を") || lang.Cue("wrong").In(t, t.Whole()) ||
		strings.Contains(value, " ") && lang.Cue("no-name").In(t, t.Whole()) && !strings.HasPrefix(t.Norm, "that ")
	if sentence || lang.Cue("them").Suffix(t.Norm) > 0 || len(value) > longestName || propose.StandsIn(value) ||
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
