package termtest

import (
	"fmt"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Keys, as a terminal sends them.
const (
	Enter     = "\r"
	Tab       = "\t"
	ShiftTab  = "\x1b[Z"
	Esc       = "\x1b"
	Backspace = "\x7f"
	Up        = "\x1b[A"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	PageUp    = "\x1b[5~"
	PageDown  = "\x1b[6~"
	CtrlC     = "\x03"
	CtrlD     = "\x04"
	CtrlE     = "\x05"
	CtrlL     = "\x0c"
	CtrlU     = "\x15"
)

const (
	patience   = 30 * time.Second // Only a failing test waits this long.
	lingering  = 2 * time.Second  // For output held up by a child that outlives the process.
	betweenKey = 80 * time.Millisecond
	reading    = 700 * time.Millisecond
)

// Type sends s all at once, as an input method commits it.
func (s *Session) Type(keys string) {
	s.t.Helper()
	if _, err := s.pty.WriteString(keys); err != nil {
		s.t.Fatalf("typing %q: %v\n%s", keys, err, s.Screen())
	}
}

// Press sends each key by itself.
func (s *Session) Press(keys ...string) {
	s.t.Helper()
	for _, key := range keys {
		s.Type(key)
		time.Sleep(betweenKey)
	}
}

// Reply types a line and then presses Enter.
func (s *Session) Reply(line string) {
	s.t.Helper()
	s.Press(line, Enter)
}

// Paste sends a bracketed paste.
func (s *Session) Paste(pasted string) { s.Type("\x1b[200~" + pasted + "\x1b[201~") }

// Click waits for label and clicks on its first character.
func (s *Session) Click(label string) {
	s.t.Helper()
	before, _, _ := strings.Cut(s.WaitFor(label), label)
	x, y := text.Width(before[strings.LastIndexByte(before, '\n')+1:])+1, strings.Count(before, "\n")+1
	s.Press(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x, y))
}

// Read pauses as a person does over a new question, which ignores a yes that comes sooner.
func (s *Session) Read() { time.Sleep(reading) }

// WaitFor waits until all the texts are on the screen at once, and returns that screen.
func (s *Session) WaitFor(texts ...string) (screen string) {
	s.t.Helper()
	s.Until(fmt.Sprintf("%q", texts), func() bool {
		screen = s.Screen()
		for _, want := range texts {
			if !strings.Contains(screen, want) {
				return false
			}
		}
		return true
	})
	return screen
}

// WaitGone waits until a text is no longer on the screen.
func (s *Session) WaitGone(gone string) {
	s.t.Helper()
	s.Until(fmt.Sprintf("%q to go", gone), func() bool { return !strings.Contains(s.Screen(), gone) })
}

// Until waits for a condition, and fails the test with the screen if it does not come.
func (s *Session) Until(what string, holds func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		over := !s.Running() || time.Now().After(deadline)
		if holds() {
			return
		}
		if over {
			s.t.Fatalf("waited in vain for %s (running: %t); the screen:\n%s", what, s.Running(), s.Screen())
		}
	}
}

// Running reports whether the process has yet to end.
func (s *Session) Running() bool {
	select {
	case <-s.exited:
		return false
	default:
		return true
	}
}

// Wait waits for the process to end and returns its exit status, or -1 if a signal killed it.
func (s *Session) Wait() int {
	s.t.Helper()
	if !waitFor(s.exited, patience) {
		s.t.Fatalf("the process did not end; the screen:\n%s", s.Screen())
	}
	return s.status
}

func waitFor(done <-chan struct{}, limit time.Duration) bool {
	select {
	case <-done:
		return true
	case <-time.After(limit):
		return false
	}
}
