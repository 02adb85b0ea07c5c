package primitives_test

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/primitives/cards"
	"github.com/negotiation-gate/gate/primitives/preview"
	"github.com/negotiation-gate/gate/primitives/signal"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/primitives/toggle"
)

var english = i18n.New(i18n.English)

func booking() (engine.Negotiation, engine.Question) {
	n := engine.Negotiate([]engine.Action{{
		Summary: engine.Verbatim("Book a table for four."), Domain: engine.Schedule, Awareness: engine.Explicit,
		Confidence: 70 * engine.Percent, Risk: engine.RiskLow, Reversibility: engine.ReversibilityHigh,
		Assumptions: []engine.Assumption{{Text: engine.Verbatim("It is for tonight")}},
	}}, engine.Facts{Policy: engine.DefaultPolicy()})
	question, _ := n.Question(0)
	return n, question
}

func letter(r rune) tea.KeyMsg { return tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{r}} }

// A surface shows a whole question, and its answer goes back to the negotiation.
func Example() {
	negotiation, question := booking()

	m := surface.New(english)
	m.Width = 60
	m.Grace = 0 // Only because this example answers faster than a person could read.
	m.Focus()
	m.Ask(question)

	m, _ = m.Update(letter('y'))
	m, cmd := m.Update(tea.KeyMsg{Type: tea.KeyEnter})
	if msg, ok := cmd().(surface.AnswerMsg); ok && m.Awaits(msg) {
		fmt.Println(negotiation.Answer(0, msg.Answer).Status())
	}
	// Output: approved
}

func Example_preview() {
	_, question := booking()
	m := preview.New(english, question.Action, question.Verdict)
	m.Focus()
	m, _ = m.Update(letter('e'))
	m, _ = m.Update(letter('?'))
	_, cmd := m.Update(tea.KeyMsg{Type: tea.KeyEnter})
	fmt.Println(cmd().(engine.Answer).Text)
	// Output: Book a table for four.?
}

func Example_cards() {
	_, question := booking()
	m := cards.New(english, question.Cards)
	m.Focus()
	_, cmd := m.Update(letter('x'))
	fmt.Println(m.Plain(1), cmd().(engine.Answer).Kind)
	// Output: [1. It is for tonight (assumed)] reject
}

func Example_toggle() {
	m := toggle.New(english, engine.Tension{Sides: [2]engine.Side{
		{Value: engine.Verbatim("Price"), Consequence: engine.Verbatim("further out")},
		{Value: engine.Verbatim("Distance"), Consequence: engine.Verbatim("dearer")},
	}})
	m.Focus()
	_, cmd := m.Update(letter('2'))
	fmt.Println(m.Plain(1)[cmd().(engine.Answer).Index])
	// Output: 2. Distance (dearer)
}

func Example_signal() {
	_, question := booking()
	fmt.Println(signal.New(english, question.Action, question.Verdict).Plain())
	// Output: 70% sure, Schedule, low risk, can be undone
}
