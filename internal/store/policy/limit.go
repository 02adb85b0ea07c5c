package policy

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// limit is a pattern's own limit in one currency, or its own count. They are
// kept apart because each escapes a different general limit.
type limit struct {
	engine.Limit
	currency engine.Currency
	origin   Origin
}

type limitKey struct {
	engine.Selector
	currency engine.Currency
}

func (m *merger) addLimits(limits *document.Node) {
	for _, n := range limits.Get("money").Entries() {
		m.set(moneyKnob(&m.Policy, n.KeyNode().Currency()), n)
	}
	for _, n := range limits.Get("counts").Entries() {
		m.set(countKnob(&m.Policy, n.KeyNode().Effects()), n)
	}
	for _, n := range limits.Get("patterns").List() {
		m.addOwnLimits(n)
	}
}

func (m *merger) addOwnLimits(n *document.Node) {
	own := engine.Limit{
		Selector: readSelector(n, m.domains, "money", "count", "shared"),
		Shared:   n.Get("shared").Bool() || m.file.Layer == Project,
	}
	if n.Get("money") == nil && n.Get("count") == nil {
		n.Fail(engine.Say("policy.empty_limit"))
	}
	for _, sum := range n.Get("money").Entries() {
		l := limit{own, sum.KeyNode().Currency(), m.at(sum)}
		l.Money = map[engine.Currency]engine.Decimal{l.currency: sum.Decimal()}
		m.keepLimit(sum, l)
	}
	if count := n.Get("count"); count != nil {
		own.Count = readPositive(count)
		m.keepLimit(count, limit{own, "", m.at(count)})
	}
}

func (m *merger) keepLimit(n *document.Node, l limit) {
	key := limitKey{l.Selector, l.currency}
	i, known := m.limitAt[key]
	if !known {
		m.limitAt[key], m.limits = len(m.limits), append(m.limits, l)
		if m.exceedsGeneral(l) && (m.file.Layer == Project || m.overrulesAnother(l)) {
			m.ignore(n, engine.Say("policy.held_general"))
		}
		return
	}
	// The same selector means the same total, so one limit stands for both.
	held := &m.limits[i]
	shared := held.Shared || m.file.Layer != Project && (l.Shared || m.overrulesAnother(*held))
	switch {
	case l.size() < held.size():
		*held = l
	case l.size() > held.size():
		m.ignore(n, i18n.Msg("policy.held_limit", i18n.Arg("place", held.origin.String())))
	}
	held.Shared = shared
}

func (l limit) size() int64 { return int64(l.Money[l.currency]) + int64(l.Count) }

// generalKeys names the general limits that l would take its actions out of.
func (m *merger) generalKeys(l limit) []string {
	if l.currency != "" {
		return []string{moneyKnob(&m.Policy, l.currency).key()}
	}
	// Whatever the selector, an action that it picks may have other effects too.
	var keys []string
	for e := range m.Policy.Counts {
		keys = append(keys, countKnob(&m.Policy, e).key())
	}
	return keys
}

// overrulesAnother reports whether l would lift a general limit that another file set.
func (m *merger) overrulesAnother(l limit) bool {
	return slices.ContainsFunc(m.generalKeys(l), func(key string) bool { return m.claimedByAnother(key, l.origin) })
}

func (m *merger) exceedsGeneral(l limit) bool {
	if l.currency != "" {
		return l.Money[l.currency] > m.Policy.Money[l.currency]
	}
	return slices.ContainsFunc(l.Effects.Each(), func(e engine.Effects) bool {
		return m.Policy.Counts[e] > 0 && l.Count > m.Policy.Counts[e]
	})
}
