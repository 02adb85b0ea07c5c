package policy

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// readSelector reads the fields that pick out actions, from a map that may also
// have the given others.
func readSelector(n *document.Node, domains []engine.Domain, others ...string) engine.Selector {
	n.Fields(slices.Concat([]string{"pattern", "domain", "effects", "target", "command", "glob", "key"}, others)...)
	return engine.Selector{
		Pattern: n.Get("pattern").String(), Domain: n.Get("domain").Domain(domains), Effects: n.Get("effects").Effects(),
		Target: n.Get("target").String(), Step: n.Get("command").String(), Glob: n.Get("glob").Bool(), DerivedKey: n.Get("key").String(),
	}
}

func readCeiling(n *document.Node, domains []engine.Domain, layer Layer) engine.Ceiling {
	c := engine.Ceiling{
		Selector: readSelector(n, domains, "level", "term", "approver"),
		Level:    document.Enum[engine.Autonomy](n.Need("level")),
		Term:     layer.term(),
		Approver: n.Get("approver").String(),
	}
	// Only a service's file may play every part, so that a whole scene can be tried.
	if term, named := engine.Parse[engine.Term](n.Get("term").OneOf("outside", "service", "person", "trust")); named && layer == Service {
		c.Term = term
	}
	return c
}

func (m *merger) addCeiling(n *document.Node) {
	c := readCeiling(n, m.domains, m.file.Layer)
	if c.Approver != "" {
		c.Approver = m.approverNamed(n.Get("approver"))
	}
	m.keepCeiling(n, c)
}

// keepCeiling needs no check of authority: the engine takes the lowest ceiling.
func (m *merger) keepCeiling(n *document.Node, c engine.Ceiling) {
	covers := func(held engine.Ceiling) bool {
		return held.Level < c.Level && (held.Selector == c.Selector || held.Selector == engine.Selector{})
	}
	if isDial(c) {
		if i := slices.IndexFunc(m.Policy.Ceilings, covers); i >= 0 {
			m.ignore(n, engine.Say("policy.held_ceiling").With("place", engine.Verbatim(m.ceilings[i].String())))
		}
	}
	m.Policy.Ceilings, m.ceilings = append(m.Policy.Ceilings, c), append(m.ceilings, m.at(n))
}

func readAgreement(n *document.Node, domains []engine.Domain) engine.Agreement {
	g := engine.Agreement{Kind: document.Enum[engine.AgreementKind](n.Need("kind"))}
	fields := []string{"kind", "note", "session", "over"}
	bounds := []string{"amount", "confidence", "risk", "reversibility", "sensitivity", "literal", "bound"}
	g.Selector = readSelector(n, domains, slices.Concat(fields, bounds)...)
	g.Note, g.Session = n.Get("note").Text(), n.Get("session").String()
	if g.Kind != engine.AgreeAllow {
		for _, name := range bounds {
			n.Get(name).Fail(engine.Say("policy.only_allow"))
		}
		g.Over = n.Get("over").Money()
		return g
	}
	n.Get("over").Fail(engine.Say("policy.not_allow"))
	n.Get("glob").Fail(engine.Say("policy.no_glob"))
	if g.Domain == "" || g.Effects == 0 {
		n.Fail(engine.Say("policy.allow_needs"))
	}
	g.Amount = n.Get("amount").Money()
	g.Scores = engine.Scores{
		Confidence: n.Get("confidence").Confidence(), Risk: document.Enum[engine.Risk](n.Get("risk")),
		Reversibility: document.Enum[engine.Reversibility](n.Get("reversibility")),
		Sensitivity:   document.Enum[engine.Sensitivity](n.Get("sensitivity")),
	}
	literal := n.Get("literal").Bool()
	g = Written(g)
	g.Wild, g.Binding = g.Wild && !literal, readBinding(n.Get("bound"))
	return g
}

func readBinding(n *document.Node) *engine.Binding {
	if n == nil {
		return nil
	}
	b, fields := &engine.Binding{Shown: map[engine.Facet]string{}}, []string{"id"}
	for _, facet := range engine.Facets() {
		fields = append(fields, string(facet))
		if value := n.Get(string(facet)).Raw(); value != "" {
			b.Shown[facet] = value
		}
	}
	b.ID = engine.BindingID(n.Fields(fields...).Need("id").String())
	return b
}

// Written completes an allow agreement that a person spelt out, as opposed to one
// recorded from a question: a score left out is no bound, and * is a wildcard.
func Written(g engine.Agreement) engine.Agreement {
	s := &g.Scores
	s.Risk, s.Sensitivity = cmp.Or(s.Risk, engine.RiskHigh), cmp.Or(s.Sensitivity, engine.SensitivityHigh)
	s.Reversibility = cmp.Or(s.Reversibility, engine.ReversibilityLow)
	g.Wild = hasWildcard(g.Selector)
	return g
}

func hasWildcard(s engine.Selector) bool {
	return strings.Contains(engine.PlainPattern(s.Pattern+s.Target+s.Step), "*")
}

func (m *merger) addAgreement(n *document.Node) {
	g := readAgreement(n, m.domains)
	if g.Kind == engine.AgreeAllow && m.file.Layer == Project {
		m.ignore(n, engine.Say("policy.project_allow"))
		return
	}
	// A service's allowance is not the person's yes, so it cannot stand in for
	// the question that their own threshold, or an outside one, calls for.
	if g.Kind == engine.AgreeAllow && m.file.Layer == Service && m.claimedByAnother("thresholds.confident", m.file) {
		g.Scores.Confidence = max(g.Scores.Confidence, m.Policy.Confident)
	}
	m.Policy.Agreements, m.agreements = append(m.Policy.Agreements, g), append(m.agreements, m.at(n))
}
