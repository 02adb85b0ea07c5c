//go:build unix

package agents

import (
	"bufio"
	"syscall"
	"testing"

	"github.com/negotiation-gate/gate/internal/host"
)

const nobodyToAsk = 4

// asks checks the status of gate ask about a command.
func (a agent) asks(command string, status int) {
	a.t.Helper()
	cmd := a.gate("ask", "--command", command)
	if output, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != status {
		a.t.Errorf("%s: %v, want %d\n%s", command, cmd.ProcessState, status, output)
	}
}

func newScript(t *testing.T) agent {
	t.Helper()
	a := newAgent(t)
	a.env = []string{"GATE_SESSION=script"}
	return a
}

func TestWhatGateRunMadeIsTheSessionsUntilThePersonWritesInIt(t *testing.T) {
	a := newScript(t)
	a.run("run -- touch essay.md", 0)
	a.run("run -- cp notes.txt copy.txt", 0)
	a.run("run -- sed -i.bak s/only/one/ copy.txt", 0)
	a.asks("rm essay.md copy.txt", 0)
	a.write("shop/essay.md", "an hour's writing")
	a.asks("rm essay.md", nobodyToAsk)
	a.asks("rm copy.txt", 0)
}

func TestAfterGateAskOnlyWhatWasSpelledOutIsTheSessions(t *testing.T) {
	a := newScript(t)
	a.asks("echo one > a.txt; echo two > b.txt; date > c.txt", 0)
	a.write("shop/a.txt", "one\n")
	a.write("shop/b.txt", "the person's")
	a.write("shop/c.txt", "the person's")
	a.asks("rm a.txt", 0)
	a.asks("rm b.txt", nobodyToAsk)
	a.asks("rm c.txt", nobodyToAsk)
}

func TestWhatIsTypedInAnEditorIsNeverTheSessions(t *testing.T) {
	a := newAgent(t)
	a.runs(silence, "touch essay.md && nano essay.md", "essay.md")
	a.runs(silence, "touch poem.md", "poem.md")
	a.runs(silence, "vim poem.md", "poem.md")
	a.bash("rm essay.md poem.md").gets(host.Ask, "essay.md", "poem.md")
}

func TestACommandThatMakesFilesKeepsItsStatusAndSignals(t *testing.T) {
	a := newScript(t)
	failing := a.gate("run", "--", "sh", "-c", "touch a; exit 7")
	if _ = failing.Run(); failing.ProcessState.ExitCode() != 7 {
		t.Errorf("got %v", failing.ProcessState)
	}
	waiting := a.gate("run", "--", "sh", "-c", "touch b; echo ready; exec sleep 600")
	out, _ := waiting.StdoutPipe()
	if err := waiting.Start(); err != nil || !bufio.NewScanner(out).Scan() {
		t.Fatalf("it did not start: %v", err)
	}
	_ = waiting.Process.Signal(syscall.SIGTERM)
	_ = waiting.Wait()
	if status, _ := waiting.ProcessState.Sys().(syscall.WaitStatus); status.Signal() != syscall.SIGTERM {
		t.Errorf("got %v", waiting.ProcessState)
	}
	a.asks("rm a b", 0)
}
