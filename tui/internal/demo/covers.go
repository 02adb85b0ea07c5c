package demo

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// cover is the opening or the close: a title, a paragraph, and a table.
type cover struct {
	title, about engine.Text
	rows         []coverRow
}

// coverRow is a term and its meaning. With an outcome, the term has that shape and colour.
type coverRow struct {
	term, meaning engine.Text
	outcome       engine.Outcome
}

func (m *Model) cover() cover {
	d := m.shared.Design
	switch {
	case m.at < 0:
		c := cover{title: engine.Say("screen.name"), about: engine.Say("demo.opening")}
		if d.Files.Dir != "" {
			c.title, c.about = engine.Verbatim(d.Title), engine.Verbatim(d.About)
		}
		for i, kind := range []engine.Key{"proceed", "notify", "preview", "ask", "block"} {
			c.rows = append(c.rows, coverRow{engine.Say("storyboard.is_" + kind), engine.Say("storyboard.means_" + kind), engine.Outcome(max(i, 1))})
		}
		return c
	case d.Files.Dir == "":
		return cover{engine.Say("demo.close_title"), engine.Say("demo.close"), []coverRow{
			{term: engine.Verbatim("gate"), meaning: engine.Say("demo.next_try")},
			{term: engine.Verbatim("gate new DIR"), meaning: engine.Say("design.use_new")},
			{term: engine.Verbatim("gate install"), meaning: engine.Say("demo.next_install")},
		}}
	}
	c, hold := cover{title: engine.Say("demo.close_design")}, 0
	for _, s := range m.slides {
		if s.run.Holds() {
			hold++
		}
	}
	c.about = i18n.Msg("demo.as_intended", i18n.N(hold)).With("total", engine.Count(len(m.slides)))
	for _, s := range report.Settings(d.Policy, d.Words.Intents()) {
		if !s.Usual {
			c.rows = append(c.rows, coverRow{term: s.Label, meaning: s.Value})
		}
	}
	return c
}

// coverView draws a cover in the middle of the window, with the scenes under it if there is room.
func (m *Model) coverView(f tab.Frame) []string {
	t, p, c := f.Theme, f.Printer, m.cover()
	width, terms := min(f.Width, stageCells), 0
	for _, row := range c.rows {
		terms = max(terms, min(text.Width(draw.Words(p, row.term))+2, width/3))
	}
	var table []string
	for i, row := range c.rows {
		ink, term := t.Accent, draw.Words(p, row.term)
		if row.outcome != 0 {
			ink, term = t.OutcomeInk(row.outcome), t.OutcomeMark(row.outcome)+" "+term
		}
		if i > 0 && f.Height >= tall && len(c.rows) < 8 {
			table = append(table, "")
		}
		table = append(table, t.Columns(2, draw.Column{Lines: t.Strong.With(ink).Wrap(term, terms), Width: terms},
			draw.Column{Lines: t.Text.Wrap(draw.Words(p, row.meaning), width-terms-2), Width: width - terms - 2})...)
	}
	title := append(t.Selected.Wrap(t.Logo+" "+draw.Words(p, c.title), width), t.Accent.Paint(draw.Repeat(t.Heavy, width)))
	lines := draw.Stack(title, prose(f, t.Text, c.about, width), table)
	if more := draw.Stack(lines, slices.Concat([]string{t.Heading(p.T("storyboard.scenes"), "", width, false)},
		m.strip(f, width))); len(more) <= f.Height {
		lines = more
	} else if len(lines) > f.Height {
		lines = append(lines[:f.Height-1], t.Muted.Paint(t.Ellipsis))
	}
	return append(make([]string, (f.Height-len(lines))/2), draw.Indent(text.Spaces((f.Width-width)/2), lines)...)
}
