package policy

import (
	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/internal/format/yamledit"
)

// draft is the person's file while it is being changed.
type draft struct {
	*yamledit.File
	// before is what the file said, over the outside layer.
	before  *Loaded
	loosens bool
}

// rewrite changes one top-level field. change gets a map that holds the field, if the file has it.
func (d *draft) rewrite(name string, change func(root *yaml.Node)) error {
	return d.Rewrite(change, name)
}

// setField gives a map's field a plain value, keeping the comments on it.
func setField(m *yaml.Node, name, value string) {
	n := child(m, name, word(value))
	n.Value, n.Tag, n.Style = value, "", 0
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
