package draw

import (
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Marks are escape sequences that take no room, so they keep their place through any
// layout. Outside text cannot forge one, because its escape characters are made visible.
const (
	markStart, markEnd = "\x1b_", "\x1b\\"
	zoneStart          = markStart + "z"
	zoneEnd            = markStart + "/" + markEnd

	// Caret marks where the real cursor belongs.
	Caret = markStart + "c" + markEnd
)

// Point is a position in cells, from the top left.
type Point struct{ X, Y int }

// FindCaret returns the position of the first Caret in a view.
func FindCaret(view string) (Point, bool) {
	before, _, found := strings.Cut(view, Caret)
	if !found {
		return Point{}, false
	}
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return Point{X: text.Width(line), Y: strings.Count(before, "\n")}, true
}

// Zone marks part of one line as item row of the area id, for the mouse to find.
// The id is printable ASCII. Zones may nest.
func Zone(id string, row int, s string) string {
	return zoneStart + strconv.Itoa(row) + ":" + id + markEnd + s + zoneEnd
}

// Area marks each line of a block as that row of the area id.
func Area(id string, block []string) []string {
	marked := make([]string, len(block))
	for row, line := range block {
		marked[row] = Zone(id, row, line)
	}
	return marked
}

// Unmark removes the caret and the zones from a view.
func Unmark(view string) string { return unmark(view, false) }

// Unzone removes the zones from a view and keeps the caret.
func Unzone(view string) string { return unmark(view, true) }

func unmark(view string, keepCaret bool) string {
	var out strings.Builder
	out.Grow(len(view))
	for {
		before, rest, found := strings.Cut(view, markStart)
		out.WriteString(before)
		if !found {
			return out.String()
		}
		if keepCaret && strings.HasPrefix(view[len(before):], Caret) {
			out.WriteString(Caret)
		}
		_, view, _ = strings.Cut(rest, markEnd)
	}
}

// Mouse is a mouse event together with the zones under it.
type Mouse struct {
	tea.MouseMsg
	zones []spot
}

type spot struct {
	id string
	at Point
}

// Locate finds the zones of a marked view that an event falls in.
func Locate(view string, event tea.MouseMsg) Mouse {
	m := Mouse{MouseMsg: event}
	lines := strings.Split(view, "\n")
	if event.Y < 0 || event.Y >= len(lines) || event.X < 0 {
		return m
	}
	for line, x := lines[event.Y], 0; line != "" && x <= event.X; {
		size, cells := text.Next(line)
		if name, ok := strings.CutPrefix(line[:size], zoneStart); ok {
			number, id, _ := strings.Cut(strings.TrimSuffix(name, markEnd), ":")
			row, _ := strconv.Atoi(number) // Zone wrote it.
			m.zones = append(m.zones, spot{id, Point{X: event.X - x, Y: row}})
		} else if line[:size] == zoneEnd && len(m.zones) > 0 {
			m.zones = m.zones[:len(m.zones)-1]
		}
		line, x = line[size:], x+cells
	}
	return m
}

// Over returns where in the area id the event fell: Y is the zone's row, and X counts from its start.
func (m Mouse) Over(id string) (Point, bool) {
	for _, z := range m.zones {
		if z.id == id {
			return z.at, true
		}
	}
	return Point{}, false
}

// Clicked is Over for a press of the left button.
func (m Mouse) Clicked(id string) (Point, bool) {
	if m.Action != tea.MouseActionPress || m.Button != tea.MouseButtonLeft {
		return Point{}, false
	}
	return m.Over(id)
}

// Wheel returns -1 for a turn up, 1 for a turn down and 0 for any other event.
func (m Mouse) Wheel() int {
	switch m.Button {
	case tea.MouseButtonWheelUp:
		return -1
	case tea.MouseButtonWheelDown:
		return 1
	default:
		return 0
	}
}

// Within returns the event as a component drawn in the area id expects it.
func (m Mouse) Within(id string) (tea.MouseMsg, bool) {
	at, ok := m.Over(id)
	event := m.MouseMsg
	event.X, event.Y = at.X, at.Y
	return event, ok
}

// Extent returns the first and last lines of a block that hold item row of the area id.
func Extent(block []string, id string, row int) (first, last int) {
	mark, found := strings.TrimSuffix(Zone(id, row, ""), zoneEnd), false
	for i, line := range block {
		if strings.Contains(line, mark) {
			if !found {
				first, found = i, true
			}
			last = i
		}
	}
	return first, last
}
