// Package playground is the tab where a person types anything, sees each proposed action
// judged as they type, and settles it. It carries nothing out, and its memory is scratch.
package playground

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// Config is what a playground is opened with.
type Config struct {
	// Lang is the language of the sample situation.
	Lang i18n.Lang
	// Commands gives the reader what follows "$ " as a shell command.
	Commands bool
	// Text is typed in to begin with.
	Text string
}

// Model is the playground.
type Model struct {
	conversation

	// side is the one in front, of the panels that share a place.
	focus, side panel
	// back is how many lines the thread is scrolled from its end.
	back    int
	entries entries
	input   draw.Field
	surface surface.Model
	panes   [panels]draw.Pane
	start   start
	knob    int
	waiting consultation
	// design is the reading of the files that the present request was judged by.
	design *design.Design
}

// New returns a playground.
func New(shared *tab.Shared, c Config) *Model {
	m := &Model{conversation: conversation{shared: shared, config: c}, input: draw.NewField(c.Text), surface: surface.New(i18n.Printer{})}
	// A question here is opened by the person's own key, and a yes carries nothing out.
	m.surface.Grace, m.surface.OfferAlways = 0, true
	m.side, m.design = situationPanel, shared.Design
	m.read(m.input.Value())
	m.present()
	return m
}

// Typing reports whether letters are text.
func (m *Model) Typing() bool {
	item, _ := m.item()
	return m.focus == inputPanel || m.focus == questionPanel && m.asks(item) || m.entries.field != nil
}

// Idle reports whether the input has the focus and nothing in it.
func (m *Model) Idle() bool { return m.focus == inputPanel && m.input.Value() == "" }

// View draws the playground.
func (m *Model) View(f tab.Frame) []string { return m.layout(f).lines }

// Update handles a message.
func (m *Model) Update(msg tea.Msg, f tab.Frame) tea.Cmd {
	defer m.followFocus()
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg, f)
	case draw.Mouse:
		return m.point(msg, f)
	case consulted:
		return m.consulted(msg)
	case spin:
		return m.waiting.turn(msg)
	case tab.Started:
		return afterFirstFrame()
	case framed:
		m.start.read = map[string][]engine.Action{}
	case tab.Open:
		m.open(msg.Specimen, msg.Step, f)
	case tab.Shown:
		m.tune(m.shared.Tuning) // Another tab may have moved a threshold.
	case tab.Reloaded:
		m.rejudge(f)
		m.reload(f)
		m.tune(m.shared.Tuning)
	case tab.Translated:
		m.config.Lang, m.sample = f.Printer.Lang(), nil
		m.translate(f)
	}
	return nil
}

// present puts the selected action on the surface.
func (m *Model) present() {
	if prompt, ok := m.session.Prompt(m.selected()); ok {
		m.surface.Ask(prompt.Question)
	} else if item, ok := m.item(); ok {
		m.surface.Show(item)
	}
}

// begin shows a new request from its top.
func (m *Model) begin() {
	m.waiting.cancel()
	m.panes, m.back = [panels]draw.Pane{}, 0
	m.present()
}

func (m *Model) choose(action int) {
	if action = max(min(action, len(m.session.Items())-1), 0); action != m.selected() {
		m.shared.Scene.Selected = action
		m.present()
	}
}

func (m *Model) answered(answer engine.Answer) tea.Cmd {
	m.waiting.cancel()
	notice := m.answer(answer)
	if m.focus = questionPanel; !m.advance() {
		m.fold()
	}
	m.present()
	return draw.Send(notice)
}

// fold ends a turn: it joins the thread, and the input line is free for the next.
func (m *Model) fold() { m.focus, m.folded, m.input, m.back = inputPanel, true, draw.NewField(""), 0 }

// reread reads the present words again, as if they had not yet been sent.
func (m *Model) reread() {
	m.read(m.text)
	m.input = draw.NewField(m.text)
	m.input.Selected = true
	m.begin()
}

func notify(t engine.Text) tea.Cmd {
	if t.IsZero() {
		return nil
	}
	return draw.Send(tab.Notice{Text: t})
}

func complain(t engine.Text) tea.Cmd { return draw.Send(tab.Notice{Text: t, Bad: true}) }
