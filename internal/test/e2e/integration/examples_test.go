//go:build integration && unix

package integration

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const (
	question   = "Email sales@example.com"
	correction = "Email support@example.com that the prices are attached"
	turn       = "Send the new prices to sales."
	objective  = "Sales quotes the new prices"
	eraseLine  = "\x15"
)

// start runs an example with no terminal, so that its questions go to the inbox. The
// function that it returns waits for the example's output.
func start(t *testing.T, home, example string) func() string {
	t.Helper()
	scripts, python := os.Getenv("GATE_EXAMPLES"), os.Getenv("GATE_PYTHON")
	if scripts == "" || python == "" {
		t.Fatal("GATE_EXAMPLES and GATE_PYTHON are not set; run .ci/integration")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 90*time.Second)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "node", filepath.Join(scripts, example))
	if filepath.Ext(example) == ".py" {
		path, _ := filepath.Abs(filepath.Join("../../../../docs/examples/python", example))
		cmd = exec.CommandContext(ctx, python, "-B", path)
	}
	var output bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = home, &output, &output
	cmd.Env = termtest.Env(home, "PATH="+filepath.Dir(termtest.Binary(t))+":"+os.Getenv("PATH"))
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return func() string {
		if err := cmd.Wait(); err != nil {
			t.Fatalf("%v\n%s", err, &output)
		}
		return output.String()
	}
}

func correct(inbox *termtest.Session) {
	inbox.Press(termtest.CtrlE, eraseLine, correction, termtest.Enter)
	inbox.WaitGone(question)
	inbox.WaitFor("support@example.com", "Yes")
	inbox.Read()
	inbox.Reply("y")
}

func TestEachFrameworkObeysThePerson(t *testing.T) {
	answers := []struct {
		name   string
		answer func(*termtest.Session)
		sent   bool
		told   string
	}{
		{"go ahead", func(inbox *termtest.Session) { inbox.Reply("y") }, true, "Sent."},
		{"decline", func(inbox *termtest.Session) { inbox.Reply("n") }, false, ""},
		{"correct", correct, false, correction},
		{"no inbox", nil, false, "nobody"},
	}
	for _, example := range []string{
		"langchain.mjs", "openai-agents.mjs", "google-adk.mjs", "mcp-client.mjs",
		"with_langchain.py", "with_openai_agents.py", "with_google_adk.py",
	} {
		for _, a := range answers {
			t.Run(example+"/"+a.name, func(t *testing.T) {
				t.Parallel()
				home, isPython := t.TempDir(), filepath.Ext(example) == ".py"
				var inbox *termtest.Session
				if a.answer != nil {
					inbox = termtest.Gate(t, termtest.Options{Home: home, Width: 100, Height: 40}, "inbox")
					inbox.WaitFor("Nothing needs you")
				}
				finished := start(t, home, example)
				if a.answer != nil {
					screen := inbox.WaitFor(question, "Yes")
					if isPython && (!strings.Contains(screen, objective) || strings.Contains(screen, "Nobody asked")) {
						t.Errorf("want the packet, and no doubt of the request:\n%s", screen)
					}
					inbox.Read()
					a.answer(inbox)
					inbox.WaitFor("Nothing needs you")
				}
				output := finished()
				log := exec.Command(termtest.Binary(t), "log", "--json")
				log.Dir, log.Env = home, termtest.Env(home)
				if logged, err := log.Output(); isPython && !strings.Contains(string(logged), turn) {
					t.Errorf("the person's turn did not reach the Gate: %v\n%s", err, logged)
				}
				_, told, ended := strings.Cut(output, "the model was told:")
				if !strings.Contains(output, "looked up sales") || strings.Contains(output, "sent to") != a.sent ||
					!ended || !strings.Contains(told, a.told) || strings.Contains(told, "Sent.") != a.sent {
					t.Errorf("want sent = %t and the model told %q; got:\n%s", a.sent, a.told, output)
				}
			})
		}
	}
}

func TestTheGoExampleTakesACorrection(t *testing.T) {
	program := filepath.Join(t.TempDir(), "embed")
	if output, err := exec.Command("go", "build", "-o", program, "../../../../docs/examples/embed").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	s := termtest.Start(t, termtest.Options{}, exec.Command(program))
	s.WaitFor("Book a table for four.")
	s.Read()
	s.Press(termtest.CtrlE, eraseLine, "Book a table for two.", termtest.Enter)
	s.Read()
	s.Reply("y")
	s.WaitFor("approved: Book a table for two.")
}
