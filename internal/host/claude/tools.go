package claude

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
)

var tools = map[string]host.Tool{
	"Bash":         {Kind: engine.CallShell, Subject: "command"},
	"PowerShell":   {Kind: engine.CallPowerShell, Subject: "command"},
	"Read":         {Kind: engine.CallRead, Subject: "file_path"},
	"Write":        {Kind: engine.CallWrite, Subject: "file_path"},
	"Edit":         {Kind: engine.CallEdit, Subject: "file_path"},
	"MultiEdit":    {Kind: engine.CallEdit, Subject: "file_path"},
	"NotebookRead": {Kind: engine.CallRead, Subject: "notebook_path"},
	"NotebookEdit": {Kind: engine.CallEdit, Subject: "notebook_path"},
	"WebFetch":     {Kind: engine.CallFetch, Subject: "url"},
	"Grep":         {Kind: engine.CallSearch, Subject: "path", Optional: true},
	"Glob":         {Kind: engine.CallList, Subject: "path", Optional: true},
	"LS":           {Kind: engine.CallList, Subject: "path", Optional: true},
	"WebSearch":    {Kind: engine.CallList},
}

var bookkeeping = []string{
	"Agent", "Skill", "SlashCommand", "TodoWrite", "TodoRead", "AskUserQuestion", "ToolSearch",
	"PushNotification", "BashOutput", "KillShell", "KillBash",
	"EnterPlanMode", "ExitPlanMode", "EnterWorktree", "StructuredOutput", "LSP", "Sleep", "ScheduleWakeup", "TeamCreate",
	"ReportFindings", "Workflow", "RefreshMcpTools", "ProposeGoal", "ProposeSkills", "ListAgents", "CronList", "CronDelete",
}

// CallOf is a [host.CallReader].
func CallOf(name string, input wire.Object) (engine.Call, error) {
	tool := tools[name]
	switch {
	case isBookkeeping(name, input):
		tool.Kind = engine.CallBookkeeping
	case name == "Monitor" && input.Text("command") != "":
		tool = tools["Bash"]
	}
	call, err := tool.Call(name, input)
	switch call.Kind {
	case engine.CallEdit:
		call.Edits = editsOf(input)
	case engine.CallSearch:
		call.Search = engine.Search{
			Pattern: input.Text("pattern"), Glob: input.Text("glob"), Type: input.Text("type"),
			IgnoreCase: string(input["-i"]) == "true", ShowsLines: input.Text("output_mode") == "content",
		}
	default:
	}
	return call, err
}

func isBookkeeping(name string, input wire.Object) bool {
	switch name {
	case "ExitWorktree":
		// Unless it is told to discard them, the host refuses to remove a worktree with changes.
		return host.Payload{Object: input}.IsEmpty("discard_changes")
	case "SendMessage":
		// The host's own goes to another of its agents, which has no address.
		return !strings.ContainsAny(input.Text("to")+input.Text("recipient"), "@#+:")
	}
	return slices.Contains(bookkeeping, name) || strings.HasPrefix(name, "Task")
}

func editsOf(input wire.Object) []engine.Replacement {
	edits := []wire.Object{input}
	if list, several := input["edits"]; several {
		edits = nil
		_ = json.Unmarshal(list, &edits) // The tool will refuse what is no list of edits.
	}
	replacements := make([]engine.Replacement, len(edits))
	for i, edit := range edits {
		replacements[i] = engine.Replacement{
			Old: edit.Text("old_string"), New: edit.Text("new_string") + edit.Text("new_source"), All: string(edit["replace_all"]) == "true",
		}
	}
	return replacements
}
