package decisionmap

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// control is one row of the settings: the two thresholds, and the slice in view.
type control int

const (
	confident control = iota
	doubtful
	reversibility
	sensitivity
	controls
)

const sliderCells = 9

func (c control) threshold() whatif.ID {
	if c == doubtful {
		return whatif.Doubtful
	}
	return whatif.Confident
}

// settings is a scene with no action, since the map speaks of the policy alone.
func (m *Model) settings() whatif.Scene {
	return whatif.Scene{Facts: engine.Facts{Policy: m.shared.Policy}}
}

func (m *Model) knob(c control) whatif.Knob {
	switch c {
	case reversibility:
		return sliceKnob("knob.label_reversibility", m.plane.Reversibility)
	case sensitivity:
		return sliceKnob("knob.label_sensitivity", m.plane.Sensitivity)
	}
	return m.shared.Tuning.Knob(m.settings(), c.threshold())
}

func sliceKnob[E engine.Enum](label engine.Key, value E) whatif.Knob {
	return whatif.Knob{Label: engine.Say(label), Value: i18n.Name(value), Position: int(value) - 1, Stops: len(engine.Values[E]())}
}

func (m *Model) set(c control, position int, f tab.Frame) {
	position = max(min(position, m.knob(c).Stops-1), 0)
	switch m.picked = 0; c {
	case reversibility:
		m.plane.Reversibility = engine.Values[engine.Reversibility]()[position]
	case sensitivity:
		m.plane.Sensitivity = engine.Values[engine.Sensitivity]()[position]
	default:
		m.tune(m.shared.Tuning.Set(m.settings(), c.threshold(), position), f)
	}
}

func (m *Model) turn(by int, f tab.Frame) { m.set(m.control, m.knob(m.control).Position+by, f) }

// drag brings a threshold to a point on the axis. A new drag takes the nearer one.
func (m *Model) drag(to engine.Confidence, begins bool, f tab.Frame) {
	if p := m.plane.Policy; begins {
		if m.onGrid, m.control = false, confident; to < (p.Doubtful+p.Confident)/2 {
			m.control = doubtful
		}
	}
	m.tune(m.shared.Tuning.Near(m.settings(), m.control.threshold(), to), f)
}

func (m *Model) controls(f tab.Frame, width int) []string {
	t, p, labels := f.Theme, f.Printer, 0
	var knobs [controls]whatif.Knob
	for c := range controls {
		knobs[c] = m.knob(c)
		labels = max(labels, text.Width(draw.Words(p, knobs[c].Label)))
	}
	lines := []string{t.Heading(p.T("atlas.settings"), "", width, !m.onGrid)}
	for c, k := range knobs {
		selected := !m.onGrid && control(c) == m.control
		label, value, thumb, mark, less, more := t.Muted, t.Text, t.Muted, " ", " ", " "
		if selected {
			label, thumb, less, more = t.Selected, t.Accent, t.Selected.Paint(t.Less), t.Selected.Paint(t.More)
		}
		if k.Changed {
			value, thumb, mark = t.Strong.With(t.Ask), t.Ask, t.Ask.Paint(t.Changed)
		}
		at := k.Position * (sliderCells - 1) / max(k.Stops-1, 1)
		track := t.Faint.Paint(draw.Repeat(t.Horizontal, at)) + thumb.Paint(t.On) + t.Faint.Paint(draw.Repeat(t.Horizontal, sliderCells-1-at))
		line := t.Cursor(selected, true) + text.Pad(label.Paint(draw.Words(p, k.Label)), labels) + mark +
			draw.Zone(zoneLess, c, less) + draw.Zone(zoneSlider, c, track) + draw.Zone(zoneMore, c, more) + " " + value.Paint(draw.Words(p, k.Value))
		lines = append(lines, draw.Zone(zoneControl, c, t.Fit(line, width)))
	}
	return lines
}
