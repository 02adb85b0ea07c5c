// Package codex adapts the hook events, tools and settings of OpenAI's Codex to the Gate's own terms.
package codex

import (
	"cmp"
	"io"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/patch"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

var kinds = map[string]host.EventKind{
	"PreToolUse": host.BeforeCall, "PostToolUse": host.AfterCall, "UserPromptSubmit": host.PersonSpoke, "Stop": host.TaskEnded,
	"PermissionRequest": host.Ignored,
}

var tools = map[string]host.Tool{
	"Bash":        {Kind: engine.CallShell, Subject: "command"},
	"apply_patch": {Kind: engine.CallPatch, Subject: "command"},
	"view_image":  {Kind: engine.CallRead, Subject: "path"},
	"web_search":  {Kind: engine.CallList},
}

const bookkeeping = " update_plan request_user_input tool_search list_agent_models spawn_agent send_input wait_agent resume_agent " +
	"close_agent list_agents followup_task interrupt_agent get_goal create_goal update_goal "

// CallOf is a [host.CallReader].
func CallOf(name string, input wire.Object) (engine.Call, error) {
	tool := tools[name]
	if strings.Contains(bookkeeping, " "+name+" ") {
		tool.Kind = engine.CallBookkeeping
	}
	call, err := tool.Call(name, input)
	// What the agent later types into a running command reaches no hook.
	call.OpenInput = call.Kind == engine.CallShell
	return call, err
}

// Adapter implements [host.Adapter]. Codex runs a call whose hook asks, so its events never have CanAsk.
type Adapter struct{}

// Parse implements [host.Adapter].
func (Adapter) Parse(data []byte) (host.Event, error) {
	p := host.ReadPayload(data)
	e, err := p.Event(kinds, CallOf)
	e.Planning, e.Turn = p.Text("permission_mode") == "plan", p.Text("turn_id")
	// A subagent's prompt is its parent's words, and its end is not the task's.
	if !p.IsEmpty("agent_id") && (e.Kind == host.PersonSpoke || e.Kind == host.TaskEnded) {
		e.Kind = host.Ignored
	}
	if e.Kind == host.PersonSpoke {
		e.Words = transcript.Strip(p.Text("prompt"))
	}
	// A patch that is sent through the shell comes again as apply_patch, under the first call's id.
	input, _ := p.Member("tool_input")
	if body, parent := patch.Within(input.Text("command")), p.Text("parent_tool_use_id"); body != "" {
		e.CallID = host.Digest(cmp.Or(parent, e.CallID), body)
		if e.Call.Kind == engine.CallShell {
			e.Repeat = host.Echoed
		} else if parent != "" {
			e.Repeat = host.Echo
		}
	}
	// This disk says nothing of another machine's files.
	if e.Call.Kind == engine.CallPatch && !p.IsEmpty("tool_target_is_remote") {
		e.Call, e.Repeat = engine.Call{Name: "update_remote_files", Arguments: wire.Object{"patch": input["command"]}}, 0
	}
	return e, err
}

// Write implements [host.Adapter]. The form is Claude Code's, but Codex takes an allow for a failure of the hook.
func (Adapter) Write(w io.Writer, r host.Response) error {
	switch r.Permission {
	case host.Allow:
		r.Permission = ""
	case host.Ask:
		r.Permission = host.Deny
	case host.Deny:
	}
	return claude.Adapter{}.Write(w, r)
}
