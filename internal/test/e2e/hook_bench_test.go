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
// judged. Each runs in a scratch repository that has unsaved work.
func BenchmarkHook(b *testing.B) {
	home := b.TempDir()
	repo := fixture.App(home)
	if repo.Err != nil {
		b.Fatal(repo.Err)
	}
	measure := func(name, event string, speaks bool, argv ...string) {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for b.Loop() {
				cmd := detached(argv[0], argv[1:]...)
				cmd.Dir, cmd.Env, cmd.Stdin = repo.Dir, termtest.Env(home), strings.NewReader(event)
				start := time.Now()
				out, err := cmd.Output()
				times = append(times, time.Since(start))
				if err != nil || speaks != (len(out) > 0) {
					b.Fatalf("%s, %v", out, err)
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
		})
	}
	measure("empty", "", false, emptyProgram(b))
	const prompt = `{"hook_event_name":"UserPromptSubmit","session_id":"heard","cwd":%q,"prompt":"Fix the login bug, then push. Don't touch the tests."}`
	measure("prompt/gate", fmt.Sprintf(prompt, repo.Dir), false, termtest.Binary(b), "hook", "claude")
	peer, noPeer := exec.LookPath("cc-safety-net")
	for i, command := range []string{"git status", "git reset --hard"} {
		measure(command+"/gate", bashCall(repo.Dir, command), i > 0, termtest.Binary(b), "hook", "claude")
		if noPeer == nil {
			measure(command+"/cc-safety-net", bashCall(repo.Dir, command), i > 0, peer, "hook", "--claude-code")
		}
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
