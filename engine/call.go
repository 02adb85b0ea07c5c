package engine

import "encoding/json"

// Call is one use of a tool, in terms that are the same for every host.
type Call struct {
	// Name is the host's name for the tool. For an MCP tool, Server and Tool are its two parts.
	Name, Server, Tool string
	Arguments          map[string]json.RawMessage

	// Kind is set for the tools that every host has. Any other is read by its name and arguments.
	Kind CallKind
	// Subject is the command, path or address that such a tool is given. Several addresses take a line each.
	Subject string
	// Content is what a write puts in the file, and Edits what an edit replaces there.
	Content string
	Edits   []Replacement
	Search  Search
	// Purpose is what the agent says that the call is for. It is only a claim.
	Purpose string
	// OpenInput is set if the agent can type into a command once it runs, unseen.
	OpenInput bool
	// Background is set when the host leaves a command running.
	Background bool
}

// CallKind is one of the tools that every host has.
type CallKind uint8

// The kinds of call.
const (
	CallShell CallKind = iota + 1
	CallPowerShell
	CallRead
	CallWrite
	CallEdit
	CallList // lists files or searches the web, and shows no file's content
	CallSearch
	CallFetch
	// CallBookkeeping only organises the agent's own work. Whatever it leads to comes back as calls of its own.
	CallBookkeeping
	// CallPatch changes several files at once. Its Content is the patch, in the form that begins "*** Begin Patch".
	CallPatch
)

// Replacement is one edit of a file.
type Replacement struct {
	Old, New string
	All      bool
}

// Search is a search through the files under a call's subject.
type Search struct {
	Pattern, Glob, Type    string
	IgnoreCase, ShowsLines bool
}
