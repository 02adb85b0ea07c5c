//go:build unix

package agents

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/internal/test/termtest"
)

// raw starts a host's hook on an event that has only a session, a directory and some fields.
func (a agent) raw(host, fields string) event {
	a.t.Helper()
	e := event{a.t, a.gate("hook", host), new(bytes.Buffer)}
	e.cmd.Stdout, e.cmd.Stderr = e.output, e.output
	e.cmd.Stdin = strings.NewReader(`{"session_id":"s1","cwd":` + quoted(a.dir) + `,` + fields + `}`)
	if err := e.cmd.Start(); err != nil {
		a.t.Fatal(err)
	}
	return e
}

// prints checks a hook's status and output. With no texts it must be silent.
func (e event) prints(status int, texts ...string) {
	e.t.Helper()
	_ = e.cmd.Wait()
	if e.cmd.ProcessState.ExitCode() != status || !containsAll(e.output.String(), texts) || len(texts) == 0 && e.output.Len() > 0 {
		e.t.Fatalf("want status %d and %q; got %v and %s", status, texts, e.cmd.ProcessState, e.output)
	}
}

const denied = `"permissionDecision":"deny"`

func (a agent) codex(tool, command, more string) event {
	return a.raw("codex", `"hook_event_name":"PreToolUse","tool_name":"`+tool+`","tool_input":{"command":`+quoted(command)+`}`+more)
}

func (a agent) gemini(name, tool, input string) event {
	a.write("logs.json", `[{"sessionId": "s1", "type": "user"}]`)
	return a.raw("gemini", `"transcript_path":`+quoted(a.home+"/chats/s1.jsonl")+
		`,"hook_event_name":"`+name+`","tool_name":"`+tool+`","tool_input":`+input)
}

func patchOf(lines ...string) string {
	return "*** Begin Patch\n" + strings.Join(lines, "\n") + "\n*** End Patch"
}

func TestAPatchIsReadFileByFile(t *testing.T) {
	a := newAgent(t)
	harmless := []string{"*** Add File: new.txt", "+*** Delete File: notes.txt", "*** Update File: README.md", "@@", "-saved", "+kept"}
	for _, c := range []struct{ last, want string }{
		{"*** End of File", ""},
		{"*** Move to: docs/README.md", ""},
		{"*** Delete File: notes.txt", "notes.txt"},
		{"  *** Delete File: notes.txt", "notes.txt"},
		{"*** Add File: notes.txt", "notes.txt"},
		{"*** Move to: notes.txt", "notes.txt"},
		{"*** Update File: ../.codex/hooks.json", "R35"},
		{"*** Truncate File: notes.txt", "Truncate File"},
	} {
		patch := patchOf(append(harmless, c.last)...)
		if c.want == "" {
			a.codex("apply_patch", patch, "").prints(0)
			a.codex("Bash", "apply_patch <<'EOF'\n"+patch+"\nEOF", "").prints(0)
			continue
		}
		a.codex("apply_patch", patch, "").prints(0, denied, c.want)
		a.codex("Bash", "ls; apply_patch '"+patch+"'", "").prints(0, denied)
	}
	a.codex("apply_patch", "no patch", "").prints(0, denied, "names no file")
}

func TestAPatchIsOneQuestionHoweverItArrives(t *testing.T) {
	a := newAgent(t)
	a.write("shop/plan.txt", "only copy\n")
	inbox, patch := a.openInbox(), patchOf("*** Delete File: notes.txt", "*** Add File: plan.txt", "+new")
	approve := func(e event) {
		inbox.WaitFor("notes.txt", "plan.txt", "Yes")
		inbox.Read()
		inbox.Reply("yes")
		e.prints(0, `{"systemMessage":`, "gate undo")
		inbox.WaitFor("Nothing needs you")
	}
	approve(a.codex("apply_patch", patch, `,"tool_use_id":"c1"`))
	approve(a.codex("Bash", "apply_patch <<'EOF'\n"+patch+"\nEOF", `,"tool_use_id":"c2"`))
	inbox.Press(termtest.CtrlC)
	inbox.Wait()
	const echo = `,"tool_use_id":"c3","parent_tool_use_id":"c2"`
	a.codex("apply_patch", patchOf("*** Delete File: plan.txt"), echo).prints(0, denied)
	a.codex("apply_patch", patch, echo).prints(0)
	a.codex("apply_patch", patch, echo).prints(0, denied)
}

func TestCodexAsksBeforeASessionThatItCouldTypeInto(t *testing.T) {
	a := newAgent(t)
	for _, command := range []string{"bash", "python3", "node -i", "sqlite3 shop.db"} {
		a.codex("Bash", command, "").prints(0, denied)
	}
	for _, command := range []string{"python3 --version", "echo 'print(1)' | python3"} {
		a.codex("Bash", command, "").prints(0)
	}
}

func TestGeminisToolsAreReadWhereTheyAct(t *testing.T) {
	a := newAgent(t)
	a.write("shop/sub/README.md", "only copy\n")
	const asks = `"decision":"ask"`
	a.gemini("BeforeTool", "run_shell_command", `{"command":"rm README.md"}`).prints(0)
	a.gemini("BeforeTool", "run_shell_command", `{"command":"rm README.md","dir_path":"sub"}`).prints(0, asks, `"systemMessage":"Negotiation`)
	a.gemini("BeforeTool", "write_file", `{"file_path":"@notes.txt","content":""}`).prints(0, asks, "notes.txt")
	a.gemini("BeforeTool", "replace", `{"file_path":"settings.json","old_string":"a"}`).prints(0, `"deny"`, "full path")
	a.gemini("BeforeTool", "read_file", `{"file_path":".env"}`).prints(0, asks)
	a.gemini("BeforeTool", "run_shell_command", `{}`).prints(0, `"deny"`, "command")
	a.gemini("BeforeTool", "update_topic", `{}`).prints(0)
	a.raw("gemini", `"hook_event_name":"BeforeTool","tool_name":"mcp_gate_pay_task_done",`+
		`"mcp_context":{"server_name":"gate_pay","tool_name":"task_done"}`).prints(0, `"deny"`, "gate inbox")
}

func TestInGeminiOnlyTheCallThatWasAskedAboutCountsAsAYes(t *testing.T) {
	a := newAgent(t)
	const remove = `{"command":"rm notes.txt"}`
	a.gemini("BeforeTool", "run_shell_command", remove).prints(0, `"ask"`)
	if err := os.Remove(filepath.Join(a.dir, "notes.txt")); err != nil {
		t.Fatal(err)
	}
	a.gemini("BeforeTool", "run_shell_command", remove).prints(0)
	a.gemini("AfterTool", "run_shell_command", remove).prints(0)
	if log, _ := a.gate("log", "--json").Output(); strings.Contains(string(log), `"where":"host"`) {
		t.Fatalf("a no was taken for a yes:\n%s", log)
	}
	a.gemini("BeforeTool", "run_shell_command", `{"command":"git push"}`).prints(0, `"ask"`)
	a.gemini("AfterTool", "run_shell_command", `{"command":"git push"}`).prints(0)
	a.run("log --json", 0, `"where":"host"`)
}

func TestAnEventThatMayBeACallNeverPassesUnread(t *testing.T) {
	a := newAgent(t)
	const remove = `"tool_input":{"command":"rm notes.txt"}`
	for fields, cause := range map[string]string{
		`"hook_event_name":"preToolUse","tool_name":"Shell",` + remove:                         "notes.txt",
		`"hook_event_name":"PreToolUse","timestamp":"2027-01-01","tool_name":"Bash",` + remove: "notes.txt",
		`"hook_event_name":"PreToolUse","turn_id":"t","tool_name":"Bash",` + remove:            "notes.txt",
		`"hook_event_name":"beforeShellExecution","command":"rm notes.txt"`:                    "beforeShellExecution",
		`"hook_event_name":"BeforeTool","tool_name":"run_shell_command",` + remove:             "BeforeTool",
		`"toolName":"bash","toolArgs":"{}"`:                                                    "hook_event_name",
	} {
		a.raw("claude", fields).prints(2, denied, cause)
	}
	a.raw("claude", `"hook_event_name":"preToolUse","tool_name":"Shell","tool_input":{"command":"ls"}`).prints(0)
	a.raw("claude", `"hook_event_name":"preToolUse","tool_name":"Shell",`+
		`"tool_input":{"command":"rm shop/notes.txt","working_directory":".."}`).prints(2, denied, "notes.txt")
	a.raw("codex", `"hook_event_name":"PreAction","tool":"x"`).prints(0, denied, "PreAction")
	a.raw("gemini", `"hook_event_name":"PreToolUse"`).prints(0, `"decision":"deny"`)
	for _, host := range []string{"claude", "codex", "gemini"} {
		for _, fields := range []string{`"SessionStart"`, `"stop"`, `"beforeSubmitPrompt"`, `"postToolUse","tool_name":"Shell"`} {
			a.raw(host, `"hook_event_name":`+fields).prints(0)
		}
	}
}
