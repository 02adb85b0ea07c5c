package preview

import (
	"context"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

// Plain returns the preview as lines for a screen reader, with the whole operation.
// The alternatives are numbered from first.
func (m Model) Plain(first int) []string {
	p := m.Printer
	lines := []string{m.title()}
	if m.action.Operation != "" {
		lines = append(lines, p.T("surface.plain_operation"))
		lines = append(lines, draw.Indent("    ", draw.Split(draw.CleanLines(m.action.Operation)))...)
	}
	if !m.HideFacts {
		facts := append([]string{draw.Sure(p, m.verdict)}, draw.Facts(p, m.action)...)
		lines = append(lines, strings.Join(facts, p.T("name.list_separator")))
	}
	if m.Len() > 1 {
		lines = append(lines, m.heading())
	}
	for i, other := range m.action.Alternatives[:m.Len()-1] {
		lines = append(lines, p.T("surface.plain_option", i18n.N(first+i),
			i18n.Arg("text", draw.Words(p, other.Summary)), i18n.Arg("note", m.note(other))))
	}
	return lines
}

// Prompt acts on a row at a console: it asks for the new reading, or picks an alternative.
// It reports false if the person changed nothing.
func (m Model) Prompt(ctx context.Context, c primitives.Console, row int) (engine.Answer, bool, error) {
	if row != 0 {
		return engine.Answer{Kind: engine.AnswerSwap, Index: row - 1}, row > 0 && row < m.Len(), nil
	}
	prompt := m.Printer.T("surface.plain_edit")
	if m.action.Operation != "" {
		prompt = m.Printer.T("surface.plain_edit_operation")
	}
	line, err := c.AskText(ctx, prompt)
	words := strings.TrimSpace(line)
	return engine.Answer{Kind: engine.AnswerEdit, Text: words}, err == nil && words != "" && words != m.editable(), err
}
