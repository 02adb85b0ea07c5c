package tui_test

import (
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

func TestAPersonNegotiatesInJapanese(t *testing.T) {
	s := termtest.Gate(t, termtest.Options{Width: 120, Height: 40, Silent: true, Env: []string{"LANG=ja_JP.UTF-8"}})
	s.WaitFor("試してみる")
	s.Type("今日は疲れたな")
	s.WaitFor("LOG_WELLBEING", "前提カード")
	s.Until("the cursor after the text", func() bool {
		x, y, visible := s.Cursor()
		return x == 17 && y == 2 && visible
	})
	s.Press("", termtest.Enter, "ｙ", termtest.Enter)
	s.WaitFor("✓ 承認", "進めるなら「はい」")
	s.Type("はい\r")
	s.WaitFor("貼り付けでは承認できません")
	s.Press("はい", termtest.Enter, termtest.CtrlL)
	s.Until("two approvals", func() bool { return strings.Count(s.Screen(), "✓ approved") == 2 })
	s.Click("No ]")
	s.WaitFor("✗ declined")

	s.Press(termtest.CtrlC)
	if status := s.Wait(); status != 0 || s.AltScreen() {
		t.Errorf("status %d, alternate screen %t", status, s.AltScreen())
	}
	if _, err := os.Stat(filepath.Join(s.Home, "gate")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the playground left something in the Gate's home: %v", err)
	}
}

func TestALongUnmarkedPasteArrivesWhole(t *testing.T) {
	s := termtest.Gate(t, termtest.Options{})
	s.WaitFor("Things to try")
	s.Type(strings.Repeat("say a word\r", 450) + "the end")
	s.WaitFor("word the end")
}

func TestTheWindowIsResized(t *testing.T) {
	s := termtest.Gate(t, termtest.Options{TypedAhead: "I'm tired"})
	s.WaitFor("❯ I'm tired", "Gate shut")
	s.Resize(20, 5)
	s.WaitFor("40x12")
	s.Resize(200, 60)
	if screen := s.WaitFor("gate_decision", "G5"); strings.Count(screen, "Proposed actions") != 1 {
		t.Errorf("a line is repeated:\n%s", screen)
	}
	if err := s.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if status := s.Wait(); status != 130 || s.AltScreen() {
		t.Errorf("status %d, alternate screen %t", status, s.AltScreen())
	}
}

func TestClosingTheTerminalEndsIt(t *testing.T) {
	s := termtest.Gate(t, termtest.Options{})
	s.WaitFor("Things to try")
	if err := s.Process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	if status := s.Wait(); status != 0 {
		t.Errorf("status %d", status)
	}
}

func TestASpecimenIsPickedWithTheMouse(t *testing.T) {
	s := termtest.Gate(t, termtest.Options{})
	s.Click("three-actions")
	s.WaitFor("8 am meeting", "authored")
}

func TestACommandIsJudgedAndNeverRun(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes.txt")
	if err := os.WriteFile(notes, []byte("the only copy"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := termtest.Gate(t, termtest.Options{Width: 120, Height: 40, Dir: dir}, "$ rm notes.txt")
	s.WaitFor("┃ rm notes.txt", "R36")
	s.Press(termtest.Enter, "yes", termtest.Enter)
	s.WaitFor("Nothing was carried out")
	if _, err := os.Stat(notes); err != nil {
		t.Error(err)
	}
}

func TestAModelThatNeverAnswersIsGivenUpOn(t *testing.T) {
	over := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-over }))
	defer server.Close()
	defer close(over)
	env := []string{"GATE_MODEL_URL=" + server.URL, "GATE_MODEL=test", "GATE_MODEL_TIMEOUT=1s"}
	s := termtest.Gate(t, termtest.Options{Env: env}, "Set a timer for five minutes")
	s.WaitFor("Gate open")
	s.Type(termtest.Enter)
	s.WaitFor("Only the built-in reader", "Gate open")
	if !strings.Contains(s.Raw(), "Asking the configured model") {
		t.Error("the wait was not shown")
	}
}

func TestAScreenReaderGetsPlainLines(t *testing.T) {
	for _, env := range []string{"TERM=dumb", "ACCESSIBLE=1"} {
		s := termtest.Gate(t, termtest.Options{Height: 100, Width: 160, Env: []string{env}}, "Set a timer for five minutes")
		s.WaitFor("Outcome: proceed (R39)", "Say something:")
		s.Type("/open somewhere-close\r")
		s.WaitFor("Or did you mean", "Go ahead?")
		s.Type("1\r")
		s.WaitFor("waits for your yes to this version")
		s.Until("the second prompt", func() bool { return strings.Count(s.Screen(), "Go ahead?") == 2 })
		s.Read()
		s.Reply("y")
		s.WaitFor("Approved. Nothing was carried out")
		s.Type("/why\r/lang\r/quit\r")
		s.WaitFor("confidence: 100%", "入力：")
		if status := s.Wait(); status != 0 || s.Styled() {
			t.Errorf("%s: status %d after %q", env, status, s.Raw())
		}
	}
}

func TestWithNoTerminalItPointsToEval(t *testing.T) {
	cmd := exec.Command(termtest.Binary(t), "I'm tired")
	cmd.Env = termtest.Env(t.TempDir())
	out, _ := cmd.CombinedOutput()
	if status := cmd.ProcessState.ExitCode(); status != 2 || !strings.Contains(string(out), "gate eval") {
		t.Errorf("status %d: %s", status, out)
	}
}

// BenchmarkFirstFrame times the whole process, from its start to its first frame on a terminal that answers nothing.
func BenchmarkFirstFrame(b *testing.B) {
	termtest.Binary(b)
	home := b.TempDir()
	for b.Loop() {
		s := termtest.Gate(b, termtest.Options{Home: home, Silent: true})
		s.Until("a frame", func() bool { return strings.Contains(s.Raw(), "Things to try") })
		b.StopTimer()
		s.Type(termtest.CtrlC)
		s.Wait()
		b.StartTimer()
	}
}
