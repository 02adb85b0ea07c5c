//go:build unix

package term_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/lipgloss"
	"github.com/mattn/go-runewidth"
	"github.com/rivo/uniseg"
	xterm "golang.org/x/term"

	"github.com/negotiation-gate/gate/internal/test/termtest"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
)

// The test binary doubles as the program on the terminal.
func TestMain(m *testing.M) {
	if scene := os.Getenv("SCENE"); scene != "" {
		play(scene)
		return
	}
	os.Exit(m.Run())
}

func play(scene string) {
	tty, err := term.Open()
	if err != nil {
		fmt.Println(err)
		return
	}
	before, _ := xterm.GetState(0)
	ctx, result := context.Background(), ""
	switch scene {
	case "facts":
		result = fmt.Sprintln(os.Getenv("TERM"), runewidth.StringWidth("◆"), uniseg.StringWidth("◆"), lipgloss.Width("◆"), tty.Look.ASCII, tty.Look.Plain)
	case "line":
		result, err = tty.Ask(ctx, "line? ")
	case "secret":
		result, err = tty.AskSecret(ctx, "secret? ")
	case "timeout":
		ctx, cancel := context.WithTimeout(ctx, time.Millisecond)
		defer cancel()
		result, err = tty.Ask(ctx, "line? ")
	default:
		full := scene == "full"
		var last tea.Model
		last, err = tty.Run(ctx, editor{theme: tty.Look.Theme(), field: draw.NewField("")},
			term.Options{FullScreen: full, KeepTyped: full, AskBackground: full})
		result = last.(editor).field.Value()
	}
	after, _ := xterm.GetState(0)
	fmt.Printf("result=%q err=%v restored=%t\n", strings.TrimSpace(result), err, *before == *after)
}

type editor struct {
	theme      *draw.Theme
	field      draw.Field
	width      int
	background draw.Background
	yes        bool
}

func (e editor) Init() tea.Cmd { return nil }

func (e editor) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		e.width = msg.Width
	case term.BackgroundMsg:
		e.background = draw.Background(msg)
	case tea.KeyMsg:
		if draw.Pressed(msg, draw.Keys("enter")) {
			return e, tea.Quit
		}
		e.yes = draw.Pressed(msg, draw.Keys("y", "up"))
		e.field = e.field.Update(msg)
	}
	return e, nil
}

func (e editor) View() string {
	panel := e.theme.Panel(draw.Panel{Title: "top", Border: e.theme.Accent}, e.field.View(e.theme, e.width-draw.PanelInset, 2, true), e.width)
	return strings.Join(panel, "\n") + fmt.Sprintf("\nw=%d bg=%d yes=%t\n", e.width, e.background, e.yes)
}

func start(t *testing.T, scene string, o termtest.Options) *termtest.Session {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	o.Env = append(o.Env, "SCENE="+scene)
	return termtest.Start(t, o, exec.Command(self))
}

func waitForCursor(s *termtest.Session, x, y int) {
	s.Until(fmt.Sprintf("the cursor at %d,%d", x, y), func() bool {
		atX, atY, visible := s.Cursor()
		return atX == x && atY == y && visible
	})
}

func TestTheRealCursorFollowsTheCaret(t *testing.T) {
	for _, scene := range []string{"inline", "full"} {
		t.Run(scene, func(t *testing.T) {
			s := start(t, scene, termtest.Options{})
			waitForCursor(s, 2, 1)
			s.Type("今日は")
			waitForCursor(s, 8, 1)
			s.Press(termtest.Left) // Nothing but the caret changes.
			waitForCursor(s, 6, 1)
			s.Press(termtest.Enter)
			screen := s.WaitFor(`result="今日は" err=<nil> restored=true`)
			if scene == "inline" && !strings.Contains(screen, "yes=false\nresult") {
				t.Errorf("the output does not follow the last frame:\n%s", screen)
			}
		})
	}
}

func TestStartingAsksTheTerminalNothing(t *testing.T) {
	s := start(t, "facts", termtest.Options{Silent: true})
	s.WaitFor(`result="xterm-256color `)
	if strings.Contains(s.Raw(), "\x1b") {
		t.Errorf("the terminal was sent %q", s.Raw())
	}
}

func TestTheBackgroundIsLearntWithoutWaitingOrLosingKeys(t *testing.T) {
	s := start(t, "full", termtest.Options{Silent: true, TypedAhead: "a"})
	s.WaitFor("│ a", "bg=0")
	s.Press("b\x1b]11;rgb:ffff/", "ffff/ffff\x1b\\c")
	s.WaitFor("│ abc ", "bg=2")

	start(t, "full", termtest.Options{}).WaitFor("bg=1")
}

func TestKeysTypedAheadDoNotReachAQuestion(t *testing.T) {
	for scene, prompt := range map[string]string{"inline": "top", "line": "line?", "secret": "secret?"} {
		s := start(t, scene, termtest.Options{TypedAhead: "y\ry"})
		s.WaitFor(prompt)
		s.Read()
		s.Reply("no")
		s.WaitFor(`result="no" err=<nil> restored=true`)
	}
}

func TestHotKeys(t *testing.T) {
	s := start(t, "inline", termtest.Options{})
	s.WaitFor("top")
	s.Type("ｙ")
	s.WaitFor("ｙ", "yes=true")
	s.Type("up")
	s.WaitFor("ｙup", "yes=false")
	s.Type("left")
	s.WaitFor("ｙupleft")
	s.Paste("y")
	s.WaitFor("ｙuplefty", "yes=false")
}

func TestALongCommitLosesNoCharacter(t *testing.T) {
	long := strings.Repeat("長い文", 100)
	s := start(t, "inline", termtest.Options{Width: 700})
	s.WaitFor("top")
	s.Press(long, "\xe7\xb5", "\x82", termtest.Enter)
	s.WaitFor(`result="` + long + `終"`)
}

func TestEveryLibraryAgreesOnWidths(t *testing.T) {
	for env, want := range map[string]string{
		"LANG=ja_JP.UTF-8":      "1 1 1 false false",
		"RUNEWIDTH_EASTASIAN=1": "2 2 2 true false",
		"GATE_ASCII=1":          "1 1 1 true false",
		"ACCESSIBLE=1":          "1 1 1 false true",
		"TERM=dumb":             "dumb 1 1 1 false true",
	} {
		start(t, "facts", termtest.Options{Env: []string{env}}).WaitFor(want)
	}
}

func TestWideCharactersInsertedMidLineStayInside(t *testing.T) {
	s := start(t, "inline", termtest.Options{Width: 24})
	s.WaitFor("top")
	s.Press(strings.Repeat("abcdefghij", 6), strings.Repeat(termtest.Left, 9), "日本語ﾃﾞｽ")
	for _, line := range strings.Split(s.WaitFor("ス"), "\n")[1:3] {
		if lipgloss.Width(line) != 24 || !strings.HasSuffix(line, "│") {
			t.Errorf("the border is bent: %q", line)
		}
	}
}

func TestResizingLeavesNoStaleLines(t *testing.T) {
	s := start(t, "full", termtest.Options{})
	s.WaitFor("w=80")
	s.Resize(30, 10)
	s.WaitFor("w=30")
	s.Resize(100, 30)
	if screen := s.WaitFor("w=100"); strings.Count(screen, "top") != 1 {
		t.Errorf("a line is repeated:\n%s", screen)
	}
}

func TestASignalRestoresTheTerminal(t *testing.T) {
	for scene, prompt := range map[string]string{"inline": "top", "full": "top", "line": "line?", "secret": "secret?"} {
		for signal, want := range map[syscall.Signal]string{syscall.SIGTERM: "interrupted", syscall.SIGHUP: "terminal closed"} {
			s := start(t, scene, termtest.Options{})
			s.WaitFor(prompt)
			if err := s.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			screen := s.WaitFor("err=" + want + " restored=true")
			if _, _, visible := s.Cursor(); !visible || s.AltScreen() || strings.Contains(screen, "top") {
				t.Errorf("%s after %v: cursor %t, screen:\n%s", scene, signal, visible, screen)
			}
		}
	}
}

func TestALineThatNeverComesIsAnError(t *testing.T) {
	s := start(t, "line", termtest.Options{})
	s.WaitFor("line?")
	s.Press("y", termtest.CtrlD, termtest.CtrlD)
	s.WaitFor(`result="" err=terminal closed`)

	start(t, "timeout", termtest.Options{}).WaitFor(`result="" err=context deadline exceeded`)
}

func TestASecretIsNotEchoed(t *testing.T) {
	s := start(t, "secret", termtest.Options{})
	s.WaitFor("secret?")
	s.Press("合言葉x", termtest.Backspace, termtest.Enter)
	if screen := s.WaitFor(`result="合言葉"`); strings.Count(screen, "合言葉") != 1 {
		t.Errorf("the secret was shown:\n%s", screen)
	}
}

func TestNoColor(t *testing.T) {
	for env, coloured := range map[string]bool{"NO_COLOR=": true, "NO_COLOR=1": false} {
		s := start(t, "inline", termtest.Options{Env: []string{env}})
		s.WaitFor("top")
		if got := strings.Contains(s.Raw(), "38;5;"); got != coloured {
			t.Errorf("%s: coloured is %t", env, got)
		}
	}
}
