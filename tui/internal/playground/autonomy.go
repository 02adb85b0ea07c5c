package playground

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// autonomySection draws each of the five terms as a track, so that the shortest is seen to bind.
func autonomySection(f tab.Frame, v engine.Verdict) *section {
	const labels, leastStep, mostStep = 11, 4, 10
	t, p, bound := f.Theme, f.Printer, v.Autonomy.BoundBy()
	ink, binds := t.OutcomeInk(v.Outcome), " "+t.Left+" "+p.T("playground.binds")
	step := max(min((f.Width-labels-len(draw.Name(p, engine.Auto)))/3, mostStep), leastStep)

	head := text.Spaces(labels)
	for _, level := range engine.Values[engine.Autonomy]() {
		nameInk := t.Muted
		if level == v.Autonomy.Effective {
			nameInk = t.Strong.With(ink)
		}
		head += text.Pad(nameInk.Paint(t.Cut(draw.Name(p, level), step-1)), step)
	}
	lines := []string{strings.TrimRight(head, " ")}
	for _, term := range engine.Values[engine.Term]() {
		name := text.Pad("  "+draw.Name(p, term), labels)
		track := draw.Repeat(t.Horizontal, int(v.Autonomy.Of(term)-engine.Suggest)*step+1)
		if slices.Contains(bound, term) {
			lines = append(lines, t.Strong.Paint(name)+ink.Paint(draw.Repeat(t.Heavy, text.Width(track))+t.On+binds))
		} else {
			lines = append(lines, t.Muted.Paint(name)+t.Faint.Paint(track)+t.Muted.Paint(t.On))
		}
	}

	effective := t.Muted.Paint(p.T("playground.effective")+" ") + t.Strong.With(ink).Paint(draw.Name(p, v.Autonomy.Effective))
	brief := effective
	if len(bound) > 0 {
		brief += t.Separator() + t.Muted.Paint(boundBy(p, bound))
	}
	return &section{title: p.T("playground.autonomy"), note: effective, brief: brief, lines: lines, least: len(lines), usual: len(lines)}
}

func boundBy(p i18n.Printer, terms []engine.Term) string {
	names := make([]engine.Text, len(terms))
	for i, term := range terms {
		names[i] = i18n.Name(term)
	}
	return p.Text(engine.Say("playground.bound_by").With("terms", engine.List(names...)))
}
