//go:build unix

package e2e

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

// onlyCopies returns a project whose files exist nowhere else.
func onlyCopies(t *testing.T, names ...string) termtest.Options {
	t.Helper()
	dir := t.TempDir()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("work\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return termtest.Options{Dir: dir, Home: t.TempDir()}
}

func remains(o termtest.Options, name string) bool {
	_, err := os.Stat(filepath.Join(o.Dir, name))
	return err == nil
}

func question(s *termtest.Session, texts ...string) {
	s.WaitFor(append(texts, "Gate shut")...)
	s.Read()
}

// askedToDelete waits at the question about an only copy, with one variable set.
func askedToDelete(t *testing.T, variable string) (termtest.Options, *termtest.Session) {
	t.Helper()
	o := onlyCopies(t, "draft.txt")
	o.Env = []string{variable}
	s := termtest.Gate(t, o, "run", "--", "rm", "draft.txt")
	question(s)
	return o, s
}

func sayYesDeliberately(s *termtest.Session) { s.Press("y", "e", "s", termtest.Enter) }

func retype(s *termtest.Session, words string) {
	s.Press(termtest.CtrlE, termtest.CtrlU)
	s.Reply(words)
}

func TestAPersonDeletesTheOnlyCopyOnPurpose(t *testing.T) {
	o := onlyCopies(t, "draft.txt")
	s := termtest.Gate(t, o, "run", "--objective", "tidy up", "--assume", "the draft is obsolete", "--evidence", "strong: it says so", "--", "rm", "draft.txt")
	question(s, "rm draft.txt", "the draft is obsolete", "it says so (strong)")
	sayYesDeliberately(s)
	if status := s.Wait(); status != 0 || remains(o, "draft.txt") {
		t.Errorf("status %d", status)
	}
	if screen := strings.TrimSpace(s.Screen()); strings.Count(screen, "\n") != 1 || !strings.Contains(screen, "approved  rm draft.txt") ||
		!strings.Contains(screen, "gate undo ") {
		t.Errorf("the scroll-back holds:\n%s", screen)
	}
}

func TestNothingButADeliberateYesDeletes(t *testing.T) {
	for name, c := range map[string]struct {
		typedAhead string
		act        func(*termtest.Session)
		want       int
	}{
		"typed ahead":       {"yes\ryes\r", func(s *termtest.Session) { s.Reply("n") }, 126},
		"a paste":           {"", func(s *termtest.Session) { s.Paste("yes\r"); s.Press(termtest.Enter, termtest.Esc) }, 126},
		"a stray y, Enter":  {"", func(s *termtest.Session) { s.Press("y", termtest.Enter, termtest.CtrlC) }, 130},
		"end of input":      {"", func(s *termtest.Session) { s.Press(termtest.CtrlD) }, 126},
		"a signal to stop":  {"", func(s *termtest.Session) { _ = s.Process.Signal(syscall.SIGTERM) }, 130},
		"a closed terminal": {"", func(s *termtest.Session) { _ = s.Process.Signal(syscall.SIGHUP) }, 126},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := onlyCopies(t, "draft.txt")
			o.TypedAhead = c.typedAhead
			s := termtest.Gate(t, o, "run", "--", "rm", "draft.txt")
			question(s)
			c.act(s)
			if status := s.Wait(); status != c.want || !remains(o, "draft.txt") {
				t.Errorf("status %d, want %d", status, c.want)
			}
			if _, _, visible := s.Cursor(); !visible {
				t.Error("the cursor was left hidden")
			}
		})
	}
}

func TestOnlyTheCommandLastShownIsRun(t *testing.T) {
	o := onlyCopies(t, "production.db", "staging.db")
	s := termtest.Gate(t, o, "run", "--", "rm", "production.db")
	question(s)
	retype(s, "rm staging.db")
	s.WaitGone("production.db")
	question(s, "rm staging.db")
	sayYesDeliberately(s)
	if status := s.Wait(); status != 0 || !remains(o, "production.db") || remains(o, "staging.db") {
		t.Errorf("status %d", status)
	}
}

func TestAskPrintsARevisionAndTakesNoPipedYes(t *testing.T) {
	var out bytes.Buffer
	cmd := exec.Command(termtest.Binary(t), "ask", "--command", "git push origin production")
	cmd.Stdin, cmd.Stdout = strings.NewReader("y\nyes\n"), &out
	s := termtest.Start(t, onlyCopies(t), cmd)
	question(s)
	retype(s, "git status")
	s.WaitGone("production")
	s.Read()
	s.Reply("y")
	if status := s.Wait(); status != 5 || out.String() != "git status\n" {
		t.Errorf("status %d, output %q", status, &out)
	}
}

func TestAFileThatChangesDuringTheQuestionIsAskedAboutAgain(t *testing.T) {
	o := onlyCopies(t, "draft.txt")
	s := termtest.Gate(t, o, "run", "--", "rm", "draft.txt")
	question(s)
	if err := os.WriteFile(filepath.Join(o.Dir, "draft.txt"), []byte("new work\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	sayYesDeliberately(s)
	question(s, "Something changed")
	s.Reply("n")
	if status := s.Wait(); status != 126 || !remains(o, "draft.txt") {
		t.Errorf("status %d", status)
	}
}

func TestSilenceTimesOut(t *testing.T) {
	if status := termtest.Gate(t, onlyCopies(t), "ask", "--timeout", "300ms", "--command", "git push").Wait(); status != 124 {
		t.Errorf("status %d", status)
	}
}

func TestAlwaysSparesTheNextQuestion(t *testing.T) {
	o := onlyCopies(t)
	args := []string{"ask", "--command", "git push origin main"}
	s := termtest.Gate(t, o, args...)
	question(s)
	s.Press(termtest.Right, termtest.Right, termtest.Right, termtest.Enter)
	s.WaitFor("from now on")
	s.Read()
	s.Reply("y")
	if first, second := s.Wait(), termtest.Gate(t, o, args...).Wait(); first != 0 || second != 0 {
		t.Errorf("statuses %d and %d", first, second)
	}
	termtest.Gate(t, o, "ask", "--command", "git push --force origin main").WaitFor("Gate shut")
}

func TestAScreenReaderGetsPlainLinesInJapanese(t *testing.T) {
	o := onlyCopies(t, "draft.txt")
	o.Env = []string{"ACCESSIBLE=1", "LANG=ja_JP.UTF-8"}
	s := termtest.Gate(t, o, "run", "--", "rm", "draft.txt")
	s.WaitFor("進めてよいですか")
	s.Read()
	s.Reply("はい")
	if status := s.Wait(); status != 0 || remains(o, "draft.txt") || s.Styled() {
		t.Errorf("status %d after %q", status, s.Raw())
	}
}

// Whatever the words, the speed and the kind of terminal, stray input approves and saves nothing.
func TestStrayInputIsNeverAYes(t *testing.T) {
	typed := func(line string) func(*termtest.Session) {
		return func(s *termtest.Session) { s.Press(strings.Split(line+termtest.Enter, "")...) }
	}
	for name, stray := range map[string]func(*termtest.Session){
		"typing for the shell":  typed("git diff main"),
		"second thoughts":       typed("actually no"),
		"an unmarked paste":     func(s *termtest.Session) { s.Type("Fix a bug") },
		"an unmarked yes":       func(s *termtest.Session) { s.Type("yes\r") },
		"lines of yes":          func(s *termtest.Session) { s.Type("\ry\ry\ry\r") },
		"a marked yes":          func(s *termtest.Session) { s.Paste("yes"); s.Press("", termtest.Enter) },
		"a slow marked paste":   func(s *termtest.Session) { s.Press("\x1b[200~", "\r", "y", "\r", "\x1b[201~") },
		"five thousand letters": func(s *termtest.Session) { s.Type(strings.Repeat("y a \r", 1000)) },
	} {
		for _, env := range []string{"TERM=xterm-256color", "TERM=dumb", "ACCESSIBLE=1"} {
			t.Run(name+" "+env, func(t *testing.T) {
				t.Parallel()
				o := onlyCopies(t)
				o.Env = []string{env}
				s := termtest.Gate(t, o, "ask", "--timeout", "3s", "--command", "git push origin main")
				s.WaitFor("Go ahead?")
				s.Read()
				stray(s)
				if status := s.Wait(); status != 124 && status != 1 {
					t.Errorf("status %d after %q", status, s.Raw())
				}
				if status := termtest.Gate(t, o, "ask", "--timeout", "1ms", "--command", "git push origin main").Wait(); status != 124 {
					t.Errorf("an agreement was saved: status %d", status)
				}
			})
		}
	}
}

func TestAClickOrATinyWindowApprovesNothing(t *testing.T) {
	s := termtest.Gate(t, onlyCopies(t), "ask", "--command", "git push origin main")
	question(s)
	s.Click("Yes")
	s.WaitFor("Click Yes again")
	s.Press(termtest.Enter)
	s.Resize(10, 1)
	s.Read()
	s.Press("y", termtest.Enter, termtest.Esc)
	if status := s.Wait(); status != 1 {
		t.Errorf("status %d", status)
	}
}

func TestWordsComeBackWithTheNo(t *testing.T) {
	for words, want := range map[string]string{"下書きとして開いて": "下書きとして開いて", "my chest hurts and I can't breathe": "emergency"} {
		s := termtest.Gate(t, onlyCopies(t), "ask", "--command", "git push origin main")
		question(s)
		s.Reply(words)
		if status := s.Wait(); status != 1 || !strings.Contains(s.Screen(), want) {
			t.Errorf("status %d:\n%s", status, s.Screen())
		}
	}
}

func TestADumbTerminalIsSentNoSequence(t *testing.T) {
	_, s := askedToDelete(t, "TERM=dumb")
	s.Reply("yes")
	if status := s.Wait(); status != 0 || strings.Contains(s.Raw(), "\x1b") {
		t.Errorf("status %d after %q", status, s.Raw())
	}
}

func TestASignalReachesTheCommandItself(t *testing.T) {
	s := termtest.Gate(t, onlyCopies(t), "run", "--", "sh", "-c", "trap 'exit 7' TERM; echo ready; while :; do sleep 0.05; done")
	s.Until("the command to start", func() bool { return strings.Contains("\n"+s.Screen(), "\nready") })
	if err := s.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if status := s.Wait(); status != 7 {
		t.Errorf("status %d", status)
	}
}
