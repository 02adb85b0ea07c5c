package playground

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// autonomySection draws each of the five terms as a track, so that the shortest is seen to bind.
func autonomySection(f tab.Frame, v engine.Verdict) *section {
	t, p, bound := f.Theme, f.Printer, v.Autonomy.BoundBy()
	ink, lines := t.OutcomeInk(v.Outcome), t.Autonomy(p, v, f.Width)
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
