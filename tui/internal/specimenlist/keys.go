package specimenlist

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	zoneList, zoneRow, zoneFilter    = "shelf-list", "shelf-row", "shelf-filter"
	zoneDetail, zoneStep, zoneSource = "shelf-detail", "shelf-step", "shelf-source"
	zoneQuestion                     = "shelf-question"

	wheelLines = 3
)

type keyMap struct{ move, step, open, filter, clear, other, source key.Binding }

func (m *Model) keys(f tab.Frame) keyMap {
	say := f.Printer.T
	k := keyMap{
		move:   draw.Bind("↑↓", say("shelf.key_choose"), "up", "down"),
		step:   draw.Bind("←→", say("shelf.key_step"), "left", "right"),
		open:   draw.Bind("enter", say("shelf.key_open"), "enter"),
		filter: draw.Bind("/", say("shelf.key_filter"), "/", "・"), // What the / key gives with an input method on.
		clear:  draw.Bind("esc", say("shelf.key_clear"), "esc"),
		other:  draw.Bind("tab", say("shelf.key_read"), "tab", "shift+tab"),
		source: draw.Bind("v", say("shelf.key_source"), "v"),
	}
	if m.focus == onDetail {
		k.move, k.other = draw.Described(k.move, say("shelf.key_scroll")), draw.Described(k.other, say("shelf.key_list"))
	}
	return k
}

// Keys lists what can be pressed now.
func (m *Model) Keys(f tab.Frame) []key.Binding {
	k := m.keys(f)
	if m.focus == onFilter {
		return []key.Binding{k.move, draw.Described(k.open, f.Printer.T("shelf.key_done")), k.clear}
	}
	k.step.SetEnabled(m.steps() > 1)
	k.clear.SetEnabled(m.filter.Value() != "")
	return []key.Binding{k.step, k.open, k.clear, k.filter, k.other, k.source, k.move}
}

// AllKeys lists every key, for the help page.
func (m *Model) AllKeys(f tab.Frame) []tab.KeyGroup {
	k := m.keys(f)
	return []tab.KeyGroup{{Title: f.Printer.T("shelf.title"),
		Keys: []key.Binding{k.move, k.step, k.open, k.filter, k.clear, k.other, k.source}}}
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	if m.focus == onFilter {
		m.pressFilter(msg, f)
		return nil
	}
	switch k := m.keys(f); {
	case draw.Pressed(msg, k.open):
		return m.open()
	case draw.Pressed(msg, k.filter):
		m.focus = onFilter
	case draw.Pressed(msg, k.clear):
		m.setFilter(draw.NewField(""))
		m.focus, m.showSource = onList, false
	case draw.Pressed(msg, k.source):
		m.showSource, m.detailPane = !m.showSource, draw.Pane{}
	case draw.Pressed(msg, k.other) && m.focus == onList:
		m.focus = onDetail
	case draw.Pressed(msg, k.other):
		m.focus = onList
	case msg.Type == tea.KeyLeft:
		m.stepTo(m.step - 1)
	case msg.Type == tea.KeyRight:
		m.stepTo(m.step + 1)
	case m.focus == onDetail:
		l := m.layout(f)
		total := len(m.detail(f, l))
		m.detailPane.Scroll(draw.Travel(msg, l.rows, total), total, l.rows)
	default:
		m.choose(m.cursor + draw.Travel(msg, m.layout(f).rows, len(m.listed)))
	}
	return nil
}

func (m *Model) pressFilter(msg tea.KeyMsg, f tab.Frame) {
	switch k := m.keys(f); {
	case draw.Pressed(msg, k.clear):
		m.setFilter(draw.NewField(""))
		m.focus = onList
	case draw.Pressed(msg, k.open, k.other):
		m.focus = onList
	case draw.Pressed(msg, k.move):
		m.choose(m.cursor + draw.Travel(msg, 1, 1))
	default:
		m.setFilter(m.filter.Update(msg))
	}
}

func (m *Model) setFilter(field draw.Field) {
	before, _ := m.selected()
	// New words go to their best match; clearing them stays on what was found.
	if field.Value() != "" && field.Value() != m.filter.Value() {
		before = specimens.Run{}
	}
	m.filter = field
	m.sift(before.Specimen)
}

func (m *Model) point(mouse draw.Mouse, f tab.Frame) tea.Cmd {
	if at, ok := mouse.Clicked(zoneRow); ok {
		if m.focus = onList; at.Y == m.cursor {
			return m.open()
		}
		m.choose(at.Y)
	}
	// The question here is only a picture of one; the playground has it live.
	if _, ok := mouse.Clicked(zoneQuestion); ok {
		return m.open()
	}
	if _, ok := mouse.Clicked(zoneFilter); ok {
		m.focus = onFilter
	}
	if at, ok := mouse.Clicked(zoneStep); ok {
		m.stepTo(at.Y)
	}
	turn, l := mouse.Wheel(), m.layout(f)
	if _, ok := mouse.Over(zoneList); ok {
		m.choose(m.cursor + turn)
	}
	if _, ok := mouse.Over(zoneDetail); ok {
		m.detailPane.Scroll(turn*wheelLines, len(m.detail(f, l)), l.rows)
	}
	if _, ok := mouse.Over(zoneSource); ok {
		m.sourcePane.Scroll(turn*wheelLines, len(m.source(f, l.source)), l.rows)
	}
	return nil
}
