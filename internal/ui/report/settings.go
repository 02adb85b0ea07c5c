package report

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

// SettingKind is the part of a policy that a setting belongs to.
type SettingKind uint8

// The kinds, in the order they are listed.
const (
	SettingAgreement SettingKind = iota
	SettingCeiling
	SettingDisclosure
	SettingOwnLimit
	SettingMoney
	SettingCount
	SettingConfident
	SettingDoubtful
	SettingFloor
)

// Group returns the heading that settings of this kind are listed under.
func (k SettingKind) Group() engine.Text {
	switch k {
	case SettingAgreement:
		return engine.Say("terms.agreements")
	case SettingCeiling, SettingDisclosure:
		return engine.Say("terms.dials")
	case SettingOwnLimit, SettingMoney, SettingCount:
		return engine.Say("terms.limits")
	case SettingFloor:
		return engine.Say("terms.domains")
	default:
		return engine.Say("knob.group_thresholds")
	}
}

// Setting is one line of a policy, in plain words.
type Setting struct {
	Kind         SettingKind
	Label, Value engine.Text
	// Index finds an agreement, ceiling or limit in the policy, and Key a currency, effect or domain.
	Index int
	Key   string
	// Usual is set for one that is as in the default policy.
	Usual bool
}

// Settings lists a policy's settings. intents give the patterns their names.
func Settings(p engine.Policy, intents []infer.Intent) []Setting {
	var all []Setting
	usual := engine.DefaultPolicy()
	for i, g := range p.Agreements {
		value := engine.Say("terms.agree_" + engine.Key(cmp.Or(g.Kind, engine.AgreeNever).String()))
		if !g.Over.IsZero() {
			value = engine.Say("terms.over").With("amount", g.Over.Text()).With("value", value)
		}
		if !g.Note.IsZero() {
			value = engine.Say("terms.noted").With("value", value).With("note", g.Note)
		}
		all = append(all, Setting{Kind: SettingAgreement, Label: Selected(g.Selector, intents), Value: value, Index: i})
	}
	for i, c := range p.Ceilings {
		value := engine.Say("terms.noted").With("value", Level(c.Level)).With("note", Setter(c.Term))
		if c.Approver != "" {
			value = i18n.Msg("terms.approver", i18n.Arg("name", c.Approver)).With("value", value)
		}
		all = append(all, Setting{Kind: SettingCeiling, Label: Selected(c.Selector, intents), Value: value, Index: i})
	}
	for _, d := range slices.Sorted(maps.Keys(p.Disclosure)) {
		if p.Disclosure[d] == engine.DisclosureFull {
			continue
		}
		value := engine.Say("terms.disclosure").With("level", i18n.Name(p.Disclosure[d]))
		all = append(all, Setting{Kind: SettingDisclosure, Label: Selected(engine.Selector{Domain: d}, nil), Value: value, Key: string(d)})
	}
	all = append(all, limitSettings(p, usual, intents)...)
	all = append(all,
		Setting{Kind: SettingConfident, Label: engine.Say("knob.label_confident"),
			Value: i18n.Msg("terms.confident", i18n.Arg("value", draw.Percent(p.Confident)))},
		Setting{Kind: SettingDoubtful, Label: engine.Say("knob.label_doubtful"),
			Value: i18n.Msg("terms.doubtful", i18n.Arg("value", draw.Percent(p.Doubtful)))})
	for _, d := range Domains(p) {
		floor := p.Floors[d]
		all = append(all, Setting{Kind: SettingFloor, Label: d.Label(), Value: Floor(floor), Key: string(d), Usual: floor == usual.Floors[d]})
	}
	return all
}

func limitSettings(p, usual engine.Policy, intents []infer.Intent) []Setting {
	var all []Setting
	hours := i18n.Arg("hours", strconv.FormatFloat(p.Window.Hours(), 'g', 3, 64))
	money := func(c engine.Currency, sum engine.Decimal) engine.Text {
		return i18n.Msg("terms.money", hours).With("amount", engine.Money{Value: sum, Currency: c}.Text())
	}
	for i, l := range p.Limits {
		var parts []engine.Text
		for _, c := range slices.Sorted(maps.Keys(l.Money)) {
			parts = append(parts, money(c, l.Money[c]))
		}
		if l.Count > 0 {
			parts = append(parts, i18n.Msg("terms.count", i18n.N(l.Count), hours))
		}
		all = append(all, Setting{Kind: SettingOwnLimit, Label: Selected(l.Selector, intents), Value: engine.List(parts...), Index: i})
	}
	for _, c := range slices.Sorted(maps.Keys(p.Money)) {
		all = append(all, Setting{Kind: SettingMoney, Label: i18n.Msg("terms.any_money", i18n.Arg("currency", string(c))),
			Value: money(c, p.Money[c]), Key: string(c), Usual: p.Money[c] == usual.Money[c]})
	}
	for _, e := range slices.Sorted(maps.Keys(p.Counts)) {
		all = append(all, Setting{Kind: SettingCount, Label: Selected(engine.Selector{Effects: e}, nil),
			Value: i18n.Msg("terms.count", i18n.N(p.Counts[e]), hours), Key: e.String(), Usual: p.Counts[e] == usual.Counts[e]})
	}
	return all
}

// Domains lists a policy's domains, a design's own before the built-in ones.
func Domains(p engine.Policy) []engine.Domain {
	domains, usual := p.Domains(), engine.DefaultPolicy().Floors
	slices.SortStableFunc(domains, func(a, b engine.Domain) int { return cmp.Compare(min(usual[a], 1), min(usual[b], 1)) })
	return domains
}

// Level says what a level of autonomy lets the assistant do.
func Level(a engine.Autonomy) engine.Text {
	return engine.Say("terms.level_" + engine.Key(cmp.Or(a, engine.Suggest).String()))
}

// Setter says whose word a term of autonomy is.
func Setter(t engine.Term) engine.Text {
	return engine.Say("terms.by_" + engine.Key(cmp.Or(t, engine.TermOutside).String()))
}

// Floor says what a domain's least sensitivity comes to.
func Floor(s engine.Sensitivity) engine.Text {
	if s == engine.SensitivityHigh {
		return engine.Say("terms.floor_high")
	}
	return engine.Say("terms.floor").With("level", i18n.Name(s))
}

// Selected names the actions that a selector picks out.
func Selected(s engine.Selector, intents []infer.Intent) engine.Text {
	var parts []engine.Text
	if at := slices.IndexFunc(intents, func(i infer.Intent) bool { return i.Name == s.Pattern }); at >= 0 {
		parts, s.Pattern = append(parts, intents[at].Label), ""
	}
	if s.Domain != "" {
		parts = append(parts, engine.Say("terms.in_domain").With("name", s.Domain.Label()))
	}
	for _, name := range s.Effects.Names() {
		parts = append(parts, engine.Say("terms.with_effect").With("name", engine.Say("knob.effect_"+engine.Key(name))))
	}
	for _, words := range []string{s.Pattern, s.Target, s.Step, s.DerivedKey} {
		if words != "" && words != "*" {
			parts = append(parts, engine.Verbatim(words))
		}
	}
	if len(parts) == 0 {
		return engine.Say("terms.everything")
	}
	return engine.List(parts...)
}
