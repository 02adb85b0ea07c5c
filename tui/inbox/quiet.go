package inbox

import (
	"slices"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// quiet is the screen with nothing to answer: an open gate, and the feed if there is any.
func (m *model) quiet(width, height int) []string {
	const widestFeed = 100
	t, p := m.theme, m.printer
	feedWidth := min(width, widestFeed)
	feed := draw.Indent(text.Spaces((width-feedWidth)/2), m.digest(feedWidth, height/2))
	words := []string{t.Strong.Paint(p.T("inbox.empty"))}
	words = append(words, t.Muted.Wrap(p.T("inbox.empty_why"), width)...)
	if len(feed) == 0 {
		words = draw.Stack(words, t.Muted.Wrap(p.T("inbox.empty_how"), width))
	}
	room := height - len(feed) - 1
	if drawn := draw.Stack(m.openGate(), words); len(drawn) < room {
		words = drawn
	}
	lines := make([]string, max(room-len(words), 0)/2)
	for _, line := range words {
		lines = append(lines, text.Spaces((width-text.Width(line))/2)+line)
	}
	return append(t.Box(lines, width, room), feed...)
}

func (m *model) openGate() []string {
	t := m.theme
	frame := []string{"━━━┯━━━━━━━┯━━━", "──┼───────┼──"}
	if m.look.ASCII {
		frame = []string{"===+=======+===", "--+-------+--"}
	}
	post, dots := t.Accent.Paint(t.Vertical), t.Faint.Paint(t.Dot+" "+t.Dot+" "+t.Dot)
	return []string{
		t.Accent.Paint(frame[0]),
		t.Accent.Paint(frame[1]),
		post + text.Spaces(7) + post,
		dots + "  " + post + "   " + t.Proceed.Paint(t.Open) + "   " + post + "  " + dots,
	}
}

// digest is as much of what was left, and of the feed, as fits.
func (m *model) digest(width, height int) []string {
	const leastLines = 2 // A heading, and something under it.
	briefs := m.briefDigest(width, height/2)
	if len(briefs) > 0 {
		height -= len(briefs) + 1
	}
	var left []string
	if rows := min(height, max(height/2, leastLines)); len(m.latest.left) > 0 && rows >= leastLines {
		left = []string{m.leftHeading(width)}
		for _, item := range m.latest.left[:min(len(m.latest.left), rows-1)] {
			left = append(left, m.theme.Cut(m.theme.Muted.Paint(m.theme.Dot)+" "+oneLine(item), width))
		}
		height -= len(left) + 1
	}
	var recent []string
	if height >= leastLines && (len(m.feed) > 0 || m.latest.err != nil) {
		recent = m.feedLines(m.feed[:min(len(m.feed), height-1)], width, false)
		recent = recent[:min(len(recent), height)]
	}
	return draw.Stack(briefs, draw.Area(zoneFeed, draw.Stack(left, recent)))
}

// pageLines is all of both, with nothing cut short.
func (m *model) pageLines(width int) []string {
	width -= draw.PaneInset
	var left []string
	for _, item := range m.latest.left {
		left = append(left, m.theme.Bullets(m.theme.Text, []string{oneLine(item)}, width)...)
	}
	if len(left) > 0 {
		left = slices.Insert(left, 0, m.leftHeading(width))
	}
	recent := m.feedLines(m.feed, width, true)
	if len(recent) == 1 {
		recent = append(recent, m.theme.Muted.Wrap(m.printer.T("inbox.no_news"), width)...)
	}
	return draw.Stack(left, recent)
}

func (m *model) leftHeading(width int) string {
	count := m.printer.T("inbox.left_count", i18n.N(len(m.latest.left)))
	return m.theme.Heading(m.printer.T("inbox.left"), m.theme.Muted.Paint(count), width, false)
}

func (m *model) feedLines(all []news, width int, whole bool) []string {
	const roomy = 60
	t, p := m.theme, m.printer
	lines := []string{t.Heading(p.T("inbox.recent"), "", width, false)}
	if m.latest.err != nil {
		lines = append(lines, t.Block.Wrap(draw.Words(p, i18n.Describe(m.latest.err)), width)...)
	}
	labels, projects := 0, 0
	for _, n := range all {
		labels, projects = max(labels, text.Width(n.label(p))), min(max(projects, text.Width(projectOf(n.dir))), widestProject)
	}
	pointed := m.pointed()
	for i, n := range all {
		ink, mark := m.markOf(n.fate)
		head := t.Muted.Paint(n.at.Local().Format("15:04")) + " " + ink.Paint(mark) + " "
		if width >= roomy {
			head += ink.Paint(text.Pad(n.label(p), labels)) + "  " + t.Muted.Paint(t.Fit(projectOf(n.dir), projects)) + "  "
		}
		if whole && pointed >= 0 {
			head = t.Cursor(i == pointed, true) + head
		}
		if whole {
			lines = append(lines, draw.Item(zoneNews, i, draw.Hang(head, t.Text.Wrap(n.what(p), width-text.Width(head))))...)
		} else {
			lines = append(lines, t.Cut(head+n.what(p), width))
		}
	}
	return lines
}

func (m *model) markOf(f fate) (draw.Ink, string) {
	switch t := m.theme; f {
	case notified:
		return t.Muted, t.Open
	case approved:
		return t.Proceed, t.Check
	case expired, sentBack:
		return t.Ask, t.Cross
	default:
		return t.Muted, t.Cross
	}
}
