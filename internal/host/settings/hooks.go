package settings

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/tailscale/hujson"
	"mvdan.cc/sh/v3/shell"

	"github.com/negotiation-gate/gate/internal/host"
)

// Entry is the Gate's hook as it is set for one event.
type Entry struct {
	Event, Matcher, Command string
	// Timeout is the host's; zero is its default.
	Timeout time.Duration
	// Blocks is set if the host is told to refuse the call when the hook fails.
	Blocks bool
}

// orDeny turns the death of the hook into a refusal.
const orDeny = " || { echo 'The Gate gave no answer. Run: gate doctor' >&2; exit 2; }"

// Words splits the entry's command as the host's shell will. It is nil for anything
// but one simple command.
func (e Entry) Words() []string {
	words, _ := shell.Fields(strings.TrimSuffix(e.Command, orDeny), os.Getenv)
	return words
}

// Wait returns how long the questions of the entry's command wait.
func (e Entry) Wait() time.Duration {
	_, flag, _ := strings.Cut(strings.Join(e.Words(), " "), " --timeout")
	value, _, _ := strings.Cut(strings.TrimLeft(flag, "= "), " ")
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		value += "s"
	}
	wait, _ := time.ParseDuration(value) // A bad value shows when the hook is tried.
	return cmp.Or(wait, host.DefaultTimeout)
}

// Placed is an entry with its place in a file: which group of its event, and which handler of that group.
type Placed struct {
	Entry
	Group, Handler int
}

func (f *File) isGate(e Entry) bool {
	words := e.Words()
	if len(words) < 3 || words[1] != "hook" || words[2] != f.Host.Name {
		return false
	}
	self, _ := os.Executable()
	return strings.Contains(strings.ToLower(filepath.Base(words[0])), "gate") || words[0] == self
}

// entries returns what runs a command on each of the host's events.
func (h Host) entries(command string) []Entry {
	entries := make([]Entry, len(h.Events))
	for i, event := range h.Events {
		if entries[i] = (Entry{Event: event.Name, Command: command, Timeout: host.HostBriefTimeout}); event.OfTools {
			entries[i].Matcher = "*"
		}
	}
	// To block on any other event would erase a prompt or keep the agent going.
	before := &entries[0]
	before.Timeout, before.Blocks = max(host.HostTimeout, before.Wait().Round(time.Second)+time.Minute), h.Blocks
	if h.Blocks && h.BlocksByShell {
		before.Command += orDeny
	}
	return entries
}

func (f *File) entryOf(event string, group, handler hujson.ValueTrimmed) Entry {
	e := Entry{
		Event: event, Matcher: textOf(member(group, "matcher")), Command: textOf(member(handler, "command")),
		Timeout: time.Duration(literal[float64](member(handler, "timeout")) * float64(f.Host.Unit)),
		Blocks:  textOf(member(handler, "onFailure")) == "block",
	}
	if f.Host.BlocksByShell {
		e.Blocks = strings.HasSuffix(e.Command, orDeny)
	}
	return e
}

func (f *File) groups(event string) hujson.ValueTrimmed {
	return member(member(f.root, "hooks"), event)
}

// Installed returns the Gate's entries for an event.
func (f *File) Installed(event string) []Placed {
	var entries []Placed
	for g, group := range elements(f.groups(event)) {
		for h, handler := range elements(member(group.Value, "hooks")) {
			if e := f.entryOf(event, group.Value, handler.Value); f.isGate(e) {
				entries = append(entries, Placed{e, g, h})
			}
		}
	}
	return entries
}

// HasHook reports whether the Gate is set to judge calls.
func (f *File) HasHook() bool { return len(f.Installed(f.Host.Events[0].Name)) > 0 }

// Install makes a command the Gate's only one for each of the host's events.
func (f *File) Install(command string) error {
	for _, e := range f.Host.entries(command) {
		present := f.Installed(e.Event)
		if len(present) == 1 && present[0].Entry == e {
			continue
		}
		if member(f.root, "hooks") == nil {
			f.style.addMember(f.root, 1, "hooks", &hujson.Object{})
		}
		hooks, ok := member(f.root, "hooks").(*hujson.Object)
		if !ok {
			return f.misshapen("hooks")
		}
		if f.groups(e.Event) == nil {
			f.style.addMember(hooks, 2, e.Event, &hujson.Array{})
		}
		groups, ok := f.groups(e.Event).(*hujson.Array)
		if !ok {
			return f.misshapen("hooks." + e.Event)
		}
		// Codex trusts a hook by its place, so the others keep theirs.
		if f.dirty = true; len(present) == 1 && len(elements(member(groups.Elements[present[0].Group].Value, "hooks"))) == 1 {
			groups.Elements[present[0].Group].Value = f.group(e)
			continue
		}
		f.remove(e.Event)
		f.style.addElement(groups, 3, f.group(e))
	}
	return nil
}

func (f *File) group(e Entry) *hujson.Object {
	group, handlers, handler := &hujson.Object{}, &hujson.Array{}, &hujson.Object{}
	if e.Matcher != "" {
		f.style.addMember(group, 4, "matcher", hujson.String(e.Matcher))
	}
	f.style.addMember(group, 4, "hooks", handlers)
	f.style.addElement(handlers, 5, handler)
	f.style.addMember(handler, 6, "type", hujson.String("command"))
	f.style.addMember(handler, 6, "command", hujson.String(e.Command))
	f.style.addMember(handler, 6, "timeout", hujson.Int(int64(e.Timeout/f.Host.Unit)))
	if e.Blocks && !f.Host.BlocksByShell {
		f.style.addMember(handler, 6, "onFailure", hujson.String("block"))
	}
	return group
}

// remove takes out the Gate's entries for an event, and any group that held nothing else.
func (f *File) remove(event string) (removed bool) {
	removeElements(f.groups(event), func(group hujson.ValueTrimmed) bool {
		handlers := member(group, "hooks")
		some := removeElements(handlers, func(handler hujson.ValueTrimmed) bool { return f.isGate(f.entryOf(event, group, handler)) })
		removed = removed || some
		return some && len(elements(handlers)) == 0
	})
	return removed
}

// Uninstall takes out the Gate's entries, and whatever that leaves empty.
func (f *File) Uninstall() {
	hooks, _ := member(f.root, "hooks").(*hujson.Object)
	for _, hooked := range f.Host.Events {
		event := hooked.Name
		if !f.remove(event) {
			continue
		}
		if f.dirty = true; len(elements(f.groups(event))) == 0 {
			removeMember(hooks, f.groups(event))
		}
		if len(hooks.Members) == 0 {
			removeMember(f.root, hooks)
		}
	}
}
