package report

import (
	"cmp"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// Text draws the comparison for a terminal.
func (c Comparison) Text(page Page) []string {
	t, p := page.Theme, page.Printer
	head := append(
		[]string{t.Muted.Paint(draw.Clean(c.Before.Policy) + " " + t.Arrow + " " + draw.Clean(c.After.Policy))},
		t.Strong.Wrap(c.headline(p), page.Width)...)
	var counts []string
	for _, row := range c.counts(p) {
		counts = append(counts, "  "+text.Pad(row[0], 22)+text.PadLeft(row[1], 5)+" "+t.Muted.Paint(t.Arrow)+" "+row[2])
	}
	blocks := [][]string{head, counts}
	for _, kind := range kinds {
		var lines []string
		for _, change := range c.ofKind(kind) {
			lines = append(lines, draw.Indent("  ", change.text(page))...)
		}
		if len(lines) > 0 {
			blocks = append(blocks, append([]string{t.Strong.Paint(kind.title(p))}, lines...))
		}
	}
	return draw.Stack(blocks...)
}

func (k ChangeKind) title(p i18n.Printer) string { return p.T("handover.kind_" + engine.Key(k)) }

func (c Change) place(p i18n.Printer) string {
	if steps := c.steps.words(p); steps != "" {
		return draw.Clean(c.Specimen) + " (" + steps + ")"
	}
	return draw.Clean(c.Specimen)
}

func (c Change) text(page Page) []string {
	t, p := page.Theme, page.Printer
	side := func(j, other judged) string {
		return t.Badge(p, j.Outcome) + " " + t.Muted.Paint(j.detail(p, other))
	}
	lines := t.Text.Wrap(c.place(p)+": "+draw.Clean(cmp.Or(c.Summary, c.Action)), page.Width-2)
	return append(lines, "  "+side(c.Before, c.After)+" "+t.Arrow+" "+side(c.After, c.Before))
}

// detail gives the rules, and whatever else tells two verdicts of one outcome apart.
func (j judged) detail(p i18n.Printer, other judged) string {
	parts := []string{draw.RuleNames(j.Rules)}
	if j.Outcome == other.Outcome && j.Effective != other.Effective {
		parts = append(parts, draw.Name(p, j.Effective))
	}
	if j.Outcome == other.Outcome && j.Primitive != other.Primitive {
		parts = append(parts, draw.Name(p, j.Primitive))
	}
	return "(" + strings.Join(parts, p.T("name.list_separator")) + ")"
}

// Markdown writes the comparison for a pull request or a team's page.
func (c Comparison) Markdown(p i18n.Printer) []string {
	before, after := escape(c.Before.Policy), escape(c.After.Policy)
	blocks := [][]string{
		{"## " + before + " → " + after},
		{"**" + c.headline(p) + "**"},
		table([]string{"", before, after}, "--:", c.counts(p)),
	}
	for _, kind := range kinds {
		var rows [][]string
		for _, change := range c.ofKind(kind) {
			side := func(j, other judged) string { return draw.Name(p, j.Outcome) + " " + j.detail(p, other) }
			rows = append(rows, []string{
				escape(change.place(p)), escape(cmp.Or(change.Summary, change.Action)),
				side(change.Before, change.After), side(change.After, change.Before),
			})
		}
		if len(rows) > 0 {
			heading := []string{p.T("handover.specimen"), p.T("handover.action"), p.T("handover.before"), p.T("handover.after")}
			blocks = append(blocks, []string{"### " + kind.title(p)}, table(heading, "---", rows))
		}
	}
	return draw.Stack(blocks...)
}

func table(heading []string, alignment string, rows [][]string) []string {
	row := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }
	lines := []string{row(heading), "|---|" + strings.Repeat(alignment+"|", len(heading)-1)}
	for _, cells := range rows {
		lines = append(lines, row(cells))
	}
	return lines
}

// escape keeps outside text from becoming markup, a link, an image or a mention.
func escape(s string) string {
	var b strings.Builder
	for _, r := range text.Safe(s) {
		switch {
		case r == '<':
			b.WriteString("&lt;")
		case r == '>':
			b.WriteString("&gt;")
		case r == '&':
			b.WriteString("&amp;")
		case strings.ContainsRune("\\`*_[]|#~!$@:", r):
			b.WriteString("\\" + string(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}
