package cards

import (
	"cmp"
	"context"
	"slices"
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
	guess    = "?"
)

// View draws the cards.
func (m Model) View() string { return draw.Unzone(draw.Join(m.lines())) }

// Selection returns the first and last lines of the view that the selected card takes.
func (m Model) Selection() (first, last int) { return draw.Extent(m.lines(), zoneCard, m.cursor) }

func (m Model) lines() []string {
	const leastForBoxes = 44
	if m.Rows = m.Rows || m.Width < leastForBoxes; m.Len() == 0 {
		return nil
	}
	t := draw.NewTheme(draw.Palette(m.Styles))
	var boxed []int
	var rows []string
	for i, card := range m.cards {
		if card.System || m.Rows {
			rows = append(rows, draw.Item(zoneCard, i, m.row(t, i))...)
		} else {
			boxed = append(boxed, i)
		}
	}
	return append(m.grid(t, boxed), rows...)
}

// face is what a card says, whatever its shape.
type face struct {
	name, value, note string
	// mark and ink say where the value came from. Only what the person said is ticked.
	mark string
	ink  draw.Ink
}

func (m Model) face(t *draw.Theme, card engine.Card) face {
	p := m.Printer
	f := face{value: draw.Words(p, card.Text), note: draw.Words(p, card.Note), mark: guess, ink: t.Ask}
	if card.Slot != 0 {
		f.name = p.T("role.name_" + engine.Key(card.Slot.String()))
	}
	if card.Text.Key == "role.card_level" { // An amount that is no money.
		f.name = p.T("role.name_level")
	}
	if !card.Shown.IsZero() {
		f.value = draw.Words(p, card.Shown)
	}
	switch {
	case card.System:
		f.mark, f.ink, f.note = t.Fixed, t.Muted, p.T("surface.tag_system")
	case card.Rejected:
		f.mark, f.ink, f.note = t.Cross, t.Block, p.T("surface.tag_rejected")
	case card.Slot != 0 && card.Value == "" && card.Shown.IsZero():
		if f.note = p.T("surface.tag_missing"); !m.Rows {
			f.value = t.Ellipsis // The question is asked once, over the reply line.
		}
	case !card.Was.IsZero():
		f.mark, f.ink, f.note = t.Changed, t.Accent, draw.Words(p, engine.Say("surface.tag_was").With("value", card.Was))
	case card.Basis == engine.BasisSaid:
		f.mark, f.ink, f.note = t.Check, t.Proceed, cmp.Or(f.note, p.T("surface.tag_said"))
	case card.Basis == engine.BasisKnown:
		f.mark, f.ink, f.note = t.Logo, t.Preview, cmp.Or(f.note, p.T("surface.tag_known"))
	default:
		f.note = cmp.Or(f.note, p.T("surface.tag_assumed"))
	}
	return f
}

// Face returns what the card at i says: the name of its role if it has one, its value, and where that came from.
func (m Model) Face(i int) (name, value, note string) {
	f := m.face(draw.Unstyled(), m.cards[i])
	return f.name, f.value, f.note
}

// row draws a card as a line, for where boxes would not fit.
func (m Model) row(t *draw.Theme, i int) []string {
	card, width, selected := m.cards[i], m.Width-gutter, m.focused && i == m.cursor
	f, ink, tagInk := m.face(t, card), t.Text, t.Muted
	if card.Rejected {
		ink = t.Muted.With(t.Strike)
	}
	if selected {
		ink, tagInk = ink.With(t.Selected), t.Selected
	}
	head := ""
	if !card.Shown.IsZero() {
		head = t.Muted.Paint(text.Pad(f.name, len("Amount "))) + " "
	}
	room := width - text.Width(head)
	block := draw.Hang(head, t.Tagged(ink, f.value, tagInk.Paint(t.Cut(f.note, room/2)), room))
	return draw.Hang(t.Cursor(selected, true)+f.ink.Paint(f.mark)+" ", append(block, m.opened(t, i, width)...))
}

// opened draws the field in which a card is being reworded, or why it cannot be.
func (m Model) opened(t *draw.Theme, i, width int) []string {
	switch {
	case m.editing && i == m.cursor:
		return draw.Hang(t.Selected.Paint(t.Prompt)+" ", m.field.View(t, width-2, editRows, m.focused))
	case m.refused && m.focused && i == m.cursor:
		return draw.Hang(t.Ask.Paint(t.LastBranch)+" ", t.Ask.Wrap(m.whyLocked(m.cards[i]), width-2))
	}
	return nil
}

// grid sets boxes side by side, as many to a row as fit, and widens them to fill it.
func (m Model) grid(t *draw.Theme, cards []int) (lines []string) {
	const indent, narrowest = 2, 14
	width := m.Width - indent
	natural := func(i int) int {
		f := m.face(t, m.cards[i])
		cells := text.Width(f.value)
		if cells > width/3-draw.PanelInset { // A long one takes a second line, or a third.
			cells = max(width/3-draw.PanelInset-1, cells/3+2)
		}
		return min(max(cells, text.Width(f.note)+2, text.Width(f.name)+4, narrowest-draw.PanelInset)+draw.PanelInset, width)
	}
	for len(cards) > 0 {
		widths, used := []int{natural(cards[0])}, natural(cards[0])
		for _, i := range cards[1:] {
			// One card left alone on the last row would look like an afterthought.
			if used+1+natural(i) > width || len(cards) == len(widths)+2 && len(widths) > 1 &&
				used+2+natural(i)+natural(cards[len(cards)-1]) > width {
				break
			}
			widths, used = append(widths, natural(i)), used+1+natural(i)
		}
		for n := 0; used < width && (len(widths) > 1 || lines != nil ||
			used < text.Width(m.face(t, m.cards[cards[0]]).value)+draw.PanelInset); n++ {
			widths[n%len(widths)]++
			used++
		}
		lines = append(lines, m.boxes(t, cards[:len(widths)], widths)...)
		if slices.Contains(cards[:len(widths)], m.cursor) {
			lines = append(lines, draw.Item(zoneCard, m.cursor, m.opened(t, m.cursor, width))...)
		}
		cards = cards[len(widths):]
	}
	return draw.Indent(text.Spaces(indent), lines)
}

func (m Model) boxes(t *draw.Theme, cards, widths []int) []string {
	height := 0
	for n, i := range cards {
		height = max(height, len(text.Wrap(m.face(t, m.cards[i]).value, widths[n]-draw.PanelInset)))
	}
	columns := make([]draw.Column, len(cards))
	for n, i := range cards {
		card, inner := m.cards[i], widths[n]-draw.PanelInset
		f, ink := m.face(t, card), t.Text
		name := cmp.Or(f.name, m.Printer.T("surface.packet_assumption"))
		panel := draw.Panel{Title: t.Muted.Paint(name), Border: t.Faint}
		switch {
		case card.Rejected:
			ink = t.Muted.With(t.Strike)
		case !card.Shown.IsZero():
			ink = t.Strong
		case card.Slot != 0 && card.Value == "":
			ink, panel.Border = t.Ask, t.Ask
		}
		if f.mark == t.Changed {
			panel.Border = t.Accent
		}
		if m.focused && i == m.cursor {
			panel.Title, panel.Border = t.Selected.Paint(t.Pointer+" "+name), t.Selected
		}
		body := append(t.Box(ink.Wrap(f.value, inner), inner, height), f.ink.Paint(f.mark)+" "+t.Muted.Paint(f.note))
		columns[n] = draw.Column{Lines: draw.Item(zoneCard, i, t.Panel(panel, body, widths[n])), Width: widths[n]}
	}
	return t.Columns(1, columns...)
}

func (m Model) whyLocked(card engine.Card) string {
	return cmp.Or(draw.Words(m.Printer, card.Locked), m.Printer.T("card.locked_fact"))
}

// Plain returns the cards as lines for a screen reader, numbered from first. With a first of zero they have no numbers.
func (m Model) Plain(first int) []string {
	lines := make([]string, m.Len())
	for i, card := range m.cards {
		key := engine.Key("surface.plain_option")
		if first == 0 {
			key = "surface.plain_item"
		}
		lines[i] = m.Printer.T(key, i18n.N(first+i),
			i18n.Arg("text", draw.Words(m.Printer, card.Text)), i18n.Arg("note", m.face(draw.Unstyled(), card).note))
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
