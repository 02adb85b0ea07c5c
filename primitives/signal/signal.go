// Package signal is the Confidence Signal: one line that says how sure the Gate is and
// what is at stake, for an action that goes ahead with a notice or carries some risk.
// It asks nothing, so it has no keys.
package signal

import (
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// Model is a signal.
type Model struct {
	Printer i18n.Printer
	Styles  primitives.Styles
	// Width is where the line wraps; at 0 it never does.
	Width int

	action  engine.Action
	verdict engine.Verdict
}

// New returns the signal for an action.
func New(p i18n.Printer, a engine.Action, v engine.Verdict) Model {
	return Model{Printer: p, Styles: primitives.DefaultStyles(), action: a, verdict: v}
}

// View draws the signal.
func (m Model) View() string {
	t, width := draw.NewTheme(draw.Palette(m.Styles)), m.Width
	if width <= 0 {
		width = 1 << 30
	}
	items := []string{t.Sureness(m.Printer, m.verdict)}
	for _, fact := range m.facts() {
		items = append(items, t.Muted.Wrap(fact, width)...)
	}
	return draw.Join(t.Flow(items, t.Separator(), width))
}

// Plain returns the signal as one line for a screen reader.
func (m Model) Plain() string {
	return strings.Join(append([]string{draw.Sure(m.Printer, m.verdict)}, m.facts()...), m.Printer.T("name.list_separator"))
}

func (m Model) facts() []string {
	p, scores := m.Printer, m.verdict.Scores
	undo := engine.Key("surface.undo_low")
	switch scores.Reversibility {
	case engine.ReversibilityHigh:
		undo = "surface.undo_high"
	case engine.ReversibilityMedium:
		undo = "surface.undo_medium"
	default:
		if m.action.Undoable() {
			undo = "undo.signal"
		}
	}
	return append(draw.Facts(p, m.action), p.T("surface.risk", i18n.Arg("level", draw.Name(p, scores.Risk))), p.T(undo))
}
