package draw

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/help"
	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"
	"golang.org/x/text/width"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Pressed reports whether msg is a press of one of the bindings. Unlike key.Matches it
// takes a full-width ｙ for y, and never takes a paste, or the word "up", for a key.
func Pressed(msg tea.KeyMsg, bindings ...key.Binding) bool {
	if msg.Paste {
		return false
	}
	if msg.Type == tea.KeyCtrlJ {
		msg.Type = tea.KeyEnter // An Enter typed before the terminal was in raw mode.
	}
	if msg.Type == tea.KeyRunes {
		if len(msg.Runes) != 1 {
			return false
		}
		if narrow := width.LookupRune(msg.Runes[0]); narrow.Kind() == width.EastAsianFullwidth {
			msg.Runes = []rune{narrow.Narrow()}
		}
	}
	return key.Matches(msg, bindings...)
}

// Bind returns a binding whose help shows label for the keys, and what they do.
func Bind(label, does string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, does))
}

// Keys is Bind for a binding that needs no help.
func Keys(keys ...string) key.Binding { return key.NewBinding(key.WithKeys(keys...)) }

// KeyLabel returns a binding's label, with its arrows spelt for the theme.
func (t *Theme) KeyLabel(b key.Binding) string {
	label := b.Help().Key
	if !t.Palette.ASCII {
		return label
	}
	return strings.NewReplacer("↑↓", "up/down", "←→", "left/right", "↑", "up", "↓", "down", "←", "left", "→", "right").Replace(label)
}

// Help draws bindings on one line, leaving out those at the end that do not fit.
func (t *Theme) Help(bindings []key.Binding, width int) string {
	view := help.Model{ShortSeparator: t.Separator()}
	view.Styles.ShortKey, view.Styles.ShortDesc = t.Palette.Accent, t.Palette.Muted
	var shown []key.Binding
	for _, b := range bindings {
		if b.Enabled() && b.Help().Key != "" {
			b.SetHelp(t.KeyLabel(b), b.Help().Desc)
			shown = append(shown, b)
		}
	}
	// Given a width, the bubble overflows it when the items all but fill it.
	line := view.ShortHelpView(shown)
	for ; len(shown) > 1 && text.Width(line) > width; line = view.ShortHelpView(shown) {
		shown = shown[:len(shown)-1]
	}
	return t.Cut(line, width)
}

// Flow lays items out left to right, starting a new line when the next would not fit.
func (t *Theme) Flow(items []string, separator string, width int) []string {
	var lines []string
	used, gap := 0, text.Width(separator)
	for _, item := range items {
		cells := text.Width(item)
		if len(lines) == 0 || used+gap+cells > width {
			lines, used = append(lines, t.Cut(item, width)), cells
			continue
		}
		lines[len(lines)-1] += separator + item
		used += gap + cells
	}
	return lines
}

// Described returns a copy of a binding whose help says what it does.
func Described(b key.Binding, does string) key.Binding {
	b.SetHelp(b.Help().Key, does)
	return b
}

// Digit returns the number of a key from 1 to 9, or 0 for any other key.
func Digit(msg tea.KeyMsg) int {
	for n := 1; n <= 9; n++ {
		if Pressed(msg, Keys(strconv.Itoa(n))) {
			return n
		}
	}
	return 0
}

// Send returns a command that delivers msg.
func Send(msg tea.Msg) tea.Cmd { return func() tea.Msg { return msg } }

// Travel returns how many rows a key moves by in a list of total rows, page of them in
// sight: negative for up, and 0 for a key that is not an arrow, a page key, home or end.
func Travel(msg tea.KeyMsg, page, total int) int {
	switch msg.Type {
	case tea.KeyUp:
		return -1
	case tea.KeyDown:
		return 1
	case tea.KeyPgUp:
		return -max(page-1, 1)
	case tea.KeyPgDown:
		return max(page-1, 1)
	case tea.KeyHome:
		return -total
	case tea.KeyEnd:
		return total
	default:
		return 0
	}
}

// KeyGap is less than the time between two keys of the fastest typist. Keys closer than this were pasted.
const KeyGap = 10 * time.Millisecond

// Settling is how long a person needs to notice a new question. Keys before then were meant for something else.
const Settling = 400 * time.Millisecond

// ErrStray comes with a line that was pasted, or begun before the screen had settled.
var ErrStray = errors.New("the line was not typed for this question")
