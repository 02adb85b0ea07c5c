//go:build unix

package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

// bashCall returns what Claude Code sends a hook before it runs a command.
func bashCall(dir, command string) string {
	quoted := func(s string) string {
		data, _ := json.Marshal(s)
		return string(data)
	}
	return `{"session_id":"s1","hook_event_name":"PreToolUse","permission_mode":"default","tool_name":"Bash","tool_use_id":"t1",` +
		`"cwd":` + quoted(dir) + `,"tool_input":{"command":` + quoted(command) + `}}`
}

// GATE_BINARY names an installed program to check in place of a fresh build.
func TestABinaryWorksOutsideTheCheckout(t *testing.T) {
	binary := os.Getenv("GATE_BINARY")
	if binary == "" {
		binary = termtest.Binary(t)
	}
	o := onlyCopies(t, "draft.txt")
	s := termtest.Start(t, o, exec.Command(binary, "I'm tired"))
	s.WaitFor("Negotiation Gate", "R34")

	for command, stops := range map[string]bool{"ls": false, "rm draft.txt": true} {
		hook := detached(binary, "hook", "claude")
		hook.Dir, hook.Env, hook.Stdin = o.Dir, termtest.Env(o.Home), strings.NewReader(bashCall(o.Dir, command))
		out, err := hook.Output()
		if err != nil || stops != strings.Contains(string(out), `"ask"`) || !stops && len(out) > 0 {
			t.Errorf("%s: %s, %v", command, out, err)
		}
	}
}
