// Package report draws what is printed, or shown as a page: a judgment, the journal, and runs of specimens.
package report

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Page is where and in which language a report is drawn.
type Page struct {
	Theme   *draw.Theme
	Printer i18n.Printer
	Width   int
}

const labelWidth = 10

// Decision draws each action with its verdict, then what holds for the whole request.
func Decision(page Page, d engine.Decision) []string {
	t, p := page.Theme, page.Printer
	var blocks [][]string
	var outcome engine.Outcome
	for _, it := range d.Items {
		blocks = append(blocks, page.item(it.Action, it.Verdict))
		outcome = max(outcome, it.Verdict.Outcome)
	}
	if len(d.Items) > 1 {
		blocks = append(blocks, []string{t.Muted.Paint(p.T("report.overall", i18n.N(len(d.Items)))) + " " + t.Badge(p, outcome)})
	}
	for _, notice := range notices(d, true) {
		blocks = append(blocks, t.Muted.Wrap(p.Text(notice), page.Width))
	}
	return draw.Stack(blocks...)
}

func (page Page) item(a engine.Action, v engine.Verdict) []string {
	t, p := page.Theme, page.Printer
	badge := t.Badge(p, v.Outcome) + "  "
	lines := draw.Hang(badge, t.Strong.Wrap(draw.Title(p, a), page.Width-text.Width(badge)))
	room := page.Width - labelWidth - 2
	row := func(label engine.Key, body []string) {
		if len(body) > 0 {
			lines = append(lines, draw.Hang("  "+t.Muted.Paint(text.Pad(p.T(label), labelWidth)), body)...)
		}
	}
	flow := func(parts ...string) []string {
		return t.Flow(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " "+t.Faint.Paint(t.Dot)+" ", room)
	}
	if a.Step != "" {
		row("report.command", text.WrapCommand(draw.CleanLines(a.Step), room))
	}
	row("report.why", text.Wrap(p.Sentences(v.Reasons(a)), room))
	row("report.choices", page.choices(a, room))
	row("report.premises", page.cards(a, v, room))
	row("report.reading", flow(draw.Clean(a.Intent), p.Text(a.Domain.Label()), p.Text(i18n.Name(a.Aware())),
		draw.Effects(p, a.Effects.OrChange()), a.Amount.String(), text.Clip(draw.Clean(a.Target), room/2)))
	row("report.scores", flow(page.scores(v.Scores)...))
	row("report.rules", flow(page.rules(v)...))
	row("report.autonomy", flow(page.autonomy(v.Autonomy)))
	return lines
}

func (page Page) scores(s engine.Scores) []string {
	score := func(key engine.Key, value engine.Text) string {
		return page.Printer.Text(engine.Say(key).With("value", value))
	}
	return []string{
		score("report.confidence", percent(s.Confidence)), score("report.risk", i18n.Name(s.Risk)),
		score("report.reversibility", i18n.Name(s.Reversibility)), score("report.sensitivity", i18n.Name(s.Sensitivity)),
	}
}

func percent(c engine.Confidence) engine.Text { return engine.Verbatim(draw.Percent(c)) }

func (page Page) rules(v engine.Verdict) []string {
	parts := []string{draw.RuleNames(v.Rules)}
	if v.Trigger != engine.TriggerNone {
		parts = append(parts, page.Printer.Text(engine.Say("report.trigger").With("value", i18n.Name(v.Trigger))))
	}
	if v.Primitive != engine.NoPrimitive {
		parts = append(parts, page.Printer.Text(i18n.Name(v.Primitive)))
	}
	return parts
}

func (page Page) autonomy(r engine.Resolution) string {
	var terms []engine.Text
	for _, term := range r.BoundBy() {
		terms = append(terms, i18n.Name(term))
	}
	if len(terms) == 0 {
		return page.Printer.Text(i18n.Name(r.Effective))
	}
	return page.Printer.Text(engine.Say("report.bound").With("level", i18n.Name(r.Effective)).With("terms", engine.List(terms...)))
}

func (page Page) bullet(t engine.Text, width int) []string {
	return draw.Hang("- ", text.Wrap(page.Printer.Text(t), width-2))
}

func (page Page) choices(a engine.Action, width int) []string {
	var lines []string
	if a.Tension != nil {
		for _, side := range a.Tension.Sides {
			lines = append(lines, page.bullet(engine.Say("report.side").With("value", side.Value).With("consequence", side.Consequence), width)...)
		}
	}
	for _, other := range a.Alternatives {
		lines = append(lines, page.bullet(engine.Say("report.alternative").With("summary", other.Summary).
			With("value", percent(other.Confidence)), width)...)
	}
	return lines
}

// cards leaves out a lone card for the domain, which the report shows anyway.
func (page Page) cards(a engine.Action, v engine.Verdict, width int) []string {
	if len(a.Assumptions) == 0 && len(a.Claims) == 0 && a.Packet == nil && a.Constraint.IsZero() {
		return nil
	}
	var lines []string
	for _, card := range v.Cards(a) {
		t := card.Text
		if card.System {
			t = engine.Say("report.system").With("text", t)
		}
		lines = append(lines, page.bullet(t, width)...)
	}
	return lines
}
