package termtest

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Options describe the terminal and the process. The zero value is an 80×24 terminal
// and a fresh home.
type Options struct {
	Width, Height int
	// Home is the scratch home; sessions that share one share settings and a journal.
	Home string
	// Dir is the working directory. It defaults to the home.
	Dir string
	// Env overrides the environment; see Env.
	Env []string
	// Silent makes a terminal that never answers a query.
	Silent bool
	// TypedAhead is typed before the process starts.
	TypedAhead string
}

// Session is a process on a terminal.
type Session struct {
	// Home is the scratch home.
	Home string
	// Process is the running program.
	Process *os.Process

	t      testing.TB
	pty    *os.File
	exited chan struct{}
	status int

	mu     sync.Mutex
	screen *vt.Emulator
	raw    bytes.Buffer
}

// Gate starts the gate binary with args.
func Gate(t testing.TB, o Options, args ...string) *Session {
	t.Helper()
	return Start(t, o, exec.Command(Binary(t), args...))
}

// Start runs cmd with a new terminal as its controlling one, and as each standard
// stream that cmd leaves unset. The process is killed when the test ends.
func Start(t testing.TB, o Options, cmd *exec.Cmd) *Session {
	t.Helper()
	width, height := cmp.Or(o.Width, 80), cmp.Or(o.Height, 24)
	if o.Home == "" {
		o.Home = t.TempDir()
	}
	master, tty, err := pty.Open()
	if errors.Is(err, pty.ErrUnsupported) {
		t.Skip("this system has no pseudo-terminals")
	} else if err != nil {
		t.Fatal(err)
	}
	s := &Session{Home: o.Home, t: t, pty: master, exited: make(chan struct{}), screen: vt.NewEmulator(width, height)}
	s.Resize(width, height)
	s.Type(o.TypedAhead)
	cmd.Dir, cmd.Env = cmp.Or(cmd.Dir, o.Dir, o.Home), Env(o.Home, o.Env...)
	attach(cmd, tty)
	if err := errors.Join(cmd.Start(), tty.Close()); err != nil {
		t.Fatal(err)
	}
	s.Process = cmd.Process
	go s.answer(o.Silent)
	go s.watch(cmd)
	t.Cleanup(s.close)
	return s
}

// answer passes the emulator's replies to queries back to the program.
func (s *Session) answer(silent bool) {
	var to io.Writer = s.pty
	if silent {
		to = io.Discard
	}
	_, _ = io.Copy(to, s.screen)
	_, _ = io.Copy(io.Discard, s.screen) // The emulator blocks on a reply that nobody takes.
}

func (s *Session) watch(cmd *exec.Cmd) {
	drained := make(chan struct{})
	go func() {
		defer close(drained)
		for buf := make([]byte, 32<<10); ; {
			n, err := s.pty.Read(buf)
			s.mu.Lock()
			s.raw.Write(buf[:n])
			_, _ = s.screen.Write(buf[:n])
			s.mu.Unlock()
			if err != nil {
				return
			}
		}
	}()
	_ = cmd.Wait() // The status says what there is to say.
	s.status = cmd.ProcessState.ExitCode()
	waitFor(drained, lingering)
	close(s.exited)
}

func (s *Session) close() {
	_ = s.Process.Kill() // It has usually ended already.
	<-s.exited
	_ = s.pty.Close()
	if replies, ok := s.screen.InputPipe().(io.Closer); ok {
		_ = replies.Close()
	}
}

// Resize changes the size of the window.
func (s *Session) Resize(width, height int) {
	s.t.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.screen.Resize(width, height)
	if err := pty.Setsize(s.pty, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}); err != nil {
		s.t.Fatal(err)
	}
}

// Screen returns the text on the screen, without styles or trailing spaces.
func (s *Session) Screen() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return trimLines(s.screen.String())
}

// Raw returns every byte that the program has written to the terminal.
func (s *Session) Raw() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.raw.String()
}

// Styled reports whether the program sent any sequence but those that turn paste marks on and off.
func (s *Session) Styled() bool {
	return strings.Contains(strings.NewReplacer("\x1b[?2004h", "", "\x1b[?2004l", "").Replace(s.Raw()), "\x1b")
}

// Cursor returns the real cursor's position, and whether it can be seen.
func (s *Session) Cursor() (x, y int, visible bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	at := s.screen.CursorPosition()
	return at.X, at.Y, !s.screen.CursorHidden()
}

// AltScreen reports whether the alternate screen is in use.
func (s *Session) AltScreen() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.screen.IsAltScreen()
}
