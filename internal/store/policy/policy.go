// Package policy reads the layers of YAML settings into one [engine.Policy],
// and writes policy files.
//
// One rule settles authority: a file may replace a built-in default, but where
// two files speak of the same thing the stricter holds. So no layer can lift what
// another set. A project's file cannot even loosen a default.
package policy

import (
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
)

// version is the newest file format that this package reads.
const version = 1

// Layer is whose word a setting is.
type Layer string

// The layers.
const (
	Default Layer = "default"
	Outside Layer = "outside" // law, an organisation or a guardian
	Service Layer = "service" // the product that embeds the Gate
	Person  Layer = "person"
	Project Layer = "project" // a file in a repository, which is not the person
)

// Label returns the layer's name for a person.
func (l Layer) Label() engine.Text { return engine.Say("policy.layer_" + engine.Key(l)) }

// term is the term of autonomy that the layer's ceilings lower.
func (l Layer) term() engine.Term {
	switch l {
	case Outside:
		return engine.TermOutside
	case Person:
		return engine.TermPerson
	}
	return engine.TermService
}

// Origin is where a setting was made. A default has no file.
type Origin struct {
	Layer Layer  `json:"layer"`
	File  string `json:"file,omitempty"`
	Line  int    `json:"line,omitempty"`
}

// String returns the place as file:line.
func (o Origin) String() string {
	if o.Line == 0 {
		return o.File
	}
	return o.File + ":" + strconv.Itoa(o.Line)
}

// Setting is one value in force, written as a policy file would write it.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
	Origin
}

// Loaded is the policy in force, with where each part came from.
type Loaded struct {
	Policy engine.Policy
	// Commands are the scores given to particular commands.
	Commands []Command
	// Files are the files that were read.
	Files []Origin
	// Ignored says, a sentence each, what was not applied because it would loosen.
	Ignored []engine.Text

	origins    map[string]Origin
	limits     []limit
	ceilings   []Origin
	agreements []Origin
	approvers  map[string]approver
	// What the person's own dials say, whatever other files make of them.
	personalDials      int
	personalDisclosure map[engine.Domain]engine.Disclosure
}

// Settings lists every value in force.
func (l *Loaded) Settings() []Setting {
	var all []Setting
	add := func(key, value string, origin Origin) {
		if origin.Layer == "" {
			origin.Layer = Default
		}
		all = append(all, Setting{key, value, origin})
	}
	p := l.Policy.Clone()
	for _, k := range knobs(&p) {
		add(k.key(), k.value(), l.origins[k.key()])
	}
	for i, own := range p.Limits {
		add("limits.patterns", inline(limitNode(own)), l.limits[i].origin)
	}
	if !slices.ContainsFunc(p.Ceilings, func(c engine.Ceiling) bool { return isDial(c) && c.Domain == "" }) {
		add("autonomy."+everyDomain, engine.Auto.String(), Origin{})
	}
	for i, c := range p.Ceilings {
		if origin := l.ceilings[i]; isDial(c) && c.Term == origin.Layer.term() {
			add("autonomy."+domainKey(c.Domain), c.Level.String(), origin)
		} else {
			add("ceilings", inline(ceilingNode(c, origin.Layer)), origin)
		}
	}
	for i, g := range p.Agreements {
		add("agreements", Describe(g), l.agreements[i])
	}
	for _, c := range l.Commands {
		add("commands", inline(commandNode(c)), c.origin)
	}
	for _, name := range sortedKeys(l.approvers) {
		add("approvers", name, l.approvers[name].origin)
	}
	return all
}

// AgreementOrigin returns where the agreement at index i of the policy was made.
func (l *Loaded) AgreementOrigin(i int) Origin { return l.agreements[i] }

// isDial reports whether a ceiling selects by domain alone.
func isDial(c engine.Ceiling) bool {
	return c.Selector == engine.Selector{Domain: c.Domain} && c.Approver == ""
}
