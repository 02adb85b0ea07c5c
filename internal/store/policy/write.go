package policy

import (
	"reflect"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
)

// Marshal returns a policy file that holds what p changes from the defaults.
// [Parse] reads it back as a policy that judges as p does. Approvers are named in
// it, but have no passphrase until someone gives them one.
func Marshal(p engine.Policy) []byte { return Encode(p, engine.DefaultPolicy()) }

// Encode is like [Marshal] for what p changes in, or adds to, any base. [Overlay]
// reads it back.
func Encode(p, base engine.Policy) []byte {
	p, base = p.Clone(), base.Clone()
	root := newMap()
	put(root, "version", word(strconv.Itoa(version)))
	putKnobs(root, &p, &base)
	for _, l := range added(p.Limits, base.Limits) {
		if len(l.Money) > 0 || l.Count > 0 {
			push(child(child(root, "limits", newMap()), "patterns", newList()), limitNode(l))
		}
	}
	for _, c := range added(p.Ceilings, base.Ceilings) {
		push(child(root, "ceilings", newList()), ceilingNode(c, Service))
		if c.Approver != "" {
			child(child(root, "approvers", newMap()), c.Approver, word(noPassphrase))
		}
	}
	for _, g := range added(p.Agreements, base.Agreements) {
		push(child(root, "agreements", newList()), agreementNode(g))
	}
	return encode(root)
}

func added[T any](rules, base []T) []T {
	return slices.DeleteFunc(rules, func(rule T) bool {
		return slices.ContainsFunc(base, func(held T) bool { return reflect.DeepEqual(rule, held) })
	})
}

func putKnobs(root *yaml.Node, p, base *engine.Policy) {
	defaults := map[string]string{}
	for _, k := range knobs(base) {
		defaults[k.key()] = k.value()
	}
	for _, k := range knobs(p) {
		if defaults[k.key()] == k.value() {
			continue
		}
		m, last, value := root, len(k.path)-1, k.node(p)
		for _, name := range k.path[:last] {
			m = child(m, name, newMap())
		}
		put(m, k.path[last], value)
	}
}

// node returns the knob's value in p as a file holds it.
func (k knob) node(p *engine.Policy) *yaml.Node {
	if k.key() == "heavy_effects" {
		return effectsNode(p.HeavyEffects)
	}
	return word(k.value())
}

func push(list, item *yaml.Node) { list.Content = append(list.Content, item) }
