package playground

import (
	"slices"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// panel names a part of the playground. Tab visits them in this order.
type panel uint8

const (
	inputPanel panel = iota
	actionsPanel
	questionPanel
	readoutPanel
	autonomyPanel
	whyPanel
	knobsPanel
	situationPanel
	memoryPanel
	aroundPanel
	recordsPanel
	scenePanel
	panels
)

const (
	zonePanel = "panel"

	twoColumns, threeColumns = 98, 158 // Least widths.
	columnGap                = 3
	short                    = 18 // Below this height, the list of actions gives way to the question.
	airy                     = 26 // The least height that leaves blank lines between sections.
	tall                     = 44 // The least height that shows every section whole.
)

// section is a panel's content. A column is an accordion of them: every heading stays in
// sight, and one with no room for its body folds into a line that still gives the gist.
type section struct {
	panel              panel
	title, note, brief string
	lines              []string
	foot               []string // Stays under the lines as they scroll.
	// least is the fewest lines worth opening for. It gets up to usual before the
	// sections after it get any, and the rest once they have had theirs.
	least, usual int

	room int // Lines of the body shown; 0 is folded.
}

// column is some sections in the order drawn, and the order in which they are given room.
type column struct {
	width           int
	panels, claimed []panel
}

// layout is the playground arranged for one frame.
type layout struct {
	lines    []string
	sections [panels]*section
}

// columns puts the conversation first, then what is always in sight, then the panel that can be switched.
func (m *Model) columns(width int) []column {
	talk := column{width, []panel{scenePanel, actionsPanel, questionPanel}, []panel{actionsPanel, m.focus, questionPanel}}
	switch {
	case width >= threeColumns:
		middle, last := min(max(width*25/100, 44), 60), min(max(width*28/100, 46), 66)
		talk.width -= middle + last + 2*columnGap
		// There is room for more than the one in front.
		third := append([]panel{m.side}, slices.DeleteFunc([]panel{situationPanel, memoryPanel, whyPanel}, func(p panel) bool {
			return p == m.side || m.side == knobsPanel && p != memoryPanel
		})...)
		return []column{talk, {middle, []panel{readoutPanel, autonomyPanel, aroundPanel, recordsPanel}, []panel{autonomyPanel, m.focus}},
			{last, third, []panel{m.side}}}
	case width >= twoColumns:
		side := max((width-columnGap)*41/100, 44)
		talk.width -= side + columnGap
		return []column{talk, {side, []panel{readoutPanel, autonomyPanel, m.side}, []panel{autonomyPanel, m.focus}}}
	}
	talk.panels = append(talk.panels, readoutPanel, autonomyPanel, m.side)
	talk.claimed = append(talk.claimed, readoutPanel, autonomyPanel)
	return []column{talk}
}

func (m *Model) layout(f tab.Frame) layout {
	var l layout
	height := f.Height
	if f.Height >= airy { // A blank line over the keys.
		height--
	}
	if m.starting() {
		l.lines = m.talkLines(f, height, underThread(f), 0)
		l.lines = append(l.lines, m.startLines(f, height-len(l.lines))...)
		return l
	}
	var drawn []draw.Column
	for i, c := range m.columns(f.Width) {
		var top []string
		if inner := f; i == 0 {
			inner.Width = c.width
			top = m.talkLines(inner, height, underThread(f), m.wanted(f, c))
		}
		drawn = append(drawn, draw.Column{Lines: append(top, m.drawColumn(f, c, height-len(top), &l)...), Width: c.width})
	}
	l.lines = f.Theme.Columns(columnGap, drawn...)
	return l
}

// talkLines draws the thread and the input line. While the person types, the thread keeps its height, so that the
// line stays put. It gives way to the wanted lines of a question.
func (m *Model) talkLines(f tab.Frame, height, forTheRest, wanted int) []string {
	const least = 4
	input := m.inputLines(f)
	if f.Height >= airy {
		input = append(input, "")
	}
	return append(m.threadView(f, min(max(height-forTheRest, least), height/2, height-len(input)-wanted)), input...)
}

// underThread is the height that the thread leaves: for the input line and a card, and in one column for the panels too.
func underThread(f tab.Frame) int {
	if f.Width >= twoColumns {
		return 18
	}
	return 24
}

// wanted is the height of a column whose question has the focus, with the question drawn in full.
func (m *Model) wanted(f tab.Frame, c column) int {
	if _, judged := m.item(); m.focus != questionPanel || !judged {
		return 0
	}
	lines := len(m.surfaceLines(f, c.width, 0)) + len(c.panels) - 3
	if actions := len(m.session.Items()); actions > 1 {
		lines += actions + 2
	}
	return lines
}

func (m *Model) drawColumn(f tab.Frame, c column, height int, l *layout) []string {
	inner, gap := f, 0
	inner.Width = c.width - draw.PaneInset
	if f.Height >= airy {
		gap = 1
	}
	var sections []*section
	for _, p := range c.panels {
		if s := m.section(p, inner); s != nil {
			s.panel, l.sections[p] = p, s
			sections = append(sections, s)
		}
	}
	m.allot(f, c, sections, height-len(sections)-gap*(len(sections)-1))

	var lines []string
	focusEnd := 0
	for i, s := range sections {
		if i > 0 && gap > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, draw.Item(zonePanel, int(s.panel), m.drawSection(f, s, c.width))...)
		if s.panel == m.focus {
			focusEnd = len(lines)
		}
	}
	// What the focused section borrowed pushes the others out, from the bottom first.
	top := max(focusEnd-height, 0)
	return lines[top:max(min(top+height, len(lines)), top)]
}

// allot shares out the lines that are spare once every section has its heading.
func (m *Model) allot(f tab.Frame, c column, sections []*section, spare int) {
	rank := func(s *section) int {
		if i := slices.Index(c.claimed, s.panel); i >= 0 {
			return i
		}
		return len(c.claimed)
	}
	byClaim := slices.SortedStableFunc(slices.Values(sections), func(a, b *section) int { return rank(a) - rank(b) })
	for _, s := range byClaim {
		spare -= len(s.foot)
		offer := spare
		if s.panel == m.focus {
			// It always opens, and a question may also have the lines of the headings below it.
			if s.panel == questionPanel {
				offer += len(sections) - 1 - slices.Index(sections, s)
			}
			offer = max(offer, s.least)
		}
		switch {
		case s.panel == questionPanel && offer >= s.least:
			s.lines = m.surfaceLines(f, c.width, offer+1) // Its top border is its heading.
			s.room = len(s.lines) - 1
		case s.panel != questionPanel && offer >= min(s.least, len(s.lines)):
			s.room = min(offer, s.usual, len(s.lines))
		}
		spare -= s.room
	}
	for _, s := range byClaim {
		if s.room > 0 && s.panel != questionPanel {
			more := max(min(spare, len(s.lines)-s.room), 0)
			s.room, spare = s.room+more, spare-more
		}
	}
}

func (m *Model) drawSection(f tab.Frame, s *section, width int) []string {
	t, focused := f.Theme, m.focus == s.panel
	heading := t.Heading(s.title, s.note, width, focused)
	if s.panel == m.side {
		s.title, heading = m.sideTitle(f), t.Ruled(m.sideTitle(f), s.note, width, t.Faint, t.Horizontal)
		if focused {
			heading = t.Ruled(s.title, s.note, width, t.Accent, t.Heavy)
		}
	}
	switch {
	case s.room == 0:
		title := t.Muted.Paint(t.More) + " " + s.title
		return []string{t.Ruled(title, t.Cut(s.brief, width-text.Width(title)-4), width, t.Faint, t.Horizontal)}
	case s.panel == questionPanel:
		return draw.Area(zoneSurface, s.lines)
	}
	m.follow(s)
	return slices.Concat([]string{heading}, m.panes[s.panel].View(t, s.lines, width, s.room), s.foot)
}

// follow keeps the cursor of a list in sight.
func (m *Model) follow(s *section) {
	first, last := 0, 0
	switch s.panel {
	case actionsPanel:
		first, last = m.selected(), m.selected()
	case knobsPanel:
		first, last = draw.Extent(s.lines, zoneKnob, m.knob)
		first-- // Its group's name may be just above.
	case situationPanel:
		if m.focus != situationPanel {
			return
		}
		first, last = draw.Extent(s.lines, zoneEntry, m.entries.cursor)
	default:
		return
	}
	m.panes[s.panel].Reveal(max(first, last-s.room+1), last, s.room)
}

// section returns a panel's content, or nil if it has no place on the screen now.
func (m *Model) section(p panel, f tab.Frame) *section {
	item, ok := m.item()
	switch {
	case p == scenePanel:
		return m.sceneSection(f)
	case !ok, p == questionPanel && m.pointsToHelp(item), p == actionsPanel && len(m.session.Items()) == 1 && !m.pointsToHelp(item):
		return nil
	}
	switch p {
	case actionsPanel:
		return m.actionsSection(f)
	case questionPanel:
		return questionSection(f, item)
	case readoutPanel:
		return m.readoutSection(f, item)
	case autonomyPanel:
		return autonomySection(f, item.Verdict)
	case whyPanel:
		return m.whySection(f)
	case knobsPanel:
		return m.knobsSection(f)
	case aroundPanel:
		return m.aroundSection(f, item)
	case recordsPanel:
		return recordsSection(f, item)
	case situationPanel:
		return m.situationSection(f)
	default:
		return m.memorySection(f)
	}
}
