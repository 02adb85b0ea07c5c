package catalog

import (
	"maps"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// Custom is a designer's file of intents.
type Custom struct {
	// Floors holds the domains that the file adds.
	Floors  map[engine.Domain]engine.Sensitivity
	Entries []*Entry
}

// ParseCustom reads a designer's file.
func ParseCustom(name string, data []byte) (*Custom, error) {
	root, err := document.Parse(name, data)
	if err != nil {
		return nil, err
	}
	root.Version(1)
	root.Fields("version", "$schema", "domains", "intents")
	domains := engine.DefaultPolicy().Domains()
	c := &Custom{Floors: map[engine.Domain]engine.Sensitivity{}}
	for _, n := range root.Get("domains").Entries() {
		domain, floor := engine.Domain(strings.ToLower(n.Key())), n
		if slices.Contains(domains, domain) {
			n.Fail(engine.Say("intents.builtin_domain").With("name", engine.Verbatim(n.Key())))
		}
		if n.IsMap() {
			floor = n.Fields("floor").Need("floor")
		}
		c.Floors[domain] = document.Enum[engine.Sensitivity](floor)
	}
	domains = append(domains, slices.Sorted(maps.Keys(c.Floors))...)
	known := Intents()
	for _, n := range root.Get("intents").Entries() {
		if Get(n.Key()) != nil && slices.ContainsFunc(sharedFields, func(field string) bool { return n.Get(field) != nil }) {
			n.Fail(engine.Say("intents.builtin_name").With("name", engine.Verbatim(n.Key())))
		}
		known = append(known, n.Key())
	}
	intent := func(n *document.Node) string { return n.OneOf(known...) }
	for _, n := range root.Get("intents").Entries() {
		c.Entries = append(c.Entries, decodeCustom(n, domains, intent))
	}
	return c, root.Err()
}

func decodeCustom(n *document.Node, domains []engine.Domain, intent func(*document.Node) string) *Entry {
	var e Entry
	if builtin := Get(n.Key()); builtin != nil {
		// A built-in intent only gains phrases; its scores are not the file's to lower.
		n.Fields("examples", "not")
		e = *builtin
	} else {
		n.Fields(append([]string{"examples", "not"}, sharedFields...)...)
		for _, field := range []string{"domain", "risk", "reversibility"} {
			n.Need(field)
		}
		e = *decodeShared(n, domains, intent)
		e.Effects = e.Effects.OrChange()
	}
	for _, example := range n.Get("examples").List() {
		if example.String() != "" {
			e.Examples = append(e.Examples, example.String())
		}
	}
	e.Not = document.Each(n.Get("not"), (*document.Node).String)
	if len(e.Examples) == 0 && Get(n.Key()) == nil {
		n.Fail(engine.Say("intents.no_examples"))
	}
	return &e
}
