package draw

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// Autonomy draws each of the five terms as a track under the names of the levels, so that the shortest is seen to bind.
func (t *Theme) Autonomy(p i18n.Printer, v engine.Verdict, width int) []string {
	const labels, leastStep, mostStep = 11, 4, 10
	bound, ink, binds := v.Autonomy.BoundBy(), t.OutcomeInk(v.Outcome), " "+t.Left+" "+p.T("playground.binds")
	step := max(min((width-labels-len(Name(p, engine.Auto)))/3, mostStep), leastStep)

	head := text.Spaces(labels)
	for _, level := range engine.Values[engine.Autonomy]() {
		nameInk := t.Muted
		if level == v.Autonomy.Effective {
			nameInk = t.Strong.With(ink)
		}
		head += text.Pad(nameInk.Paint(t.Cut(Name(p, level), step-1)), step)
	}
	lines := []string{strings.TrimRight(head, " ")}
	for _, term := range engine.Values[engine.Term]() {
		name := text.Pad("  "+Name(p, term), labels)
		track := Repeat(t.Horizontal, int(v.Autonomy.Of(term)-engine.Suggest)*step+1)
		if slices.Contains(bound, term) {
			lines = append(lines, t.Strong.Paint(name)+ink.Paint(Repeat(t.Heavy, text.Width(track))+t.On+binds))
		} else {
			lines = append(lines, t.Muted.Paint(name)+t.Faint.Paint(track)+t.Muted.Paint(t.On))
		}
	}
	return lines
}
