// Package document is the one reader of the JSON and YAML files that people write.
//
// It is lenient about spelling (encodings, case, widths, stray spaces) and strict
// about meaning (unknown fields, duplicates, limits). Accessors never fail: a
// document keeps its first mistake, with file, line and field, and [Node.Err]
// returns it once decoding is done. A nil *Node is an absent value.
package document

import (
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

type kind uint8

const (
	nullKind kind = iota
	scalarKind
	listKind
	mapKind
)

// Node is one value of a document.
type Node struct {
	source   *source
	parent   *Node
	kind     kind
	line     int
	key      string // as written, when the parent is a map
	name     string // the key, folded
	value    string
	children []*Node
}

// source is what the nodes of one file share.
type source struct {
	name string
	err  error
}

// Err returns the first mistake found so far in the node's file.
func (n *Node) Err() error { return n.source.err }

// Line returns the line on which the value, or its key, stands.
func (n *Node) Line() int { return n.line }

// Key returns the node's key in its map, as written but trimmed.
func (n *Node) Key() string { return n.key }

// IsMap reports whether the node holds fields.
func (n *Node) IsMap() bool { return n != nil && n.kind == mapKind }

// IsList reports whether the node holds a list.
func (n *Node) IsList() bool { return n != nil && n.kind == listKind }

// Fail records a mistake at this node, unless one came before it.
func (n *Node) Fail(problem engine.Text) {
	if n != nil && n.source.err == nil {
		n.source.err = located(n.source.name, n.line, n.path(), problem)
	}
}

func located(file string, line int, field string, problem engine.Text) error {
	t := i18n.Msg("input.at_field", i18n.Arg("field", field))
	switch {
	case line == 0:
		t = engine.Say("input.in_file")
	case field == "":
		t = engine.Say("input.at")
	}
	return i18n.Fail(t.With("file", engine.Verbatim(file)).With("line", engine.Count(line)).With("problem", problem))
}

func (n *Node) path() string {
	if n.parent == nil {
		return ""
	}
	above := n.parent.path()
	if n.parent.kind == listKind {
		return above + "[" + strconv.Itoa(slices.Index(n.parent.children, n)) + "]"
	}
	if above != "" {
		above += "."
	}
	return above + clip(n.key)
}

func clip(s string) string { return text.Clip(s, 60) }

// is reports whether the node is of the wanted kind, and records a mistake if it
// is present but of another.
func (n *Node) is(want kind, problem engine.Key) bool {
	if n == nil || n.kind == want {
		return n != nil
	}
	found := i18n.Msg("input.found_value", i18n.Arg("value", clip(n.value)))
	switch n.kind {
	case nullKind:
		found = engine.Say("input.found_nothing")
	case mapKind:
		found = engine.Say("input.found_map")
	case listKind:
		found = engine.Say("input.found_list")
	}
	n.Fail(engine.Say(problem).With("found", found))
	return false
}

// Fields checks that the node is a map with no fields but those named, and returns it.
func (n *Node) Fields(names ...string) *Node {
	if !n.is(mapKind, "input.want_map") {
		return nil
	}
	for _, child := range n.children {
		if !slices.Contains(names, child.name) {
			child.Fail(unknownField(child.key, names))
			break
		}
	}
	return n
}

// unknownField lists the valid names too when the nearest is a poor guess.
func unknownField(key string, names []string) engine.Text {
	const slip = 3
	nearest, edits := text.Nearest(key, names)
	name, guess := i18n.Arg("name", clip(key)), i18n.Arg("nearest", nearest)
	if edits <= slip {
		return i18n.Msg("input.unknown_field", name, guess)
	}
	return i18n.Msg("input.strange_field", name, guess, i18n.Arg("valid", strings.Join(names, ", ")))
}

// Get returns a map's field, or nil if it is absent or null.
func (n *Node) Get(name string) *Node {
	if !n.is(mapKind, "input.want_map") {
		return nil
	}
	for _, child := range n.children {
		if child.name == name && child.kind != nullKind {
			return child
		}
	}
	return nil
}

// Need is like Get, but an absent field is a mistake.
func (n *Node) Need(name string) *Node {
	child := n.Get(name)
	if child == nil {
		n.Fail(i18n.Msg("input.missing", i18n.Arg("name", name)))
	}
	return child
}

// Entries returns the values of a map whose keys are the writer's own.
func (n *Node) Entries() []*Node {
	if !n.is(mapKind, "input.want_map") {
		return nil
	}
	return n.children
}

// KeyNode returns the node's key as a value, to be read like any other.
func (n *Node) KeyNode() *Node {
	key := *n
	key.kind, key.value, key.children = scalarKind, n.key, nil
	return &key
}

// List returns a list's items. A single plain value counts as a list of one.
func (n *Node) List() []*Node {
	if n != nil && n.kind == scalarKind {
		return []*Node{n}
	}
	if !n.is(listKind, "input.want_list") {
		return nil
	}
	return n.children
}

// Each decodes every item of a list.
func Each[T any](n *Node, decode func(*Node) T) []T {
	var all []T
	for _, item := range n.List() {
		all = append(all, decode(item))
	}
	return all
}
