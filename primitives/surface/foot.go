package surface

import (
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// foot draws the question itself and the ways to answer it.
func (m Model) foot(t *draw.Theme, width int) []string {
	var lines []string
	inner := width - len(margin)
	switch {
	case m.passphrase != nil:
		lines = draw.Indent(margin, t.Strong.Wrap(m.passphrasePrompt(), inner))
		lines = append(lines, m.line(t, *m.passphrase, inner, m.focused)...)
	case m.asking():
		field := m.reply.field
		field.Placeholder = m.Printer.T(m.replyHint())
		lines = append(draw.Indent(margin, m.answers(t, inner)), m.line(t, field, inner, m.focused && m.part == inReply)...)
	}
	if !m.notice.IsZero() {
		lines = append(lines, draw.Indent(margin, t.Ask.Wrap(draw.Words(m.Printer, m.notice), inner))...)
	}
	if len(lines) == 0 {
		return nil
	}
	return append([]string{t.Faint.Paint(strings.Repeat(t.Horizontal, width))}, lines...)
}

func (Model) line(t *draw.Theme, field draw.Field, width int, active bool) []string {
	const rows = 2
	ink := t.Muted
	if active {
		ink = t.Selected
	}
	return draw.Hang(ink.Paint(t.Prompt)+" ", field.View(t, width, rows, active))
}

// answers sets the buttons beside the question if they fit, and under it if not.
func (m Model) answers(t *draw.Theme, width int) []string {
	var buttons []string
	for i, b := range m.buttons() {
		drawn := t.Muted.Paint("[ ") + m.Printer.T(b.label) + t.Muted.Paint(" ]")
		if m.focused && m.part == inButtons && i == m.selectedButton() {
			drawn = t.Selected.With(t.Reverse).Paint("[" + t.Pointer + m.Printer.T(b.label) + " ]")
		}
		buttons = append(buttons, draw.Zone(zoneButton, i, drawn))
	}
	ink, _ := m.tone(t)
	question, row := t.Strong.With(ink).Wrap(m.questionLine(), width), t.Flow(buttons, " ", width)
	if len(question) == 1 && len(row) == 1 && text.Width(question[0])+text.Width(row[0]) < width {
		return []string{t.Spread(question[0], row[0], width)}
	}
	return append(question, row...)
}

// replyHint says what the reply line takes.
func (m Model) replyHint() engine.Key {
	switch q := m.question; {
	case m.standing != 0:
		return "surface.hint_standing"
	case m.choosing():
		return "surface.hint_priority"
	case m.picking():
		return "surface.hint_pick"
	case m.wantsValue() && !q.Action.Unread:
		return "surface.hint_value"
	case q.Unread:
		return "surface.hint_unread"
	case q.Deliberate && q.Approver == "":
		return "surface.hint_deliberate"
	case m.corrects():
		return "surface.hint_correct"
	}
	return "surface.hint_reason"
}

func (m Model) passphrasePrompt() string {
	return m.Printer.T("surface.passphrase", i18n.Arg("name", m.question.Approver))
}
