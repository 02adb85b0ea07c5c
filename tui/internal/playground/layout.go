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
	memoryPanel
	aroundPanel
	recordsPanel
	earlierPanel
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

func (m *Model) columns(width int) []column {
	switch {
	case width >= threeColumns:
		middle, last := min(width*31/100, 70), min(max(width*26/100, 48), 60)
		return []column{
			{width - middle - last - 2*columnGap, []panel{scenePanel, actionsPanel, questionPanel, whyPanel, aroundPanel},
				[]panel{actionsPanel, m.focus, questionPanel}},
			{middle, []panel{readoutPanel, autonomyPanel, recordsPanel}, []panel{autonomyPanel, m.focus}},
			{last, []panel{knobsPanel, memoryPanel, earlierPanel}, []panel{m.focus}},
		}
	case width >= twoColumns:
		side := max((width-columnGap)*43/100, 44)
		return []column{
			{width - side - columnGap, []panel{scenePanel, actionsPanel, questionPanel, whyPanel}, []panel{actionsPanel, m.focus, questionPanel}},
			{side, []panel{readoutPanel, autonomyPanel, knobsPanel, memoryPanel}, []panel{autonomyPanel, m.focus}},
		}
	}
	all := []panel{scenePanel, actionsPanel, questionPanel, readoutPanel, autonomyPanel, whyPanel, knobsPanel, memoryPanel}
	return []column{{width, all, []panel{actionsPanel, m.focus, questionPanel, readoutPanel, autonomyPanel}}}
}

func (m *Model) layout(f tab.Frame) layout {
	var l layout
	l.lines = m.inputLines(f)
	height := f.Height - len(l.lines)
	if f.Height >= airy { // A blank line under the input, and one over the keys.
		l.lines, height = append(l.lines, ""), height-2
	}
	if m.starting() {
		l.lines = append(l.lines, m.startLines(f, height)...)
		return l
	}
	var drawn []draw.Column
	for _, c := range m.columns(f.Width) {
		drawn = append(drawn, draw.Column{Lines: m.drawColumn(f, c, height, &l), Width: c.width})
	}
	l.lines = append(l.lines, f.Theme.Columns(columnGap, drawn...)...)
	return l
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
	switch {
	case s.room == 0:
		title := t.Muted.Paint(t.More) + " " + s.title
		return []string{t.Ruled(title, t.Cut(s.brief, width-text.Width(title)-4), width, t.Faint, t.Horizontal)}
	case s.panel == questionPanel:
		return draw.Area(zoneSurface, s.lines)
	}
	m.follow(s)
	return slices.Concat([]string{t.Heading(s.title, s.note, width, focused)}, m.panes[s.panel].View(t, s.lines, width, s.room), s.foot)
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
	case !ok, p == questionPanel && m.pointsToHelp(item):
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
	case earlierPanel:
		return m.earlierSection(f)
	default:
		return m.memorySection(f)
	}
}
