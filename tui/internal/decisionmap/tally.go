package decisionmap

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// count returns how many specimens ask at some step, and the actions by outcome.
func count(runs []specimens.Run) (asking int, actions map[engine.Outcome]int) {
	actions = map[engine.Outcome]int{}
	for _, run := range runs {
		if slices.ContainsFunc(run.Results, func(r specimens.Result) bool { return r.Outcome == engine.Ask }) {
			asking++
		}
		for _, result := range run.Results {
			for _, it := range result.Items {
				actions[it.Verdict.Outcome]++
			}
		}
	}
	return asking, actions
}

func (m *Model) tallies(f tab.Frame, width int) []string {
	t, p := f.Theme, f.Printer
	asked, before := count(m.untuned)
	asking, after := count(m.runs)
	headline := i18n.Msg("atlas.asking", i18n.N(asking), i18n.Arg("total", strconv.Itoa(len(m.runs))))
	if asking != asked {
		headline = i18n.Msg("atlas.now_asking", i18n.N(asking), i18n.Arg("total", strconv.Itoa(len(m.runs))),
			i18n.Arg("was", strconv.Itoa(asked)))
	}
	var items []string
	for _, o := range engine.Values[engine.Outcome]() {
		item := t.OutcomeInk(o).Paint(t.OutcomeMark(o)) + " " + strconv.Itoa(after[o])
		if change := after[o] - before[o]; change != 0 {
			item += t.Strong.With(t.Ask).Paint(fmt.Sprintf("(%+d)", change))
		}
		items = append(items, item)
	}
	tally := t.Flow(append([]string{t.Muted.Paint(p.T("atlas.actions"))}, items...), "  ", width)
	if len(tally) > 1 {
		tally = t.Flow(items, " ", width)
	}
	return append(t.Strong.Wrap(p.Text(headline), width), tally...)
}

// specimens lists those that tuning has changed, and then, unless changedOnly, the rest.
func (m *Model) specimens(f tab.Frame, width, room int, changedOnly bool) []string {
	t, p := f.Theme, f.Printer
	var changed, rest []string
	for i, run := range m.runs {
		name := label(p, &run.Specimen)
		if was, now, differs := firstChange(m.untuned[i], run); differs {
			line := t.Spread(t.Ask.Paint(t.Changed)+" "+name,
				t.Muted.Paint(p.Text(engine.Say("atlas.was").With("outcome", i18n.Name(was))))+" "+t.Badge(p, now), width)
			changed = append(changed, draw.Zone(zoneSpecimen, i, line))
		} else if !changedOnly && len(rest) <= room {
			rest = append(rest, draw.Zone(zoneSpecimen, i, t.Spread("  "+t.Muted.Paint(name), report.Course(t, p, run), width)))
		}
	}
	lines, total := append(changed, rest...), len(m.runs)
	if changedOnly {
		total = len(changed)
	}
	switch {
	case total <= room:
		return lines
	case room < 2:
		return nil
	}
	return append(lines[:room-1], "  "+t.Muted.Paint(p.T("atlas.more", i18n.N(total-room+1))))
}

func firstChange(before, after specimens.Run) (was, now engine.Outcome, differs bool) {
	for step, result := range before.Results {
		later := after.Results[step].Items
		for i, it := range result.Items[:min(len(result.Items), len(later))] {
			if was, now = it.Verdict.Outcome, later[i].Verdict.Outcome; was != now {
				return was, now, true
			}
		}
	}
	return 0, 0, false
}
