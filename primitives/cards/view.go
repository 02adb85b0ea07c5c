package cards

import (
	"cmp"
	"context"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
)

const (
	zoneCard = "card"
	gutter   = 4 // For the cursor and the card's mark.
	editRows = 4
)

// View draws the cards.
func (m Model) View() string { return draw.Unzone(draw.Join(m.lines())) }

// Selection returns the first and last lines of the view that the selected card takes.
func (m Model) Selection() (first, last int) { return draw.Extent(m.lines(), zoneCard, m.cursor) }

func (m Model) lines() []string {
	if m.Len() == 0 {
		return nil
	}
	t := draw.NewTheme(draw.Palette(m.Styles))
	var lines []string
	for i := range m.cards {
		lines = append(lines, draw.Item(zoneCard, i, m.card(t, i))...)
	}
	return lines
}

func (m Model) card(t *draw.Theme, i int) []string {
	card, width, selected := m.cards[i], m.Width-gutter, m.focused && i == m.cursor
	mark, ink, tagInk := t.Proceed.Paint(t.Check), t.Text, t.Muted
	switch {
	case card.System:
		mark = t.Muted.Paint(t.Fixed)
	case card.Rejected:
		mark, ink = t.Block.Paint(t.Cross), t.Muted.With(t.Strike)
	}
	if selected {
		ink, tagInk = ink.With(t.Selected), t.Selected
	}
	block := t.Tagged(ink, draw.Words(m.Printer, card.Text), tagInk.Paint(m.tag(card)), width)
	switch {
	case m.editing && i == m.cursor:
		block = append(block, draw.Hang(t.Selected.Paint(t.Prompt)+" ", m.field.View(t, width-2, editRows, m.focused))...)
	case m.refused && selected:
		block = append(block, draw.Hang(t.Ask.Paint(t.LastBranch)+" ", t.Ask.Wrap(m.whyLocked(card), width-2))...)
	}
	return draw.Hang(t.Cursor(selected, true)+mark+" ", block)
}

func (m Model) tag(card engine.Card) string {
	switch {
	case card.System:
		return m.Printer.T("surface.tag_system")
	case card.Rejected:
		return m.Printer.T("surface.tag_rejected")
	}
	return m.Printer.T("surface.tag_edit")
}

func (m Model) whyLocked(card engine.Card) string {
	return cmp.Or(draw.Words(m.Printer, card.Locked), m.Printer.T("card.locked_fact"))
}

// Plain returns the cards as lines for a screen reader, numbered from first.
func (m Model) Plain(first int) []string {
	lines := make([]string, m.Len())
	for i, card := range m.cards {
		lines[i] = m.Printer.T("surface.plain_option", i18n.N(first+i),
			i18n.Arg("text", draw.Words(m.Printer, card.Text)), i18n.Arg("note", m.tag(card)))
	}
	return lines
}

// Prompt asks at a console whether to keep, reword or reject one card.
// It reports false if the person changed nothing.
func (m Model) Prompt(ctx context.Context, c primitives.Console, card int) (engine.Answer, bool, error) {
	if card < 0 || card >= m.Len() {
		return engine.Answer{}, false, nil
	}
	if m.cards[card].System {
		return engine.Answer{}, false, c.Say(m.whyLocked(m.cards[card]))
	}
	line, err := c.AskText(ctx, m.Printer.T("surface.plain_card"))
	switch words := strings.TrimSpace(line); {
	case err != nil, words == "", words == m.editable(card):
		return engine.Answer{}, false, err
	case text.Fold(words) == "x":
		return engine.Answer{Kind: engine.AnswerReject, Index: card}, true, nil
	default:
		return engine.Answer{Kind: engine.AnswerReword, Index: card, Text: words}, true, nil
	}
}
