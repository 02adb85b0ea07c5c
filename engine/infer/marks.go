package infer

import (
	"slices"
	"strings"
	"unicode"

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
	if at, ok := lang.Cue("channels").Find(m.Text, m.Whole()); ok && slices.Contains(slots, engine.SlotChannel) && !m.in(at, engine.SlotBody) &&
		!strings.HasSuffix(m.Norm[:at.End], " a line") {
		m.claim(mark{at, engine.SlotChannel}, engine.SlotChannel, engine.SlotObject, engine.SlotPlace, engine.SlotRecipient)
	}
	if at, ok := lang.Cue("shops").Find(m.Text, m.Whole()); ok && slices.Contains(slots, engine.SlotPlace) &&
		slices.Contains(slots, engine.SlotAmount) && !m.in(at, engine.SlotPlace) && m.tied(at) {
		m.cutOut(at)
		m.claim(mark{at, engine.SlotPlace}, engine.SlotChannel, engine.SlotObject, engine.SlotRecipient)
	}
	m.trim()
	m.wholeWords()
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

// body makes one message of its pieces, or of the last quotation. Whatever is inside it is only words.
func (m *marked) body(message bool) {
	var whole lang.Span
	for _, one := range m.marks {
		if one.slot == engine.SlotBody {
			if whole.End == 0 {
				whole = one.Span
			}
			whole.End = one.End
		}
	}
	if message {
		whole = m.wholeMessage(whole)
	}
	for _, pair := range [...][2]string{{"「", "」"}, {"“", "”"}, {`"`, `"`}, {"『", "』"}} {
		end := strings.LastIndex(m.Norm, pair[1])
		if start := strings.LastIndex(m.Norm[:max(end, 0)], pair[0]); start >= 0 && start+len(pair[0]) < end {
			whole = lang.Span{Start: start + len(pair[0]), End: end}
			break
		}
	}
	if whole.End > 0 {
		m.marks = slices.DeleteFunc(m.marks, func(o mark) bool { return o.slot == engine.SlotBody })
		m.claim(mark{whole, engine.SlotBody}, engine.Values[engine.Slot]()...)
	}
}

// wholeMessage widens the words of a message to what the grammar shows: all after "Dana that", or before って伝えて. A time or
// a name inside a message is easily marked as the request's own, which would cut the message short.
func (m *marked) wholeMessage(body lang.Span) lang.Span {
	from, last := 0, 0
	for _, o := range m.marks {
		if last = max(last, o.End); o.slot == engine.SlotRecipient && (body.End == 0 || o.End <= body.Start) && from == 0 {
			from = o.End
		}
	}
	if closes, ok := lang.Cue("quotes-message").Find(m.Text, m.Whole()); ok {
		if body.End > 0 || m.in(lang.Span{Start: from, End: max(from, closes.Start)}, engine.SlotChannel, engine.SlotObject) {
			return body
		}
		if from > 0 {
			from += lang.Cue("particle").Prefix(m.Norm[from:])
		}
		if from < closes.Start {
			return m.Trim(lang.Span{Start: from, End: closes.Start})
		}
		return body
	}
	rest := m.Trim(lang.Span{Start: from, End: len(m.Norm)})
	if n := lang.Cue("opens-message").Prefix(m.At(rest)); from > 0 && n > 0 && strings.Count(m.At(rest), " ") > 2 {
		return m.Trim(lang.Span{Start: rest.Start + n, End: rest.End})
	}
	unmarked := propose.Bare("x "+m.Norm[last:], "", "after-value") != "x"
	dangles := lang.Cue("dangles").Suffix(m.At(body)) > 0 || lang.Cue("preposition").Suffix(m.At(body)) > 0
	if body.End > 0 && from > 0 && !strings.ContainsFunc(m.Norm, lang.IsJapanese) && (dangles || unmarked) {
		body.End = rest.End
	}
	return body
}

// endNames ends a recipient where the thing sent begins: "Ken some money", "mom 500".
func (m *marked) endNames(pays bool) {
	// What money comes from is not who gets it.
	m.marks = slices.DeleteFunc(m.marks, func(o mark) bool {
		return pays && o.slot == engine.SlotRecipient && (strings.HasSuffix(m.Norm[:o.Start], " from ") || strings.HasPrefix(m.Norm[o.End:], "から"))
	})
	for i, o := range m.marks {
		if o.slot != engine.SlotRecipient {
			continue
		}
		tokens := m.Tokens(o.Span)
		for n := 1; n < len(tokens); n++ {
			number := pays && lang.OnlyNumber(m.At(tokens[n])) && n == len(tokens)-1
			if before := m.At(tokens[n-1]); !number && (!lang.Cue("opens-thing").Is(m.At(tokens[n])) || before == "and" || before == "of") {
				continue
			}
			if m.marks[i].End = tokens[n-1].End; number {
				m.marks = append(m.marks, mark{tokens[n], engine.SlotAmount})
			}
			break
		}
	}
}

// sums marks whatever names a currency. A sum that went unseen would escape every limit.
func (m *marked) sums() {
	amounts := lang.Amounts(m.Text, m.Whole())
	for _, a := range amounts {
		level := a.Currency == "" && len(amounts) == 1 // "24 degrees" keeps its unit.
		if !m.in(a.Span, engine.SlotBody) && (a.Currency != "" || m.in(a.Span, engine.SlotAmount) && !level) {
			if m.in(a.Span, engine.SlotRecipient) {
				m.cutOut(a.Span)
			}
			m.claim(mark{a.Span, engine.SlotAmount}, numeric...)
		}
	}
}

// times marks each run of dates and hours. With unmarked off, as in a message, only those that the model noticed.
func (m *marked) times(unmarked bool, t timing) {
	var runs []lang.Span
	for _, w := range lang.Whens(m.Text, m.Whole()) {
		dayOff := w.Kind == lang.Length && strings.HasPrefix(m.Norm[w.End:], " off")
		if dayOff || m.in(w.Span, engine.SlotBody, engine.SlotAmount) || !m.in(w.Span, engine.SlotTime) && !unmarked {
			continue
		}
		n := len(runs) - 1
		if n >= 0 {
			gap := strings.TrimSpace(m.Norm[min(runs[n].End, w.Start):w.Start])
			if gap == "" || lang.Cue("joins-times").Is(gap) || !t.moves && lang.Cue("spans-times").Is(gap) {
				runs[n].End = w.End
				continue
			}
		}
		runs = append(runs, w.Span)
	}
	for _, run := range runs {
		if t.identifies && slices.ContainsFunc(m.marks,
			func(o mark) bool { return o.slot == engine.SlotObject && o.Holds(run) && o.Span != run }) {
			continue
		}
		after := strings.TrimPrefix(m.Norm[run.End:], " ")
		owns := strings.HasPrefix(after, "'s") || strings.HasPrefix(after, "の") || strings.HasPrefix(after, "からの")
		next := lang.Span{Start: run.End, End: run.End + len(" x")}
		if t.moves && (owns || m.in(next, engine.SlotObject) &&
			lang.IsLatin(lang.First(after))) { // "Tomorrow's meeting" says which, not when to.
			for _, o := range m.marks {
				if o.slot == engine.SlotObject && o.Start <= run.End+len("からの") && o.End > run.End {
					run.End = o.End
				}
			}
			m.claim(mark{run, engine.SlotObject}, engine.SlotTime, engine.SlotObject)
			continue
		}
		m.cutOut(run)
		m.claim(mark{run, engine.SlotTime}, engine.SlotTime, engine.SlotCount)
	}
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

// counts marks a number of people or things: "for four", 4人.
func (m *marked) counts() {
	for _, n := range lang.Numbers(m.Text, m.Whole()) {
		unit := lang.Cue("counts").Prefix(strings.TrimPrefix(m.Norm[n.End:], " "))
		counted := unit > 0 || lang.Cue("before-party").Suffix(strings.TrimSpace(m.Norm[:n.Start])) > 0
		bareHour := m.in(n.Span, engine.SlotTime) && len(lang.Whens(m.Text, n.Span)) == 0 && unit > 0
		several := slices.ContainsFunc(m.marks, func(o mark) bool {
			return o.slot == engine.SlotCount && o.Holds(n.Span) && lang.Cue("lists").In(m.Text, o.Span)
		})
		if counted && !several && n.Currency == "" && !m.in(n.Span, engine.SlotBody) && (!m.in(n.Span, engine.SlotTime, engine.SlotAmount) || bareHour) {
			if lang.IsJapanese(lang.First(m.Norm[n.End:])) {
				n.End += unit
			}
			if m.in(n.Span, engine.SlotObject) && unit > 0 {
				m.cutOut(n.Span) // "50 shares" says how many, and not of what.
			}
			m.claim(mark{n.Span, engine.SlotCount}, engine.SlotCount, engine.SlotTime, engine.SlotRecipient)
		}
	}
	m.marks = slices.DeleteFunc(m.marks, func(o mark) bool {
		_, number := propose.Number(m.At(o.Span))
		return o.slot == engine.SlotCount && !number
	})
}

// basket makes one object of a list of things to buy, with their numbers: "2 pizzas and a coke". One count cannot hold for
// them all, and no item may go unsaid.
func (m *marked) basket() {
	var list lang.Span
	items := 0
	for _, o := range m.marks {
		if o.slot == engine.SlotObject || o.slot == engine.SlotCount {
			if list.End == 0 {
				list = o.Span
			}
			list.Start, list.End = min(list.Start, o.Start), max(list.End, o.End)
		}
		if o.slot == engine.SlotObject {
			items++
		}
	}
	if tail := (lang.Span{Start: list.End, End: len(m.Norm)}); items > 0 && strings.HasPrefix(m.At(tail), " and ") {
		if next, ok := lang.Cue("preposition").Find(m.Text, tail); ok {
			tail.End = next.Start
		}
		if tail = m.Trim(tail); !m.in(tail, engine.Values[engine.Slot]()...) && !hasVerb(m.At(tail)) && m.At(tail) != "and" {
			list.End, items = tail.End, items+1
		}
	}
	if items > 1 && lang.Cue("lists").In(m.Text, list) &&
		!m.in(list, engine.SlotAmount, engine.SlotTime, engine.SlotPlace, engine.SlotRecipient) {
		m.claim(mark{list, engine.SlotObject}, engine.SlotObject, engine.SlotCount)
	}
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

// wholeWords widens a name that ends in the middle of a run of kanji or katakana, and joins the pieces of one.
func (m *marked) wholeWords() {
	named := func(r rune) bool { return lang.IsKanji(r) || lang.IsKatakana(r) }
	for i := range m.marks {
		one := &m.marks[i]
		if !slices.Contains([]engine.Slot{engine.SlotRecipient, engine.SlotObject, engine.SlotPlace}, one.slot) {
			continue
		}
		honorific := lang.Cue("around-name").Is(m.At(one.Span))
		free := func(start int, r rune) bool {
			return named(r) && !m.in(lang.Span{Start: start, End: start + len(string(r))}, engine.Values[engine.Slot]()...)
		}
		for r := lang.Last(m.Norm[:one.Start]); free(one.Start-len(string(r)), r) && (honorific || named(lang.First(m.At(one.Span)))); {
			one.Start -= len(string(r))
			r = lang.Last(m.Norm[:one.Start])
		}
		for r := lang.First(m.Norm[one.End:]); lang.IsKatakana(r) && lang.IsKatakana(lang.Last(m.At(one.Span))) && free(one.End, r); {
			one.End += len(string(r))
			r = lang.First(m.Norm[one.End:])
		}
		// A name runs on to its を, unless a word of grammar comes first: 鳥よしを.
		if rest, _, ok := strings.Cut(m.Norm[one.End:], "を"); ok && len(rest) <= len("よしの") && lang.IsKanji(lang.Last(m.At(one.Span))) &&
			!strings.ContainsFunc(rest, func(r rune) bool { return !named(r) && !lang.IsHiragana(r) }) &&
			!strings.ContainsAny(string(lang.First(rest)), "のとやもだなにではがへかま全") &&
			!m.in(lang.Span{Start: one.End, End: one.End + len(rest)}, engine.Values[engine.Slot]()...) {
			one.End += len(rest)
		}
	}
	slices.SortStableFunc(m.marks, func(a, b mark) int { return a.Start - b.Start })
	for i := len(m.marks) - 1; i > 0; i-- {
		if before, one := &m.marks[i-1], m.marks[i]; before.slot == one.slot && one.slot != engine.SlotAmount &&
			(before.End >= one.Start || one.slot == engine.SlotObject && lang.Cue("within-name").Is(strings.TrimSpace(m.Norm[before.End:one.Start]))) {
			before.End = one.End
			m.marks = slices.Delete(m.marks, i, i+1)
		}
	}
}

// strangers marks an unknown name that only its spelling shows, if nobody is marked: "with Priya". With no place that it
// could be, so is "to Priya".
func (m *marked) strangers(placeless bool) {
	tokens := m.Tokens(m.Whole())
	for i := 1; i < len(tokens) && !m.in(m.Whole(), engine.SlotRecipient); i++ {
		name, before := tokens[i], m.At(tokens[i-1])
		proper := func(word lang.Span) bool {
			return unicode.IsUpper(lang.First(m.Words(word))) && !m.in(word, engine.Values[engine.Slot]()...)
		}
		if (before == "with" || before == "to" && placeless) && proper(name) && len(lang.Whens(m.Text, name)) == 0 {
			if i+1 < len(tokens) && proper(tokens[i+1]) {
				name.End = tokens[i+1].End
			}
			m.marks = append(m.marks, mark{name, engine.SlotRecipient})
		}
	}
}

// names marks the people of the situation whom the words name, if nobody is marked yet or they are listed with someone who is.
func (m *marked) names(p propose.Proposer) {
	at, anyone := 0, !m.in(m.Whole(), engine.SlotRecipient)
	for _, word := range lang.Runs(m.Norm) {
		span := lang.Span{Start: at, End: at + len(word)}
		at = span.End
		listed := slices.ContainsFunc(m.marks, func(o mark) bool {
			between := lang.Span{Start: min(o.End, span.End), End: max(o.Start, span.Start)}
			return o.slot == engine.SlotRecipient && between.Start < between.End && lang.Cue("lists").Is(strings.TrimSpace(m.At(between)))
		})
		if !anyone && (!listed || m.in(span, engine.SlotRecipient)) {
			continue
		}
		if matches, _ := p.Called(word); (len(matches) > 0 || lang.Cue("them").Is(word)) &&
			!m.in(span, engine.SlotBody, engine.SlotObject, engine.SlotPlace) &&
			!strings.HasPrefix(m.Norm[at:], "'s") && !strings.HasPrefix(m.Norm[at:], "の") {
			if n := len(m.marks) - 1; n >= 0 && m.marks[n].slot == engine.SlotRecipient && m.marks[n].End+1 == span.Start {
				m.marks[n].End = span.End
			} else {
				m.marks = append(m.marks, mark{span, engine.SlotRecipient})
			}
		}
	}
}
