package policy

import (
	"cmp"
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/negotiation-gate/gate/engine"
)

// Together makes several changes as one.
func Together(changes ...Change) Change {
	return func(d *draft) error {
		for _, change := range changes {
			if err := change(d); err != nil {
				return err
			}
		}
		return nil
	}
}

// Know adds a domain that only another file names, so that the person's file can
// speak of it and still be read without that file.
func Know(domain engine.Domain, floor engine.Sensitivity) Change {
	return func(d *draft) error {
		if _, known := d.before.Policy.Floors[domain]; known || domain == "" {
			return nil
		}
		return d.rewrite("domains", func(root *yaml.Node) {
			setField(child(root, "domains", newMap()), string(domain), showFloor(floor))
		})
	}
}

// Dial sets the person's Autonomy Dial for the actions that s selects.
func Dial(s engine.Selector, level engine.Autonomy) Change {
	return func(d *draft) error {
		var own []engine.Ceiling
		for i, c := range d.before.Policy.Ceilings {
			if d.before.ceilings[i].Layer == Person {
				own = append(own, c)
			}
		}
		same := func(c engine.Ceiling) bool { return c.Selector == s && c.Approver == "" }
		d.loosens = d.loosens || slices.ContainsFunc(own, func(c engine.Ceiling) bool { return same(c) && c.Level < level })

		// The dial's own positions come first, then those listed under ceilings.
		dials := min(d.before.personalDials, len(own))
		dialled, listed := slices.ContainsFunc(own[:dials], same), slices.ContainsFunc(own[dials:], same)
		c := engine.Ceiling{Selector: s, Term: engine.TermPerson, Level: level}
		if listed || !isDial(c) {
			err := d.rewrite("ceilings", func(root *yaml.Node) {
				list := listIn(root, "ceilings")
				for i, held := range own[dials:] {
					if same(held) {
						setField(list.Content[i], "level", level.String())
					}
				}
				if !listed {
					push(list, ceilingNode(c, Person))
				}
			})
			if err != nil || !dialled {
				return err
			}
		}
		return d.rewrite("autonomy", func(root *yaml.Node) {
			setField(dialIn(root, "autonomy"), domainKey(s.Domain), level.String())
		})
	}
}

// Disclose sets the person's Disclosure Dial for a domain, or with none for all.
func Disclose(domain engine.Domain, level engine.Disclosure) Change {
	return func(d *draft) error {
		own := cmp.Or(d.before.personalDisclosure[domain], engine.DisclosureFull)
		d.loosens = d.loosens || level > own
		return d.rewrite("disclosure", func(root *yaml.Node) {
			setField(dialIn(root, "disclosure"), domainKey(domain), level.String())
		})
	}
}

// Agree adds the agreements that the person's file does not hold yet. Only an
// allow agreement loosens.
func Agree(agreements ...engine.Agreement) Change {
	return func(d *draft) error {
		held := map[string]bool{}
		for _, g := range d.ownAgreements() {
			held[terms(g)] = true
		}
		var fresh []*yaml.Node
		for _, g := range agreements {
			if key := terms(g); !held[key] {
				held[key], fresh = true, append(fresh, agreementNode(g))
				d.loosens = d.loosens || g.Kind == engine.AgreeAllow
			}
		}
		if len(fresh) == 0 {
			return nil
		}
		return d.rewrite("agreements", func(root *yaml.Node) {
			list := listIn(root, "agreements")
			list.Content = append(list.Content, fresh...)
		})
	}
}

// Withdraw removes an agreement from the person's file. Only removing an allow
// agreement tightens.
func Withdraw(g engine.Agreement) Change {
	return func(d *draft) error {
		i := slices.IndexFunc(d.ownAgreements(), func(own engine.Agreement) bool { return terms(own) == terms(g) })
		if i < 0 {
			return nil
		}
		d.loosens = d.loosens || g.Kind != engine.AgreeAllow
		return d.rewrite("agreements", func(root *yaml.Node) {
			list := listIn(root, "agreements")
			list.Content = slices.Delete(list.Content, i, i+1)
		})
	}
}

// terms is what an agreement says, whatever the reason given for it.
func terms(g engine.Agreement) string {
	g.Note = engine.Text{}
	return Describe(g)
}

func (d *draft) ownAgreements() []engine.Agreement {
	var own []engine.Agreement
	for i, g := range d.before.Policy.Agreements {
		if d.before.agreements[i].Layer == Person {
			own = append(own, g)
		}
	}
	return own
}
