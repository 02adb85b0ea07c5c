package playground

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const zoneSurface = "surface"

// questionSection stands for the surface, which is drawn once its room is known.
func questionSection(f tab.Frame, item engine.Item) *section {
	const smallestSurface = 6
	brief := badge(f, item)
	if item.Status == engine.Waiting && item.Verdict.Primitive > engine.NoPrimitive {
		brief += f.Theme.Separator() + f.Theme.Muted.Paint(draw.Name(f.Printer, item.Verdict.Primitive))
	}
	return &section{title: f.Printer.T("playground.surface"), brief: brief, least: smallestSurface}
}

// surfaceLines also leaves the surface sized as it is seen, ready for the next key.
func (m *Model) surfaceLines(f tab.Frame, width, height int) []string {
	s := &m.surface
	s.Printer, s.Styles, s.Width, s.Height = f.Printer, primitives.Styles(f.Theme.Palette), width, height
	s.OwnWords = m.ownWords()
	if s.Blur(); m.focus == questionPanel {
		s.Focus()
	}
	if prompt, _ := m.session.Prompt(m.selected()); prompt.Question.Approver != "" {
		s.Notify(f.Printer.T("playground.any_passphrase"))
	}
	return draw.Split(s.View())
}

func (m *Model) tellSurface(msg tea.Msg, f tab.Frame) tea.Cmd {
	m.layout(f)
	var cmd tea.Cmd
	if m.surface, cmd = m.surface.Update(msg); cmd == nil {
		if draft := m.surface.Draft(); m.opensCommand(draft) {
			m.enter(draft)
		}
		return nil
	}
	// Taken at once, so that the next key already meets the next question.
	reply, _ := cmd().(surface.AnswerMsg)
	return m.answered(reply.Answer)
}

func (m *Model) pressQuestion(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	if item, _ := m.item(); item.Status == engine.Proceeding && draw.Pressed(msg, keysFor(f).correct) {
		// What went ahead unasked may still have been misread.
		m.session.Reopen(m.selected())
		m.present()
		m.layout(f)
		m.surface.Edit()
		return nil
	}
	return m.tellSurface(msg, f)
}
