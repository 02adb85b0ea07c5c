package playground

import (
	"cmp"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const zoneChoice = "choice"

// start is the page shown while nothing is typed: sentences to try, and the specimen picker.
type start struct {
	cursor int // Counts from 1; 0 is on nothing.
	pane   draw.Pane
	// read keeps the actions of the sentences to try, which are drawn with their verdicts.
	// It is nil until the first frame is out.
	read map[string][]engine.Action
}

// framed says that the first frame is out. Reading the examples loads the reader, which
// would hold that frame up; done just after, it also spares the first keystroke the wait.
type framed struct{}

func afterFirstFrame() tea.Cmd {
	const twoFrames = 35 * time.Millisecond
	return tea.Tick(twoFrames, func(time.Time) tea.Msg { return framed{} })
}

func (s *start) move(by, choices int) { s.cursor = max(min(s.cursor+by, choices), 0) }

// choice is a sentence to try, or else a specimen.
type choice struct {
	label, note string
	specimen    *specimens.Specimen
}

func (m *Model) examples() []engine.Key {
	names := []engine.Key{"hint", "plain", "gap", "which", "final", "several", "torn", "wish"}
	if m.config.Commands {
		names = append(names, "command")
	}
	return names
}

// tries lists the sentences to try.
func (m *Model) tries(f tab.Frame) []choice {
	all := m.ownTries(f)
	if len(all) > 0 {
		return all
	}
	for _, name := range m.examples() {
		all = append(all, choice{label: f.Printer.T("start.try_" + name), note: f.Printer.T("start.note_" + name)})
	}
	return all
}

func (m *Model) choices(f tab.Frame) []choice {
	all := m.tries(f)
	for i := range m.shared.Specimens {
		s := &m.shared.Specimens[i]
		all = append(all, choice{cmp.Or(draw.Words(f.Printer, s.Title), draw.Clean(s.Name)), draw.Clean(s.Name), s})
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
func (m *Model) browse(f tab.Frame) {
	m.enter("")
	m.start.cursor = max(m.start.cursor, len(m.tries(f))+1)
}

func (m *Model) startLines(f tab.Frame, height int) []string {
	const sideBySide, threeAcross, triesWidth, specimensWidth = 116, 176, 68, 54
	t, choices, tries := f.Theme, m.choices(f), len(m.tries(f))
	tryList := func(width int) []string { return m.choiceList(f, "start.try", choices[:tries], 0, width) }
	specimenList := func(width int) []string { return m.choiceList(f, "start.specimens", choices[tries:], tries, width) }
	page := welcome(f, f.Width-draw.PaneInset)
	if len(m.thread) > 0 {
		page = nil
	} else if f.Height < airy || f.Height >= tall {
		page = append([]string{""}, page...)
	}
	if f.Width < sideBySide {
		width := f.Width - draw.PaneInset
		return m.scrolled(f, draw.Stack(page, tryList(width), specimenList(width)), f.Width, height)
	}

	height -= len(page) + 1
	chosen := choices[max(min(m.start.cursor, len(choices)), 1)-1]
	columns := []draw.Column{{Lines: tryList(triesWidth), Width: triesWidth}, {Width: f.Width - triesWidth - columnGap}}
	under := journey(f, triesWidth, height-len(columns[0].Lines)-1)
	if f.Width >= threeAcross {
		width := f.Width - triesWidth - specimensWidth - 2*columnGap
		columns[1].Width = specimensWidth
		columns = append(columns, draw.Column{Lines: m.glimpse(f, chosen, width, height), Width: width})
	} else if m.start.cursor > 0 {
		under = m.glimpse(f, chosen, triesWidth, height-len(columns[0].Lines)-1)
	}
	columns[0].Lines = draw.Stack(columns[0].Lines, under)
	columns[1].Lines = m.scrolled(f, specimenList(columns[1].Width-draw.PaneInset), columns[1].Width, height)
	return draw.Stack(page, t.Box(t.Columns(columnGap, columns...), f.Width, height))
}

func (m *Model) scrolled(f tab.Frame, page []string, width, height int) []string {
	_, line := draw.Extent(page, zoneChoice, m.start.cursor-1)
	if m.start.cursor <= 1 {
		m.start.pane = draw.Pane{}
	}
	m.start.pane.Reveal(line, line, height)
	return m.start.pane.View(f.Theme, page, width, height)
}

// choiceList draws choices under a heading; first is the index of the first among all.
func (m *Model) choiceList(f tab.Frame, title engine.Key, choices []choice, first, width int) []string {
	if len(choices) == 0 {
		return nil
	}
	const marks = 8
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
		label, note := t.Cursor(i == cursor, true)+ink.Paint(c.label), t.Muted.Paint(c.note)
		block := []string{label}
		switch {
		case c.specimen == nil && 2+labels+notes+marks > width:
			block = []string{t.Spread(label, m.verdictMarks(t, c.label), width), "    " + note}
		case c.specimen == nil:
			block[0] = t.Spread(text.Pad(label, 2+labels)+note, m.verdictMarks(t, c.label), width)
		case text.Width(label+note)+2 <= width:
			block[0] = t.Spread(label, note, width)
		}
		lines = append(lines, draw.Item(zoneChoice, first+i, t.Box(block, width, len(block)))...)
	}
	return lines
}

// verdictMarks draws the outcome of each action that a sentence proposes.
func (m *Model) verdictMarks(t *draw.Theme, sentence string) string {
	actions, known := m.start.read[sentence]
	if !known && m.start.read != nil {
		other := m.aside()
		other.enter(sentence)
		actions = other.reading.Actions
		m.start.read[sentence] = actions
	}
	var marks []string
	for _, v := range engine.Evaluate(actions, engine.Facts{Policy: m.shared.Tuning.Policy(m.shared.Policy)}).Verdicts {
		marks = append(marks, t.OutcomeInk(v.Outcome).Paint(t.OutcomeMark(v.Outcome)))
	}
	return strings.Join(marks, " ")
}

// aside returns a playground of its own, in which to try something without leaving a trace.
func (m *Model) aside() *Model {
	shared := *m.shared
	return New(&shared, Config{Lang: m.config.Lang, Commands: m.config.Commands})
}

// glimpse shows what opening a choice would.
func (m *Model) glimpse(f tab.Frame, c choice, width, height int) []string {
	const smallest = 8
	t, other := f.Theme, m.aside()
	lines := []string{t.Heading(c.label, t.Muted.Paint(c.note), width, false)}
	if c.specimen == nil {
		other.enter(c.label)
	} else {
		other.open(*c.specimen, 0, f)
		lines = append(lines, draw.Indent("  ", t.Muted.Wrap(draw.Words(f.Printer, c.specimen.Story), width-2))...)
	}
	if _, judged := other.item(); judged && height-len(lines) >= smallest {
		lines = append(lines, other.surfaceLines(f, width, height-len(lines))...)
	}
	return draw.Item(zoneChoice, max(m.start.cursor-1, 0), lines)
}
