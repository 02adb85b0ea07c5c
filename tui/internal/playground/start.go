package playground

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/draw"
	"github.com/negotiation-gate/gate/internal/text"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const zoneChoice = "choice"

// start is the page shown while nothing is typed: sentences to try, and the specimen picker.
type start struct {
	cursor int // Counts from 1; 0 is on nothing.
	pane   draw.Pane
}

func (s *start) move(by, choices int) { s.cursor = max(min(s.cursor+by, choices), 0) }

// choice is a sentence to try, or else a specimen.
type choice struct {
	label, note string
	specimen    *specimens.Specimen
}

func examples() []engine.Key {
	return []engine.Key{"hint", "plain", "final", "several", "torn", "vague"}
}

func (m *Model) choices(f tab.Frame) []choice {
	var all []choice
	for _, name := range examples() {
		all = append(all, choice{label: f.Printer.T("start.try_" + name), note: f.Printer.T("start.note_" + name)})
	}
	for i := range m.shared.Specimens {
		s := &m.shared.Specimens[i]
		all = append(all, choice{draw.Clean(s.Name), draw.Words(f.Printer, s.Title), s})
	}
	return all
}

func (m *Model) pick(i int, f tab.Frame) tea.Cmd {
	switch choices := m.choices(f); {
	case i < 0 || i >= len(choices):
		m.start.cursor = 1
	case choices[i].specimen != nil:
		m.open(*choices[i].specimen, 0, f)
	default:
		m.enter(choices[i].label)
		m.input.Selected = true
	}
	return nil
}

// browse goes to the specimen picker.
func (m *Model) browse() {
	m.enter("")
	m.start.cursor = max(m.start.cursor, len(examples())+1)
}

func (m *Model) startLines(f tab.Frame, height int) []string {
	const sideBySide, widest, leastLeft = 116, 150, 64
	t, choices, tried := f.Theme, m.choices(f), len(examples())
	if f.Width < sideBySide {
		width := f.Width - draw.PaneInset
		page := draw.Stack(welcome(f, width),
			m.choiceList(f, "start.try", choices[:tried], 0, width),
			m.choiceList(f, "start.specimens", choices[tried:], tried, width))
		if f.Height < airy {
			page = append([]string{""}, page...)
		}
		return m.scrolled(f, page, f.Width, height)
	}
	width := max((min(f.Width, widest)-columnGap)/2, leastLeft)
	rest := min(f.Width, widest) - columnGap - width
	left := draw.Stack(m.choiceList(f, "start.try", choices[:tried], 0, width), m.about(f, choices, width))
	right := m.choiceList(f, "start.specimens", choices[tried:], tried, rest-draw.PaneInset)
	top := append(welcome(f, width+rest), "")
	height -= len(top)
	return append(top, t.Columns(columnGap,
		draw.Column{Lines: t.Box(left, width, height), Width: width},
		draw.Column{Lines: m.scrolled(f, right, rest, height), Width: rest})...)
}

func (m *Model) scrolled(f tab.Frame, page []string, width, height int) []string {
	_, line := draw.Extent(page, zoneChoice, m.start.cursor-1)
	if m.start.cursor <= 1 {
		m.start.pane = draw.Pane{}
	}
	m.start.pane.Reveal(line, line, height)
	return m.start.pane.View(f.Theme, page, width, height)
}

func welcome(f tab.Frame, width int) []string {
	t, p := f.Theme, f.Printer
	return draw.Indent("  ", append(t.Strong.Wrap(p.T("start.headline"), width-2), t.Muted.Wrap(p.T("start.lead"), width-2)...))
}

// choiceList draws choices under a heading; first is the index of the first among all.
func (m *Model) choiceList(f tab.Frame, title engine.Key, choices []choice, first, width int) []string {
	if len(choices) == 0 {
		return nil
	}
	t, labels, notes := f.Theme, 0, 0
	for _, c := range choices {
		labels, notes = max(labels, text.Width(c.label)+2), max(notes, text.Width(c.note))
	}
	cursor := m.start.cursor - 1 - first
	lines := []string{t.Heading(f.Printer.T(title), "", width, cursor >= 0 && cursor < len(choices))}
	for i, c := range choices {
		ink := t.Text
		if i == cursor {
			ink = t.Selected
		}
		label, note := t.Cursor(i == cursor, true)+text.Pad(ink.Paint(c.label), labels), t.Muted.Paint(c.note)
		block := []string{label + note}
		if c.specimen == nil && 2+labels+notes > width {
			block = []string{label, "    " + note}
		}
		lines = append(lines, draw.Item(zoneChoice, first+i, t.Box(block, width, len(block)))...)
	}
	return lines
}

// about tells the story of the specimen under the cursor, or else what the four outcomes mean.
func (m *Model) about(f tab.Frame, choices []choice, width int) []string {
	const badges = 14
	t, p := f.Theme, f.Printer
	if i := m.start.cursor - 1; i >= 0 && i < len(choices) && choices[i].specimen != nil {
		story := t.Text.Wrap(draw.Words(p, choices[i].specimen.Story), width-2)
		return append([]string{t.Heading(choices[i].note, "", width, false)}, draw.Indent("  ", story)...)
	}
	lines := []string{t.Heading(p.T("screen.help_outcomes"), "", width, false)}
	for _, o := range engine.Values[engine.Outcome]() {
		meaning := t.Muted.Wrap(p.T("screen.outcome_"+engine.Key(o.String())), width-badges)
		lines = append(lines, draw.Hang(text.Pad("  "+t.Badge(p, o), badges), meaning)...)
	}
	return lines
}
