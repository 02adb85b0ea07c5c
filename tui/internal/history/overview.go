package history

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// overview says how often the Gate asks and why, and what the person might do about it.
func (m *Model) overview(f tab.Frame) []string {
	t, p, policy := f.Theme, f.Printer, m.shared.Policy
	rows := min(max(f.Height/6, 4), 7)
	column := func(title engine.Key, width int, body []string) draw.Column {
		return draw.Column{Lines: append([]string{t.Heading(p.T(title), "", width, false)}, body...), Width: width}
	}
	rateWidth, trustWidth := (f.Width-gap)/2, 0
	if f.Width >= wideFrom {
		rateWidth, trustWidth = f.Width*3/10, f.Width*3/10+gap
	}
	groundsWidth := f.Width - rateWidth - gap - trustWidth

	rate := pageOf(f, rateWidth)
	summary := slices.Concat([]string{report.Rate(p, m.stats)}, report.Shares(rate, m.stats))
	if len(summary) < rows {
		summary = append(summary, report.Answers(rate, m.stats)...)
	}
	reasons := report.Reasons(pageOf(f, groundsWidth), m.stats, rows)
	if len(reasons) == 0 {
		reasons = []string{t.Muted.Paint(p.T("past.no_questions"))}
	}
	columns := []draw.Column{column("past.rate", rateWidth, summary), column("past.grounds", groundsWidth, reasons)}
	if trustWidth > 0 {
		columns = append(columns, column("past.trust", rateWidth, report.Trust(rate, m.trust, m.leastTrusted(rows), policy.TrustStreak)))
	}

	notes := report.Warnings(pageOf(f, f.Width), m.stats)
	for _, proposal := range journal.Rises(m.trust, policy) {
		notes = append(notes, draw.Hang(t.Proceed.Paint(t.Up)+" ", t.Text.Wrap(draw.Words(p, proposal), f.Width-2))...)
	}
	return draw.Stack(t.Columns(gap, columns...), notes)
}

func (m *Model) leastTrusted(most int) []engine.Domain {
	h, domains := engine.History{Trust: m.trust}, journal.Domains(m.trust, m.shared.Policy)
	slices.SortStableFunc(domains, func(a, b engine.Domain) int { return int(h.TrustIn(a).Level) - int(h.TrustIn(b).Level) })
	return domains[:min(most, len(domains))]
}
