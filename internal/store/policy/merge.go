package policy

import (
	"errors"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// maxDomains bounds one file's domains, since every dial is looked up among them.
const maxDomains = 1000

// merger adds files to a policy, one at a time.
type merger struct {
	*Loaded
	// file is the file being added, and domains are those known to it.
	file    Origin
	domains []engine.Domain
	// claims lists, for each knob, the files that rely on its value.
	claims map[string][]Origin
	// limitAt finds an entry of Loaded.limits.
	limitAt map[limitKey]int
	// staged is set for a scene, whose approvers need not exist.
	staged bool
}

func newMerger() *merger {
	l := &Loaded{
		Policy: engine.DefaultPolicy(), origins: map[string]Origin{}, approvers: map[string]approver{},
		personalDisclosure: map[engine.Domain]engine.Disclosure{},
	}
	return &merger{Loaded: l, claims: map[string][]Origin{}, limitAt: map[limitKey]int{}}
}

func (m *merger) add(file Origin, data []byte) error {
	m.file, m.Files = file, append(m.Files, file)
	root, err := document.Parse(file.File, data, document.ListLimit{Key: "domains", Max: maxDomains})
	if errors.Is(err, document.ErrEmpty) {
		return nil
	} else if err != nil {
		return err
	}
	m.merge(root)
	return root.Err()
}

func (m *merger) merge(root *document.Node) {
	root.Version(version)
	root.Fields("version", "$schema", "thresholds", "corrections", "domains", "limits", "autonomy", "disclosure", "ceilings",
		"agreements", "packets", "heavy_effects", "propose_after", "calibrate_after", "commands", "approvers", "checkpoints", "journal")
	m.addDomains(root.Get("domains"))
	m.addKnobs(root)
	m.addRetention(root)
	m.addLimits(root.Get("limits"))
	m.addApprovers(root.Get("approvers"))
	m.addDials(root)
	for _, n := range root.Get("ceilings").List() {
		m.addCeiling(n)
	}
	for _, n := range root.Get("agreements").List() {
		m.addAgreement(n)
	}
	for _, n := range root.Get("commands").List() {
		m.addCommand(n)
	}
}

func (m *merger) finish() *Loaded {
	for _, l := range m.limits {
		l.Shared = l.Shared || m.overrulesAnother(l)
		m.Policy.Limits = append(m.Policy.Limits, l.Limit)
	}
	m.guardCommands()
	return m.Loaded
}

func (m *merger) at(n *document.Node) Origin { return Origin{m.file.Layer, m.file.File, n.Line()} }

func (m *merger) ignore(n *document.Node, why engine.Text) {
	m.Ignored = append(m.Ignored, i18n.Msg("policy.ignored", i18n.Arg("place", m.at(n).String())).With("why", why))
}

// set turns a knob to the node's value, as far as the file has the authority.
func (m *merger) set(k knob, n *document.Node) {
	if n == nil {
		return
	}
	key := k.key()
	changed, obeyed := k.turn(n, m.file.Layer == Project || len(m.claims[key]) > 0)
	if _, known := m.origins[key]; changed || obeyed && !known {
		m.origins[key] = m.at(n)
	}
	if !obeyed {
		m.ignore(n, m.whyHeld(key).With("key", engine.Verbatim(key)).With("value", engine.Verbatim(k.value())))
	}
	if obeyed || m.file.Layer != Project {
		m.claim(key)
	}
}

func (m *merger) claim(key string) { m.claims[key] = append(m.claims[key], m.file) }

func (m *merger) whyHeld(key string) engine.Text {
	if m.file.Layer == Project {
		return engine.Say("policy.held_project")
	}
	holder, set := m.origins[key]
	if !set {
		holder = m.claims[key][0]
	}
	return i18n.Msg("policy.held_by", i18n.Arg("place", holder.String())).With("layer", holder.Layer.Label())
}

// claimedByAnother reports whether a file other than the given one relies on a knob.
func (m *merger) claimedByAnother(key string, file Origin) bool {
	return slices.ContainsFunc(m.claims[key], func(o Origin) bool { return o.File != file.File })
}

func (m *merger) addKnobs(root *document.Node) {
	thresholds := root.Get("thresholds").Fields("doubtful", "confident")
	if sure := thresholds.Get("confident"); sure != nil && thresholds.Get("doubtful").Confidence() > sure.Confidence() {
		thresholds.Fail(engine.Say("policy.thresholds_crossed"))
	}
	corrections := root.Get("corrections").Fields("penalty", "yeses")
	limits := root.Get("limits").Fields("money", "counts", "window", "repeats", "repeat_window", "patterns")
	// A limit means nothing without its period, so a file that sets the one holds
	// the other at its default, where another file could otherwise shrink it.
	relied := map[string]bool{
		"limits.window":        limits.Get("money") != nil || limits.Get("counts") != nil || limits.Get("patterns") != nil,
		"limits.repeat_window": limits.Get("repeats") != nil,
		"corrections.yeses":    corrections.Get("penalty") != nil,
		"heavy_effects":        readPackets(root.Get("packets")),
	}
	for _, k := range fixedKnobs(&m.Policy) {
		n := root
		for _, name := range k.path {
			n = n.Get(name)
		}
		if m.set(k, n); n == nil && relied[k.key()] {
			m.claim(k.key())
		}
	}
}

func (m *merger) addDomains(list *document.Node) {
	for _, n := range list.Entries() {
		name := text.FoldName(n.Key())
		if name == "" || name == everyDomain || strings.ContainsAny(name, "/*.") {
			n.Fail(engine.Say("policy.domain_name"))
		}
		floor := n
		if n.IsMap() {
			floor = n.Fields("floor").Need("floor")
		}
		m.set(floorKnob(&m.Policy, engine.Domain(name)), floor)
	}
	m.domains = m.Policy.Domains()
}

func (m *merger) addDials(root *document.Node) {
	m.eachDial(root.Get("disclosure"), func(d engine.Domain, n *document.Node) {
		m.set(disclosureKnob(&m.Policy, d), n)
		if m.file.Layer == Person {
			m.personalDisclosure[d] = document.Enum[engine.Disclosure](n)
		}
	})
	m.eachDial(root.Get("autonomy"), func(d engine.Domain, n *document.Node) {
		m.keepCeiling(n, engine.Ceiling{Selector: engine.Selector{Domain: d}, Term: m.file.Layer.term(),
			Level: document.Enum[engine.Autonomy](n)})
		if m.file.Layer == Person {
			m.personalDials++
		}
	})
}

// eachDial reads a dial, which is one position for all domains or a map of them.
func (m *merger) eachDial(dial *document.Node, visit func(engine.Domain, *document.Node)) {
	if dial != nil && !dial.IsMap() {
		visit("", dial)
		return
	}
	names := append([]engine.Domain{everyDomain}, m.domains...)
	for _, n := range dial.Entries() {
		d := n.KeyNode().Domain(names)
		if d == everyDomain {
			d = ""
		}
		visit(d, n)
	}
}
