package report

import (
	"cmp"
	"slices"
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
		t.Strong.Wrap(c.Headline(p), page.Width)...)
	var counts []string
	for _, row := range c.counts(p) {
		counts = append(counts, "  "+text.Pad(row[0], 22)+text.PadLeft(row[1], 5)+" "+t.Muted.Paint(t.Arrow)+" "+row[2])
	}
	blocks := [][]string{head, counts, c.Details(page)}
	if c.Utterances != nil {
		const column = 12
		blocks = append(blocks, c.Utterances.Text(page, column))
	}
	return draw.Stack(blocks...)
}

// Details draws each change with its reason, those that loosen first.
func (c Comparison) Details(page Page) []string {
	t, p := page.Theme, page.Printer
	var blocks [][]string
	for _, name := range c.Pinned {
		blocks = append(blocks, t.Ask.Wrap(p.T("handover.pinned", i18n.Arg("name", name)), page.Width))
	}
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
	sides := t.Flow([]string{side(c.Before, c.After), t.Arrow + " " + side(c.After, c.Before)}, " ", page.Width-4)
	reason := draw.Hang(t.Faint.Paint(t.LastBranch)+" ", t.Muted.Wrap(draw.Clean(c.reason(p)), page.Width-6))
	return append(lines, draw.Indent("  ", append(sides, reason...))...)
}

// reason is why the action stops now, or why it did before.
func (c Change) reason(p i18n.Printer) string {
	if c.Kind == NoLongerStops {
		return p.T("surface.plain_field", i18n.Arg("label", p.T("handover.before")), i18n.Arg("value", c.Before.Reason))
	}
	return c.After.Reason
}

// detail gives the rules, and whatever else tells two verdicts of one outcome apart.
func (j judged) detail(p i18n.Printer, other judged) string {
	// R39 says that an action is harmless, which is never why it was held back.
	if j.cause != "" {
		j.Rules &^= 1 << engine.R39
	}
	parts := slices.DeleteFunc([]string{draw.RuleNames(j.Rules), j.cause}, func(s string) bool { return s == "" })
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
	before, after := Escape(c.Before.Policy), Escape(c.After.Policy)
	blocks := [][]string{
		{"## " + before + " → " + after},
		{"**" + c.Headline(p) + "**"},
		table([]string{"", before, after}, "--:", c.counts(p)),
	}
	for _, kind := range kinds {
		var rows [][]string
		for _, change := range c.ofKind(kind) {
			side := func(j, other judged) string { return draw.Name(p, j.Outcome) + " " + j.detail(p, other) }
			rows = append(rows, []string{
				Escape(change.place(p)), Escape(cmp.Or(change.Summary, change.Action)),
				side(change.Before, change.After), side(change.After, change.Before), Escape(change.reason(p)),
			})
		}
		if len(rows) > 0 {
			heading := []string{p.T("handover.specimen"), p.T("handover.action"), p.T("handover.before"), p.T("handover.after"), p.T("report.why")}
			blocks = append(blocks, []string{"### " + kind.title(p)}, table(heading, "---", rows))
		}
	}
	for _, name := range c.Pinned {
		blocks = append(blocks, []string{Escape(p.T("handover.pinned", i18n.Arg("name", name)))})
	}
	if c.Utterances != nil {
		blocks = append(blocks, c.Utterances.markdown(p, before, after))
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

// Escape keeps outside text from becoming markup, a link, an image or a mention.
func Escape(s string) string {
	var b strings.Builder
	s = text.Safe(s)
	// At the start of a line these would begin a list or a rule.
	opening := len(s) - len(strings.TrimLeft(s, "0123456789"))
	for i, r := range s {
		switch {
		case i == 0 && strings.ContainsRune("-+=", r), i == opening && i > 0 && strings.ContainsRune(".)", r),
			r == '.' && strings.HasSuffix(strings.ToLower(s[max(i-3, 0):i]), "www"):
			b.WriteString("\\" + string(r))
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
