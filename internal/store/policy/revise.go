package policy

import (
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/yamledit"
)

// Revise makes a service's file say what change makes of its policy, keeping the comments and
// whatever else is unchanged. The file may name the given domains, as in [Sources].
func Revise(path string, domains map[engine.Domain]engine.Sensitivity, change func(engine.Policy) engine.Policy) error {
	data, err := document.ReadFile(path)
	if err != nil {
		return err
	}
	loaded, err := ParseKnowing(domains, path, data)
	if err != nil {
		return err
	}
	file, err := yamledit.New(path, data)
	if err != nil {
		return err
	}
	r := revision{file, loaded.Policy, change(loaded.Policy.Clone())}
	for _, step := range []func() error{r.knobs, r.rules} {
		if err := step(); err != nil {
			return err
		}
	}
	if _, err := ParseKnowing(domains, path, file.Text); err != nil {
		return i18n.Wrap(i18n.Msg("policy.would_break", i18n.Arg("file", path)), err)
	}
	if !file.Changed {
		return nil
	}
	return file.Save()
}

type revision struct {
	file          *yamledit.File
	before, after engine.Policy
}

func (r *revision) knobs() error {
	was := map[string]string{}
	for _, k := range knobs(&r.before) {
		was[k.key()] = k.value()
	}
	for _, k := range knobs(&r.after) {
		if was[k.key()] == k.value() {
			continue
		}
		name, value := k.path[len(k.path)-1], k.node(&r.after)
		set, path := func(parent *yaml.Node) { yamledit.Assign(child(parent, name, word("")), value) }, k.path
		if path[0] == "disclosure" {
			set, path = func(root *yaml.Node) { setField(dialIn(root, "disclosure"), name, k.value()) }, path[:1]
		}
		if err := r.file.Rewrite(set, path...); err != nil {
			return err
		}
	}
	return nil
}

// rule is a ceiling, an agreement or a pattern's limit, and the field that lists it.
type rule struct {
	field string
	node  *yaml.Node
}

// rulesOf returns a policy's rules in order, each with the words that tell it from the others.
func rulesOf(p engine.Policy) (keys []string, rules map[string]rule) {
	rules = map[string]rule{}
	add := func(field string, n *yaml.Node) {
		key := field + string(encode(n))
		keys, rules[key] = append(keys, key), rule{field, n}
	}
	for _, c := range p.Ceilings {
		if isDial(c) && c.Term == Service.term() {
			add("autonomy", &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{words(domainKey(c.Domain)), word(c.Level.String())}})
		} else {
			add("ceilings", ceilingNode(c, Service))
		}
	}
	for _, g := range p.Agreements {
		add("agreements", agreementNode(g))
	}
	for _, l := range p.Limits {
		add("patterns", limitNode(l))
	}
	return keys, rules
}

// rules takes out the entries that are no longer wanted, and puts in those that are missing.
func (r *revision) rules() error {
	_, had := rulesOf(r.before)
	order, wanted := rulesOf(r.after)
	for _, path := range [][]string{{"autonomy"}, {"ceilings"}, {"agreements"}, {"limits", "patterns"}} {
		// The file is read again, since a dial may have been listed under ceilings.
		now, err := ParseKnowing(r.after.Floors, r.file.Path, r.file.Text)
		if err != nil {
			return err
		}
		field := path[len(path)-1]
		_, held := rulesOf(now.Policy)
		differs := func(from, to map[string]rule, fields ...string) bool {
			return slices.ContainsFunc(slices.Collect(maps.Keys(from)), func(key string) bool {
				return slices.Contains(fields, from[key].field) && to[key].node == nil
			})
		}
		if !differs(wanted, had, field) && !differs(held, wanted, field) && (field != "ceilings" || !differs(held, wanted, "autonomy")) {
			continue
		}
		err = r.file.Rewrite(func(parent *yaml.Node) {
			if field == "autonomy" {
				r.reviseDial(dialIn(parent, field), order, wanted, had)
			} else {
				r.reviseList(listIn(parent, field), path, order, wanted)
			}
		}, path...)
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *revision) reviseDial(dial *yaml.Node, order []string, wanted, had map[string]rule) {
	for _, key := range order {
		if n := wanted[key].node; wanted[key].field == "autonomy" && had[key].node == nil {
			setField(dial, n.Content[0].Value, n.Content[1].Value)
		}
	}
	for i := len(dial.Content) - 2; i >= 0; i -= 2 {
		if _, ok := r.within(wanted, []string{"autonomy"}, &yaml.Node{Kind: yaml.MappingNode, Content: dial.Content[i : i+2]}); !ok {
			dial.Content = slices.Delete(dial.Content, i, i+2)
		}
	}
}

// reviseList puts a new entry where an unwanted one stood, so that a changed rule keeps its place and comments.
func (r *revision) reviseList(list *yaml.Node, path, order []string, wanted map[string]rule) {
	missing := slices.DeleteFunc(slices.Clone(order), func(key string) bool { return wanted[key].field != path[len(path)-1] })
	var unwanted []*yaml.Node
	for _, entry := range list.Content {
		if keys, ok := r.within(wanted, path, &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{entry}}); ok {
			missing = slices.DeleteFunc(missing, func(key string) bool { return slices.Contains(keys, key) })
		} else {
			unwanted = append(unwanted, entry)
		}
	}
	for _, key := range missing {
		if len(unwanted) == 0 {
			push(list, wanted[key].node)
			continue
		}
		yamledit.Assign(unwanted[0], wanted[key].node)
		unwanted = unwanted[1:]
	}
	list.Content = slices.DeleteFunc(list.Content, func(entry *yaml.Node) bool { return slices.Contains(unwanted, entry) })
}

// within returns the rules that a part of the file makes, and whether all are wanted.
func (r *revision) within(wanted map[string]rule, path []string, part *yaml.Node) ([]string, bool) {
	for _, name := range slices.Backward(path) {
		part = &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{word(name), part}}
	}
	root, _ := document.Parse("", encode(part)) // It was read as part of the whole file.
	base := engine.DefaultPolicy()
	base.Floors = r.before.Floors
	keys, _ := rulesOf(Overlay(base, root))
	return keys, !slices.ContainsFunc(keys, func(key string) bool { return wanted[key].node == nil })
}
