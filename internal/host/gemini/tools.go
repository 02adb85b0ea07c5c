package gemini

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
)

var tools = map[string]host.Tool{
	"run_shell_command": {Kind: engine.CallShell, Subject: "command"},
	"read_file":         {Kind: engine.CallRead, Subject: "file_path"},
	"write_file":        {Kind: engine.CallWrite, Subject: "file_path"},
	"replace":           {Kind: engine.CallEdit, Subject: "file_path"},
	"grep_search":       {Kind: engine.CallSearch, Subject: "dir_path", Optional: true},
	"glob":              {Kind: engine.CallList, Subject: "dir_path", Optional: true},
	"list_directory":    {Kind: engine.CallList, Subject: "dir_path", Optional: true},
	"web_fetch":         {Kind: engine.CallFetch, Subject: "prompt", Optional: true},
	"google_web_search": {Kind: engine.CallList},
}

const bookkeeping = " write_todos update_topic enter_plan_mode exit_plan_mode ask_user invoke_agent complete_task activate_skill " +
	"get_internal_docs list_background_processes read_background_output "

// CallOf is a [host.CallReader].
func CallOf(name string, input wire.Object) (engine.Call, error) {
	input = maps.Clone(input)
	delete(input, host.OrderingArgument)
	tool := tools[name]
	switch {
	case strings.Contains(bookkeeping, " "+name+" "), strings.HasPrefix(name, "tracker_"):
		tool.Kind = engine.CallBookkeeping
	case tool.Kind == engine.CallShell && runtime.GOOS == "windows":
		tool.Kind = engine.CallPowerShell
	}
	call, err := tool.Call(name, input)
	if rest, isMCP := strings.CutPrefix(name, "mcp_"); isMCP {
		call.Server, call.Tool, _ = strings.Cut(rest, "_")
	}
	switch call.Kind {
	case engine.CallEdit:
		call.Edits = []engine.Replacement{{
			Old: input.Text("old_string"), New: input.Text("new_string"), All: string(input["allow_multiple"]) == "true",
		}}
	case engine.CallSearch:
		call.Search = engine.Search{
			Pattern: input.Text("pattern"), Glob: input.Text("include_pattern"),
			IgnoreCase: string(input["case_sensitive"]) != "true", ShowsLines: string(input["names_only"]) != "true",
		}
	case engine.CallFetch:
		addresses := regexp.MustCompile(`(?i)https?://\S+`).FindAllString(input.Text("url")+" "+call.Subject, -1)
		call.Subject = cmp.Or(strings.Join(addresses, "\n"), input.Text("url"), call.Subject)
	default:
	}
	return call, err
}

// locate gives a call the directory or the file that the host will really use.
func locate(e *host.Event) error {
	full := func(path string) string {
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(e.Dir, path)
	}
	exists := func(path string) bool { _, err := os.Lstat(full(path)); return err == nil }
	switch c := &e.Call; c.Kind {
	case engine.CallShell, engine.CallPowerShell:
		e.Dir = full(wire.Object(c.Arguments).Text("dir_path"))
	case engine.CallRead, engine.CallWrite, engine.CallEdit:
		// Models copy the @ with which people name a file, and the host forgives that.
		if bare := strings.TrimPrefix(c.Subject, "@"); exists(bare) && !exists(c.Subject) {
			c.Subject = bare
		}
		// The host would edit whichever file in the project has a path that ends so.
		if c.Kind == engine.CallEdit && c.Edits[0].Old != "" && !filepath.IsAbs(c.Subject) && !exists(c.Subject) {
			return i18n.Fail(i18n.Msg("hook.which_file", i18n.Arg("path", c.Subject)))
		}
		c.Subject = full(c.Subject)
	default:
	}
	return nil
}
