package playground

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

func (m *Model) point(mouse draw.Mouse, f tab.Frame) tea.Cmd {
	if _, over := mouse.Over(zoneThread); over {
		m.back -= 2 * mouse.Wheel()
		return nil
	}
	if at, ok := mouse.Clicked(zoneSide); ok {
		m.focus, m.entries.field = panel(at.Y), nil
		return nil
	}
	if m.starting() {
		if at, ok := mouse.Clicked(zoneChoice); ok {
			return m.pick(at.Y, f)
		}
		m.start.move(mouse.Wheel(), len(m.choices(f)))
		return nil
	}
	at, ok := mouse.Over(zonePanel)
	if !ok {
		return nil
	}
	over := panel(at.Y)
	if _, clicked := mouse.Clicked(zonePanel); clicked && over != m.focus {
		// The surface must take the click as it was drawn, before the focus changes its size.
		cmd := m.pointIn(over, mouse, f)
		if cmd == nil {
			m.focus, m.entries.field = over, nil
		}
		return cmd
	}
	return m.pointIn(over, mouse, f)
}

func (m *Model) pointIn(over panel, mouse draw.Mouse, f tab.Frame) tea.Cmd {
	const wheelLines = 2
	if inside, ok := mouse.Within(zoneSurface); ok {
		return m.tellSurface(inside, f)
	}
	if at, ok := mouse.Clicked(zoneLever); ok && m.focus == whyPanel {
		m.pull(at.Y)
	}
	if at, ok := mouse.Clicked(zoneEntry); ok {
		m.entries = entries{cursor: at.Y}
	}
	switch over {
	case actionsPanel:
		if at, ok := mouse.Clicked(zoneAction); ok {
			m.choose(at.Y)
		}
		m.choose(m.selected() + mouse.Wheel())
	case knobsPanel:
		m.pointKnobs(mouse)
	default:
		if s := m.layout(f).sections[over]; s != nil && s.room > 0 {
			m.panes[over].Scroll(wheelLines*mouse.Wheel(), len(s.lines), s.room)
		}
	}
	return nil
}
