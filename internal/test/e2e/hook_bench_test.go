//go:build unix

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/negotiation-gate/gate/internal/test/fixture"
	"github.com/negotiation-gate/gate/internal/test/termtest"
)

// BenchmarkHook times whole processes, journal write included, beside an empty Go
// program and, if it is on the PATH, the cc-safety-net guard. The commands are only
// judged. Each runs in a scratch repository that has unsaved work, in a session whose brief holds a limit.
func BenchmarkHook(b *testing.B) {
	home := b.TempDir()
	repo := fixture.App(home)
	if repo.Err != nil {
		b.Fatal(repo.Err)
	}
	run := func(b *testing.B, event string, speaks bool, argv ...string) time.Duration {
		cmd := detached(argv[0], argv[1:]...)
		cmd.Dir, cmd.Env, cmd.Stdin = repo.Dir, termtest.Env(home), strings.NewReader(event)
		start := time.Now()
		out, err := cmd.Output()
		if err != nil || speaks != (len(out) > 0) {
			b.Fatalf("%s, %v", out, err)
		}
		return time.Since(start)
	}
	empty, hook := emptyProgram(b), []string{termtest.Binary(b), "hook", "claude"}
	prompt := promptEvent(repo.Dir, "Fix the login bug, then push. Don't touch the tests.")
	peer, noPeer := exec.LookPath("cc-safety-net")
	for _, c := range []struct {
		name, event     string
		speaks, newTask bool
	}{
		{name: "prompt", event: prompt},
		{name: "git status", event: bashCall(repo.Dir, "git status")},
		{name: "git reset --hard", event: bashCall(repo.Dir, "git reset --hard"), speaks: true},
		{name: "edit", event: editEvent(repo.Dir, "src/util.js", "")},
		{name: "first edit of a task", event: editEvent(repo.Dir, "src/util.js", ""), newTask: true},
	} {
		b.Run(c.name, func(b *testing.B) {
			run(b, prompt, false, hook...)
			// The programs take turns, so that a busy moment slows them alike.
			times := map[string][]time.Duration{}
			for b.Loop() {
				if c.newTask {
					run(b, prompt, false, hook...)
				}
				times["gate"] = append(times["gate"], run(b, c.event, c.speaks, hook...))
				if noPeer == nil && c.event != prompt {
					times["peer"] = append(times["peer"], run(b, c.event, c.speaks, peer, "hook", "--claude-code"))
				}
				times["empty"] = append(times["empty"], run(b, "", false, empty))
			}
			for program, all := range times {
				slices.Sort(all)
				b.ReportMetric(all[len(all)/2].Seconds()*1000, program+"-ms")
			}
		})
	}
}

func promptEvent(dir, words string) string {
	return fmt.Sprintf(`{"hook_event_name":"UserPromptSubmit","session_id":"s1","cwd":%q,"prompt":%q}`, dir, words)
}

func editEvent(dir, name, id string) string {
	return fmt.Sprintf(`{"hook_event_name":"PreToolUse","session_id":"s1","cwd":%q,"tool_use_id":%q,"tool_name":"Edit",
		"tool_input":{"file_path":%q,"old_string":"e","new_string":"a"}}`, dir, id, filepath.Join(dir, name))
}

// Go starts packages in an order that follows from their imports, so a new import could undo this unseen.
func TestStartupComesBeforeTheSearchForAClipboard(t *testing.T) {
	cmd := exec.Command(termtest.Binary(t), "--version")
	cmd.Env = termtest.Env(t.TempDir(), "GODEBUG=inittrace=1")
	trace, err := cmd.CombinedOutput()
	before, _, found := strings.Cut(string(trace), "atotto/clipboard ")
	if err != nil || found && !strings.Contains(before, "internal/cli/startup ") {
		t.Fatalf("%v\n%s", err, trace)
	}
}

func emptyProgram(b *testing.B) string {
	dir := b.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "empty.go"), []byte("package main\n\nfunc main() {}\n"), 0o600); err != nil {
		b.Fatal(err)
	}
	build := exec.Command("go", "build", "empty.go")
	build.Dir = dir
	if out, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(dir, "empty")
}
