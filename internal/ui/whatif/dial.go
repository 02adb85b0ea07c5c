package whatif

import (
	"cmp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// dial is the workings of a knob. Every value is held as a number, in the order
// of its own scale. Each function is given the action that the knob speaks of.
type dial struct {
	name  engine.Key
	group Group
	scale
	get func(*Scene, *engine.Action) int64
	set func(*Scene, *engine.Action, int64)
	// subject tells apart the things that one knob can set, such as domains.
	subject func(*Scene, *engine.Action) string
}

func (d *dial) label() engine.Text { return engine.Say("knob.label_" + d.name) }

// scale is the values that a knob can take.
type scale struct {
	stops func(*Scene, *engine.Action) []int64
	show  func(*Scene, *engine.Action, int64) engine.Text
	// outside counts the steps beyond each end that are drawn but out of reach, so that
	// a slider's scale stays put when another knob narrows its range.
	outside func(*Scene) (below, above int)
	// grain is the finest step of a numeric scale, between its stops.
	grain int64
}

func named[E engine.Enum]() scale {
	return scale{
		stops: func(*Scene, *engine.Action) []int64 { return numbers(engine.Values[E]()) },
		show:  func(_ *Scene, _ *engine.Action, v int64) engine.Text { return i18n.Name(E(v)) },
	}
}

func numbers[N ~uint8 | ~uint16](values []N) []int64 {
	all := make([]int64, len(values))
	for i, v := range values {
		all[i] = int64(v)
	}
	return all
}

func switched() scale {
	return scale{
		stops: func(*Scene, *engine.Action) []int64 { return []int64{0, 1} },
		show: func(_ *Scene, _ *engine.Action, v int64) engine.Text {
			if v == 0 {
				return engine.Say("knob.off")
			}
			return engine.Say("knob.on")
		},
	}
}

func bit(on bool) int64 {
	if on {
		return 1
	}
	return 0
}

// confidences steps by 0.05 between the bounds that within gives.
func confidences(within func(*engine.Policy) (low, high engine.Confidence)) scale {
	const step = 5 * engine.Percent
	return scale{
		outside: func(s *Scene) (below, above int) {
			low, high := within(&s.Facts.Policy)
			return int(low / step), int((engine.Certain - high) / step)
		},
		stops: func(s *Scene, _ *engine.Action) []int64 {
			low, high := within(&s.Facts.Policy)
			var all []int64
			for c := engine.Confidence(0); c <= engine.Certain; c += step {
				all = append(all, int64(min(max(c, low), high)))
			}
			return all
		},
		show:  func(_ *Scene, _ *engine.Action, v int64) engine.Text { return Figure(engine.Confidence(v)) },
		grain: int64(engine.Percent),
	}
}

func anyConfidence(*engine.Policy) (low, high engine.Confidence) { return 0, engine.Certain }

// Figure writes a confidence with at least two decimals, as 0.80.
func Figure(c engine.Confidence) engine.Text {
	whole, fraction, _ := strings.Cut(c.String(), ".")
	return engine.Verbatim(whole + "." + fraction + strings.Repeat("0", max(2-len(fraction), 0)))
}

func (s *Scene) currencyOf(a *engine.Action) engine.Currency {
	return cmp.Or(a.Amount.Currency, s.Currency, "JPY")
}

// sums steps through round prices over four orders of magnitude.
func sums() scale {
	return scale{
		stops: func(s *Scene, a *engine.Action) []int64 {
			all, decade := []int64{0, moneyLimit(s, a)}, int64(engine.Unit)
			if slices.Contains([]engine.Currency{"JPY", "KRW"}, s.currencyOf(a)) {
				decade *= 100
			}
			for range 4 {
				for _, n := range []int64{1, 2, 3, 4, 5, 6, 8} {
					all = append(all, n*decade)
				}
				decade *= 10
			}
			return append(all, decade)
		},
		show: func(s *Scene, a *engine.Action, v int64) engine.Text {
			if v == 0 {
				return engine.Say("knob.no_money")
			}
			return engine.Verbatim(engine.Money{Value: engine.Decimal(v), Currency: s.currencyOf(a)}.String())
		},
		grain: int64(engine.Unit),
	}
}

func domains() scale {
	return scale{
		stops: func(s *Scene, _ *engine.Action) []int64 {
			all := make([]int64, len(s.Facts.Policy.Floors))
			for i := range all {
				all[i] = int64(i)
			}
			return all
		},
		show: func(s *Scene, a *engine.Action, v int64) engine.Text { return domainAt(s, a, v).Label() },
	}
}

// domainAt keeps a domain that the policy does not know, whose index is -1.
func domainAt(s *Scene, a *engine.Action, i int64) engine.Domain {
	if known := s.Facts.Policy.Domains(); i >= 0 && int(i) < len(known) {
		return known[i]
	}
	return a.Domain
}

func effects() scale {
	return scale{
		stops: func(*Scene, *engine.Action) []int64 { return numbers(engine.AllEffects.Each()) },
		show: func(_ *Scene, _ *engine.Action, v int64) engine.Text {
			var names []engine.Text
			for _, name := range engine.Effects(v).Names() {
				names = append(names, engine.Say("knob.effect_"+engine.Key(name)))
			}
			return engine.List(names...)
		},
	}
}

// field is a dial for one value, which reads as unset when it is zero.
func field[V ~uint8 | ~uint16 | ~int32](name engine.Key, g Group, on scale, unset V, at func(*Scene, *engine.Action) *V) *dial {
	return &dial{
		name: name, group: g, scale: on,
		get: func(s *Scene, a *engine.Action) int64 { return int64(cmp.Or(*at(s, a), unset)) },
		set: func(s *Scene, a *engine.Action, v int64) { *at(s, a) = V(v) },
	}
}

func choice[E engine.Enum](name engine.Key, g Group, unset E, at func(*Scene, *engine.Action) *E) *dial {
	return field(name, g, named[E](), unset, at)
}

func flag(name engine.Key, at func(*engine.Action) *bool) *dial {
	return &dial{
		name: name, group: GroupAction, scale: switched(),
		get: func(_ *Scene, a *engine.Action) int64 { return bit(*at(a)) },
		set: func(_ *Scene, a *engine.Action, v int64) { *at(a) = v != 0 },
	}
}
