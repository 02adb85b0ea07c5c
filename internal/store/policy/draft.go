package policy

import (
	"bytes"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/i18n"
)

// draft is the person's file while it is being changed.
type draft struct {
	path string
	text []byte
	crlf bool
	// before is what the file said, over the outside layer.
	before           *Loaded
	changed, loosens bool
}

// rewrite changes one top-level field. Only that field's lines are written afresh,
// so the rest of the file stays byte for byte. change gets a map that holds the
// field, if the file has it.
func (d *draft) rewrite(name string, change func(root *yaml.Node)) error {
	lines := slices.Collect(bytes.Lines(d.text))
	if len(lines) > 0 && !bytes.HasSuffix(d.text, []byte("\n")) {
		lines[len(lines)-1] = append(slices.Clip(lines[len(lines)-1]), '\n')
	}
	first, end := sectionOf(d.text, lines, name)
	var section yaml.Node
	// An alias would carry the change to places that nobody asked for.
	if err := yaml.Unmarshal(bytes.Join(lines[first:end], nil), &section); err != nil || hasAnchor(&section) {
		return i18n.Fail(i18n.Msg("policy.by_hand", i18n.Arg("file", d.path), i18n.Arg("key", name)))
	}
	if section.Kind == 0 {
		section = yaml.Node{Kind: yaml.DocumentNode, Content: []*yaml.Node{newMap()}}
	}
	change(section.Content[0])
	d.text = bytes.Join(slices.Concat(lines[:first], [][]byte{encode(&section)}, lines[end:]), nil)
	d.changed = true
	return nil
}

// sectionOf returns the lines that a top-level field takes up, or would. A file
// that is not laid out a field to a line is all one section.
func sectionOf(data []byte, lines [][]byte, name string) (first, end int) {
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil || len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return len(lines), len(lines)
	}
	root := document.Content[0]
	if root.Style&yaml.FlowStyle != 0 || root.Content[0].Column != 1 {
		return 0, len(lines)
	}
	i := find(root, name)
	if i < 0 {
		return len(lines), len(lines)
	}
	first, end = min(root.Content[i-1].Line-1, len(lines)), len(lines)
	if i+1 < len(root.Content) {
		end = min(root.Content[i+1].Line-1, end)
	}
	// The comments just above the next field are that field's.
	for end > first+1 && (len(bytes.TrimSpace(lines[end-1])) == 0 || lines[end-1][0] == '#') {
		end--
	}
	return first, end
}

func hasAnchor(n *yaml.Node) bool { return n.Anchor != "" || slices.ContainsFunc(n.Content, hasAnchor) }

// setField gives a map's field a plain value, keeping the comments on it.
func setField(m *yaml.Node, name, value string) {
	n := child(m, name, word(value))
	n.Value, n.Tag, n.Style = value, "", 0
}

// listIn returns a field that is a list, to be added to.
func listIn(root *yaml.Node, name string) *yaml.Node {
	list := child(root, name, newList())
	if len(list.Content) == 0 {
		list.Style = 0
	}
	return list
}

// dialIn returns a dial as a map of domains, though it was one position for all.
func dialIn(root *yaml.Node, name string) *yaml.Node {
	dial := child(root, name, newMap())
	if dial.Kind == yaml.ScalarNode {
		position := *dial
		*dial = *newMap()
		put(dial, everyDomain, &position)
	}
	return dial
}
