package draw

import (
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// Clean makes outside text fit to draw on one line.
func Clean(s string) string { return text.Widen(text.Safe(s)) }

// CleanLines is Clean for text whose line breaks are kept.
func CleanLines(s string) string { return text.Widen(text.SafeLines(s)) }

// Cut shortens a line to width cells, with a mark if anything was cut.
func (t *Theme) Cut(s string, width int) string { return text.Truncate(s, width, t.Ellipsis) }

// Fit cuts or pads a line to exactly width cells.
func (t *Theme) Fit(s string, width int) string {
	if cells := text.Width(s); cells <= width {
		return s + text.Spaces(width-cells)
	}
	return text.Pad(t.Cut(s, width), width)
}

// Spread puts left and right at the two ends of a line. Left gives way when they collide.
func (t *Theme) Spread(left, right string, width int) string {
	room := width - text.Width(right) - 1
	if right == "" || room < 1 {
		return t.Fit(left, width)
	}
	return t.Fit(left, room) + " " + right
}

// Box cuts or pads a block to exactly width by height.
func (t *Theme) Box(block []string, width, height int) []string {
	box := make([]string, max(height, 0))
	for i := range box {
		if i < len(block) {
			box[i] = t.Fit(block[i], width)
		} else {
			box[i] = text.Spaces(width)
		}
	}
	return box
}

// Column is a block and the width that it is given.
type Column struct {
	Lines []string
	Width int
}

// Columns sets blocks side by side, gap cells apart.
func (t *Theme) Columns(gap int, columns ...Column) []string {
	height := 0
	for _, c := range columns {
		height = max(height, len(c.Lines))
	}
	lines := make([]string, height)
	for n, c := range columns {
		for i, line := range t.Box(c.Lines, c.Width, height) {
			if n > 0 {
				lines[i] += text.Spaces(gap)
			}
			lines[i] += line
		}
	}
	return lines
}

// Hang puts head before a block's first line and indents the rest to match.
func Hang(head string, block []string) []string {
	indent := text.Spaces(text.Width(head))
	lines := make([]string, len(block))
	for i, line := range block {
		lines[i], head = head+line, indent
	}
	return lines
}

// Indent puts prefix before every line of a block.
func Indent(prefix string, block []string) []string {
	lines := make([]string, len(block))
	for i, line := range block {
		lines[i] = prefix + line
	}
	return lines
}

// Stack joins the blocks that are not empty, with a blank line between each.
func Stack(blocks ...[]string) []string {
	var lines []string
	for _, block := range blocks {
		if len(lines) > 0 && len(block) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return lines
}

// Repeat is strings.Repeat for a count that may be negative in a tiny window.
func Repeat(s string, n int) string { return strings.Repeat(s, max(n, 0)) }

// Cursor returns the two cells that start a row of a list.
func (t *Theme) Cursor(selected, focused bool) string {
	switch {
	case selected && focused:
		return t.Selected.Paint(t.Pointer) + " "
	case selected:
		return t.Muted.Paint(t.Pointer) + " "
	}
	return "  "
}

// Separator returns the dot that stands between items on a line.
func (t *Theme) Separator() string { return t.Muted.Paint(" " + t.Dot + " ") }

// Tagged wraps prose and sets a styled tag at the right end of its first line.
func (t *Theme) Tagged(ink Ink, prose, tag string, width int) []string {
	if tag == "" {
		return ink.Wrap(prose, width)
	}
	room := max(width-text.Width(tag)-2, 1)
	lines := ink.Wrap(prose, room)
	lines[0] = text.Pad(lines[0], room) + "  " + tag
	return lines
}

// Bullets wraps each item behind a dot.
func (t *Theme) Bullets(ink Ink, items []string, width int) []string {
	var lines []string
	for _, item := range items {
		lines = append(lines, Hang(t.Muted.Paint(t.Dot)+" ", ink.Wrap(item, width-2))...)
	}
	return lines
}

// Item marks every line of a block as item row of the area id.
func Item(id string, row int, block []string) []string {
	lines := make([]string, len(block))
	for i, line := range block {
		lines[i] = Zone(id, row, line)
	}
	return lines
}

// Join makes a block into a view.
func Join(block []string) string { return strings.Join(block, "\n") }

// Split makes a view into a block.
func Split(view string) []string {
	if view == "" {
		return nil
	}
	return strings.Split(view, "\n")
}

// TooSmall asks for a window of the least size, within the one that there is.
func (t *Theme) TooSmall(p i18n.Printer, leastWidth, leastHeight, width, height int) []string {
	size := strconv.Itoa(leastWidth) + "x" + strconv.Itoa(leastHeight)
	plea := t.Text.Wrap(p.T("screen.too_small", i18n.Arg("size", size)), width)
	return t.Box(plea, width, min(len(plea), height))
}
