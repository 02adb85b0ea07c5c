//go:build unix

package agents

import (
	"syscall"
	"testing"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
)

func TestOrdinaryWorkIsSilent(t *testing.T) {
	a := newAgent(t)
	a.bash("git status").gets(silence)
	a.call("TodoWrite", `{"todos":[]}`).gets(silence)
	a.call("Write", `{"file_path":"made.txt","content":"a"}`).gets(silence)
	a.write("shop/made.txt", "a")
	a.bash("rm made.txt").gets(silence)
}

func TestApproveAnswersOnlyRoutinePrompts(t *testing.T) {
	a := newAgent(t)
	a.flags = []string{"--approve"}
	a.bash("git status").gets(host.Allow)
	a.bash("git push").gets(host.Ask)
	a.call("ExitPlanMode", `{}`).gets(silence)
	a.mode = "plan"
	a.bash("touch a").gets(silence)
}

func TestWithNoInboxTheHostAsksWhereItCan(t *testing.T) {
	a := newAgent(t)
	for mode, want := range map[string]host.Permission{
		"default": host.Ask, "plan": host.Ask, "acceptEdits": host.Ask,
		"auto": host.Ask, "bypassPermissions": host.Ask, "dontAsk": host.Deny, "yetToCome": host.Deny,
	} {
		a.mode = mode
		a.call("Bash", `{"command":"rm notes.txt","description":"Tidy up"}`).gets(want, "notes.txt", "Tidy up", "R36")
	}
}

func TestTheHostsPromptCannotStandInForAnApprover(t *testing.T) {
	a := newAgent(t)
	a.write("outside.yaml", "version: 1\napprovers: {parent: \"$argon2id$v=19$m=8,t=1,p=1$c2FsdHNhbHQ$aGFzaGhhc2hoYXNoaGFzaA\"}\n"+
		"ceilings: [{effects: [publish], level: confirm, approver: parent}]\n")
	a.env = []string{"GATE_OUTSIDE_POLICY=" + a.home + "/outside.yaml"}
	a.bash("git push").gets(host.Deny, "nobody can be asked")
}

func TestCallsThatChangeTheGateStop(t *testing.T) {
	a := newAgent(t)
	a.flags = []string{"--approve"}
	for _, command := range []string{"gate uninstall claude -y", "gate policy dial work auto", "echo {} | gate hook claude", "gate inbox"} {
		a.bash(command).gets(host.Ask, "R35")
	}
	for _, path := range []string{"/gate/policy.yaml", "/.claude/settings.json", "/shop/.claude/settings.local.json"} {
		a.call("Write", `{"file_path":`+quoted(a.home+path)+`}`).gets(host.Ask, "R35")
	}
}

func TestStopEndsTheTaskUntilThePersonSpeaks(t *testing.T) {
	a := newAgent(t)
	a.send(claude.Stop, `"background_tasks":[{"id":"b1"}]`).gets(silence)
	a.bash("touch a").gets(silence)
	a.send(claude.Stop, `"background_tasks":[]`).gets(silence)
	a.bash("ls").gets(silence)
	a.hears("<task-notification>go on</task-notification>")
	a.send(claude.UserPromptSubmit, `"prompt":"go on","source":"schedule"`).gets(silence)
	a.bash("touch a").gets(host.Ask, "scope")
	a.hears("go on")
	a.bash("touch a").gets(silence)
}

func TestAYesAtTheHostsPromptIsRemembered(t *testing.T) {
	a := newAgent(t)
	a.write("gate/policy.yaml", "version: 1\nlimits: {counts: {file_write: 2}}\n")
	a.bash("touch a").gets(silence)
	a.bash("touch b").gets(host.Ask)
	a.send(claude.PostToolUse, `"tool_use_id":"another"`).gets(silence)
	a.bash("touch b").gets(host.Ask)
	a.send(claude.PostToolUse, `"tool_use_id":"t1"`).gets(silence)
	a.bash("touch c").gets(silence)
}

func TestABrokenSetUpNeverFailsOpen(t *testing.T) {
	a := newAgent(t)
	a.write("gate/journal.db", "not a database, and long enough to be taken for one")
	a.bash("touch a").gets(host.Deny, "journal")
	a.write("gate/policy.yaml", "threshold: {}")
	a.bash("ls").gets(host.Deny, "policy.yaml")
	a.flags = []string{"--aprove"}
	a.bash("ls").gets(host.Deny, "--approve")
}

func TestASignalDuringAQuestionIsADenial(t *testing.T) {
	a := newAgent(t)
	inbox, e := a.openInbox(), a.bash("git push")
	inbox.WaitFor("git push")
	if err := e.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	e.gets(host.Deny, "interrupted")
	inbox.WaitFor("withdrawn", "Nothing needs you")
}

func TestAYesToACommandThatFailsIsRecorded(t *testing.T) {
	a := newAgent(t)
	a.bash("git push").gets(host.Ask)
	a.send(claude.PostToolUseFailure, `"tool_use_id":"t1","error":"Exit code 1"`).gets(silence)
	a.run("log --json", 0, `"where":"host"`)
}

func TestOnlyTheGatesOwnServerIsExempt(t *testing.T) {
	a := newAgent(t)
	a.write("gate/policy.yaml", "version: 1\nagreements: [{kind: never, pattern: \"mcp__*\"}]\n")
	a.call("mcp__gate__task_done", `{}`).gets(silence)
	a.call("mcp__pay-gate__task_done", `{}`).gets(host.Deny)
	a.call("mcp__pay_gate__propose_action", `{}`).gets(host.Deny)
}

func TestLeavingAWorktreeAsksOnlyToDiscard(t *testing.T) {
	a := newAgent(t)
	a.call("ExitWorktree", `{"action":"remove"}`).gets(silence)
	a.call("ExitWorktree", `{"action":"remove","discard_changes":true}`).gets(host.Ask)
}
