package term

import (
	"fmt"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// A placement rides at the end of a frame and says where the cursor belongs. Being part
// of the frame, it cannot get out of step with it, and moving the caret alone repaints.
const placementStart, placementEnd = "\x1b_at:", "\x1b\\"

// withPlacement replaces a view's marks with its placement.
func withPlacement(view string, height int) string {
	placement := ""
	if caret, ok := draw.FindCaret(view); ok {
		if up := strings.Count(view, "\n") - caret.Y; up < height {
			placement = fmt.Sprint(up, caret.X)
		}
	}
	return draw.Unmark(view) + placementStart + placement + placementEnd
}

// output moves the real cursor to the caret after each frame, and back to the start of
// the last line, where Bubble Tea expects it, before anything else is written.
// It embeds the file because Bubble Tea needs Fd to learn the size.
type output struct {
	*os.File
	up, right int
	wanted    bool // The frame has a caret.
	placed    bool // The cursor is there now.
}

// Write receives frames. One without a placement has the same last line as the one before.
func (o *output) Write(frame []byte) (int, error) {
	back, s := o.leave(), string(frame)
	if before, rest, found := strings.Cut(s, placementStart); found {
		placement, after, _ := strings.Cut(rest, placementEnd)
		_, err := fmt.Sscan(placement, &o.up, &o.right)
		o.wanted, s = err == nil, before+after
	}
	if _, err := o.File.WriteString(back + s + o.place()); err != nil {
		return 0, err
	}
	return len(frame), nil
}

// WriteString receives everything that is not a frame. Apart from a window title, that
// is a change of mode or the shutdown, and the cursor stays where Bubble Tea leaves it.
func (o *output) WriteString(s string) (int, error) {
	o.wanted = o.wanted && strings.HasPrefix(s, "\x1b]")
	if _, err := o.File.WriteString(o.leave() + s + o.place()); err != nil {
		return 0, err
	}
	return len(s), nil
}

func (o *output) place() string {
	if !o.wanted {
		return ""
	}
	o.placed = true
	return move(ansi.CursorUp, o.up) + move(ansi.CursorForward, o.right) + ansi.ShowCursor
}

func (o *output) leave() string {
	if !o.placed {
		return ""
	}
	o.placed = false
	return ansi.HideCursor + move(ansi.CursorDown, o.up) + "\r"
}

// move leaves out a move by zero, which terminals take as a move by one.
func move(sequence func(int) string, cells int) string {
	if cells == 0 {
		return ""
	}
	return sequence(cells)
}
