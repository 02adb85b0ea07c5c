// Embed shows the engine and the primitives inside another Bubble Tea program. It asks
// about a booking, judges each correction again, and books nothing.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/primitives/surface"
)

type model struct {
	negotiation engine.Negotiation
	surface     surface.Model
	asking      int // The index of the action that the surface shows.
	done        bool
}

func (m model) Init() tea.Cmd { return nil }

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.surface.Width, m.surface.Height = min(msg.Width, 80), msg.Height
	case surface.AnswerMsg:
		if m.surface.Awaits(msg) {
			m.negotiation = m.negotiation.Answer(m.asking, msg.Answer)
			return m.advance()
		}
	case tea.KeyMsg:
		if msg.Type == tea.KeyCtrlC {
			return m, tea.Quit
		}
		m.surface, cmd = m.surface.Update(msg)
	}
	return m, cmd
}

// advance does whatever the negotiation needs next.
func (m model) advance() (model, tea.Cmd) {
	switch step := m.negotiation.Next().(type) {
	case engine.Pose:
		m.asking = step.Index
		m.surface.Ask(step.Question)
		return m, nil
	case engine.Read:
		m.negotiation = m.negotiation.Reread([]engine.Action{reword(step.Edit)})
		return m.advance()
	}
	m.done = true
	return m, tea.Quit
}

// reword stands in for a reader, such as package infer or a model of your own.
func reword(edit engine.Edit) engine.Action {
	a := edit.Action
	if edit.Assumption == engine.WholeReading {
		a.Summary = engine.Verbatim(edit.Text)
		return a
	}
	a.Assumptions = slices.Clone(a.Assumptions)
	a.Assumptions[edit.Assumption].Text = engine.Verbatim(edit.Text)
	return a
}

func (m model) View() string {
	if m.done {
		return ""
	}
	return m.surface.View()
}

func main() {
	booking := engine.Action{
		Summary: engine.Verbatim("Book a table for four."), Domain: engine.Schedule, Awareness: engine.Explicit,
		Confidence: 70 * engine.Percent, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh,
		Assumptions: []engine.Assumption{{Text: engine.Verbatim("It is for tonight")}},
	}
	printer := i18n.New(i18n.Detect(os.Getenv))
	m := model{
		negotiation: engine.Negotiate([]engine.Action{booking}, engine.Facts{Policy: engine.DefaultPolicy(), Now: time.Now()}),
		surface:     surface.New(printer),
	}
	m.surface.Focus()
	if m, _ = m.advance(); !m.done {
		last, err := tea.NewProgram(m).Run()
		if err != nil {
			log.Fatal(err)
		}
		m = last.(model)
	}
	// Act on the item's final form, and only if its status goes ahead.
	item := m.negotiation.Items()[0]
	fmt.Printf("%s: %s\n", item.Status, printer.Text(item.Action.Summary))
}
