package playground

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/whatif"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// aroundSection maps what would become of this very action at every confidence and risk.
// The Map tab does the same for a plain one.
func (m *Model) aroundSection(f tab.Frame, item engine.Item) *section {
	const labels, ticks = 9, 5
	if f.Height < tall {
		return nil
	}
	t, p, scene, tints := f.Theme, f.Printer, m.live(), f.Theme.Tints()
	width := (f.Width - labels) / ticks * ticks
	var lines []string
	for _, risk := range slices.Backward(engine.Values[engine.Risk]()) {
		pin := -1
		if risk == item.Action.Risk {
			pin = whatif.Column(item.Action.Confidence, width)
		}
		names, pins := regions(f, tints, scene.Row(risk, width), pin)
		lines = append(lines, text.Pad("  "+t.Muted.Paint(draw.Name(p, risk)), labels)+names, text.Pad("", labels)+pins)
	}
	axis := text.Pad("", labels)
	for i := range ticks {
		axis += text.Pad(whatif.Edge(i, ticks).String(), width/ticks)
	}
	lines = append(lines, t.Muted.Paint(axis))
	note := t.Muted.Paint(p.T("playground.around_axes"))
	return &section{title: p.T("playground.around"), note: note, brief: note, lines: lines, least: len(lines), usual: len(lines)}
}

// regions draws a verdict a cell, as two lines: the name of each stretch, and under it the pin.
func regions(f tab.Frame, tints draw.Tints, row []engine.Verdict, pin int) (names, pins string) {
	t := tints.Over
	for start, end := range draw.Regions(row) {
		v := row[start]
		fill, width, name := tints.Of(v).Fill, end-start, " "+draw.Region(f.Printer, v)
		if text.Width(name) > width {
			name = t.OutcomeMark(v.Outcome)
		}
		names += fill.With(t.OutcomeInk(v.Outcome)).Paint(text.Pad(name, width))
		if at := pin - start; at >= 0 && at < width {
			pins += fill.Paint(strings.Repeat(" ", at)) + fill.With(t.Selected).Paint(t.Logo) + fill.Paint(strings.Repeat(" ", width-at-1))
		} else {
			pins += fill.Paint(strings.Repeat(" ", width))
		}
	}
	return names, pins
}
