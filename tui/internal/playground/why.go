package playground

import (
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	zoneLever  = "lever"
	mostLevers = 4
)

func (m *Model) levers() []whatif.Lever {
	levers := whatif.Levers(m.live())
	return levers[:min(len(levers), mostLevers)]
}

// pull tries the change that a lever speaks of, counting only the levers that offer one.
func (m *Model) pull(i int) {
	levers := slices.DeleteFunc(m.levers(), func(l whatif.Lever) bool { return l.Outcome == 0 })
	if i >= 0 && i < len(levers) {
		m.tune(m.shared.Tuning.Pull(m.shared.Scene, levers[i]))
	}
}

// whySection says what would change the outcome, over the ladder of every rule.
func (m *Model) whySection(f tab.Frame) *section {
	t, p := f.Theme, f.Printer
	s := &section{title: p.T("playground.why"), least: 2, usual: 12}
	offers := 0
	for i, lever := range m.levers() {
		sentence, mark := draw.Words(p, lever.Text), t.Muted.Paint(t.Dot)
		row := -1
		if lever.Outcome != 0 {
			row, offers = offers, offers+1
			if mark = t.OutcomeInk(lever.Outcome).Paint(t.OutcomeMark(lever.Outcome)); m.focus == whyPanel {
				mark = t.Selected.Paint(strconv.Itoa(offers))
			}
		}
		if i == 0 {
			s.brief = t.Muted.Paint(sentence)
		}
		s.lines = append(s.lines, draw.Item(zoneLever, row, draw.Hang("  "+mark+" ", t.Text.Wrap(sentence, f.Width-4)))...)
	}
	item, _ := m.item()
	rungs := whatif.Ladder(m.live())
	if f.Height < tall { // Only the top may be in sight, so the rules that matched go there.
		unmatched := slices.DeleteFunc(slices.Clone(rungs), func(r whatif.Rung) bool { return r.Matched })
		rungs = append(slices.DeleteFunc(rungs, func(r whatif.Rung) bool { return !r.Matched }), unmatched...)
	}
	if s.lines = draw.Stack(s.lines, ladder(f, rungs, t.OutcomeInk(item.Verdict.Outcome))); f.Height >= tall {
		s.usual = len(s.lines)
	}
	return s
}

// ladder gives each rule a row: whether it matched, what was found, and the ceiling it sets.
func ladder(f tab.Frame, rungs []whatif.Rung, binding draw.Ink) []string {
	const rules, leastReason = 8, 28
	t, p, names := f.Theme, f.Printer, 0
	for _, rung := range rungs {
		names = max(names, text.Width(draw.Words(p, rung.Name))+2)
	}
	var lines []string
	for _, rung := range rungs {
		mark, ink, reasonInk, ceiling := t.Faint.Paint(t.Dot), t.Muted, t.Muted, ""
		if rung.Matched {
			if ink, reasonInk = t.Strong, t.Text; rung.Binds {
				ink = t.Strong.With(binding)
			}
			mark, ceiling = ink.Paint(t.Check), ink.Paint(draw.Name(p, rung.Ceiling))
		}
		head := text.Pad("  "+mark+" "+ink.Paint(rung.Rule.String()), rules)
		name, reason := ink.Paint(draw.Words(p, rung.Name)), draw.Words(p, rung.Why)
		if room := f.Width - rules - names; room >= leastReason {
			lines = append(lines, draw.Hang(head+text.Pad(name, names), t.Tagged(reasonInk, reason, ceiling, room))...)
		} else {
			lines = append(lines, draw.Hang(head, append([]string{t.Spread(name, ceiling, f.Width-rules)},
				reasonInk.Wrap(reason, f.Width-rules)...))...)
		}
	}
	return lines
}
