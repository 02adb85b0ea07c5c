package decisionmap

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// spot is one cell of the screen. The second cell of a wide character has no glyph.
type spot struct {
	glyph     string
	fill, pen draw.Ink
}

// canvas is lines that are written over one another: colour first, then lines, marks and names.
type canvas [][]spot

func newCanvas(width, height int) canvas {
	c := make(canvas, height)
	for y := range c {
		c[y] = make([]spot, width)
	}
	return c
}

// fill colours the cells from x up to end on a line, and blanks them.
func (c canvas) fill(x, end, y int, fill draw.Ink) {
	for ; x < end; x++ {
		c[y][x] = spot{glyph: " ", fill: fill}
	}
}

// free reports whether so many cells from x are on the canvas and not written on.
func (c canvas) free(x, y, cells int) bool {
	if x < 0 || x+cells > len(c[y]) {
		return false
	}
	for _, s := range c[y][x : x+cells] {
		if s.glyph != " " || s.pen != (draw.Ink{}) {
			return false
		}
	}
	return true
}

// write puts words over whatever is there, keeping the fill, as far as the edge.
func (c canvas) write(x, y int, words string, pen draw.Ink) {
	line := c[y]
	for glyph := ""; words != ""; {
		glyph, words, _, _ = uniseg.FirstGraphemeClusterInString(words, -1)
		end := x + text.Width(glyph)
		if x < 0 || end > len(line) {
			return
		}
		// Half of a wide character cannot stay.
		if x < end && line[x].glyph == "" {
			line[x-1].glyph = " "
		}
		if end < len(line) && line[end].glyph == "" {
			line[end].glyph = " "
		}
		for ; x < end; x++ {
			line[x].glyph, line[x].pen, glyph = glyph, pen, ""
		}
	}
}

// lines paints each run of like cells at once.
func (c canvas) lines() []string {
	lines := make([]string, len(c))
	for y, spots := range c {
		var line, run strings.Builder
		for x, s := range spots {
			run.WriteString(s.glyph)
			if next := x + 1; next == len(spots) || spots[next].fill != s.fill || spots[next].pen != s.pen {
				line.WriteString(s.fill.With(s.pen).Paint(run.String()))
				run.Reset()
			}
		}
		lines[y] = line.String()
	}
	return lines
}
