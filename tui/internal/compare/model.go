// Package compare is the Compare tab: another policy beside the one being worked on, over the specimens and the utterances.
package compare

import (
	"path/filepath"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// control is a row that the arrows change. After the last, they scroll the report.
type control int

const (
	confident control = iota
	doubtful
	baseline
	reading
)

// Model is the Compare tab.
type Model struct {
	shared  *tab.Shared
	control control
	// chosen indexes the policies for the first column.
	chosen int
	// onUtterances says which half is in front, when there is room for only one.
	onUtterances bool
	pane         draw.Pane

	before, after []specimens.Run
	comparison    report.Comparison
	// heard is what the utterances of one reading of the design come to. It is nil until they have been read.
	heard   []design.Utterance
	heardOf *design.Design
	survey  *report.Survey
}

// heard is the utterances, read away from the keys since there may be thousands.
type heard struct {
	of  *design.Design
	all []design.Utterance
}

// New returns the tab.
func New(shared *tab.Shared) *Model { return &Model{shared: shared} }

// Typing reports false: the tab has no field.
func (*Model) Typing() bool { return false }

type named struct {
	name   engine.Text
	policy engine.Policy
}

// policies lists the saved policy, the folder's others, and the default.
func (m *Model) policies() []named {
	d := m.shared.Design
	all := []named{{engine.Say("compare.saved"), m.shared.Policy}}
	for _, other := range d.Others {
		all = append(all, named{engine.Verbatim(filepath.Base(other.Path)), other.Policy})
	}
	usual := engine.DefaultPolicy()
	read.AddDomains(&usual, d.Words)
	return append(all, named{engine.Say("compare.default"), usual})
}

func (m *Model) first() named {
	all := m.policies()
	return all[min(m.chosen, len(all)-1)]
}

// Update handles a message.
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg, f)
	case draw.Mouse:
		return m.point(msg, f)
	case tab.Shown:
		return m.judge(f)
	case tab.Translated, tab.Reloaded:
		if m.heardOf != nil {
			return m.judge(f)
		}
	case heard:
		if msg.of == m.heardOf {
			m.heard = msg.all
			return m.judge(f)
		}
	}
	return nil
}

func (m *Model) judge(f tab.Frame) (cmd tea.Cmd) {
	if d := m.shared.Design; d != m.heardOf {
		m.heardOf, m.heard = d, nil
		cmd = func() tea.Msg { return heard{d, design.Hear(d.Utterances, d.Reader())} }
	}
	second := m.shared.Runner(f.Printer.Lang())
	first := second
	first.Policy = m.first().policy
	m.before, m.after, m.survey = first.RunAll(m.shared.Specimens), second.RunAll(m.shared.Specimens), nil
	m.comparison = report.Compare(f.Printer,
		report.Played{Settings: first.Policy, Runs: m.before}, report.Played{Settings: second.Policy, Runs: m.after})
	if len(m.heard) > 0 {
		m.survey = report.NewSurvey(f.Printer, m.heard, m.shared.Design.Words.OwnIntents(), first.Policy, second.Policy)
	}
	return cmd
}

type keyMap struct{ turn, move, half, save, undo, reset key.Binding }

func (m *Model) keys(f tab.Frame) keyMap {
	say := f.Printer.T
	k := keyMap{
		turn: draw.Bind("←→", say("compare.key_turn"), "left", "right"), move: draw.Bind("↑↓", say("surface.key_move"), "up", "down"),
		half: draw.Bind("tab", say("survey.title"), "tab", "shift+tab"), save: draw.Bind("s", say("form.key_save"), "s", "ctrl+s"),
		undo: draw.Bind("u", say("compare.key_undo"), "u"), reset: draw.Bind("0", say("compare.key_reset"), "0"),
	}
	if m.onUtterances {
		k.half = draw.Described(k.half, say("shelf.title"))
	}
	k.half.SetEnabled(f.Width < sideBySide)
	k.save.SetEnabled(m.shared.Design.Files.Dir != "")
	k.undo.SetEnabled(m.shared.Tuning.CanUndo())
	k.reset.SetEnabled(m.shared.Tuning.Len() > 0)
	return k
}

// Keys lists what can be pressed now.
func (m *Model) Keys(f tab.Frame) []key.Binding {
	k := m.keys(f)
	return []key.Binding{k.turn, k.half, k.move, k.save, k.undo, k.reset}
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	total, room := len(m.body(f)), m.room(f)
	switch k := m.keys(f); {
	case msg.Type == tea.KeyLeft:
		return m.turn(-1, f)
	case msg.Type == tea.KeyRight:
		return m.turn(1, f)
	case draw.Pressed(msg, k.half):
		m.onUtterances, m.pane = !m.onUtterances, draw.Pane{}
	case draw.Pressed(msg, k.save):
		return m.shared.SaveTuning()
	case draw.Pressed(msg, k.undo):
		m.shared.Tuning = m.shared.Tuning.Undo()
		return m.judge(f)
	case draw.Pressed(msg, k.reset):
		m.shared.Tuning = m.shared.Tuning.Reset()
		return m.judge(f)
	case msg.Type == tea.KeyDown && m.control < reading:
		m.control++
	case msg.Type == tea.KeyUp && (m.control < reading || m.pane.Top(total, room) == 0):
		m.control = max(m.control-1, 0)
	default:
		m.pane.Scroll(draw.Travel(msg, room, total), total, room)
	}
	return nil
}

func (m *Model) settings() whatif.Scene {
	return whatif.Scene{Facts: engine.Facts{Policy: m.shared.Policy}}
}

func (c control) knob() whatif.ID {
	if c == doubtful {
		return whatif.Doubtful
	}
	return whatif.Confident
}

func (m *Model) turn(by int, f tab.Frame) tea.Cmd {
	if n := len(m.policies()); m.control == baseline {
		m.chosen = (min(m.chosen, n-1) + by + n) % n
	} else {
		m.shared.Tuning = m.shared.Tuning.Turn(m.settings(), m.control.knob(), by)
	}
	return m.judge(f)
}

func (m *Model) point(mouse draw.Mouse, f tab.Frame) tea.Cmd {
	const wheelLines = 3
	for zone, by := range map[string]int{zoneLess: -1, zoneMore: 1} {
		if at, ok := mouse.Clicked(zone); ok {
			m.control = control(at.Y)
			return m.turn(by, f)
		}
	}
	if at, ok := mouse.Clicked(zoneHalf); ok {
		m.onUtterances, m.pane = at.Y == 1, draw.Pane{}
	}
	if at, ok := mouse.Clicked(zoneSpecimen); ok {
		return draw.Send(tab.Open{Specimen: m.after[at.Y].Specimen})
	}
	m.pane.Scroll(wheelLines*mouse.Wheel(), len(m.body(f)), m.room(f))
	return nil
}

func (m *Model) secondName(p i18n.Printer) string {
	if n := m.shared.Tuning.ForNewScene().Len(); n > 0 {
		return p.T("compare.tuned", i18n.N(n))
	}
	return p.T("compare.untuned")
}
