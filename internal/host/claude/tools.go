package claude

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// tools gives each built-in tool its kind, and the argument that names its subject.
var tools = map[string]struct {
	kind     engine.CallKind
	subject  string
	optional bool
}{
	"Bash":         {kind: engine.CallShell, subject: "command"},
	"PowerShell":   {kind: engine.CallPowerShell, subject: "command"},
	"Read":         {kind: engine.CallRead, subject: "file_path"},
	"Write":        {kind: engine.CallWrite, subject: "file_path"},
	"Edit":         {kind: engine.CallEdit, subject: "file_path"},
	"MultiEdit":    {kind: engine.CallEdit, subject: "file_path"},
	"NotebookRead": {kind: engine.CallRead, subject: "notebook_path"},
	"NotebookEdit": {kind: engine.CallEdit, subject: "notebook_path"},
	"WebFetch":     {kind: engine.CallFetch, subject: "url"},
	"Grep":         {engine.CallSearch, "path", true},
	"Glob":         {engine.CallList, "path", true},
	"LS":           {engine.CallList, "path", true},
	"WebSearch":    {engine.CallList, "", true},
}

var bookkeeping = []string{
	"Agent", "Skill", "SlashCommand", "TodoWrite", "TodoRead", "AskUserQuestion", "ToolSearch",
	"PushNotification", "BashOutput", "KillShell", "KillBash",
	"EnterPlanMode", "ExitPlanMode", "EnterWorktree", "StructuredOutput", "LSP", "Sleep", "ScheduleWakeup", "TeamCreate",
}

// CallOf puts a call into the Gate's terms. A built-in tool that lacks its subject is an error.
func CallOf(name string, input wire.Object) (engine.Call, error) {
	call := engine.Call{Name: name, Arguments: input}
	if rest, isMCP := strings.CutPrefix(name, "mcp__"); isMCP && strings.Contains(rest, "__") {
		call.Server, call.Tool, _ = strings.Cut(rest, "__")
	}
	tool, builtIn := tools[name]
	switch {
	case isBookkeeping(name, input):
		call.Kind = engine.CallBookkeeping
		return call, nil
	case name == "Monitor" && input.Text("command") != "":
		tool = tools["Bash"]
	case !builtIn:
		return call, nil
	}
	call.Kind, call.Subject = tool.kind, input.Text(tool.subject)
	if !tool.optional && strings.TrimSpace(call.Subject) == "" {
		return call, i18n.Fail(i18n.Msg("tool.lacks", i18n.Arg("tool", name), i18n.Arg("argument", tool.subject)))
	}
	switch call.Kind {
	case engine.CallShell, engine.CallPowerShell:
		call.Purpose = strings.TrimSpace(input.Text("description"))
	case engine.CallWrite:
		call.Content = input.Text("content")
	case engine.CallEdit:
		call.Edits = editsOf(input)
	case engine.CallSearch:
		call.Search = engine.Search{
			Pattern: input.Text("pattern"), Glob: input.Text("glob"), Type: input.Text("type"),
			IgnoreCase: string(input["-i"]) == "true", ShowsLines: input.Text("output_mode") == "content",
		}
	default:
	}
	return call, nil
}

func isBookkeeping(name string, input wire.Object) bool {
	if name == "SendMessage" {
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
