package cli

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/plan/align"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

// planPage draws the reports of calibrate and align.
type planPage report.Page

func (a *app) planPage() planPage { return planPage{Theme: a.theme(), Printer: a.p, Width: a.width()} }

func (page planPage) calibration(r calibrate.Report) []string {
	var blocks [][]string
	for _, notice := range r.Notices {
		blocks = append(blocks, page.muted(notice, page.Width))
	}
	for _, section := range r.Sections() {
		blocks = append(blocks, page.section(section))
	}
	return draw.Stack(append(blocks, page.decision(r))...)
}

func (page planPage) replies(replies []calibrate.Reply, r calibrate.Report) []string {
	section := calibrate.Section{Heading: engine.Say("spec.answers")}
	for _, reply := range replies {
		section.Rows = append(section.Rows, calibrate.Row{Text: reply.Question, Basis: reply.Answer})
	}
	return append([]string{""}, draw.Stack(page.section(section), page.decision(r))...)
}

func (page planPage) decision(r calibrate.Report) []string {
	t, outcome := page.Theme, r.Decision().Outcome()
	badge := t.OutcomeInk(outcome).Paint(t.OutcomeMark(outcome) + " " + page.Printer.Text(r.Decision().Label()))
	return append(page.muted(r.Flags(), page.Width), page.verdict(badge, r.Advice())...)
}

func (page planPage) alignment(r align.Report) []string {
	var agreed, questions []engine.Text
	for _, pair := range r.Agreed {
		agreed = append(agreed, engine.Say("align.pair").With("field", pair.Label).With("value", pair.Values[0]))
	}
	for _, mismatch := range r.Mismatches {
		questions = append(questions, r.Question(mismatch))
	}
	return draw.Stack(page.list(engine.Say("align.agreed"), agreed), page.list(engine.Say("align.questions"), questions),
		page.verdict(page.Theme.Badge(page.Printer, r.Outcome()), r.Verdict()))
}

func (page planPage) verdict(badge string, sentence engine.Text) []string {
	badge += "  "
	return draw.Hang(badge, page.Theme.Strong.Wrap(page.Printer.Text(sentence), page.Width-text.Width(badge)))
}

func (page planPage) list(heading engine.Text, entries []engine.Text) []string {
	section := calibrate.Section{Heading: heading}
	for _, entry := range entries {
		section.Rows = append(section.Rows, calibrate.Row{Text: entry})
	}
	return page.section(section)
}

func (page planPage) section(s calibrate.Section) []string {
	if len(s.Rows) == 0 {
		return nil
	}
	t := page.Theme
	lines := []string{t.Strong.Paint(page.Printer.Text(s.Heading))}
	for _, row := range s.Rows {
		lines = append(lines, draw.Indent("  ", t.Bullets(t.Text, []string{draw.Words(page.Printer, row.Text)}, page.Width-2))...)
		if !row.Basis.IsZero() {
			lines = append(lines, draw.Indent("    ", page.muted(row.Basis, page.Width-4))...)
		}
	}
	return lines
}

func (page planPage) muted(words engine.Text, width int) []string {
	return page.Theme.Muted.Wrap(draw.Words(page.Printer, words), width)
}
