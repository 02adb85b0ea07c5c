// Package specimenlist is the Specimens tab: browse and filter the specimens, step
// through each, and see what was expected beside what the engine says.
package specimenlist

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// focus is the part of the tab that takes keys.
type focus uint8

const (
	onList focus = iota
	onDetail
	onFilter
)

// Model is the Specimens tab.
type Model struct {
	shared *tab.Shared

	// runs is nil until the tab is first shown. listed indexes those that pass the filter.
	runs   []specimens.Run
	listed []int

	focus        focus
	filter       draw.Field
	cursor, step int
	showSource   bool

	listPane, detailPane, sourcePane draw.Pane
}

// New returns the tab.
func New(shared *tab.Shared) *Model { return &Model{shared: shared, filter: draw.NewField("")} }

// Typing reports whether the filter has the focus.
func (m *Model) Typing() bool { return m.focus == onFilter }

// Update handles a message.
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg, f)
	case draw.Mouse:
		return m.point(msg, f)
	case tab.Shown:
		m.run(f)
	case tab.Translated, tab.Reloaded:
		m.refresh(f)
	}
	return nil
}

func (m *Model) refresh(f tab.Frame) {
	if m.runs != nil {
		m.run(f)
	}
}

// run plays every specimen under the tuned policy, keeping the cursor on its own.
func (m *Model) run(f tab.Frame) {
	before, _ := m.selected()
	m.runs = m.shared.Runner(f.Printer.Lang()).RunAll(m.shared.Specimens)
	m.sift(before.Specimen)
}

func (m *Model) selected() (specimens.Run, bool) {
	if m.cursor >= len(m.listed) {
		return specimens.Run{}, false
	}
	return m.runs[m.listed[m.cursor]], true
}

// sift applies the filter. The cursor stays on keep if that is still listed.
func (m *Model) sift(keep specimens.Specimen) {
	words := strings.Fields(text.Fold(m.filter.Value()))
	m.listed = nil
	for i, run := range m.runs {
		if len(words) == 0 || mentions(run, words) {
			m.listed = append(m.listed, i)
		}
	}
	// A match in the name or the title comes before one deep in a story.
	slices.SortStableFunc(m.listed, func(a, b int) int { return rank(m.runs[a].Specimen, words) - rank(m.runs[b].Specimen, words) })
	m.cursor = slices.IndexFunc(m.listed, func(i int) bool {
		return m.runs[i].Specimen.Name == keep.Name && m.runs[i].Specimen.File == keep.File
	})
	if m.cursor < 0 {
		m.choose(0)
	}
	m.step = min(m.step, m.steps()-1)
}

// mentions looks in both languages, so that switching never empties the list.
func mentions(run specimens.Run, words []string) bool {
	s := run.Specimen
	texts := []engine.Text{engine.Verbatim(s.Name), s.Title, s.Story}
	if !run.Holds() {
		texts = append(texts, engine.Say("shelf.differs"))
	}
	for i, result := range run.Results {
		texts = append(texts, s.Steps[i].Input, i18n.Name(result.Outcome))
		for _, it := range result.Items {
			texts = append(texts, it.Action.Summary, it.Action.Domain.Label(), i18n.Name(it.Verdict.Primitive),
				engine.Verbatim(draw.RuleNames(it.Verdict.Rules)))
		}
	}
	return holdsAll(texts, words)
}

func rank(s specimens.Specimen, words []string) int {
	if len(words) == 0 || holdsAll([]engine.Text{engine.Verbatim(s.Name), s.Title}, words) {
		return 0
	}
	return 1
}

func holdsAll(texts []engine.Text, words []string) bool {
	all := engine.List(texts...)
	said := text.Fold(i18n.New(i18n.English).Text(all) + " " + i18n.New(i18n.Japanese).Text(all))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(said, word) })
}

func (m *Model) steps() int {
	run, _ := m.selected()
	return max(len(run.Results), 1)
}

// choose moves the cursor, and opens the specimen at its first step that differs.
func (m *Model) choose(row int) {
	if row = max(min(row, len(m.listed)-1), 0); row == m.cursor {
		return
	}
	m.cursor, m.detailPane, m.sourcePane = row, draw.Pane{}, draw.Pane{}
	run, _ := m.selected()
	m.step = max(slices.IndexFunc(run.Results, func(r specimens.Result) bool { return !r.Holds() }), 0)
}

func (m *Model) stepTo(step int) { m.step = max(min(step, m.steps()-1), 0) }

func (m *Model) open() tea.Cmd {
	run, ok := m.selected()
	if !ok {
		return nil
	}
	return draw.Send(tab.Open{Specimen: run.Specimen, Step: m.step})
}
