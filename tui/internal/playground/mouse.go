package playground

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

func (m *Model) point(mouse draw.Mouse, f tab.Frame) tea.Cmd {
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
			m.focus = over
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
	if at, ok := mouse.Clicked(zoneEarlier); ok {
		m.enter(m.earlier[at.Y].text)
		return draw.Send(tab.Notice{})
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
