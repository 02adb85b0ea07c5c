package inbox

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

const zoneQuestion, zoneSurface, zoneFeed, zoneLanguage = "question", "surface", "feed", "language"

type keyMap struct{ next, previous, feed, briefs, back, scroll, undo, language, quit key.Binding }

func (m *model) typing() bool {
	return m.current != nil && m.page == nil && m.undo == nil && m.briefs == nil && m.surface.Typing()
}

// midReply reports whether leaving the question would lose something that the person has typed.
func (m *model) midReply() bool {
	return m.typing() && (m.surface.Editing() || m.surface.Draft() != "")
}

// keys leaves the letters to the reply line while a question is in front.
func (m *model) keys() keyMap {
	p := m.printer
	k := keyMap{
		next:     draw.Bind("tab", p.T("inbox.key_next"), "tab"),
		previous: draw.Keys("shift+tab"),
		feed:     draw.Bind("f", p.T("inbox.key_feed"), "f", "ctrl+o"),
		briefs:   draw.Bind("b", p.T("brief.key_briefs"), "b", "ctrl+g"),
		back:     draw.Bind("esc", p.T("screen.key_close"), "esc", "f", "ctrl+o"),
		scroll:   draw.Bind("↑↓", p.T("screen.key_scroll"), "up", "down"),
		undo:     draw.Bind("u", p.T("undo.key_undo"), "u"),
		language: draw.Bind("ctrl+l", languageName(p.Lang().Other()), "ctrl+l"),
		quit:     draw.Bind("q", p.T("screen.key_quit"), "q"),
	}
	k.undo.SetEnabled(m.pointed() >= 0 && (m.page != nil || m.current == nil && m.awaited == nil))
	if m.typing() || m.undo != nil {
		k.feed, k.quit = draw.Bind("ctrl+o", p.T("inbox.key_feed"), "ctrl+o"), draw.Bind("ctrl+c", p.T("screen.key_quit"), "ctrl+c")
	}
	if writing := m.briefs != nil && m.briefs.doing != ""; m.typing() || writing {
		k.briefs, k.quit = draw.Bind("ctrl+g", p.T("brief.key_briefs"), "ctrl+g"), draw.Bind("ctrl+c", p.T("screen.key_quit"), "ctrl+c")
	}
	if m.midReply() || m.briefs != nil && m.briefs.doing != "" {
		k.next, k.previous = key.Binding{}, key.Binding{}
	}
	return k
}

func (m *model) press(msg tea.KeyMsg) (cmd tea.Cmd) {
	switch k := m.keys(); {
	case msg.Type == tea.KeyCtrlC:
		return tea.Quit
	case draw.Pressed(msg, k.language):
		m.speak(m.printer.Lang().Other())
	case m.undo != nil && m.cramped():
	case m.undo != nil:
		return m.toUndo(msg)
	case draw.Pressed(msg, k.next):
		m.turn(1)
	case draw.Pressed(msg, k.previous):
		m.turn(-1)
	case m.guard.stops(m.now()), m.once && !m.begun:
		// Dropped, the start of "okay" would leave a y.
		if m.typing() {
			m.surface.Overhear(msg)
		}
	case draw.Pressed(msg, k.quit):
		return tea.Quit
	case m.briefs != nil:
		m.pressInBriefs(msg)
	case draw.Pressed(msg, k.briefs):
		m.openBriefs()
	case draw.Pressed(msg, k.undo):
		return m.openUndo(m.pointed())
	case m.page != nil:
		m.browse(msg, k)
	case draw.Pressed(msg, k.feed):
		m.page = &draw.Pane{}
	// What is not on the screen cannot be answered.
	case m.current != nil && !m.cramped():
		m.notice = engine.Text{}
		m.surface, cmd = m.surface.Update(msg)
	case m.current != nil:
		m.surface.Overhear(msg)
	}
	return cmd
}

func (m *model) browse(msg tea.KeyMsg, k keyMap) {
	switch _, height := m.room(); {
	case draw.Pressed(msg, k.back):
		// A question may have come to the front unseen.
		m.page, m.guard = nil, m.graceGuard()
	case msg.Type == tea.KeyUp:
		m.step(-1)
	case msg.Type == tea.KeyDown:
		m.step(1)
	case msg.Type == tea.KeyPgUp:
		m.scroll(1 - height)
	case msg.Type == tea.KeyPgDown:
		m.scroll(height - 1)
	}
}

func (m *model) scroll(by int) {
	width, height := m.room()
	m.page.Scroll(by, len(m.pageLines(width)), height)
}

func (m *model) speak(lang i18n.Lang) {
	m.printer = i18n.New(lang)
	m.surface.Printer = m.printer
}

func (m *model) point(mouse draw.Mouse) (cmd tea.Cmd) {
	if at, ok := mouse.Clicked(zoneLanguage); ok {
		m.speak(languages()[at.Y])
	} else if m.undo != nil {
		return m.toUndo(mouse)
	} else if at, ok := mouse.Clicked(zoneNews); ok {
		return m.openUndo(at.Y)
	} else if at, ok := mouse.Clicked(zoneQuestion); ok && !m.midReply() {
		m.pick(m.queue[at.Y])
	} else if _, ok := mouse.Clicked(zoneBriefs); ok {
		m.openBriefs()
	} else if at, ok := mouse.Clicked(zoneEntry); ok && m.briefs.doing == "" {
		m.briefs.at = m.briefRows()[at.Y]
	} else if _, ok := mouse.Clicked(zoneFeed); ok {
		m.page = &draw.Pane{}
	} else if inside, ok := mouse.Within(zoneSurface); ok && !m.guard.stops(m.now()) {
		m.surface, cmd = m.surface.Update(inside)
	} else if m.page != nil {
		m.scroll(3 * mouse.Wheel())
	}
	return cmd
}
