package inbox

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

const (
	widestProject = 16
	// From this height there is room for blank lines between the sections.
	airyHeight = 28
)

// aboveSurface is the list, where it has no column of its own, and the setting of the question.
func (m *model) aboveSurface() []string {
	side, width := m.columns()
	_, height := m.room()
	var list []string
	if rows := max(height/7, 1); side == 0 && len(m.queue) > 1 {
		if list = m.shortList(width, rows); height >= airyHeight {
			list = append(list, "")
		}
	}
	return append(list, m.setting(cmp.Or(m.current, m.awaited), width, height)...)
}

// setting says whose question it is, and what the person had asked that agent for.
func (m *model) setting(q *question, width, height int) []string {
	t, p := m.theme, m.printer
	note := p.T("inbox.times", i18n.Arg("age", span(p, m.now().Sub(q.Since))), i18n.Arg("left", span(p, q.Expires.Sub(m.now()))))
	if q.More > 0 {
		note = p.T("prompt.more", i18n.N(q.More)) + " " + t.Dot + " " + note
	}
	lines := []string{t.Heading(projectOf(q.Cwd), t.Muted.Paint(note), width, false)}
	if q.request != "" {
		label := t.Muted.Paint(p.T("inbox.you_said")) + " " + t.Accent.Paint(t.Prompt) + " "
		lines = append(lines, m.atMost(max(height/12, 1), draw.Hang(label, t.Text.Wrap(q.request, width-text.Width(label))), width)...)
	}
	var notices []string
	for _, notice := range q.Notices {
		notices = append(notices, t.Ask.Wrap(draw.Words(p, notice), width)...)
	}
	if lines = append(lines, m.atMost(max(height/7, 1), notices, width)...); height >= airyHeight {
		lines = append(lines, "")
	}
	return lines
}

func (m *model) atMost(rows int, lines []string, width int) []string {
	if len(lines) > rows {
		lines = lines[:rows]
		lines[rows-1] = m.theme.Cut(lines[rows-1]+m.theme.Ellipsis, width)
	}
	return lines
}

// window returns the part of the queue that is shown, with the question in front among it.
func (m *model) window(size int) (first, end int) {
	first = max(min(slices.Index(m.queue, m.current)-size/2, len(m.queue)-size), 0)
	return first, min(first+size, len(m.queue))
}

// lead starts a question's row: the cursor, the outcome and the project.
func (m *model) lead(q *question, projectWidth int) string {
	t, outcome := m.theme, max(q.Prompt.Question.Verdict.Outcome, engine.Preview)
	ink := t.Text
	if q == m.current {
		ink = t.Selected
	}
	return t.Cursor(q == m.current, true) + t.OutcomeInk(outcome).Paint(t.OutcomeMark(outcome)) + " " + ink.Paint(t.Fit(projectOf(q.Cwd),
		projectWidth))
}

func (m *model) age(q *question) string {
	return m.theme.Muted.Paint(span(m.printer, m.now().Sub(q.Since)))
}

// shortList gives each question a line.
func (m *model) shortList(width, rows int) []string {
	first, end := m.window(rows)
	projects := 0
	for _, q := range m.queue[first:end] {
		projects = min(max(projects, text.Width(projectOf(q.Cwd))), widestProject)
	}
	var lines []string
	for i := first; i < end; i++ {
		q := m.queue[i]
		row := m.theme.Spread(m.lead(q, projects)+"  "+q.title(m.printer), " "+m.age(q), width)
		lines = append(lines, draw.Zone(zoneQuestion, i, row))
	}
	return lines
}

// tallList gives each question its project, its action and the request behind it.
func (m *model) tallList(width, height int) []string {
	const linesEach, indent = 5, "    "
	t, p := m.theme, m.printer
	first, end := m.window(max(height/linesEach, 1))
	position := ""
	if end-first < len(m.queue) {
		position = strconv.Itoa(slices.Index(m.queue, m.current)+1) + "/" + strconv.Itoa(len(m.queue))
	}
	var items [][]string
	for i := first; i < end; i++ {
		q := m.queue[i]
		age := m.age(q)
		item := []string{m.lead(q, width-len(indent)-text.Width(age)-1) + " " + age}
		item = append(item, m.atMost(2, draw.Indent(indent, t.Text.Wrap(q.title(p), width-len(indent))), width)...)
		if q.request != "" {
			item = append(item, t.Fit(indent+t.Muted.Paint(t.Prompt+" "+q.request), width))
		}
		items = append(items, draw.Item(zoneQuestion, i, item))
	}
	return append([]string{t.Heading(p.T("inbox.waiting"), t.Muted.Paint(position), width, false)}, draw.Stack(items...)...)
}
