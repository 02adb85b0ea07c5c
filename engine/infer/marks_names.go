package infer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

// endNames ends a recipient where the thing sent begins: "Ken some money", "mom 500".
func (m *marked) endNames(pays bool) {
	// What money comes from is not who gets it.
	m.marks = slices.DeleteFunc(m.marks, func(o mark) bool {
		source := strings.HasSuffix(m.Norm[:o.Start], " from ") || strings.HasPrefix(m.Norm[o.End:], "から")
		return pays && o.slot == engine.SlotRecipient && source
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
		before, one := &m.marks[i-1], m.marks[i]
		gap := m.Norm[min(before.End, one.Start):one.Start]
		joined := gap == "" || one.slot == engine.SlotObject && lang.Cue("within-name").Is(strings.TrimSpace(gap))
		if before.slot == one.slot && one.slot != engine.SlotAmount && joined {
			before.End = one.End
			m.marks = slices.Delete(m.marks, i, i+1)
		}
	}
}

// whereabouts lets an object keep the few words that end the clause and say where it is: "the typo in the footer".
func (m *marked) whereabouts() {
	const most = 4
	for i, o := range m.marks {
		tail := m.Trim(lang.Span{Start: o.End, End: len(m.Norm)})
		if o.slot == engine.SlotObject && strings.HasPrefix(m.At(tail), "in the ") && len(m.Tokens(tail)) <= most &&
			!m.in(tail, engine.Values[engine.Slot]()...) && len(lang.Whens(m.Text, tail)) == 0 {
			m.marks[i].End = tail.End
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
