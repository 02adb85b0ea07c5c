package draw

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/bubbles/cursor"
	"github.com/charmbracelet/bubbles/textinput"
	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Stand-ins from the private use area for what textinput would turn into spaces.
const keptNewline, keptTab = "\U0010FF0A", "\U0010FF09"

// FieldLimit is the most bytes that a field can edit without lagging behind the keys.
const FieldLimit = 16 << 10

// Span is a range of bytes in a field's value, and the ink that it is drawn in.
type Span struct {
	Start, End int
	Ink        Ink
}

// Field is an editable text. textinput does the editing, but the drawing is done here,
// because textinput overflows its width around wide characters.
type Field struct {
	// Placeholder is shown while the field is empty.
	Placeholder string
	// Masked hides what is typed.
	Masked bool
	// Selected means that the next character typed replaces the whole text.
	Selected bool
	// Highlights are drawn in their own ink.
	Highlights []Span

	input textinput.Model
}

// NewField returns a field holding value, with the caret at its end.
func NewField(value string) Field {
	f := Field{input: textinput.New()}
	f.input.Cursor.SetMode(cursor.CursorHide)
	f.input.KeyMap.Paste.SetEnabled(false) // It would run a clipboard program.
	f.input.Focus()
	f.SetValue(value)
	return f
}

// SetValue replaces the text and moves the caret to its end. Line breaks and tabs
// survive editing, since in a command they carry meaning.
func (f *Field) SetValue(value string) {
	f.input.SetValue(strings.ReplaceAll(strings.ReplaceAll(value, "\n", keptNewline), "\t", keptTab))
	f.input.CursorEnd()
}

// Value returns the text.
func (f Field) Value() string { return restore(f.input.Value()) }

func restore(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(s, keptNewline, "\n"), keptTab, "\t")
}

// Update applies an editing key, typed text or a paste.
func (f Field) Update(msg tea.KeyMsg) Field {
	if f.Selected && len(msg.Runes) > 0 && !msg.Alt {
		f.SetValue("")
	}
	f.Selected = false
	// textinput edits in place; this copy keeps earlier values of the field intact.
	f.input.SetValue(f.input.Value())
	// As a paste, a word such as "left" cannot be taken for the key of that name.
	msg.Paste = msg.Paste || msg.Type == tea.KeyRunes && !msg.Alt
	f.input, _ = f.input.Update(msg)
	return f
}

// cell is one character as drawn.
type cell struct {
	shown string
	width int
	ink   Ink
}

// View draws the text on at most rows lines of width cells, keeping the caret in sight.
func (f Field) View(t *Theme, width, rows int, focused bool) []string {
	cells, caret := f.cells(t)
	if len(cells) == 1 && f.Placeholder != "" {
		return []string{f.placeholder(t, width, focused)}
	}
	room := max(width-text.Width(t.Ellipsis), 1) // The rest is for a mark that there is more.
	starts := rowStarts(cells, room)
	last := 0
	for last+1 < len(starts) && starts[last+1] <= caret {
		last++
	}
	first := max(last-max(rows, 1)+1, 0)
	last = min(first+max(rows, 1), len(starts)) - 1
	ink := t.Text
	if !focused {
		caret = -1
	} else if f.Selected {
		ink = t.Muted
	}
	starts = append(starts, len(cells))
	var lines []string
	for row := first; row <= last; row++ {
		line := t.cellLine(cells[starts[row]:starts[row+1]], caret-starts[row], ink)
		if row == first && first > 0 || row == last && last+2 < len(starts) {
			line = text.Pad(line, room) + t.Muted.Paint(t.Ellipsis)
		}
		lines = append(lines, line)
	}
	return lines
}

func (f Field) placeholder(t *Theme, width int, focused bool) string {
	hint := t.Muted.Paint(f.Placeholder)
	switch {
	case !focused:
	case t.Palette.RealCursor:
		hint = Caret + hint
	default:
		hint = t.Reverse.Paint(" ") + hint
	}
	return t.Cut(hint, width)
}

// cells returns the characters, with a last one for the caret to rest on, and the caret's index.
func (f Field) cells(t *Theme) (cells []cell, caret int) {
	value := f.Value()
	for at, runes := 0, 0; at < len(value); {
		size, _ := text.Next(value[at:])
		character := value[at : at+size]
		shown := Clean(character)
		if f.Masked {
			shown = t.Mask
		}
		cells = append(cells, cell{shown, text.Width(shown), f.inkAt(at)})
		if runes < f.input.Position() {
			caret = len(cells)
		}
		at, runes = at+size, runes+utf8.RuneCountInString(character)
	}
	return append(cells, cell{shown: " ", width: 1}), caret
}

func (f Field) inkAt(at int) Ink {
	for _, s := range f.Highlights {
		if at >= s.Start && at < s.End {
			return s.Ink
		}
	}
	return Ink{}
}

// rowStarts returns the first cell of each row, breaking after a space where one is near.
func rowStarts(cells []cell, width int) []int {
	const longestWord = 16
	starts, used, word, wordWidth := []int{0}, 0, 0, 0
	for i, c := range cells {
		if used > 0 && used+c.width > width {
			if word <= starts[len(starts)-1] || wordWidth > longestWord || wordWidth+c.width > width {
				word, wordWidth = i, 0
			}
			starts, used = append(starts, word), wordWidth
		}
		used, wordWidth = used+c.width, wordWidth+c.width
		if c.shown == " " {
			word, wordWidth = i+1, 0
		}
	}
	return starts
}

func (t *Theme) cellLine(cells []cell, caret int, usual Ink) string {
	var line strings.Builder
	for i, c := range cells {
		ink := cmp.Or(c.ink, usual)
		if i == caret && t.Palette.RealCursor {
			line.WriteString(Caret)
		} else if i == caret {
			ink = t.Reverse
		}
		line.WriteString(ink.Paint(c.shown))
	}
	return line.String()
}
