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
	"github.com/negotiation-gate/gate/internal/format/patch"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/read/shell"
)

// Read returns what a call would do. A shell tool's command goes to package shell instead.
func Read(c engine.Call, env shell.Env) (engine.Reading, error) {
	if len(c.Subject) > wire.MaxCommand {
		return engine.Reading{}, wire.CheckCommand(c.Subject)
	}
	r := &reader{Call: c, env: env}
	switch c.Kind {
	case engine.CallPowerShell:
		r.powerShell(c.Subject)
	case engine.CallRead:
		r.merge(shell.ReadFile(shell.FileRead, c.Subject, env))
	case engine.CallWrite:
		r.merge(shell.ReadWrite(c.Subject, c.Content, env))
		r.found.Diff = func() string { return unified(c.Subject, current(env.Dir, c.Subject), c.Content) }
	case engine.CallEdit:
		r.merge(shell.ReadFile(shell.FileEdit, c.Subject, env))
		r.found.Diff = func() string { return edited(c.Subject, current(env.Dir, c.Subject), c.Edits) }
	case engine.CallSearch:
		r.search()
	case engine.CallList:
		r.add(r.action(reads, c.Subject))
	case engine.CallFetch:
		for address := range strings.SplitSeq(c.Subject, "\n") {
			r.fetch(address)
		}
		r.releases(c.Subject)
	case engine.CallPatch:
		files, err := patch.Parse(c.Content)
		if err != nil {
			return engine.Reading{}, err
		}
		r.found = shell.ReadPatch(files, env)
		r.found.Diff = func() string { return patched(env.Dir, files) }
	default:
		r.unknownTool()
	}
	return r.found, nil
}

// reader gathers the actions of one call.
type reader struct {
	engine.Call
	env   shell.Env
	found engine.Reading
}

// search reads what is searched, since a match in a secret file shows the secret.
func (r *reader) search() {
	s := r.Search
	r.add(r.action(reads, r.Subject))
	// A pattern stands at least for the name that its wildcards add nothing to.
	for _, path := range slices.Compact([]string{r.Subject, s.Glob, strings.TrimRight(s.Glob, "*")}) {
		if path != "" && !strings.HasPrefix(path, "!") {
			r.mergeIfGuarded(shell.ReadFile(shell.FileRead, path, r.env))
		}
	}
	if !s.ShowsLines || len(r.found.Actions) > 1 {
		return
	}
	// Hosts search with ripgrep, which they let into hidden files.
	argv := []string{"rg", "--hidden", "-e", s.Pattern}
	if s.IgnoreCase {
		argv = append(argv, "-i")
	}
	if s.Glob != "" {
		argv = append(argv, "--glob", s.Glob)
	}
	if s.Type != "" {
		argv = append(argv, "--type", s.Type)
	}
	r.mergeIfGuarded(shell.ReadArgs(append(argv, "--", cmp.Or(r.Subject, ".")), r.env))
}

func (r *reader) fetch(address string) {
	does, host := reads, address
	if u, err := url.Parse(address); err == nil && u.Hostname() != "" {
		host = u.Hostname()
	}
	if secret.Evident(address) {
		does = leaks
	}
	r.add(r.action(does, host))
}

func (r *reader) add(a engine.Action) { r.found.Actions = append(r.found.Actions, a) }

func (r *reader) merge(more engine.Reading) {
	r.found.Actions = append(r.found.Actions, more.Actions...)
	r.found.Files = append(r.found.Files, more.Files...)
	if r.found.Creates == nil {
		r.found.Creates = map[string]string{}
	}
	maps.Copy(r.found.Creates, more.Creates)
	r.found.Borrows = append(r.found.Borrows, more.Borrows...)
	r.found.AtRisk = r.found.AtRisk.And(more.AtRisk)
	r.found.Starts = append(r.found.Starts, more.Starts...)
}

// mergeIfGuarded keeps a reading only if it touches a secret or a setting.
func (r *reader) mergeIfGuarded(more engine.Reading) {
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
