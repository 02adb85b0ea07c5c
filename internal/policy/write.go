package policy

import (
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
)

// Marshal returns a policy file that holds what p changes from the defaults.
// [Parse] reads it back as a policy that judges as p does. Approvers are named in
// it, but have no passphrase until someone gives them one.
func Marshal(p engine.Policy) []byte {
	p = p.Clone()
	root := newMap()
	put(root, "version", word(strconv.Itoa(version)))
	putKnobs(root, &p)
	for _, l := range p.Limits {
		if len(l.Money) > 0 || l.Count > 0 {
			push(child(child(root, "limits", newMap()), "patterns", newList()), limitNode(l))
		}
	}
	for _, c := range p.Ceilings {
		push(child(root, "ceilings", newList()), ceilingNode(c, Service))
		if c.Approver != "" {
			child(child(root, "approvers", newMap()), c.Approver, word(noPassphrase))
		}
	}
	for _, g := range p.Agreements {
		push(child(root, "agreements", newList()), agreementNode(g))
	}
	return encode(root)
}

func putKnobs(root *yaml.Node, p *engine.Policy) {
	defaults := map[string]string{}
	for _, k := range knobs(new(engine.DefaultPolicy())) {
		defaults[k.key()] = k.value()
	}
	for _, k := range knobs(p) {
		if defaults[k.key()] == k.value() {
			continue
		}
		m, last, value := root, len(k.path)-1, word(k.value())
		for _, name := range k.path[:last] {
			m = child(m, name, newMap())
		}
		if k.key() == "heavy_effects" {
			value = effectsNode(p.HeavyEffects)
		}
		put(m, k.path[last], value)
	}
}

func push(list, item *yaml.Node) { list.Content = append(list.Content, item) }
