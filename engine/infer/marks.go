package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// mark is the part of a text that fills one slot.
type mark struct {
	lang.Span
	slot engine.Slot
}

// marked is some words with their roles. The model says what is a role; spelling says where a quotation, sum or date ends.
type marked struct {
	*lang.Text
	marks []mark
}

// timing is what a time may be doing in a request.
type timing struct {
	// moves is set when the words may name an old time as well as the new one.
	moves bool
	// identifies is set when a time inside an object's words only says which: "my 3pm".
	identifies bool
}

// roleWords returns the roles of some words, given those that the model marked and the slots that an intent has.
func (c *conversation) roleWords(words string, said []engine.Assumption, slots []engine.Slot, t timing) (cards []engine.Assumption) {
	m := marked{Text: lang.Normalize(words)}
	from := 0
	for _, card := range said {
		value := lang.Normalize(card.Value).Norm
		at := lang.WordIndex(m.Norm[from:], value)
		if at < 0 {
			from, at = 0, strings.Index(m.Norm, value)
		}
		if at < 0 || value == "" {
			cards = append(cards, card)
			continue
		}
		span := lang.Span{Start: from + at, End: from + at + len(value)}
		m.marks, from = append(m.marks, mark{span, card.Slot}), span.End
	}
	if slices.Contains(slots, engine.SlotBody) {
		m.body(slices.Contains(slots, engine.SlotRecipient) && !slices.Contains(slots, engine.SlotPlace))
	} else {
		// A whole question may be heard as something to pass on, which would hide its time.
		m.marks = slices.DeleteFunc(m.marks, func(o mark) bool {
			return o.slot == engine.SlotBody && m.At(o.Span) == strings.TrimRight(m.Norm, "?。")
		})
	}
	m.endNames(slices.Contains(slots, engine.SlotAmount))
	m.sums()
	if slices.Contains(slots, engine.SlotTime) {
		message := slices.Contains(slots, engine.SlotBody) && slices.Contains(slots, engine.SlotChannel)
		m.times(!message, t)
	}
	if slices.Contains(slots, engine.SlotCount) {
		m.counts()
		if slices.Contains(slots, engine.SlotObject) && slices.Contains(slots, engine.SlotAmount) && !slices.Contains(slots, engine.SlotScope) {
			m.basket()
		}
	}
	if at, ok := lang.Cue("channels").Find(m.Text, m.Whole()); ok && slices.Contains(slots, engine.SlotChannel) &&
		!m.in(at, engine.SlotBody) && !strings.HasSuffix(m.Norm[:at.End], " a line") {
		m.claim(mark{at, engine.SlotChannel}, engine.SlotChannel, engine.SlotObject, engine.SlotPlace, engine.SlotRecipient)
	}
	if at, ok := lang.Cue("shops").Find(m.Text, m.Whole()); ok && slices.Contains(slots, engine.SlotPlace) &&
		slices.Contains(slots, engine.SlotAmount) && !m.in(at, engine.SlotPlace) && m.tied(at) {
		m.cutOut(at)
		m.claim(mark{at, engine.SlotPlace}, engine.SlotChannel, engine.SlotObject, engine.SlotRecipient)
	}
	m.trim()
	m.wholeWords()
	if !slices.Contains(slots, engine.SlotPlace) {
		m.whereabouts()
	}
	if slices.Contains(slots, engine.SlotRecipient) {
		m.names(c.Proposer)
		m.strangers(!slices.Contains(slots, engine.SlotPlace))
	}
	slices.SortStableFunc(m.marks, func(a, b mark) int { return a.Start - b.Start })
	for _, one := range m.marks {
		if lang.Cue("around-name").Is(m.At(one.Span)) && one.slot != engine.SlotCount && one.slot != engine.SlotTime {
			continue // A stray "the".
		}
		cards = append(cards, propose.Said(one.slot, strings.Join(strings.Fields(m.Words(one.Span)), " ")))
	}
	return cards
}

// in reports whether a span overlaps a mark of one of some slots.
func (m *marked) in(span lang.Span, slots ...engine.Slot) bool {
	return slices.ContainsFunc(m.marks, func(o mark) bool { return o.Overlaps(span) && slices.Contains(slots, o.slot) })
}

// tied reports whether a preposition or a で ties a name to its sentence.
func (m *marked) tied(name lang.Span) bool {
	return lang.Cue("preposition").Suffix(strings.TrimSpace(m.Norm[:name.Start])) > 0 || strings.HasPrefix(m.Norm[name.End:], "で")
}

// claim adds a mark in place of those of some slots that it overlaps.
func (m *marked) claim(one mark, over ...engine.Slot) {
	m.marks = append(slices.DeleteFunc(m.marks, func(o mark) bool { return o.Overlaps(one.Span) && slices.Contains(over, o.slot) }), one)
}

// cutOut leaves each name or thing that holds a span with its longer side.
func (m *marked) cutOut(span lang.Span) {
	for i := range m.marks {
		o := &m.marks[i]
		if !o.Overlaps(span) || slices.Contains(numeric, o.slot) {
			continue
		}
		if span.Start-o.Start > o.End-span.End {
			o.End = o.Start + len(strings.TrimSpace(m.Norm[o.Start:span.Start]))
			o.End -= lang.Cue("joins-times").Suffix(m.At(o.Span))
		} else {
			o.Start = min(span.End, o.End)
			o.Start += max(lang.Cue("joins-times").Prefix(m.At(o.Span)), lang.Cue("after-time").Prefix(m.At(o.Span)))
		}
		o.Span = m.Trim(o.Span)
	}
	m.marks = slices.DeleteFunc(m.marks, func(o mark) bool { return o.Start >= o.End })
}

// trim takes the prepositions and particles off the ends of names, and the "that" off a message.
func (m *marked) trim() {
	for i := range m.marks {
		o := &m.marks[i]
		before, after := lang.Cue("preposition"), lang.Cue("particle")
		switch {
		case o.slot == engine.SlotBody && !strings.ContainsAny(string(lang.Last(m.Norm[:o.Start])), `「『“"`):
			before, after = "opens-message", ""
		case o.slot == engine.SlotBody, slices.Contains(numeric, o.slot):
			continue
		}
		words := m.At(o.Span)
		if start, end := before.Prefix(words), len(words)-after.Suffix(words); start < end && o.slot != engine.SlotBody {
			o.Span = m.Trim(lang.Span{Start: o.Start + start, End: o.Start + end})
		} else if start > 0 && start+1 < end {
			o.Start += start + 1
		}
	}
}
