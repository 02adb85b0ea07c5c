package playground

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const zoneAction = "action"

// actionsSection lists every proposed action with its own verdict.
func (m *Model) actionsSection(f tab.Frame) *section {
	const leastRules, spacing = 7, 6
	t, items := f.Theme, m.session.Items()
	titles, badges, rules := 0, 0, 0
	for _, item := range items {
		titles = max(titles, text.Width(draw.Label(f.Printer, item.Action)))
		badges = max(badges, text.Width(badge(f, item)))
		rules = max(rules, text.Width(draw.RuleNames(item.Verdict.Rules)))
	}
	// The rules get only what the names leave, since the question shows them too.
	if room := f.Width - titles - badges - spacing; room < min(rules, leastRules) {
		rules = 0
	} else {
		rules = min(rules, room)
	}

	s := &section{title: f.Printer.T("playground.actions"), note: t.Muted.Paint(f.Printer.T("playground.pretend")), least: 1, usual: 4}
	if f.Height < short {
		s.usual = 1
	}
	for i, item := range items {
		ink := t.Text
		if i == m.selected() {
			ink = t.Strong
		}
		verdict := " " + text.Pad(badge(f, item), badges)
		if rules > 0 {
			verdict += "  " + t.Muted.Paint(t.Fit(draw.RuleNames(item.Verdict.Rules), rules))
		}
		title := t.Cursor(i == m.selected(), m.focus == actionsPanel) + ink.Paint(draw.Label(f.Printer, item.Action))
		s.lines = append(s.lines, draw.Zone(zoneAction, i, t.Spread(title, verdict, f.Width)))
		if i == m.selected() {
			s.brief = badge(f, item)
		}
	}
	return s
}

// badge shows the outcome until the person has answered, and then the answer.
func badge(f tab.Frame, item engine.Item) string {
	t := f.Theme
	switch item.Status {
	case engine.Approved:
		return t.Proceed.Paint(t.Check + " " + draw.Name(f.Printer, item.Status))
	case engine.Declined, engine.TimedOut:
		return t.Muted.Paint(t.Cross + " " + draw.Name(f.Printer, item.Status))
	case engine.Waiting:
		// Once corrected, even a harmless action waits for its yes.
		return t.Badge(f.Printer, max(item.Verdict.Outcome, engine.Preview))
	default:
		return t.Badge(f.Printer, item.Verdict.Outcome)
	}
}
