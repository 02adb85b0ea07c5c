package specimens

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
)

// maxPruning bounds the work for a very long policy; what is not tried is kept.
const maxPruning = 200

// pruner drops the settings that a specimen holds without, so that it neither
// carries a person's whole policy nor masks more than it must of one under test.
type pruner struct {
	file  *yaml.Node
	tries int
}

func (p *pruner) prune(n *yaml.Node) {
	size := 1
	if n.Kind == yaml.MappingNode {
		size = 2
	}
	// From the end, since a later setting may name an earlier one's domain.
	for at := len(n.Content) - size; at >= 0 && p.tries > 0; at -= size {
		all := n.Content
		p.tries--
		if n.Content = slices.Delete(slices.Clone(all), at, at+size); p.holds() {
			continue
		}
		// An item of a list is one rule, which stays whole.
		if n.Content = all; size == 2 && all[at+1].Style != yaml.FlowStyle {
			p.prune(all[at+1])
		}
	}
}

func (p *pruner) holds() bool {
	data, err := marshal(p.file)
	if err != nil {
		return false
	}
	all, err := Parse("", data, engine.DefaultPolicy())
	return err == nil && Runner{Policy: engine.DefaultPolicy()}.Run(all[0]).Holds()
}
