package preview

import (
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

const (
	zoneRow, zoneMore = "row", "more"
	gutter            = 2 // For the cursor.
	editRows          = 6
)

// View draws the preview.
func (m Model) View() string { return draw.Unzone(draw.Join(m.lines())) }

// Selection returns the first and last lines of the view that the selected row takes.
func (m Model) Selection() (first, last int) { return draw.Extent(m.lines(), zoneRow, m.cursor) }

// Shortened reports whether part of the operation is out of sight.
func (m Model) Shortened() bool { return m.shortens(len(m.operationLines())) }

func (m Model) shortens(rows int) bool { return !m.expanded && rows > m.OperationRows+1 }

func (m Model) lines() []string {
	t := draw.NewTheme(draw.Palette(m.Styles))
	lines := draw.Item(zoneRow, 0, draw.Hang(m.pointer(t, 0), m.reading(t)))
	if !m.HideFacts {
		lines = append(lines, draw.Indent("  ", m.factLines(t))...)
	}
	if m.Len() > 1 {
		lines = append(lines, "", "  "+t.Muted.Paint(m.heading()))
	}
	for row := 1; row < m.Len(); row++ {
		other := m.action.Alternatives[row-1]
		block := t.Tagged(m.ink(t, row, t.Text), draw.Words(m.Printer, other.Summary), t.Muted.Paint(m.note(other)),
			m.Width-gutter-2)
		mark := t.Muted.Paint(t.Off)
		if m.action.Choosing() {
			mark = t.Accent.Paint(strconv.Itoa(row))
		}
		lines = append(lines, draw.Item(zoneRow, row, draw.Hang(m.pointer(t, row)+mark+" ", block))...)
	}
	return lines
}

func (m Model) heading() string {
	if m.action.Choosing() {
		return m.Printer.T("surface.candidates")
	}
	return m.Printer.T("surface.alternatives")
}

// note says how likely an alternative is, or else what tells one candidate from the next, such as "colleague".
func (m Model) note(other engine.Alternative) string {
	if m.action.Choosing() && other.Action != nil {
		for _, card := range other.Action.Assumptions {
			if card.Slot == engine.SlotRecipient && !card.Note.IsZero() {
				return draw.Words(m.Printer, card.Note)
			}
		}
	}
	return draw.Percent(other.Confidence)
}

func (m Model) pointer(t *draw.Theme, row int) string {
	return t.Cursor(m.focused && !m.ReadOnly && m.cursor == row, true)
}

func (m Model) ink(t *draw.Theme, row int, usual draw.Ink) draw.Ink {
	if m.focused && m.cursor == row {
		return t.Selected
	}
	return usual
}

func (m Model) reading(t *draw.Theme) []string {
	width, tag := m.Width-gutter, ""
	if !m.ReadOnly {
		tag = m.ink(t, 0, t.Muted).Paint(m.Printer.T("surface.tag_edit"))
	}
	var summary []string
	if m.action.Operation != "" || !m.editing {
		summary = t.Tagged(t.Strong, m.title(), tag, width)
	}
	if m.refused {
		summary = append(summary, t.Ask.Wrap(m.Printer.T("surface.too_long", i18n.N(draw.FieldLimit>>10)), width)...)
	}
	if m.editing {
		return append(summary, draw.Hang(t.Selected.Paint(t.Prompt)+" ", m.field.View(t, width-2, editRows, m.focused))...)
	}
	return append(summary, draw.Indent(t.Accent.Paint(t.Quote)+" ", m.operation(t))...)
}

// title is the summary. While the person is choosing between matches, it keeps their own word, and favours neither.
func (m Model) title() string {
	a := m.action
	for _, card := range a.Assumptions {
		if a.Choosing() && card.Basis == engine.BasisAssumed && (card.Value != "" && card.Slot != engine.SlotTime || card.Resolved == "" &&
			card.Slot == engine.SlotPlace) {
			if card.Value == "" {
				return draw.Words(m.Printer, a.Summary.With(card.Slot.String(), engine.Say("role.somewhere")))
			}
			return draw.Words(m.Printer, a.Summary.With(card.Slot.String(), engine.Verbatim(card.Value)))
		}
	}
	return draw.Title(m.Printer, a)
}

func (m Model) operationLines() []string {
	if m.action.Operation == "" {
		return nil
	}
	const widthsKept = 4
	if _, ok := m.wrapped[m.Width]; !ok {
		if len(m.wrapped) == widthsKept {
			clear(m.wrapped)
		}
		m.wrapped[m.Width] = text.WrapCommand(draw.CleanLines(m.action.Operation), m.Width-gutter-2)
	}
	return m.wrapped[m.Width]
}

// operation draws the exact text, with this action's own step of it underlined.
func (m Model) operation(t *draw.Theme) []string {
	lines := m.operationLines()
	var more []string
	if m.shortens(len(lines)) {
		note := m.Printer.T("surface.more_lines", i18n.N(len(lines)-m.OperationRows), i18n.Arg("key", m.KeyMap.Expand.Help().Key))
		more = draw.Item(zoneMore, 0, t.Ask.Wrap(t.Ellipsis+" "+note, m.Width-gutter-2))
		lines = lines[:m.OperationRows]
	}
	lines = slices.Clone(lines)
	if step := draw.Clean(m.action.Step); step != "" && m.action.Step != m.action.Operation {
		if i := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, step) }); i >= 0 {
			lines[i] = strings.Replace(lines[i], step, t.Underline.Paint(step), 1)
		}
	}
	return append(lines, more...)
}

func (m Model) factLines(t *draw.Theme) []string {
	items := []string{t.Sureness(m.Printer, m.verdict)}
	for _, fact := range draw.Facts(m.Printer, m.action) {
		items = append(items, t.Muted.Wrap(fact, m.Width-gutter)...)
	}
	return t.Flow(items, t.Separator(), m.Width-gutter)
}
