package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/propose"
	"github.com/negotiation-gate/gate/internal/lang"
)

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
		for _, o := range m.marks {
			if hour := m.Trim(lang.Span{Start: min(o.Start, run.Start), End: run.Start}); o.slot == engine.SlotTime && o.Overlaps(run) &&
				lang.OnlyNumber(m.At(hour)) {
				m.marks = append(m.marks, mark{hour, engine.SlotTime}) // Only the network can tell that "9 tonight" has an hour.
			}
		}
		m.cutOut(run)
		m.claim(mark{run, engine.SlotTime}, engine.SlotTime, engine.SlotCount)
	}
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
		free := !m.in(n.Span, engine.SlotBody) && (!m.in(n.Span, engine.SlotTime, engine.SlotAmount) || bareHour)
		if counted && !several && n.Currency == "" && free {
			if unit > 0 { // With its unit it cannot be taken for an hour or a sum.
				n.End = len(m.Norm) - len(strings.TrimPrefix(m.Norm[n.End:], " ")) + unit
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
