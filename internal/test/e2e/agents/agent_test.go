//go:build unix

package agents

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/test/fixture"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

const eraseLine = "\x15"

// agent plays Claude Code in a scratch project. Its commands are only ever judged.
type agent struct {
	t         testing.TB
	home, dir string
	mode      string
	flags     []string
	env       []string
}

func newAgent(t testing.TB) agent {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	home := t.TempDir()
	repo := fixture.New(filepath.Join(home, "shop"))
	repo.Write("saved\n", "README.md")
	repo.Commit()
	repo.Write("only copy\n", "notes.txt")
	if repo.Err != nil {
		t.Fatal(repo.Err)
	}
	return agent{t: t, home: home, dir: repo.Dir, mode: "default"}
}

func (a agent) write(name, content string) {
	a.t.Helper()
	path := filepath.Join(a.home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		a.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		a.t.Fatal(err)
	}
}

func (a agent) read(name string) string {
	content, _ := os.ReadFile(filepath.Join(a.home, name))
	return string(content)
}

// gate returns a run of the program with no terminal.
func (a agent) gate(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(a.t.Context(), termtest.Binary(a.t), args...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = a.dir, termtest.Env(a.home, a.env...), &syscall.SysProcAttr{Setsid: true}
	return cmd
}

// run checks a command's status and what it prints.
func (a agent) run(command string, status int, texts ...string) {
	a.t.Helper()
	cmd := a.gate(strings.Fields(command)...)
	output, _ := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status || !containsAll(string(output), texts) {
		a.t.Fatalf("gate %s: %v, want %d and %q in\n%s", command, cmd.ProcessState, status, texts, output)
	}
}

func containsAll(s string, texts []string) bool {
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(s), " "), text) {
			return false
		}
	}
	return true
}

func quoted(s string) string {
	encoded, _ := json.Marshal(s)
	return string(encoded)
}

// event is a hook that has been started.
type event struct {
	t      testing.TB
	cmd    *exec.Cmd
	output *bytes.Buffer
}

func (a agent) send(name claude.Event, fields string) event {
	a.t.Helper()
	e := event{a.t, a.gate(append([]string{"hook", "claude"}, a.flags...)...), new(bytes.Buffer)}
	e.cmd.Stdout, e.cmd.Stderr = e.output, e.output
	e.cmd.Stdin = strings.NewReader(`{"session_id":"s1","transcript_path":` + quoted(filepath.Join(a.home, "log.jsonl")) +
		`,"cwd":` + quoted(a.dir) + `,"permission_mode":"` + a.mode + `","new_field":{"a":[1]},"hook_event_name":"` + string(name) + `",` + fields + `}`)
	if err := e.cmd.Start(); err != nil {
		a.t.Fatal(err)
	}
	return e
}

func (a agent) call(tool, input string) event {
	return a.send(claude.PreToolUse, `"tool_use_id":"t1","tool_name":"`+tool+`","tool_input":`+input)
}

func (a agent) bash(command string) event { return a.call("Bash", `{"command":`+quoted(command)+`}`) }

func (a agent) hears(prompt string) {
	a.send(claude.UserPromptSubmit, `"prompt":`+quoted(prompt)).gets(silence)
}

const silence host.Permission = ""

// tells waits for a hook that lets its call go ahead with a notice.
func (e event) tells(texts ...string) {
	e.t.Helper()
	if err := e.cmd.Wait(); err != nil || strings.Contains(e.output.String(), "permissionDecision") || !containsAll(e.output.String(), texts) {
		e.t.Fatalf("want a notice with %q; got %s (%v)", texts, e.output, err)
	}
}

// gets waits for the hook, and checks its decision and the reason.
func (e event) gets(want host.Permission, texts ...string) {
	e.t.Helper()
	err := e.cmd.Wait()
	var out claude.Output
	if err == nil && e.output.Len() > 0 {
		err = json.Unmarshal(e.output.Bytes(), &out)
	}
	if err != nil || out.Decision.Permission != want || want == silence && e.output.Len() > 0 || !containsAll(out.Decision.Reason, texts) {
		e.t.Fatalf("want %q with %q; got %s (%v)", want, texts, e.output, err)
	}
}

func (a agent) openInbox(env ...string) *termtest.Session {
	a.t.Helper()
	s := termtest.Gate(a.t, termtest.Options{Home: a.home, Env: env}, "inbox")
	s.WaitFor("will appear here")
	return s
}

// answer waits for a question, reads it and presses keys.
func answer(inbox *termtest.Session, question string, keys ...string) {
	inbox.WaitFor(question)
	inbox.Read()
	inbox.Press(keys...)
}
