package engine

import (
	"strings"
	"time"
)

// tally is one running total that an action counts toward. Counts use the same
// arithmetic as money, with a share of 1.
type tally struct {
	name         string
	cause        Cause
	share, limit Decimal
	window       time.Duration
}

// TotalNames lists the keys of [History.Totals] that bear on a, so that a store
// need load only those.
func (a Action) TotalNames(p Policy) []string {
	var names []string
	for _, t := range tallies(nil, &a, &p) {
		names = append(names, t.name)
	}
	return names
}

// usualTallies is room for an ordinary action's totals, so that they stay off the heap.
const usualTallies = 4

// tallies appends to all the totals that a counts toward.
func tallies(all []tally, a *Action, p *Policy) []tally {
	effects, currency := a.Effects.OrChange(), a.Amount.Currency
	money := func(name string, limit Decimal) {
		all = append(all, tally{"money:" + string(currency) + name, CauseMoneyTotal, max(a.Amount.Value, 0), limit, p.Window})
	}
	count := func(name string, limit int) {
		all = append(all, tally{"count:" + name, CauseCountTotal, 1, Decimal(limit), p.Window})
	}

	generalMoney, generalCount := !a.Amount.IsZero(), true
	for i := range p.Limits {
		l := &p.Limits[i]
		if !l.matches(a) {
			continue
		}
		if limit, ok := l.Money[currency]; ok {
			money(":"+l.name(), limit)
			generalMoney = generalMoney && l.Shared
		}
		if l.Count > 0 {
			count(l.name(), l.Count)
			generalCount = generalCount && l.Shared
		}
	}
	if generalMoney {
		money("", p.Money[currency])
	}
	for rest := effects; generalCount && rest != 0; rest &= rest - 1 {
		if one := rest & -rest; p.Counts[one] > 0 {
			count(one.String(), p.Counts[one])
		}
	}
	if payment := effects.Has(EffectPurchase) || a.Amount.Value > 0; effects.Has(Outward) && !payment && p.Repeats > 0 {
		for _, name := range identities(a) {
			all = append(all, tally{name, CauseRepeat, 1, Decimal(p.Repeats), p.RepeatWindow})
		}
	}
	return all
}

func (l *Limit) name() string {
	return strings.Join([]string{l.Pattern, string(l.Domain), l.Effects.String(), l.Target, l.Step}, "/")
}

// identities names an action in the two ways that make another one identical:
// the same target with the same domain and effects, or with the same pattern.
// With no target, only its words can tell it from the next.
func identities(a *Action) []string {
	what := a.foldedTarget()
	if what == "" {
		what = a.Summary.canonical() + a.Step
	}
	// The same command in another project is another action.
	if a.Binding != nil && a.Binding.Shown[FacetProject] != "" {
		what += " @ " + a.Binding.Shown[FacetProject]
	}
	names := append(make([]string, 0, 2), "repeat:"+string(a.Domain)+"/"+a.Effects.String()+"/"+what)
	if kind := a.Kind(); kind != "" {
		names = append(names, "repeat:"+kind+":"+what)
	}
	return names
}

// before returns the total as it stood before the present request. An order restarts the count of repeats.
func (t tally) before(f *Facts, ordered time.Time) Decimal {
	var sum Decimal
	start := f.Now.Add(-t.window)
	if t.cause == CauseRepeat && ordered.After(start) {
		start = ordered
	}
	for _, e := range f.History.Totals[t.name] {
		if e.At.After(start) {
			sum = sum.plus(Decimal(e.Value))
		}
	}
	return sum
}
