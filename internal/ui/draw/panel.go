package draw

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Heading draws a section's title, a rule, and a note (already styled) at the right end.
// The focused section has a heavy rule, so that colour is not the only sign.
func (t *Theme) Heading(title, note string, width int, focused bool) string {
	ink, rule, stroke := t.Strong, t.Faint, t.Horizontal
	if focused {
		ink, rule, stroke = t.Selected, t.Accent, t.Heavy
	}
	return t.Ruled(ink.Paint(title), note, width, rule, stroke)
}

// Ruled joins a styled title and note with a rule. The note goes first when room is short.
func (t *Theme) Ruled(title, note string, width int, ink Ink, stroke string) string {
	if title != "" {
		title += " "
	}
	if note != "" {
		note = " " + note
	}
	room := width - text.Width(title)
	if room <= text.Width(note) {
		note = ""
	}
	if room < 0 {
		return t.Fit(strings.TrimSuffix(title, " "), width)
	}
	return title + ink.Paint(Repeat(stroke, room-text.Width(note))) + note
}

// Panel is a rounded border. Its texts are already styled.
type Panel struct {
	Title, Note string // At the left and right of the top edge.
	Footer      string // At the right of the bottom edge.
	Border      Ink
}

// PanelInset is the width that a panel's border and padding take.
const PanelInset = 4

// Panel draws body, which should be width-PanelInset wide, inside a border.
func (t *Theme) Panel(p Panel, body []string, width int) []string {
	inner := max(width-PanelInset, 0)
	side := p.Border.Paint(t.Vertical)
	lines := make([]string, 0, len(body)+2)
	lines = append(lines, t.edge(p.Border, t.TopLeft, p.Title, p.Note, t.TopRight, inner))
	for _, line := range body {
		lines = append(lines, side+" "+t.Fit(line, inner)+" "+side)
	}
	return append(lines, t.edge(p.Border, t.BottomLeft, "", p.Footer, t.BottomRight, inner))
}

func (t *Theme) edge(ink Ink, left, title, note, right string, inner int) string {
	afterLeft, beforeRight := t.Horizontal, t.Horizontal
	if title != "" {
		afterLeft = " "
	}
	if text.Width(title)+text.Width(note)+2 >= inner {
		note = ""
	}
	if note != "" {
		beforeRight = " "
	}
	return ink.Paint(left+afterLeft) + t.Ruled(title, note, inner, ink, t.Horizontal) + ink.Paint(beforeRight+right)
}

// Meter draws part out of whole as a bar of width cells.
func (t *Theme) Meter(part, whole, width int, ink Ink) string {
	filled := 0
	if whole > 0 {
		filled = min(max(part*width/whole, 0), width)
	}
	return ink.Paint(Repeat(t.Full, filled)) + t.Faint.Paint(Repeat(t.Empty, width-filled))
}

// Pane is the scroll position of a block that may be taller than its room.
// The zero Pane shows the top.
type Pane struct{ top int }

// Top returns the first line shown of total lines in a room of height.
func (p Pane) Top(total, height int) int { return max(min(p.top, total-height), 0) }

// Scroll moves by lines, staying within the block.
func (p *Pane) Scroll(by, total, height int) {
	p.top = p.Top(total, height) + by
	p.top = p.Top(total, height)
}

// Reveal scrolls as little as shows the lines from first to last, or at least first.
func (p *Pane) Reveal(first, last, height int) {
	p.top = max(min(max(p.top, last-height+1), first), 0)
}

// PaneInset is the width that a pane's scroll bar takes.
const PaneInset = 2

// View draws exactly width by height of block, with a scroll bar if there is more.
// A block that may overflow should be width-PaneInset wide.
func (p Pane) View(t *Theme, block []string, width, height int) []string {
	if len(block) <= height || height <= 0 {
		return t.Box(block, width, height)
	}
	top := p.Top(len(block), height)
	lines := t.Box(block[top:], width-PaneInset, height)
	size := max(height*height/len(block), 1)
	start := top * (height - size) / (len(block) - height)
	for i := range lines {
		if i >= start && i < start+size {
			lines[i] += " " + t.Muted.Paint(t.Thumb)
		} else {
			lines[i] += " " + t.Faint.Paint(t.Vertical)
		}
	}
	return lines
}
