package decisionmap

import (
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	zoneBand, zoneRuler, zonePin, zoneSlice, zoneSpecimen = "atlas-band", "atlas-ruler", "atlas-pin", "atlas-slice", "atlas-specimen"
	zoneControl, zoneSlider, zoneLess, zoneMore           = "atlas-control", "atlas-slider", "atlas-less", "atlas-more"
)

type keyMap struct{ turn, choose, move, toGrid, toSettings, pick, open, undo, reset, scroll key.Binding }

func keysFor(f tab.Frame) keyMap {
	say := f.Printer.T
	return keyMap{
		turn:       draw.Bind("←→", say("atlas.key_turn"), "left", "right"),
		choose:     draw.Bind("↑↓", say("atlas.key_choose"), "up", "down"),
		move:       draw.Bind("←→ ↑↓", say("atlas.key_move"), "left", "right", "up", "down"),
		toGrid:     draw.Bind("tab", say("atlas.key_grid"), "tab", "shift+tab"),
		toSettings: draw.Bind("tab", say("atlas.key_settings"), "tab", "shift+tab"),
		pick:       draw.Bind("space", say("atlas.key_pick"), " "),
		open:       draw.Bind("enter", say("atlas.key_open"), "enter"),
		undo:       draw.Bind("u", say("atlas.key_undo"), "u"),
		reset:      draw.Bind("0", say("atlas.key_reset"), "0"),
		scroll:     draw.Bind("pgup/pgdn", say("atlas.key_scroll"), "pgup", "pgdown"),
	}
}

// Keys lists what can be pressed now.
func (m *Model) Keys(f tab.Frame) []key.Binding {
	k := keysFor(f)
	k.undo.SetEnabled(m.shared.Tuning.CanUndo())
	k.reset.SetEnabled(m.shared.Tuning.Len() > 0)
	if !m.onGrid {
		return []key.Binding{k.turn, k.choose, k.toGrid, k.undo, k.reset}
	}
	pins := len(m.here(gridFor(f).columns))
	k.open.SetEnabled(pins > 0)
	k.pick.SetEnabled(pins > 1)
	return []key.Binding{k.open, k.pick, k.toSettings, k.move}
}

// AllKeys lists every key, for the help page.
func (*Model) AllKeys(f tab.Frame) []tab.KeyGroup {
	k := keysFor(f)
	return []tab.KeyGroup{
		{Title: f.Printer.T("atlas.settings"), Keys: []key.Binding{k.choose, k.turn, k.undo, k.reset, k.toGrid, k.scroll}},
		{Title: f.Printer.T("atlas.title"), Keys: []key.Binding{k.move, k.pick, k.open, k.toSettings}},
	}
}

func (m *Model) press(msg tea.KeyMsg, f tab.Frame) tea.Cmd {
	columns, up, right := gridFor(f).columns, 0, 0
	switch msg.Type {
	case tea.KeyUp, tea.KeyDown:
		up = -draw.Travel(msg, 1, 1)
	case tea.KeyLeft:
		right = -1
	case tea.KeyRight:
		right = 1
	}
	switch k := keysFor(f); {
	case draw.Pressed(msg, k.toGrid):
		m.onGrid, m.pane = !m.onGrid, draw.Pane{}
		if m.onGrid && stacked(f) {
			m.scroll(len(m.controls(f, f.Width))+len(m.tallies(f, f.Width-draw.PaneInset)), f)
		}
	case draw.Pressed(msg, k.undo):
		m.tune(m.shared.Tuning.Undo(), f)
	case draw.Pressed(msg, k.reset):
		m.tune(m.shared.Tuning.Reset(), f)
	case draw.Pressed(msg, k.scroll):
		m.scroll(draw.Travel(msg, f.Height/2, 0), f)
	case m.onGrid && draw.Pressed(msg, k.open):
		return m.open(columns)
	case m.onGrid && draw.Pressed(msg, k.pick):
		m.picked = (m.picked + 1) % max(len(m.here(columns)), 1)
	case m.onGrid && draw.Pressed(msg, k.move):
		m.moveTo(engine.Risk(int(m.risk)+up), whatif.Column(m.confidence, columns)+right, columns)
	case up != 0:
		m.control = max(min(m.control-control(up), controls-1), 0)
	case right != 0:
		m.turn(right, f)
	}
	return nil
}

// stacked reports whether the window is so narrow that the map comes beneath its settings.
func stacked(f tab.Frame) bool { return f.Width-draw.PaneInset < twoColumns }

func (m *Model) scroll(by int, f tab.Frame) { m.pane.Scroll(by, len(m.page(f)), f.Height) }

func (m *Model) point(mouse draw.Mouse, f tab.Frame) tea.Cmd {
	g := gridFor(f)
	m.pointThresholds(mouse, g, f)
	m.pointControls(mouse, f)
	if at, ok := mouse.Clicked(zoneBand); ok && !m.dragging {
		m.onGrid = true
		m.moveTo(engine.Risk(at.Y), g.column(at.X), g.columns)
	}
	if at, ok := mouse.Clicked(zoneSlice); ok {
		m.plane, m.picked = m.slices()[at.Y], 0
	}
	if at, ok := mouse.Clicked(zonePin); ok {
		m.picked = at.Y
		return m.open(g.columns)
	}
	if at, ok := mouse.Clicked(zoneSpecimen); ok {
		return draw.Send(tab.Open{Specimen: m.runs[at.Y].Specimen})
	}
	if turn := mouse.Wheel(); turn != 0 {
		m.scroll(3*turn, f)
	}
	return nil
}

// pointThresholds starts a drag on the ruler or on a threshold's line, and lets it stray onto the cells.
func (m *Model) pointThresholds(mouse draw.Mouse, g grid, f tab.Frame) {
	at, over := mouse.Over(zoneRuler)
	_, begins := mouse.Clicked(zoneRuler)
	if on, ok := mouse.Clicked(zoneBand); ok {
		begins = on.X == g.at(m.threshold(confident)) || on.X == g.at(m.threshold(doubtful))
	}
	if m.dragging = begins || m.dragging && mouse.Action == tea.MouseActionMotion; !over {
		at, over = mouse.Over(zoneBand)
	}
	if m.dragging && over {
		m.drag(whatif.Edge(at.X, g.width), begins, f)
	}
}

func (m *Model) pointControls(mouse draw.Mouse, f tab.Frame) {
	selected := func(row int) bool { return !m.onGrid && control(row) == m.control }
	if at, ok := mouse.Clicked(zoneLess); ok && selected(at.Y) {
		m.turn(-1, f)
	}
	if at, ok := mouse.Clicked(zoneMore); ok && selected(at.Y) {
		m.turn(1, f)
	}
	if at, ok := mouse.Clicked(zoneControl); ok {
		m.onGrid, m.control = false, control(at.Y)
	}
	if at, ok := mouse.Over(zoneSlider); ok && selected(at.Y) && mouse.Button == tea.MouseButtonLeft &&
		mouse.Action != tea.MouseActionRelease {
		m.set(m.control, (at.X*(m.knob(m.control).Stops-1)+sliderCells/2)/(sliderCells-1), f)
	}
}
