package form

import (
	"slices"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

const (
	zoneField, zoneOption, zoneButton = "form-field", "form-option", "form-button"

	widest, widestLabel = 96, 26
)

// View draws the form in a panel, with the options and the hint of the field that has the cursor.
func (m *Model) View(f tab.Frame) []string {
	t, p, fields := f.Theme, f.Printer, m.shown()
	outer := min(f.Width, widest)
	width, labels := outer-draw.PanelInset-draw.PaneInset, 0
	for _, field := range m.fields {
		labels = max(labels, min(text.Width(draw.Words(p, field.Label)), widestLabel, width/3)+2)
	}
	var body []string
	if !m.about.IsZero() {
		body = append(t.Muted.Wrap(draw.Words(p, m.about), width), "")
	}
	first, last := 0, 0
	for i, field := range fields {
		ink, focused := t.Muted, field == m.at
		if focused {
			ink, first = t.Selected, len(body)
		}
		head := t.Cursor(focused, true) + t.Fit(ink.Paint(draw.Words(p, field.Label)), labels-2) + "  "
		if body = append(body, draw.Item(zoneField, i, draw.Hang(head, field.view(f, width-labels-2, focused)))...); focused {
			last = len(body) - 1
		}
	}
	foot := []string{"", m.buttons(f)}
	if !m.problem.IsZero() {
		problem := t.Block.Wrap(draw.Words(p, m.problem), width)
		foot = slices.Concat(problem[:min(len(problem), f.Height/3)], foot[1:])
	}
	room := max(min(len(body), f.Height-len(foot)-2), 1)
	switch m.at {
	case fields[0]:
		m.pane = draw.Pane{}
	case nil:
		first, last = len(body)-1, len(body)-1
	}
	m.pane.Reveal(first, last, room)
	panel := draw.Panel{Title: t.Strong.Paint(draw.Words(p, m.title)), Border: t.Accent}
	lines := t.Panel(panel, append(m.pane.View(t, body, width+draw.PaneInset, room), foot...), outer)
	return append(make([]string, max(f.Height-24, 0)/4), draw.Indent(text.Spaces((f.Width-outer)/2), lines)...)
}

func (m *Model) buttons(f tab.Frame) string {
	t := f.Theme
	save := t.Muted.Paint("[ ") + f.Printer.T("form.save") + t.Muted.Paint(" ]")
	if m.at == nil {
		save = t.Selected.With(t.Reverse).Paint("[" + t.Pointer + f.Printer.T("form.save") + " ]")
	}
	return "  " + draw.Zone(zoneButton, 0, save) + " " + draw.Zone(zoneButton, 1, t.Muted.Paint("[ "+f.Printer.T("form.cancel")+" ]"))
}

func (field *Field) view(f tab.Frame, width int, focused bool) []string {
	const textRows = 3
	t, p := f.Theme, f.Printer
	var lines []string
	switch {
	case field.Options == nil && !focused && field.Value() == "":
		lines = []string{t.Faint.Paint(t.Dot)}
	case field.Options == nil:
		lines = field.typed.View(t, width, textRows, focused)
	case !focused:
		lines = []string{t.Cut(draw.Words(p, field.Options[field.Chosen]), width)}
	default:
		lines = field.options(f, width)
	}
	if focused {
		lines = append(lines, t.Muted.Wrap(draw.Words(p, field.Hint), width)...)
	}
	return lines
}

// options draws the page of options that holds the chosen one. A long list has its filter above it.
func (field *Field) options(f tab.Frame, width int) []string {
	const page = 8
	t, found := f.Theme, field.matches()
	var items, head []string
	if len(field.Options) > page || field.Value() != "" {
		field.typed.Placeholder = f.Printer.T("form.filter")
		head = field.typed.View(t, width, 1, true)
	}
	start := max(slices.Index(found, field.Chosen), 0) / page * page
	for _, i := range found[start:min(start+page, len(found))] {
		item := t.Faint.Paint(t.Off) + " " + draw.Words(f.Printer, field.Options[i])
		if i == field.Chosen {
			item = t.Selected.Paint(t.On + " " + draw.Words(f.Printer, field.Options[i]))
		}
		items = append(items, draw.Zone(zoneOption, i, t.Cut(item, width)))
	}
	if len(found) == 0 {
		items = []string{t.Ask.Paint(f.Printer.T("form.no_match"))}
	} else if len(found) > page {
		items = append(items, t.Muted.Paint(t.Ellipsis))
	}
	return append(head, t.Flow(items, "  ", width)...)
}
