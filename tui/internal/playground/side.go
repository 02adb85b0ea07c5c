package playground

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const zoneSide = "side"

// sidePanels share one place on the screen.
var sidePanels = []panel{whyPanel, knobsPanel, situationPanel, memoryPanel}

var sideNames = map[panel]engine.Key{
	whyPanel: "playground.why", knobsPanel: "playground.knobs", situationPanel: "playground.situation", memoryPanel: "playground.memory",
}

// followFocus brings to the front whichever of them has the focus.
func (m *Model) followFocus() {
	if slices.Contains(sidePanels, m.focus) {
		m.side = m.focus
	}
}

// sideTitle names them all. The one in front is in brackets, so that colour is not the only sign.
func (m *Model) sideTitle(f tab.Frame) string {
	t := f.Theme
	names := make([]string, len(sidePanels))
	for i, p := range sidePanels {
		name := f.Printer.T(sideNames[p])
		switch {
		case p != m.side:
			name = t.Muted.Paint(name)
		case p == m.focus:
			name = t.Selected.Paint("[" + name + "]")
		default:
			name = t.Strong.Paint("[" + name + "]")
		}
		names[i] = draw.Zone(zoneSide, int(p), name)
	}
	return strings.Join(names, t.Separator())
}
