package yamledit

import (
	"bytes"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/internal/format/text"
)

// Word is a value of the Gate's own, which needs no quotes.
func Word(s string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: s} }

// Words is a value that may be anything.
func Words(s string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: strings.ToValidUTF8(s, "\uFFFD")}
	if strings.ContainsFunc(s, text.Hidden) || strings.Contains(s, "\n") {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

// Map returns an empty map.
func Map() *yaml.Node { return &yaml.Node{Kind: yaml.MappingNode} }

// List returns an empty list.
func List() *yaml.Node { return &yaml.Node{Kind: yaml.SequenceNode} }

// Put adds a field to a map, unless its value is empty.
func Put(m *yaml.Node, name string, value *yaml.Node) {
	if value.Value != "" || value.Kind != yaml.ScalarNode {
		m.Content = append(m.Content, Words(name), value)
	}
}

// Find returns the index of a field's value in a map, or -1. Names are compared as the reader compares them.
func Find(m *yaml.Node, name string) int {
	for i := 0; i+1 < len(m.Content); i += 2 {
		if text.FoldName(m.Content[i].Value) == text.FoldName(name) {
			return i + 1
		}
	}
	return -1
}

// Child returns a map's field, adding fresh as that field if it is absent or null.
func Child(m *yaml.Node, name string, fresh *yaml.Node) *yaml.Node {
	i := Find(m, name)
	switch {
	case i < 0:
		m.Content = append(m.Content, Words(name), fresh)
	case m.Content[i].Tag == "!!null":
		m.Content[i] = fresh
	default:
		return m.Content[i]
	}
	return fresh
}

// ListIn returns a field as a list to be added to, though it was absent or a lone value.
func ListIn(m *yaml.Node, name string) *yaml.Node {
	list := Child(m, name, List())
	if list.Kind == yaml.ScalarNode {
		item := *list
		*list = yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{&item}}
	}
	if len(list.Content) == 0 {
		list.Style = 0
	}
	return list
}

// Assign makes n say what fresh does, keeping the comments on n and on the fields that stay.
func Assign(n, fresh *yaml.Node) {
	if n.Kind != yaml.MappingNode || fresh.Kind != yaml.MappingNode {
		n.Kind, n.Tag, n.Style, n.Value, n.Content = fresh.Kind, fresh.Tag, fresh.Style, fresh.Value, fresh.Content
		return
	}
	for i := len(n.Content) - 2; i >= 0; i -= 2 {
		if Find(fresh, n.Content[i].Value) < 0 {
			n.Content = slices.Delete(n.Content, i, i+2)
		}
	}
	for field := range slices.Chunk(fresh.Content, 2) {
		if held := Child(n, field[0].Value, field[1]); held != field[1] {
			Assign(held, field[1])
		}
	}
}

// Encode writes a node as YAML.
func Encode(n *yaml.Node) []byte {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	// Well-formed nodes of valid UTF-8 always encode, and a buffer takes any write.
	_ = encoder.Encode(n)
	_ = encoder.Close()
	return out.Bytes()
}
