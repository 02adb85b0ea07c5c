package policy

import (
	"cmp"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// Command gives scores to the commands that begin with the words of Match.
type Command struct {
	Match         string
	Summary       engine.Text
	Confidence    engine.Confidence
	Risk          engine.Risk
	Reversibility engine.Reversibility
	// Sensitivity, Domain and Effects may be unset.
	Domain      engine.Domain
	Sensitivity engine.Sensitivity
	Effects     engine.Effects
	// OnlyTightens makes the scores count only where they are stricter than the
	// Gate's own reading of the command.
	OnlyTightens bool
	// Guarded are effects that outside rules speak of. Where the Gate's own reading
	// finds one of them, the scores only tighten.
	Guarded engine.Effects

	origin Origin
}

func (m *merger) addCommand(n *document.Node) {
	n.Fields("match", "summary", "confidence", "risk", "reversibility", "sensitivity", "domain", "effects")
	c := Command{
		Match: n.Need("match").String(), Summary: n.Get("summary").Text(), Confidence: engine.Certain,
		Risk:          document.Enum[engine.Risk](n.Need("risk")),
		Reversibility: document.Enum[engine.Reversibility](n.Need("reversibility")),
		Sensitivity:   document.Enum[engine.Sensitivity](n.Get("sensitivity")),
		Effects:       n.Get("effects").Effects(),
		Domain:        n.Get("domain").Domain(m.domains),
		OnlyTightens:  m.file.Layer == Project,
		origin:        m.at(n),
	}
	if confidence := n.Get("confidence"); confidence != nil {
		c.Confidence = confidence.Confidence()
	}
	if c.Match == "" {
		n.Fail(engine.Say("policy.blank_match"))
	}
	m.Commands = append(m.Commands, c)
}

// guardCommands keeps a file from escaping another's rule on an effect by scoring
// a command as something else.
func (m *merger) guardCommands() {
	guarded := map[string]engine.Effects{}
	for i := range m.Commands {
		c := &m.Commands[i]
		effects, known := guarded[c.origin.File]
		if !known {
			effects = m.effectsRuledAbove(c.origin)
			guarded[c.origin.File] = effects
		}
		c.Guarded = effects
		// Another domain would take the command out of the rules on its own.
		if c.OnlyTightens || slices.ContainsFunc(m.Files, c.origin.answersTo) {
			c.Sensitivity, c.Domain = max(c.Sensitivity, m.Policy.Floors[c.Domain]), ""
		}
	}
}

// answersTo reports whether the scores in one file must respect another's rules.
// The person answers only to outside rules in this: the commands are their own.
func (o Origin) answersTo(other Origin) bool {
	return other.File != o.File && (other.Layer == Outside || other.Layer == Person && o.Layer != Person)
}

// effectsRuledAbove returns the effects that the files above this one restrict.
func (m *merger) effectsRuledAbove(file Origin) engine.Effects {
	var effects engine.Effects
	restrict := func(o Origin, s engine.Selector) {
		// A target is part of the reading too, and scores would replace it.
		if file.answersTo(o) && (s.Effects != 0 || s.Target != "" || s.DerivedKey != "") {
			effects |= cmp.Or(s.Effects, engine.AllEffects)
		}
	}
	for i, c := range m.Policy.Ceilings {
		restrict(m.ceilings[i], c.Selector)
	}
	for i, g := range m.Policy.Agreements {
		if g.Kind != engine.AgreeAllow {
			restrict(m.agreements[i], g.Selector)
		}
	}
	for _, l := range m.limits {
		restrict(l.origin, l.Selector)
	}
	for e := range m.Policy.Counts {
		for _, o := range m.claims[countKnob(&m.Policy, e).key()] {
			restrict(o, engine.Selector{Effects: e})
		}
	}
	if m.Policy.PacketsRequired && file.answersTo(m.origins["packets"]) {
		effects |= m.Policy.HeavyEffects
	}
	return effects
}
