//go:build unix

package e2e

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

// detached returns a command with no controlling terminal, as under an agent. So
// a test never asks whoever is running it.
func detached(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd
}

// TestScripts runs testdata/script. There "gate STATUS [<FILE] ARG..." runs the
// program and checks its exit status.
func TestScripts(t *testing.T) {
	binary := termtest.Binary(t)
	gate := func(ts *testscript.TestScript, _ bool, args []string) {
		want, err := strconv.Atoi(args[0])
		ts.Check(err)
		args, input := args[1:], ""
		if len(args) > 0 && strings.HasPrefix(args[0], "<") {
			args, input = args[1:], ts.ReadFile(args[0][1:])
		}
		cmd := detached(binary, args...)
		cmd.Dir, cmd.Env = ts.MkAbs("."), termtest.Env(filepath.Join(ts.Getenv("WORK"), ".home"), "GATE_LANG="+ts.Getenv("GATE_LANG"))
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), ts.Stdout(), ts.Stderr()
		if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
			ts.Fatalf("%v", err)
		}
		if got := cmd.ProcessState.ExitCode(); got != want {
			ts.Fatalf("exit status %d, want %d", got, want)
		}
	}
	testscript.Run(t, testscript.Params{
		Dir:  filepath.Join("testdata", "script"),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"gate": gate},
	})
}
