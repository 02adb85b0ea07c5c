package policytab

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/tui/internal/form"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

func source(p engine.Policy) string { return string(policy.Marshal(p)) }

// change is what a form comes to, once its values have been read.
type change = func(*engine.Policy)

// replace finds a rule by what it says, since the file may have changed under an open form.
// With no fresh one it removes the rule, and with no old one it adds.
func replace[T any](rules []T, old, fresh []T) []T {
	at := slices.IndexFunc(rules, func(rule T) bool { return len(old) > 0 && reflect.DeepEqual(rule, old[0]) })
	if at < 0 {
		return append(rules, fresh...)
	}
	return slices.Replace(rules, at, at+1, fresh...)
}

// held returns the rule that a row stands for, as a list of one or none, and a copy to change.
func held[T any](rules []T, row report.Setting) (old []T, rule T) {
	if row.Index == adding {
		return nil, rule
	}
	return rules[row.Index : row.Index+1], rules[row.Index]
}

func (m *Model) removal(row report.Setting) change {
	now := m.shared.Policy
	return func(p *engine.Policy) {
		switch row.Kind {
		case report.SettingAgreement:
			p.Agreements = replace(p.Agreements, now.Agreements[row.Index:row.Index+1], nil)
		case report.SettingCeiling:
			p.Ceilings = replace(p.Ceilings, now.Ceilings[row.Index:row.Index+1], nil)
		case report.SettingOwnLimit:
			p.Limits = replace(p.Limits, now.Limits[row.Index:row.Index+1], nil)
		default:
			p.Disclosure[engine.Domain(row.Key)] = engine.DisclosureFull
		}
	}
}

// edit opens the form for a row.
func (m *Model) edit(row report.Setting, f tab.Frame) tea.Cmd {
	var fields []*form.Field
	var read func() (change, error)
	switch row.Kind {
	case report.SettingAgreement:
		fields, read = m.agreement(row, f.Printer)
	case report.SettingCeiling:
		fields, read = m.ceiling(row)
	case report.SettingDisclosure:
		fields, read = m.disclosure(row)
	case report.SettingOwnLimit:
		fields, read = m.limit(row, f.Printer)
	case report.SettingFloor:
		fields, read = m.floor(engine.Domain(row.Key))
	default:
		fields, read = m.number(row, f.Printer)
	}
	return form.Open(row.Label, engine.Text{}, func(tab.Frame) (tea.Cmd, error) {
		made, err := read()
		if err != nil {
			return nil, err
		}
		return m.revise(made)
	}, fields...)
}

func (m *Model) floor(domain engine.Domain) ([]*form.Field, func() (change, error)) {
	field, floor := form.Choice("teach.floor_", engine.Values[engine.Sensitivity](), m.shared.Policy.Floors[domain], i18n.Name)
	return []*form.Field{field}, func() (change, error) { return func(p *engine.Policy) { p.Floors[domain] = floor() }, nil }
}

// selector offers the design's own intents, its domains, the outward effects, everything, and then the built-in intents.
func (m *Model) selector(now engine.Selector, isNew bool) (*form.Field, func() engine.Selector) {
	intents := m.shared.Design.Words.Intents()
	var own, builtIn []engine.Selector
	for _, intent := range intents {
		if s := (engine.Selector{Pattern: intent.Name}); intent.Own {
			own = append(own, s)
		} else {
			builtIn = append(builtIn, s)
		}
	}
	for _, d := range report.Domains(m.shared.Policy) {
		own = append(own, engine.Selector{Domain: d})
	}
	for _, e := range engine.Outward.Each() {
		own = append(own, engine.Selector{Effects: e})
	}
	all := slices.Concat(own, []engine.Selector{{}}, builtIn)
	if isNew {
		now = all[0]
	} else if !slices.Contains(all, now) {
		all = slices.Insert(all, 0, now)
	}
	return form.Choice("rule.applies_", all, now, func(s engine.Selector) engine.Text { return report.Selected(s, intents) })
}

func value(field *form.Field, p i18n.Printer) *document.Node {
	return document.Scalar(p.Text(field.Label), field.Value())
}

// money reads an amount, which may be empty. A bare number is in the given currency, or else the language's.
func money(field *form.Field, p i18n.Printer, usual engine.Currency) (engine.Money, error) {
	if field.Value() == "" {
		return engine.Money{}, nil
	}
	n := value(field, p)
	if sum := n.Decimal(); n.Err() == nil {
		return engine.Money{Value: sum, Currency: cmp.Or(usual, engine.Currency(p.T("rule.currency")))}, nil
	}
	n = value(field, p)
	return n.Money(), n.Err()
}

func (m *Model) agreement(row report.Setting, p i18n.Printer) ([]*form.Field, func() (change, error)) {
	old, g := held(m.shared.Policy.Agreements, row)
	appliesField, applies := m.selector(g.Selector, old == nil)
	kindField, kind := form.Choice("rule.kind_", engine.Values[engine.AgreementKind](), cmp.Or(g.Kind, engine.AgreeAsk),
		func(k engine.AgreementKind) engine.Text { return engine.Say("terms.agree_" + engine.Key(k.String())) })
	over, most, note := form.Text("rule.over_", g.Over.String()), form.Text("rule.most_", g.Amount.String()),
		form.Text("rule.note_", p.Raw().Text(g.Note))
	over.Shown, most.Shown = func() bool { return kind() != engine.AgreeAllow }, func() bool { return kind() == engine.AgreeAllow }
	return []*form.Field{appliesField, kindField, over, most, note}, func() (_ change, err error) {
		fresh := g
		if kind() != g.Kind || applies() != g.Selector {
			fresh = engine.Agreement{Kind: kind(), Selector: applies(), Note: g.Note, Session: g.Session}
		}
		if note.Value() != p.Raw().Text(g.Note) {
			fresh.Note = engine.Verbatim(note.Value())
		}
		if fresh.Kind != engine.AgreeAllow {
			fresh.Over, err = money(over, p, g.Over.Currency)
		} else if fresh.Amount, err = money(most, p, g.Amount.Currency); err == nil && (fresh.Effects == 0 || fresh.Domain == "") {
			fresh, err = m.allowing(fresh)
		}
		return func(p *engine.Policy) { p.Agreements = replace(p.Agreements, old, []engine.Agreement{fresh}) }, err
	}
}

// allowing fills in the domain and effects that an allow agreement must name, from its intent.
func (m *Model) allowing(g engine.Agreement) (engine.Agreement, error) {
	intents := m.shared.Design.Words.Intents()
	at := slices.IndexFunc(intents, func(i infer.Intent) bool { return i.Name == g.Pattern })
	if at < 0 {
		return g, i18n.Fail(engine.Say("rule.allow_one"))
	}
	g.Domain, g.Effects, g.Target = intents[at].Domain, intents[at].Effects, "*"
	return policy.Written(g), nil
}

func (m *Model) ceiling(row report.Setting) ([]*form.Field, func() (change, error)) {
	old, c := held(m.shared.Policy.Ceilings, row)
	appliesField, applies := m.selector(c.Selector, old == nil)
	levelField, level := form.Choice("rule.level_", engine.Values[engine.Autonomy](), cmp.Or(c.Level, engine.Confirm), report.Level)
	termField, term := form.Choice("rule.term_", []engine.Term{engine.TermPerson, engine.TermService, engine.TermOutside, engine.TermTrust},
		c.Term, report.Setter)
	return []*form.Field{appliesField, levelField, termField}, func() (change, error) {
		c.Selector, c.Level, c.Term = applies(), level(), term()
		return func(p *engine.Policy) { p.Ceilings = replace(p.Ceilings, old, []engine.Ceiling{c}) }, nil
	}
}

func (m *Model) disclosure(row report.Setting) ([]*form.Field, func() (change, error)) {
	now := engine.Domain(row.Key)
	domainField, domain := form.Choice("rule.domain_", append(report.Domains(m.shared.Policy), ""), now, func(d engine.Domain) engine.Text {
		return report.Selected(engine.Selector{Domain: d}, nil)
	})
	domainField.Shown = func() bool { return row.Index == adding }
	levelField, level := form.Choice("rule.knows_", engine.Values[engine.Disclosure](),
		cmp.Or(m.shared.Policy.Disclosure[now], engine.DisclosureModerate), i18n.Name)
	return []*form.Field{domainField, levelField}, func() (change, error) {
		return func(p *engine.Policy) { p.Disclosure[domain()] = level() }, nil
	}
}

func (m *Model) limit(row report.Setting, p i18n.Printer) ([]*form.Field, func() (change, error)) {
	old, l := held(m.shared.Policy.Limits, row)
	appliesField, applies := m.selector(l.Selector, old == nil)
	var sum engine.Money
	for currency, most := range l.Money { // A policy as loaded has one currency a limit.
		sum = engine.Money{Value: most, Currency: currency}
	}
	amount, count := form.Text("rule.amount_", sum.String()), form.Text("rule.count_", "")
	if l.Count > 0 {
		count = form.Text("rule.count_", strconv.Itoa(l.Count))
	}
	return []*form.Field{appliesField, amount, count}, func() (change, error) {
		var fresh []engine.Limit
		most, err := money(amount, p, sum.Currency)
		if !most.IsZero() {
			fresh = append(fresh, engine.Limit{Selector: applies(), Money: map[engine.Currency]engine.Decimal{most.Currency: most.Value},
				Shared: l.Shared})
		}
		if n := value(count, p); count.Value() != "" && err == nil {
			if times := n.Count(); times > 0 {
				fresh = append(fresh, engine.Limit{Selector: applies(), Count: times, Shared: l.Shared})
			}
			err = n.Err()
		}
		if len(fresh) == 0 && err == nil {
			err = i18n.Fail(engine.Say("rule.empty_limit"))
		}
		return func(p *engine.Policy) { p.Limits = replace(p.Limits, old, fresh) }, err
	}
}

// number is the form for a general limit or a threshold.
func (m *Model) number(row report.Setting, p i18n.Printer) ([]*form.Field, func() (change, error)) {
	now, currency := m.shared.Policy, engine.Currency(row.Key)
	effect, _ := engine.ParseEffect(row.Key)
	field := form.Text("rule.threshold_", draw.Percent(now.Confident))
	switch row.Kind {
	case report.SettingMoney:
		field = form.Text("rule.amount_", engine.Money{Value: now.Money[currency], Currency: currency}.String())
	case report.SettingCount:
		field = form.Text("rule.count_", strconv.Itoa(now.Counts[effect]))
	case report.SettingDoubtful:
		field = form.Text("rule.threshold_", draw.Percent(now.Doubtful))
	default:
	}
	field.Required = true
	return []*form.Field{field}, func() (change, error) {
		switch n := value(field, p); row.Kind {
		case report.SettingMoney:
			most, err := money(field, p, currency)
			return func(p *engine.Policy) { p.Money[most.Currency] = most.Value }, err
		case report.SettingCount:
			times := n.Count()
			return func(p *engine.Policy) { p.Counts[effect] = times }, n.Err()
		case report.SettingDoubtful:
			least := n.Confidence()
			return func(p *engine.Policy) { p.Doubtful = least }, n.Err()
		default:
			least := n.Confidence()
			return func(p *engine.Policy) { p.Confident = least }, n.Err()
		}
	}
}
