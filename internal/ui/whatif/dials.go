package whatif

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/negotiation-gate/gate/engine"
)

func (id ID) dial() *dial { return dials()[id] }

var dials = sync.OnceValue(func() [knobCount]*dial {
	type action = engine.Action
	return [knobCount]*dial{
		Confidence: field("confidence", GroupAction, confidences(anyConfidence), 0,
			func(_ *Scene, a *action) *engine.Confidence { return &a.Confidence }),
		Risk: choice("risk", GroupAction, engine.RiskHigh, func(_ *Scene, a *action) *engine.Risk { return &a.Risk }),
		Reversibility: choice("reversibility", GroupAction, engine.ReversibilityLow,
			func(_ *Scene, a *action) *engine.Reversibility { return &a.Reversibility }),
		Sensitivity: sensitivityDial(),
		Awareness:   choice("awareness", GroupAction, engine.Latent, func(_ *Scene, a *action) *engine.Awareness { return &a.Awareness }),
		Amount:      amountDial(),
		Domain:      domainDial(),
		Effect: field("effect", GroupAction, effects(), engine.EffectChange,
			func(_ *Scene, a *action) *engine.Effects { return &a.Effects }),
		Corrected:   correctedDial(),
		BeyondScope: flag("beyond_scope", func(a *action) *bool { return &a.BeyondScope }),

		Exposure: choice("exposure", GroupContext, engine.ExposurePrivate,
			func(s *Scene, _ *action) *engine.Exposure { return &s.Facts.Context.Exposure }),
		Weight: choice("weight", GroupContext, engine.WeightStandard,
			func(s *Scene, _ *action) *engine.Weight { return &s.Facts.Context.Weight }),
		Task:  choice("task", GroupContext, engine.TaskOpen, func(s *Scene, _ *action) *engine.TaskState { return &s.Facts.Context.Task }),
		Trust: trustDial(),

		AutonomyDial:   ceilingDial("autonomy", engine.TermPerson),
		DisclosureDial: disclosureDial(),
		ServiceCeiling: ceilingDial("service", engine.TermService),
		OutsideCeiling: ceilingDial("outside", engine.TermOutside),

		Confident: threshold("confident", func(p *engine.Policy) *engine.Confidence { return &p.Confident },
			func(p *engine.Policy) (low, high engine.Confidence) { return p.Doubtful, engine.Certain }),
		Doubtful: threshold("doubtful", func(p *engine.Policy) *engine.Confidence { return &p.Doubtful },
			func(p *engine.Policy) (low, high engine.Confidence) { return 0, p.Confident }),
		Penalty:    threshold("penalty", func(p *engine.Policy) *engine.Confidence { return &p.CorrectionPenalty }, anyConfidence),
		MoneyLimit: moneyLimitDial(),
		Floor:      floorDial(),
	}
})

func threshold(name engine.Key, at func(*engine.Policy) *engine.Confidence,
	within func(*engine.Policy) (low, high engine.Confidence)) *dial {
	return field(name, GroupThresholds, confidences(within), 0,
		func(s *Scene, _ *engine.Action) *engine.Confidence { return at(&s.Facts.Policy) })
}

func domainOf(_ *Scene, a *engine.Action) string { return string(a.Domain) }

func floorOf(s *Scene, a *engine.Action) int64 {
	return int64(cmp.Or(s.Facts.Policy.Floors[a.Domain], engine.SensitivityHigh))
}

func sensitivityDial() *dial {
	d := choice("sensitivity", GroupAction, 0, func(_ *Scene, a *engine.Action) *engine.Sensitivity { return &a.Sensitivity })
	d.get = func(s *Scene, a *engine.Action) int64 { return cmp.Or(int64(a.Sensitivity), floorOf(s, a)) }
	return d
}

func amountDial() *dial {
	return &dial{
		name: "amount", group: GroupAction, scale: sums(),
		get: func(_ *Scene, a *engine.Action) int64 { return int64(a.Amount.Value) },
		set: func(s *Scene, a *engine.Action, v int64) {
			if v == 0 && s.currencyOf(a) == s.currencyOf(&engine.Action{}) {
				a.Amount = engine.Money{}
				return
			}
			a.Amount = engine.Money{Value: engine.Decimal(v), Currency: s.currencyOf(a)}
		},
	}
}

func domainDial() *dial {
	return &dial{
		name: "domain", group: GroupAction, scale: domains(),
		get: func(s *Scene, a *engine.Action) int64 { return int64(slices.Index(s.Facts.Policy.Domains(), a.Domain)) },
		set: func(s *Scene, a *engine.Action, v int64) { a.Domain = domainAt(s, a, v) },
	}
}

// correctedDial speaks for the memory too, or a remembered correction could not be turned off.
func correctedDial() *dial {
	return &dial{
		name: "corrected", group: GroupAction, scale: switched(),
		get: func(s *Scene, a *engine.Action) int64 {
			return bit(a.Corrected || slices.ContainsFunc(a.MemoryKeys(), func(key string) bool {
				_, held := s.Facts.History.Corrections[key]
				return held
			}))
		},
		set: func(s *Scene, a *engine.Action, v int64) {
			if a.Corrected = v != 0; a.Corrected {
				return
			}
			s.Facts.History.Corrections = maps.Clone(s.Facts.History.Corrections)
			for _, key := range a.MemoryKeys() {
				delete(s.Facts.History.Corrections, key)
			}
		},
	}
}

func trustDial() *dial {
	return &dial{
		name: "trust", group: GroupContext, scale: named[engine.Autonomy](), subject: domainOf,
		get: func(s *Scene, a *engine.Action) int64 {
			return int64(min(s.Facts.History.TrustIn(a.Domain).Level, ceilingOf(s, a, engine.TermTrust)))
		},
		set: func(s *Scene, a *engine.Action, v int64) {
			if s.Facts.History.Trust == nil {
				s.Facts.History.Trust = map[engine.Domain]engine.Trust{}
			}
			s.Facts.History.Trust[a.Domain] = engine.Trust{Level: engine.Autonomy(v)}
			raiseAsked(s, engine.TermTrust, engine.Autonomy(v))
		},
	}
}

// ceilingOf returns the lowest ceiling that the policy or the request sets on a term.
func ceilingOf(s *Scene, a *engine.Action, term engine.Term) engine.Autonomy {
	level := cmp.Or(s.Facts.Context.Ceilings[term], engine.Auto)
	for _, c := range s.Facts.Policy.Ceilings {
		if c.Term == term && c.Matches(*a) {
			level = min(level, c.Level)
		}
	}
	return level
}

func raiseAsked(s *Scene, term engine.Term, level engine.Autonomy) {
	if asked, ok := s.Facts.Context.Ceilings[term]; ok {
		s.Facts.Context.Ceilings[term] = max(asked, level)
	}
}

// ceilingDial sets a term for the action's domain. The lowest ceiling wins, so
// going up means raising each one that holds the action down.
func ceilingDial(name engine.Key, term engine.Term) *dial {
	return &dial{
		name: name, group: GroupDials, scale: named[engine.Autonomy](), subject: domainOf,
		get: func(s *Scene, a *engine.Action) int64 { return int64(ceilingOf(s, a, term)) },
		set: func(s *Scene, a *engine.Action, v int64) {
			level, p := engine.Autonomy(v), &s.Facts.Policy
			raiseAsked(s, term, level)
			for i, c := range p.Ceilings {
				if c.Term == term && c.Matches(*a) {
					p.Ceilings[i].Level = max(c.Level, level)
				}
			}
			p.Ceilings = slices.DeleteFunc(p.Ceilings, func(c engine.Ceiling) bool { return c.Level == engine.Auto && c.Approver == "" })
			if ceilingOf(s, a, term) > level {
				p.Ceilings = append(p.Ceilings, engine.Ceiling{Selector: engine.Selector{Domain: a.Domain}, Term: term, Level: level})
			}
		},
	}
}

func disclosureDial() *dial {
	at := func(s *Scene, d engine.Domain) engine.Disclosure {
		return cmp.Or(s.Facts.Policy.Disclosure[d], engine.DisclosureFull)
	}
	return &dial{
		name: "disclosure", group: GroupDials, scale: named[engine.Disclosure](), subject: domainOf,
		get: func(s *Scene, a *engine.Action) int64 { return int64(min(at(s, ""), at(s, a.Domain))) },
		set: func(s *Scene, a *engine.Action, v int64) {
			level := engine.Disclosure(v)
			if at(s, "") < level {
				s.Facts.Policy.Disclosure[""] = level
			}
			s.Facts.Policy.Disclosure[a.Domain] = level
		},
	}
}

func floorDial() *dial {
	return &dial{
		name: "floor", group: GroupThresholds, scale: named[engine.Sensitivity](), subject: domainOf, get: floorOf,
		set: func(s *Scene, a *engine.Action, v int64) { s.Facts.Policy.Floors[a.Domain] = engine.Sensitivity(v) },
	}
}

// ownLimit returns the index of the lowest limit that selects the action in its
// currency, or -1 if only the general one applies.
func ownLimit(s *Scene, a *engine.Action) int {
	limits, currency, at := s.Facts.Policy.Limits, s.currencyOf(a), -1
	for i, l := range limits {
		if sum, ok := l.Money[currency]; ok && l.Matches(*a) && (at < 0 || sum < limits[at].Money[currency]) {
			at = i
		}
	}
	return at
}

func moneyLimits(s *Scene, a *engine.Action) map[engine.Currency]engine.Decimal {
	if at := ownLimit(s, a); at >= 0 {
		return s.Facts.Policy.Limits[at].Money
	}
	return s.Facts.Policy.Money
}

func moneyLimit(s *Scene, a *engine.Action) int64 { return int64(moneyLimits(s, a)[s.currencyOf(a)]) }

func moneyLimitDial() *dial {
	d := &dial{
		name: "money_limit", group: GroupThresholds, scale: sums(), get: moneyLimit,
		set:     func(s *Scene, a *engine.Action, v int64) { moneyLimits(s, a)[s.currencyOf(a)] = engine.Decimal(v) },
		subject: func(s *Scene, a *engine.Action) string { return fmt.Sprint(s.currencyOf(a), ownLimit(s, a)) },
	}
	// A limit of nothing stops every payment, which "none" would not convey.
	d.show = func(s *Scene, a *engine.Action, v int64) engine.Text {
		return engine.Verbatim(engine.Money{Value: engine.Decimal(v), Currency: s.currencyOf(a)}.String())
	}
	return d
}
