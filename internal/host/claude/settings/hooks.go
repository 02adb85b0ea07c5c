package settings

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tailscale/hujson"
	"mvdan.cc/sh/v3/shell"

	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
)

// Entry is the Gate's hook as it is set for one event.
type Entry struct {
	Event            claude.Event
	Matcher, Command string
	// Timeout is the host's; zero is its default.
	Timeout time.Duration
	// Blocks is set if the host is told to refuse the call when the hook fails.
	Blocks bool
}

// Words splits the entry's command as the host's shell will. It is nil for anything
// but one simple command.
func (e Entry) Words() []string {
	words, _ := shell.Fields(e.Command, os.Getenv)
	return words
}

func (e Entry) isGate() bool {
	words := e.Words()
	if len(words) < 3 || words[1] != "hook" || words[2] != "claude" {
		return false
	}
	self, _ := os.Executable()
	return strings.Contains(strings.ToLower(filepath.Base(words[0])), "gate") || words[0] == self
}

// Entries returns the entries that run a command, whose questions wait for the given time.
func Entries(command string, wait time.Duration) []Entry {
	var entries []Entry
	for _, event := range claude.Events() {
		e := Entry{Event: event, Command: command, Timeout: host.HostBriefTimeout}
		if event == claude.PreToolUse || event == claude.PostToolUse || event == claude.PostToolUseFailure {
			e.Matcher = "*"
		}
		// To block on any other event would erase a prompt or keep the agent going.
		if event == claude.PreToolUse {
			e.Timeout, e.Blocks = max(host.HostTimeout, wait.Round(time.Second)+time.Minute), true
		}
		entries = append(entries, e)
	}
	return entries
}

func entryOf(event claude.Event, group, handler hujson.ValueTrimmed) Entry {
	return Entry{
		Event: event, Matcher: textOf(member(group, "matcher")), Command: textOf(member(handler, "command")),
		Timeout: time.Duration(literal[float64](member(handler, "timeout")) * float64(time.Second)),
		Blocks:  textOf(member(handler, "onFailure")) == "block",
	}
}

func (f *File) groups(event claude.Event) hujson.ValueTrimmed {
	return member(member(f.root, "hooks"), string(event))
}

// Installed returns the Gate's entries for an event.
func (f *File) Installed(event claude.Event) []Entry {
	var entries []Entry
	for _, group := range elements(f.groups(event)) {
		for _, handler := range elements(member(group.Value, "hooks")) {
			if e := entryOf(event, group.Value, handler.Value); e.isGate() {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

// DisablesHooks reports whether the file turns every hook off.
func (f *File) DisablesHooks() bool { return literal[bool](member(f.root, "disableAllHooks")) }

// Install makes the entries the Gate's only ones for their events.
func (f *File) Install(entries []Entry) error {
	for _, e := range entries {
		if slices.Equal(f.Installed(e.Event), []Entry{e}) {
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
			f.style.addMember(hooks, 2, string(e.Event), &hujson.Array{})
		}
		groups, ok := f.groups(e.Event).(*hujson.Array)
		if !ok {
			return f.misshapen("hooks." + string(e.Event))
		}
		f.remove(e.Event)
		f.style.addElement(groups, 3, f.group(e))
		f.dirty = true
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
	f.style.addMember(handler, 6, "timeout", hujson.Int(int64(e.Timeout/time.Second)))
	if e.Blocks {
		f.style.addMember(handler, 6, "onFailure", hujson.String("block"))
	}
	return group
}

// remove takes out the Gate's entries for an event, and any group that held nothing else.
func (f *File) remove(event claude.Event) (removed bool) {
	removeElements(f.groups(event), func(group hujson.ValueTrimmed) bool {
		handlers := member(group, "hooks")
		some := removeElements(handlers, func(handler hujson.ValueTrimmed) bool { return entryOf(event, group, handler).isGate() })
		removed = removed || some
		return some && len(elements(handlers)) == 0
	})
	return removed
}

// Uninstall takes out the Gate's entries, and whatever that leaves empty.
func (f *File) Uninstall() {
	hooks, _ := member(f.root, "hooks").(*hujson.Object)
	for _, event := range claude.Events() {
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
