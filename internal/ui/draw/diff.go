package draw

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Diff draws a unified diff without its file names. Long lines wrap, so nothing is hidden.
func (t *Theme) Diff(unified string, width int) []string {
	var lines []string
	_, hunks, _ := strings.Cut(unified, "\n@@")
	if hunks == "" {
		return nil
	}
	for line := range strings.Lines("@@" + hunks) {
		sign, rest := line[:1]+" ", CleanLines(strings.TrimRight(line[1:], "\r\n"))
		ink := t.Muted
		switch sign {
		case "+ ":
			ink = t.Proceed
		case "- ":
			ink = t.Block
		case "@ ":
			sign, rest = "", "@"+rest
		default:
			sign = "  "
		}
		for _, piece := range text.WrapCommand(rest, max(width-2, 1)) {
			lines = append(lines, ink.Paint(sign+piece))
		}
	}
	return lines
}
