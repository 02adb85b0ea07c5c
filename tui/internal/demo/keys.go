package demo

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const zoneSlide, zoneAction, zoneSurface, zoneBeat = "demo-slide", "demo-action", "demo-surface", "demo-beat"

type keyMap struct{ next, back, reset, auto, other, first, last key.Binding }

// keys include the page keys, which is what a presenter's clicker sends.
func (m *Model) keys(f tab.Frame) keyMap {
	say := f.Printer.T
	k := keyMap{
		next:  draw.Bind("→", say("demo.key_next"), "right", " ", "pgdown"),
		back:  draw.Bind("←", say("demo.key_back"), "left", "backspace", "pgup", "b"),
		reset: draw.Bind("r", say("demo.key_reset"), "r"),
		auto:  draw.Bind("p", say("demo.key_play"), "p"),
		other: draw.Bind("tab", say("demo.key_other"), "tab"),
		first: draw.Bind("home", say("demo.key_first"), "home"),
		last:  draw.Keys("end"),
	}
	if m.auto {
		k.auto = draw.Described(k.auto, say("demo.key_pause"))
	}
	return k
}

// Keys lists what can be pressed now.
func (m *Model) Keys(f tab.Frame) []key.Binding {
	m.surface.Printer = f.Printer
	if m.Typing() {
		return m.surface.ShortHelp()
	}
	k := m.keys(f)
	k.next.SetEnabled(m.at < len(m.slides))
	k.back.SetEnabled(m.at >= 0)
	if m.auto {
		return []key.Binding{k.auto, k.next, k.back}
	} else if m.onCover() || m.storyAlone() {
		return []key.Binding{k.next, k.back, k.auto}
	}
	k.other.SetEnabled(len(m.session.Items()) > 1)
	return slices.Concat([]key.Binding{k.next, k.back, k.reset, k.other}, m.surface.ShortHelp(), []key.Binding{k.auto})
}

// AllKeys lists every key, for the help page.
func (m *Model) AllKeys(f tab.Frame) []tab.KeyGroup {
	k := m.keys(f)
	keys := slices.Concat([]key.Binding{k.next, k.back, k.reset, k.first, k.auto, k.other}, m.surface.ShortHelp())
	return []tab.KeyGroup{{Title: f.Printer.T("demo.tab"), Keys: keys}}
}

func (m *Model) handle(msg tea.Msg, f tab.Frame) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		return m.press(msg, f)
	case draw.Mouse:
		if at, ok := msg.Clicked(zoneSlide); ok {
			return m.show(at.Y)
		}
		if at, ok := msg.Clicked(zoneBeat); ok {
			return m.showBeat(at.Y)
		}
		if at, ok := msg.Clicked(zoneAction); ok {
			m.auto = false
			m.choose(at.Y)
		}
		if event, ok := msg.Within(zoneSurface); ok && event.Action == tea.MouseActionPress {
			m.tell(event, f)
		}
	}
	return nil
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	switch k, last := m.keys(f), len(m.slides); {
	case m.Typing():
		m.tell(msg, f)
	case draw.Pressed(msg, k.next):
		return m.next()
	case draw.Pressed(msg, k.back):
		return m.back()
	case draw.Pressed(msg, k.reset):
		return m.show(m.at)
	case draw.Pressed(msg, k.first):
		return m.show(-1)
	case draw.Pressed(msg, k.last):
		return m.show(last)
	case draw.Pressed(msg, k.auto):
		if m.auto = !m.auto; m.auto {
			return m.show(m.at)
		}
	case m.onCover() || m.storyAlone():
		if m.auto = false; msg.Type == tea.KeyEnter {
			return m.next()
		}
	case draw.Pressed(msg, k.other):
		m.auto = false
		m.choose((m.selected + 1) % len(m.session.Items()))
	default:
		m.tell(msg, f)
	}
	return nil
}

// tell hands the question an event. Whoever touches it has taken over from the timer.
func (m *Model) tell(msg tea.Msg, f tab.Frame) {
	m.auto = false
	m.View(f) // The surface must have the size that it was seen at.
	var cmd tea.Cmd
	if m.surface, cmd = m.surface.Update(msg); cmd == nil {
		return
	}
	if answer, ok := cmd().(surface.AnswerMsg); ok {
		m.answer(answer.Answer)
	}
}
