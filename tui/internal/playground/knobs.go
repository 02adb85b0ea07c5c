package playground

import (
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	zoneKnob, zoneSlider, zoneLess, zoneMore = "knob", "slider", "less", "more"

	sliderCells = 9
	hintLines   = 2
	bigTurn     = 5
)

func (m *Model) knobs() []whatif.Knob { return m.shared.Tuning.Knobs(m.shared.Scene) }

// tune takes a new tuning, and judges again if it differs.
func (m *Model) tune(tuning whatif.Tuning) {
	if m.shared.Tuning = tuning; !tuning.Same(m.tuning) {
		m.negotiate()
		m.present()
	}
}

func (m *Model) knobsSection(f tab.Frame) *section {
	t, p, knobs := f.Theme, f.Printer, m.knobs()
	s := &section{title: p.T("playground.knobs"), brief: t.Muted.Paint(p.T("playground.knobs_brief")), least: 4, usual: 16}
	if changes := m.shared.Tuning.Len(); changes > 0 {
		s.note = t.Ask.Paint(t.Changed + " " + p.T("playground.changed", i18n.N(changes)))
		s.brief = s.note
	}
	labels := 0
	for _, knob := range knobs {
		labels = max(labels, text.Width(draw.Words(p, knob.Label)))
	}
	for i, knob := range knobs {
		if i == 0 || knob.Group != knobs[i-1].Group {
			if i > 0 && f.Height >= airy {
				s.lines = append(s.lines, "")
			}
			s.lines = append(s.lines, "  "+t.Strong.Paint(draw.Words(p, knob.Group.Label())))
		}
		s.lines = append(s.lines, draw.Zone(zoneKnob, i, m.knobLine(f, knob, i, labels)))
	}
	if m.focus == knobsPanel {
		s.foot = t.Box(draw.Indent("  ", t.Accent.Wrap(hint(p, knobs[m.knob]), f.Width-2)), f.Width, hintLines)
		if f.Height >= airy {
			s.foot = append([]string{""}, s.foot...)
		}
	}
	return s
}

func hint(p i18n.Printer, knob whatif.Knob) string {
	if knob.Changed {
		return draw.Words(p, engine.Say("playground.was").With("value", knob.Was).With("hint", knob.Hint))
	}
	return draw.Words(p, knob.Hint)
}

// knobLine draws a label, a slider where there is room, and the value.
func (m *Model) knobLine(f tab.Frame, knob whatif.Knob, i, labels int) string {
	const leastValue = 14
	t, selected := f.Theme, m.focus == knobsPanel && i == m.knob
	labelInk, valueInk, mark := t.Muted, t.Text, " "
	if knob.Changed {
		valueInk, mark = t.Strong.With(t.Ask), t.Ask.Paint(t.Changed)
	}
	less, more := " ", " "
	if selected {
		labelInk, less, more = t.Selected, t.Selected.Paint(t.Less), t.Selected.Paint(t.More)
	}
	label := t.Cursor(selected, true) + text.Pad(labelInk.Paint(draw.Words(f.Printer, knob.Label)), labels) + mark
	track, value := "", valueInk.Paint(draw.Words(f.Printer, knob.Value))
	if f.Width-text.Width(label)-sliderCells >= leastValue {
		track = draw.Zone(zoneSlider, i, slider(t, knob, selected))
	}
	return t.Fit(label+draw.Zone(zoneLess, i, less)+track+draw.Zone(zoneMore, i, more)+" "+value, f.Width)
}

func slider(t *draw.Theme, knob whatif.Knob, selected bool) string {
	at, ink := knob.Position*(sliderCells-1)/max(knob.Stops-1, 1), t.Muted
	switch {
	case knob.Changed:
		ink = t.Ask
	case selected:
		ink = t.Accent
	}
	return t.Faint.Paint(draw.Repeat(t.Horizontal, at)) + ink.Paint(t.On) + t.Faint.Paint(draw.Repeat(t.Horizontal, sliderCells-1-at))
}

func (m *Model) pressKnobs(msg tea.KeyMsg) {
	switch msg.Type {
	case tea.KeyLeft:
		m.turn(-1)
	case tea.KeyRight:
		m.turn(1)
	case tea.KeyShiftLeft:
		m.turn(-bigTurn)
	case tea.KeyShiftRight:
		m.turn(bigTurn)
	case tea.KeyBackspace, tea.KeyDelete:
		m.tune(m.shared.Tuning.Clear(m.shared.Scene, m.knobs()[m.knob].ID))
	default:
		m.moveKnob(draw.Travel(msg, bigTurn+1, len(m.knobs())))
	}
}

func (m *Model) moveKnob(by int) { m.knob = max(min(m.knob+by, len(m.knobs())-1), 0) }

func (m *Model) turn(by int) {
	m.tune(m.shared.Tuning.Turn(m.shared.Scene, m.knobs()[m.knob].ID, by))
}

func (m *Model) pointKnobs(mouse draw.Mouse) {
	if at, ok := mouse.Over(zoneSlider); ok && mouse.Button == tea.MouseButtonLeft && mouse.Action != tea.MouseActionRelease {
		// A drag that strays onto the next row must not move that row's slider.
		if mouse.Action == tea.MouseActionPress || at.Y == m.knob {
			knob := m.knobs()[at.Y]
			m.knob = at.Y
			m.tune(m.shared.Tuning.Set(m.shared.Scene, knob.ID, (at.X*(knob.Stops-1)+sliderCells/2)/(sliderCells-1)))
		}
		return
	}
	for zone, by := range map[string]int{zoneLess: -1, zoneMore: 1} {
		if at, ok := mouse.Clicked(zone); ok && m.focus == knobsPanel && at.Y == m.knob {
			m.turn(by)
		}
	}
	if at, ok := mouse.Clicked(zoneKnob); ok {
		m.knob = at.Y
	}
	m.moveKnob(mouse.Wheel())
}
