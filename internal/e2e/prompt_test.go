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

	"github.com/negotiation-gate/gate/internal/term/termtest"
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
	s.Press("e", termtest.CtrlU)
	s.Type(words)
	s.Press(termtest.Enter)
}

func TestAPersonDeletesTheOnlyCopyOnPurpose(t *testing.T) {
	o := onlyCopies(t, "draft.txt")
	s := termtest.Gate(t, o, "run", "--objective", "tidy up", "--assume", "the draft is obsolete", "--evidence", "strong: it says so", "--", "rm", "draft.txt")
	question(s, "rm draft.txt", "the draft is obsolete", "it says so (strong)")
	sayYesDeliberately(s)
	if status := s.Wait(); status != 0 || remains(o, "draft.txt") {
		t.Errorf("status %d", status)
	}
	if screen := strings.TrimSpace(s.Screen()); strings.Count(screen, "\n") != 0 || !strings.Contains(screen, "approved  rm draft.txt") {
		t.Errorf("the scroll-back holds:\n%s", screen)
	}
}

func TestNothingButADeliberateYesDeletes(t *testing.T) {
	for name, c := range map[string]struct {
		typedAhead string
		act        func(*termtest.Session)
		want       int
	}{
		"typed ahead":       {"yes\ryes\r", func(s *termtest.Session) { s.Press("n") }, 126},
		"a paste":           {"", func(s *termtest.Session) { s.Paste("yes\r"); s.Press("n") }, 126},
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
	s.Press("y")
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
	s.Press("n")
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
	s.Press("a")
	if first, second := s.Wait(), termtest.Gate(t, o, args...).Wait(); first != 0 || second != 0 {
		t.Errorf("statuses %d and %d", first, second)
	}
	termtest.Gate(t, o, "ask", "--command", "git push --force origin main").WaitFor("Gate shut")
}

func TestAScreenReaderGetsPlainLinesInJapanese(t *testing.T) {
	o := onlyCopies(t, "draft.txt")
	o.Env = []string{"ACCESSIBLE=1", "LANG=ja_JP.UTF-8"}
	s := termtest.Gate(t, o, "run", "--", "rm", "draft.txt")
	s.WaitFor("元に戻せません")
	s.Read()
	s.Type("はい\r")
	if status := s.Wait(); status != 0 || remains(o, "draft.txt") || s.Styled() {
		t.Errorf("status %d after %q", status, s.Raw())
	}
}

func TestAPasteIsNoAnswerInPlainLines(t *testing.T) {
	o, s := askedToDelete(t, "ACCESSIBLE=1")
	if !strings.HasSuffix(strings.TrimSpace(s.Screen()), ")") || !strings.Contains(s.Raw(), "\x1b[?2004h") {
		t.Fatalf("no prompt that asks for paste marks: %q", s.Raw())
	}
	s.Paste("yes\ryes\r")
	s.WaitFor("a paste is not an answer")
	s.Read()
	s.Type("n\r")
	if status := s.Wait(); status != 126 || !remains(o, "draft.txt") {
		t.Errorf("status %d after %q", status, s.Raw())
	}
}

func TestAPasteThatArrivesInPiecesIsNoAnswer(t *testing.T) {
	for env, paste := range map[string]func(*termtest.Session){
		"ACCESSIBLE=1": func(s *termtest.Session) {
			s.Type("\x1b[200~first\r")
			s.Read() // However slow the line is.
			s.Type("yes\r")
			s.Read()
			s.Type("last\x1b[201~")
		},
		"TERM=dumb": func(s *termtest.Session) {
			s.Type("first\r")
			s.Until("the second prompt", func() bool { return strings.Count(s.Raw(), "n = No") == 2 })
			s.Type("yes\r")
		},
	} {
		t.Run(env, func(t *testing.T) {
			o, s := askedToDelete(t, env)
			paste(s)
			s.Read()
			if !s.Running() {
				t.Fatalf("it was taken for an answer: %q", s.Raw())
			}
			s.Type("n\r")
			if status := s.Wait(); status != 126 || !remains(o, "draft.txt") {
				t.Errorf("status %d after %q", status, s.Raw())
			}
		})
	}
}

func TestADumbTerminalIsSentNoSequence(t *testing.T) {
	_, s := askedToDelete(t, "TERM=dumb")
	s.Type("yes\r")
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
