// Package term holds everything that depends on a real terminal: finding it, running a
// screen on it, asking on it a line at a time, and the workarounds that those need.
package term

import (
	"errors"
	"os"

	"github.com/mattn/go-runewidth"
	"github.com/rivo/uniseg"
	xterm "golang.org/x/term"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/term/early"
)

// The ways in which a conversation with the terminal ends without an answer.
var (
	ErrNoTerminal  = errors.New("no terminal")
	ErrInterrupted = errors.New("interrupted")
	ErrClosed      = errors.New("terminal closed")
)

// The size assumed for a terminal that reports none.
const fallbackWidth, fallbackHeight = 80, 24

// This runs after Bubble Tea's init, because this package imports Bubble Tea.
func init() { early.Restore() }

// Terminal is a place where a person can be shown something and can answer.
type Terminal struct {
	// Look says how to draw here. It starts as the environment asks.
	Look Look

	in, out *os.File
	owned   bool
}

// Open returns the controlling terminal, wherever the standard streams point.
// A process with none may still have been handed one as its input and error streams.
func Open() (*Terminal, error) {
	in, out, err := openControlling()
	if err != nil {
		return On(os.Stdin, os.Stderr)
	}
	t := newTerminal(in, out)
	t.owned = true
	return t, nil
}

// Standard returns the terminal of a full-screen program, which makes no sense
// with its input or output redirected.
func Standard() (*Terminal, error) { return On(os.Stdin, os.Stdout) }

// On returns the terminal behind two open files, which stay the caller's to close.
func On(in, out *os.File) (*Terminal, error) {
	if !IsTerminal(in) || !IsTerminal(out) {
		return nil, ErrNoTerminal
	}
	return newTerminal(in, out), nil
}

func newTerminal(in, out *os.File) *Terminal {
	agreeOnWidths()
	return &Terminal{Look: LookOf(out), in: in, out: out}
}

// agreeOnWidths makes every library count ◆ as lipgloss does. Left alone,
// go-runewidth makes it two cells under a Japanese locale.
func agreeOnWidths() {
	wide := text.AmbiguousWide()
	runewidth.DefaultCondition.EastAsianWidth = wide
	uniseg.EastAsianAmbiguousWidth = 1
	if wide {
		uniseg.EastAsianAmbiguousWidth = 2
	}
}

// IsTerminal reports whether f is a terminal.
func IsTerminal(f *os.File) bool { return xterm.IsTerminal(int(f.Fd())) }

// Size returns the width and height in cells.
func (t *Terminal) Size() (width, height int) {
	width, height, err := xterm.GetSize(int(t.out.Fd()))
	if err != nil || width <= 0 || height <= 0 {
		return fallbackWidth, fallbackHeight
	}
	return width, height
}

// Write writes to the terminal.
func (t *Terminal) Write(p []byte) (int, error) { return t.out.Write(p) }

// Flush discards what was typed and not yet read, so that it cannot answer a
// question that the person has not seen.
func (t *Terminal) Flush() error { return flushInput(t.in) }

// Foreground reports whether reading would work now, rather than stop a background job.
func (t *Terminal) Foreground() bool { return foreground(t.in) }

// Close releases what Open opened.
func (t *Terminal) Close() error {
	switch {
	case !t.owned:
		return nil
	case t.in == t.out:
		return t.in.Close()
	}
	return errors.Join(t.in.Close(), t.out.Close())
}
