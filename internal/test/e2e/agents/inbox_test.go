//go:build unix

package agents

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

func TestYesAllowsAndNoDenies(t *testing.T) {
	a := newAgent(t)
	inbox := a.openInbox()
	a.hears("Ship the fix")
	a.bash("npm test").gets(silence)
	inbox.WaitFor("went ahead", "npm test")

	e := a.bash("git push origin one")
	inbox.WaitFor("shop", "Ship the fix")
	answer(inbox, "git push origin one", "y", termtest.Enter)
	e.gets(host.Allow)
	e = a.bash("git push origin two")
	answer(inbox, "git push origin two", "n", termtest.Enter)
	e.gets(host.Deny, "did not approve")
	if raw := inbox.Raw(); !strings.Contains(raw, "\a\x1b]9;") {
		t.Error("no bell and notification")
	}
}

func TestACorrectionGoesBackInThePersonsWords(t *testing.T) {
	a := newAgent(t)
	inbox := a.openInbox()
	e := a.bash("git push origin main")
	answer(inbox, "git push origin main", termtest.CtrlE, eraseLine, "git push origin review", termtest.Enter)
	answer(inbox, "see: git push origin review", "y", termtest.Enter)
	e.gets(host.Deny, "corrected", "git push origin review")

	e = a.call("mcp__slack__post_message", `{"channel":"#all"}`)
	answer(inbox, "#all", termtest.CtrlE, eraseLine, "田中さんだけに送って", termtest.Enter)
	answer(inbox, "tell the agent", "y", termtest.Enter)
	e.gets(host.Deny, "corrected", "田中さんだけに送って")
}

func TestAChangeToAFileShowsItsDiffAndIsBoundToTheFile(t *testing.T) {
	a := newAgent(t)
	inbox := a.openInbox()
	e := a.call("Write", `{"file_path":"notes.txt","content":"new \u001b[31mwords\n"}`)
	inbox.WaitFor("- only copy", "+ new ", "[31mwords")
	a.write("shop/notes.txt", "more work\n")
	answer(inbox, "yes in full", "yes", termtest.Enter)
	inbox.WaitFor("- more work")
	answer(inbox, "Something changed", "n", termtest.Enter)
	e.gets(host.Deny)
}

func TestAnUnansweredQuestionExpiresAndEndsTheTask(t *testing.T) {
	a := newAgent(t)
	inbox := a.openInbox()
	a.flags = []string{"--timeout", "1s"}
	a.bash("git push").gets(host.Deny, "no answer")
	inbox.WaitFor("Nothing needs you", "expired")
	inbox.Press("\x03")
	inbox.Wait()
	a.bash("touch a").gets(host.Ask, "scope")
}

func TestClosingTheInboxIsANo(t *testing.T) {
	a := newAgent(t)
	inbox, e := a.openInbox(), a.bash("git push")
	inbox.WaitFor("git push")
	second := termtest.Gate(t, termtest.Options{Home: a.home}, "inbox")
	if second.WaitFor("already open"); second.Wait() == 0 {
		t.Error("a second inbox opened")
	}
	if err := inbox.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	e.gets(host.Deny)
	a.run("inbox", 2, "needs a terminal")
	a.bash("git push").gets(host.Ask)
}

func TestAClosedInboxIsNotReportedAsThePersonsNo(t *testing.T) {
	a := newAgent(t)
	inbox, ask := a.openInbox(), a.gate("ask", "--command", "git push")
	var said strings.Builder
	ask.Stderr = &said
	if err := ask.Start(); err != nil {
		t.Fatal(err)
	}
	inbox.WaitFor("git push")
	if err := inbox.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	if err := ask.Wait(); ask.ProcessState.ExitCode() != 1 || !strings.Contains(said.String(), "closed unanswered") {
		t.Errorf("%v: %s", err, said.String())
	}
}

// BenchmarkFiftyHooks has fifty processes wait at once, and times each answer from the
// key to the end of its hook.
func BenchmarkFiftyHooks(b *testing.B) {
	const hooks = 50
	a := newAgent(b)
	inbox, shown := a.openInbox(), regexp.MustCompile(`┃ git push origin b(\d+)`)
	var took []time.Duration
	for b.Loop() {
		var waiting [hooks]event
		for i := range waiting {
			waiting[i] = a.bash("git push origin b" + strconv.Itoa(i))
		}
		for left := hooks; left > 0; left-- {
			inbox.WaitFor(" " + strconv.Itoa(left) + " waiting")
			inbox.Read()
			i, _ := strconv.Atoi(shown.FindStringSubmatch(inbox.Screen())[1])
			inbox.Press([]string{"y", "n"}[i%2])
			pressed := time.Now()
			inbox.Type(termtest.Enter) // Press would add its pause to the time.
			waiting[i].gets([]host.Permission{host.Allow, host.Deny}[i%2])
			took = append(took, time.Since(pressed))
		}
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "ms/median-answer")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "ms/slowest-answer")
}

func TestThePlainInbox(t *testing.T) {
	a := newAgent(t)
	inbox := a.openInbox("ACCESSIBLE=1")
	gone := a.bash("git push origin one")
	inbox.WaitFor("A question from shop", "yes, no")
	e := a.bash("git push origin two")
	if err := gone.cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	// The yes was meant for the question that has gone.
	answer(inbox, "Press Enter", "y", termtest.Enter)
	answer(inbox, "git push origin two", "n", termtest.Enter)
	e.gets(host.Deny)
	a.bash("npm test").gets(silence)
	if inbox.WaitFor("went ahead, in shop: npm test"); inbox.Styled() {
		t.Error("an escape sequence in plain mode")
	}
}

func TestAPopupIsAnInboxThatClosesItself(t *testing.T) {
	a := newAgent(t)
	// A stand-in for tmux, whose arguments the test then runs on a terminal of its own.
	tmux := func(script string) {
		if a.write("tmux", "#!/bin/sh\n"+script); os.Chmod(a.home+"/tmux", 0o700) != nil {
			t.Fatal("no stand-in")
		}
	}
	tmux(`for last; do :; done; printf %s "$last" > "$HOME/next" && mv "$HOME/next" "$HOME/popup"`)
	a.flags, a.env = []string{"--popup"}, []string{"TMUX=1", "PATH=" + a.home + ":" + os.Getenv("PATH")}
	e := a.bash("git push")
	popup := termtest.Start(t, termtest.Options{}, exec.Command("sh", "-c", `until [ -f "$0" ]; do sleep 0.05; done; . "$0"`, a.home+"/popup"))
	popup.WaitFor("git push")
	time.Sleep(time.Second) // A popup waits for a pause in the typing.
	answer(popup, "git push", "y", termtest.Enter)
	if e.gets(host.Allow); popup.Wait() != 0 {
		t.Error("the popup failed")
	}
	tmux("exit 1")
	a.bash("git push").gets(host.Ask)
}
