package undo

import (
	"slices"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/internal/workspace/checkpoint"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const listZone, surfaceZone = "undo-list", "undo-surface"

func pageOf(f tab.Frame) report.Page {
	return report.Page{Theme: f.Theme, Printer: f.Printer, Width: max(f.Width-draw.PaneInset, 1)}
}

// View implements [tab.Tab].
func (m *Model) View(f tab.Frame) []string {
	switch t := f.Theme; m.stage {
	case working, closed:
		return []string{t.Muted.Paint(f.Printer.T("undo.working"))}
	case asking:
		return draw.Area(surfaceZone, draw.Split(m.fitted(f).View()))
	default:
		top := m.top(f)
		return t.Box(slices.Concat(top, m.pane.View(t, m.body(f), f.Width, max(f.Height-len(top), 1))), f.Width, f.Height)
	}
}

func (m *Model) scroll(by int, f tab.Frame) {
	if m.stage == picking || m.stage == finished {
		m.pane.Scroll(by, len(m.body(f)), max(f.Height-len(m.top(f)), 1))
	}
}

// top is the part that does not scroll: the checkpoint and, while they are picked, its files.
func (m *Model) top(f tab.Frame) []string {
	t, p, c := f.Theme, f.Printer, m.comparison
	if c == nil {
		return nil
	}
	lines := append(report.CheckpointHead(pageOf(f), c.Summary), "")
	if m.stage != picking {
		return lines
	}
	height := max(min(len(c.Changes), (f.Height-len(lines))/3), 1)
	m.list.Reveal(m.selected, m.selected, height)
	rows, first := make([]string, len(c.Changes)), m.list.Top(len(c.Changes), height)
	for i := first; i < first+height; i++ {
		tick := t.Proceed.Paint(t.On)
		if m.skipped[i] || c.Changes[i].State == checkpoint.Blocked {
			tick = t.Muted.Paint(t.Off)
		}
		row := t.Cursor(i == m.selected, true) + tick + " " + report.ChangeRow(pageOf(f), c, c.Changes[i])
		rows[i] = draw.Zone(listZone, i, t.Cut(row, pageOf(f).Width))
	}
	count := t.Muted.Paint(p.T("undo.ticked", i18n.N(len(m.ticked()))))
	return slices.Concat(lines, []string{t.Heading(p.T("undo.would_return"), count, f.Width, true)}, m.list.View(t, rows, f.Width, height),
		[]string{t.Heading(p.T("undo.diff"), "", f.Width, false)})
}

func (m *Model) body(f tab.Frame) (lines []string) {
	t, p, page := f.Theme, f.Printer, pageOf(f)
	if diff, made := m.diffs[m.selected]; m.stage == picking && made {
		switch lines = t.Diff(diff, page.Width); {
		case m.comparison.Changes[m.selected].State == checkpoint.Blocked:
			lines = t.Muted.Wrap(p.T("undo.in_the_way"), page.Width)
		case lines == nil:
			lines = t.Muted.Wrap(p.T("undo.no_diff"), page.Width)
		}
	}
	for _, said := range m.outcome {
		lines = append(lines, t.Text.Wrap(p.Text(said), page.Width)...)
	}
	if m.err != nil {
		lines = append(lines, t.Block.Wrap(draw.Words(p, i18n.Describe(m.err)), page.Width)...)
	}
	if m.mayMark {
		lines = draw.Stack(lines, t.Ask.Wrap(p.T("undo.offer_mark"), page.Width))
	}
	if m.comparison == nil {
		return lines
	}
	return draw.Stack(lines, report.Remarks(page, m.comparison))
}
