// Package tool reads one tool call of an agent as a request for the Gate. Shell and
// file tools go to the command reader. A tool that it has never met is read by the
// words of its name and by its arguments.
package tool

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/read/shell"
)

// Call is one use of a tool, under Claude Code's names.
type Call struct {
	Name  string
	Input Input
}

// IsBookkeeping reports whether the call only organises the agent's own work.
// Whatever it leads to comes back as calls of its own.
func (c Call) IsBookkeeping() bool {
	switch c.Name {
	case "Agent", "Skill", "SlashCommand", "TodoWrite", "TodoRead", "AskUserQuestion", "ToolSearch",
		"PushNotification", "BashOutput", "KillShell", "KillBash",
		"EnterPlanMode", "ExitPlanMode", "EnterWorktree", "StructuredOutput", "LSP", "Sleep", "ScheduleWakeup", "TeamCreate":
		return true
	case "SendMessage":
		// The host's own goes to another of its agents, which has no address.
		return !strings.ContainsAny(c.Input.Text("to")+c.Input.Text("recipient"), "@#+:")
	}
	return strings.HasPrefix(c.Name, "Task")
}

// Command returns the POSIX command of a call that is one, or "".
func (c Call) Command() string {
	if c.Name == "Bash" || c.Name == "Monitor" {
		return c.Input.Text("command")
	}
	return ""
}

// Purpose returns what the agent says that a command is for.
func (c Call) Purpose() string {
	if c.Command() == "" && c.Name != "PowerShell" {
		return ""
	}
	return strings.TrimSpace(c.Input.Text("description"))
}

// Read returns the request that a call amounts to. A known tool that lacks the
// argument it is known by is an error.
func Read(c Call, env shell.Env) (gate.Request, error) {
	request := gate.Request{Request: wire.Request{Cwd: env.Dir, Command: c.Command()}}
	if request.Command != "" {
		return request, wire.CheckCommand(request.Command)
	}
	r := &reader{Call: c, env: env}
	if err := r.read(); err != nil {
		return gate.Request{}, err
	}
	request.Actions, request.Files, request.Creates = r.found.Actions, r.found.Files, r.found.Creates
	request.Borrows = r.found.Borrows
	return request, nil
}

// reader gathers the actions of one call.
type reader struct {
	Call
	env   shell.Env
	found shell.Reading
}

func (r *reader) read() error {
	switch r.Name {
	case "Bash":
		return r.lacks("command")
	case "PowerShell":
		return r.with("command", r.powerShell)
	case "Read":
		return r.file(shell.FileRead, "file_path")
	case "Write":
		return r.with("file_path", func(path string) { r.merge(shell.ReadWrite(path, r.Input.Text("content"), r.env)) })
	case "Edit", "MultiEdit":
		return r.file(shell.FileEdit, "file_path")
	case "NotebookRead":
		return r.file(shell.FileRead, "notebook_path")
	case "NotebookEdit":
		return r.file(shell.FileEdit, "notebook_path")
	case "Grep":
		r.search()
	case "Glob", "LS":
		r.add(r.action(reads, r.Input.Text("path")))
	case "WebSearch":
		r.add(r.action(reads, ""))
	case "WebFetch":
		return r.with("url", r.fetch)
	default:
		r.stranger()
	}
	return nil
}

func (r *reader) lacks(argument string) error {
	return i18n.Fail(i18n.Msg("tool.lacks", i18n.Arg("tool", r.Name), i18n.Arg("argument", argument)))
}

func (r *reader) with(argument string, read func(string)) error {
	value := r.Input.Text(argument)
	if strings.TrimSpace(value) == "" {
		return r.lacks(argument)
	}
	if err := wire.CheckCommand(value); err != nil {
		return err
	}
	read(value)
	return nil
}

func (r *reader) file(op shell.FileOp, argument string) error {
	return r.with(argument, func(path string) { r.merge(shell.ReadFile(op, path, r.env)) })
}

// search reads what is searched, since a match in a secret file shows the secret.
func (r *reader) search() {
	r.add(r.action(reads, r.Input.Text("path")))
	// A pattern stands at least for the name that its wildcards add nothing to.
	glob := r.Input.Text("glob")
	for _, path := range slices.Compact([]string{r.Input.Text("path"), glob, strings.TrimRight(glob, "*")}) {
		if path != "" && !strings.HasPrefix(path, "!") {
			r.mergeIfGuarded(shell.ReadFile(shell.FileRead, path, r.env))
		}
	}
	if r.Input.Text("output_mode") != "content" {
		return
	}
	// The tool is ripgrep, which it lets into hidden files.
	argv := []string{"rg", "--hidden", "-e", r.Input.Text("pattern")}
	if string(r.Input["-i"]) == "true" {
		argv = append(argv, "-i")
	}
	for _, option := range []string{"glob", "type"} {
		if value := r.Input.Text(option); value != "" {
			argv = append(argv, "--"+option, value)
		}
	}
	if len(r.found.Actions) == 1 {
		r.mergeIfGuarded(shell.ReadArgs(append(argv, "--", cmp.Or(r.Input.Text("path"), ".")), r.env))
	}
}

func (r *reader) fetch(address string) {
	does, host := reads, address
	if u, err := url.Parse(address); err == nil && u.Hostname() != "" {
		host = u.Hostname()
	}
	if secret.Evident(address) {
		does = leaks
	}
	a := r.action(does, host)
	a.Operation = address
	r.add(a)
}

func (r *reader) add(a engine.Action) { r.found.Actions = append(r.found.Actions, a) }

func (r *reader) merge(more shell.Reading) {
	r.found.Actions = append(r.found.Actions, more.Actions...)
	r.found.Files = append(r.found.Files, more.Files...)
	if r.found.Creates == nil {
		r.found.Creates = map[string]string{}
	}
	maps.Copy(r.found.Creates, more.Creates)
	r.found.Borrows = append(r.found.Borrows, more.Borrows...)
}

// mergeIfGuarded keeps a reading only if it touches a secret or a setting.
func (r *reader) mergeIfGuarded(more shell.Reading) {
	if slices.ContainsFunc(more.Actions, func(a engine.Action) bool { return a.Sensitivity == engine.SensitivityHigh }) {
		r.merge(more)
	}
}

// releases sets the text that a yes to any of the call's actions releases.
func (r *reader) releases(operation string) {
	for i := range r.found.Actions {
		r.found.Actions[i].Operation = operation
	}
}
