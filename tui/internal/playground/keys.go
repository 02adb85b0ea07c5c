package playground

import (
	"slices"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// keyMap is the playground's own keys. The letters work only outside a field.
type keyMap struct {
	next, previous, back, enter, move, scroll, turn key.Binding
	input, why, knobs, undo, reset, correct         key.Binding
	situation, memory                               key.Binding
	specimens, nextStep, previousStep               key.Binding
	keepScene, keepPolicy, forget, teach            key.Binding
}

func keysFor(f tab.Frame) keyMap {
	bind := func(label string, does engine.Key, keys ...string) key.Binding {
		return draw.Bind(label, f.Printer.T(does), keys...)
	}
	return keyMap{
		next:     bind("tab", "keys.next", "tab"),
		previous: draw.Keys("shift+tab"),
		back:     bind("esc", "keys.back", "esc"),
		enter:    bind("enter", "keys.answer", "enter"),
		move:     bind("↑↓", "keys.choose", "up", "down"),
		scroll:   bind("↑↓", "screen.key_scroll", "up", "down"),
		turn:     bind("←→", "keys.turn", "left", "right"),

		input:     draw.Keys("/", "i"),
		why:       bind("r", "keys.why", "r"),
		knobs:     bind("w", "keys.knobs", "w"),
		situation: draw.Keys("s"),
		memory:    draw.Keys("m"),
		undo:      bind("u", "keys.undo", "u", "ctrl+z"),
		reset:     bind("0", "keys.reset", "0"),

		correct: bind("e", "keys.correct", "e", "ctrl+e"),

		specimens:    bind("ctrl+o", "keys.specimens", "ctrl+o"),
		nextStep:     bind("ctrl+n", "keys.next_step", "ctrl+n"),
		previousStep: bind("ctrl+p", "keys.previous_step", "ctrl+p"),
		keepScene:    bind("ctrl+s", "keys.keep_scene", "ctrl+s"),
		keepPolicy:   bind("p", "keys.keep_policy", "p"),
		teach:        bind("ctrl+g", "teach.key", "ctrl+g"),
		forget:       bind("ctrl+r", "keys.forget", "ctrl+r"),
	}
}

// Keys lists what can be pressed in the panel that has the focus.
func (m *Model) Keys(f tab.Frame) []key.Binding {
	k, say := keysFor(f), f.Printer.T
	var keys []key.Binding
	switch item, judged := m.item(); {
	case m.waiting.active():
		return []key.Binding{draw.Described(k.back, say("keys.abandon"))}
	case m.starting():
		return []key.Binding{k.move, draw.Described(k.enter, say("keys.try")), k.specimens}
	case m.focus == inputPanel && !judged:
		keys = []key.Binding{k.specimens, k.next, draw.Described(k.back, say("keys.clear"))}
	case m.focus == inputPanel && m.folded:
		keys = []key.Binding{draw.Described(k.enter, say(m.enterDoes())), k.next, draw.Described(k.back, say("keys.new_thread"))}
	case m.focus == inputPanel:
		keys = []key.Binding{draw.Described(k.enter, say(m.enterDoes())), k.next, draw.Described(k.back, say("keys.clear"))}
	case m.focus == questionPanel && m.surface.Editing():
		return m.surface.ShortHelp()
	case m.entries.field != nil:
		return []key.Binding{draw.Described(k.enter, say("surface.key_apply")), draw.Described(k.back, say("surface.key_cancel"))}
	case m.focus == situationPanel:
		keys = []key.Binding{k.move, draw.Described(k.enter, say("surface.key_edit")), draw.Bind("del", say("keys.remove"), "delete"),
			draw.Described(k.keepPolicy, say("keys.keep_situation")), k.next, k.back}
	case m.Typing():
		keys = append(m.surface.ShortHelp(), k.next, k.back)
	case m.focus == questionPanel && item.Status == engine.Proceeding:
		keys = []key.Binding{k.correct, k.next, k.back, k.knobs}
	case m.focus == questionPanel:
		keys = append(m.surface.ShortHelp(), k.next, k.back, k.knobs)
	case m.focus == actionsPanel:
		keys = []key.Binding{k.move, k.enter, k.next, k.back, k.knobs}
	case m.focus == knobsPanel:
		keys = []key.Binding{k.turn, k.undo, k.reset, k.keepPolicy, k.keepScene, k.back}
	case m.focus == whyPanel:
		keys = []key.Binding{k.scroll, draw.Bind("1-4", say("keys.pull"), "1"), k.undo, k.next, k.back, k.knobs}
	default:
		keys = []key.Binding{k.scroll, k.next, k.back, k.knobs}
	}
	if m.designing() && (m.focus == inputPanel || m.focus == questionPanel) {
		keys = slices.Insert(keys, min(len(keys), 1), k.teach, k.keepScene)
	}
	if m.staged() && m.scene.step+1 < len(m.scene.run.Results) {
		keys = append([]key.Binding{keys[0], k.nextStep}, keys[1:]...)
	}
	return keys
}

func (m *Model) enterDoes() engine.Key {
	switch {
	case m.finished():
		return "keys.again"
	case m.waits():
		return "keys.answer"
	}
	return "keys.send"
}

// AllKeys lists every key, for the help page.
func (m *Model) AllKeys(f tab.Frame) []tab.KeyGroup {
	group := func(title engine.Key, rows ...[2]string) tab.KeyGroup {
		g := tab.KeyGroup{Title: f.Printer.T(title)}
		for _, row := range rows {
			g.Keys = append(g.Keys, draw.Bind(row[0], f.Printer.T(engine.Key(row[1]))))
		}
		return g
	}
	type row = [2]string
	return []tab.KeyGroup{
		group("keys.group_input",
			row{"enter", "keys.long_enter"}, row{"↑↓", "keys.long_choose"}, row{"tab", "keys.long_tab"},
			row{"esc", "keys.long_back"}, row{"ctrl+o", "keys.long_specimens"}, row{"ctrl+n/p", "keys.long_step"},
			row{"ctrl+r", "keys.long_forget"}),
		group("keys.group_question",
			row{"enter", "keys.long_answer"}, row{"↑↓ ←→", "keys.long_arrows"}, row{"del", "keys.long_reject"},
			row{"ctrl+e", "keys.long_edit"}, row{"ctrl+f", "keys.long_expand"}),
		group("keys.group_bench",
			row{"r", "keys.long_why"}, row{"w", "keys.long_knobs"}, row{"s m", "keys.long_situation"},
			row{"←→", "keys.long_turn"}, row{"u 0", "keys.long_undo"},
			row{"p", "keys.long_keep_policy"}, row{"ctrl+s", "keys.long_keep_scene"}, row{"ctrl+g", "teach.key_long"}),
	}
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	switch k := keysFor(f); {
	case m.focus == questionPanel && m.surface.Editing():
		return m.tellSurface(msg, f)
	case m.entries.field != nil:
		return m.pressSituation(msg, f)
	case m.waiting.active() && draw.Pressed(msg, k.back):
		return m.abandon()
	case draw.Pressed(msg, k.next):
		m.cycle(1, f)
	case draw.Pressed(msg, k.previous):
		m.cycle(-1, f)
	case draw.Pressed(msg, k.specimens):
		m.browse(f)
	case m.staged() && draw.Pressed(msg, k.nextStep):
		m.step(1, f)
	case m.staged() && draw.Pressed(msg, k.previousStep):
		m.step(-1, f)
	case draw.Pressed(msg, k.keepScene):
		return m.keepScene()
	case draw.Pressed(msg, k.teach):
		return m.teach()
	case draw.Pressed(msg, k.forget):
		m.forget()
		m.reread()
		m.focus = inputPanel
		return notify(engine.Say("playground.forgotten"))
	case m.focus == inputPanel:
		return m.pressInput(msg, f)
	default:
		return m.pressPanel(msg, k, f)
	}
	return nil
}

func (m *Model) pressPanel(msg tea.KeyMsg, k keyMap, f tab.Frame) tea.Cmd {
	switch item, judged := m.item(); {
	case draw.Pressed(msg, k.back):
		m.focus = inputPanel
	case m.Typing():
		return m.tellSurface(msg, f)
	case draw.Pressed(msg, k.input):
		m.focus = inputPanel
	case !judged: // A scene about plans can only be scrolled.
		m.scroll(msg, f)
	case draw.Pressed(msg, k.why):
		m.focus = whyPanel
	case draw.Pressed(msg, k.knobs):
		m.focus = knobsPanel
	case draw.Pressed(msg, k.situation):
		m.focus = situationPanel
	case draw.Pressed(msg, k.memory):
		m.focus = memoryPanel
	case m.focus == situationPanel && draw.Pressed(msg, k.keepPolicy):
		return m.keepSituation()
	case m.focus == situationPanel:
		return m.pressSituation(msg, f)
	case m.focus == knobsPanel && draw.Pressed(msg, k.keepPolicy):
		return m.keepPolicy()
	case draw.Pressed(msg, k.undo):
		m.tune(m.shared.Tuning.Undo())
	case draw.Pressed(msg, k.reset):
		m.tune(m.shared.Tuning.Reset())
	case m.pointsToHelp(item) && (m.focus == questionPanel || draw.Pressed(msg, k.enter)):
	case m.focus == questionPanel:
		return m.pressQuestion(msg, f)
	case m.focus == knobsPanel:
		m.pressKnobs(msg)
	case m.focus == whyPanel && draw.Digit(msg) > 0:
		m.pull(draw.Digit(msg) - 1)
	case draw.Pressed(msg, k.enter):
		m.focus = questionPanel
	case m.focus == actionsPanel:
		m.choose(m.selected() + draw.Travel(msg, f.Height/2, len(m.session.Items())))
	default:
		m.scroll(msg, f)
	}
	return nil
}

func (m *Model) scroll(msg tea.KeyMsg, f tab.Frame) {
	if s := m.layout(f).sections[m.focus]; s != nil {
		m.panes[m.focus].Scroll(draw.Travel(msg, s.room, len(s.lines)), len(s.lines), s.room)
	}
}

// cycle moves the focus to the next panel that has something to do or more to show.
func (m *Model) cycle(by int, f tab.Frame) {
	if m.starting() {
		m.start.move(by, len(m.choices(f)))
		return
	}
	l := m.layout(f)
	for {
		m.focus = panel((int(m.focus) + by + int(panels)) % int(panels))
		s := l.sections[m.focus]
		switch {
		case m.focus == inputPanel:
			return
		case slices.Contains(sidePanels, m.focus) && l.sections[m.side] != nil:
			return
		case s == nil:
		case m.focus == questionPanel, s.room < len(s.lines), m.focus == actionsPanel && len(s.lines) > 1:
			return
		}
	}
}
