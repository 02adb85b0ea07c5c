package engine

import (
	"maps"
	"slices"
	"time"
)

// Policy holds every setting of the judgment. Start from [DefaultPolicy].
type Policy struct {
	// Doubtful and Confident split confidence into R37, R38 and the rest.
	Doubtful, Confident Confidence
	// CorrectionPenalty is what R41 takes off, until the person has said yes
	// CorrectionYeses times running.
	CorrectionPenalty Confidence
	CorrectionYeses   int

	// Floors is the least sensitivity of each domain. An unlisted one is high.
	Floors map[Domain]Sensitivity

	// Money is the amount, alone or added up over Window, at which risk is high.
	// In an unlisted currency any amount is.
	Money map[Currency]Decimal
	// Counts is the number of unasked actions of a single effect, over Window,
	// at which risk is high.
	Counts map[Effects]int
	Window time.Duration
	// Repeats identical outward actions within RepeatWindow make risk high.
	Repeats      int
	RepeatWindow time.Duration
	// Limits give some actions limits and totals of their own.
	Limits []Limit

	// Ceilings set the outside, service and person terms. The lowest match wins.
	Ceilings []Ceiling
	// Disclosure is the Disclosure Dial by domain; the empty domain covers all.
	Disclosure map[Domain]Disclosure
	Agreements []Agreement

	// HeavyEffects take the heavy route even when they can be undone.
	HeavyEffects Effects
	// PacketsRequired sends a heavy action with no packet back to the agent.
	PacketsRequired bool

	// TrustStreak good outcomes in a row make the Gate propose a rise in trust.
	TrustStreak int
	// CalibrateAfter corrections in one session make it advise calibrating.
	CalibrateAfter int

	Retention Retention
}

// Limit gives the actions that it selects their own limits and totals.
type Limit struct {
	Selector
	Money map[Currency]Decimal
	Count int
	// Shared keeps those actions under the general limits too, so that the
	// limit can only tighten.
	Shared bool
}

// Ceiling caps one term of autonomy for the actions that it selects.
type Ceiling struct {
	Selector
	Term  Term
	Level Autonomy
	// Approver, if set, is the only one who can say yes to those actions.
	Approver string
}

// DefaultPolicy returns the built-in settings. Each call returns fresh maps.
func DefaultPolicy() Policy {
	return Policy{
		Doubtful: 40 * Percent, Confident: 80 * Percent,
		CorrectionPenalty: 20 * Percent, CorrectionYeses: 5,
		Floors: map[Domain]Sensitivity{
			Health: SensitivityHigh, Finance: SensitivityHigh,
			FamilyRelationship: SensitivityMediumHigh,
			Work:               SensitivityMedium, Schedule: SensitivityMedium,
			Entertainment: SensitivityLow, Information: SensitivityLow,
		},
		Money:   map[Currency]Decimal{"JPY": 5000 * Unit, "USD": 50 * Unit, "EUR": 50 * Unit, "GBP": 50 * Unit},
		Counts:  map[Effects]int{EffectExternalSend: 20, EffectPurchase: 20, EffectPublish: 20, EffectDeploy: 20},
		Window:  24 * time.Hour,
		Repeats: 3, RepeatWindow: 10 * time.Minute,
		Disclosure:   map[Domain]Disclosure{},
		HeavyEffects: Outward | EffectDBUpdate | EffectRepoWideEdit | EffectMemoryWrite,
		TrustStreak:  5, CalibrateAfter: 2,
		Retention: Retention{Checkpoints: 7 * 24 * time.Hour, CheckpointBytes: 2 << 30, Routine: 30 * 24 * time.Hour, JournalBytes: 256 << 20},
	}
}

// Clone returns a copy of p whose maps and slices can be changed freely.
func (p Policy) Clone() Policy {
	p.Floors, p.Money = cloneMap(p.Floors), cloneMap(p.Money)
	p.Counts, p.Disclosure = cloneMap(p.Counts), cloneMap(p.Disclosure)
	p.Ceilings, p.Agreements = slices.Clone(p.Ceilings), slices.Clone(p.Agreements)
	p.Limits = slices.Clone(p.Limits)
	for i := range p.Limits {
		p.Limits[i].Money = cloneMap(p.Limits[i].Money)
	}
	return p
}

// Domains lists the domains that p knows, sorted by name.
func (p Policy) Domains() []Domain { return slices.Sorted(maps.Keys(p.Floors)) }

func (p *Policy) disclosure(d Domain) Disclosure {
	level := DisclosureFull
	for _, key := range [...]Domain{"", d} {
		if set, ok := p.Disclosure[key]; ok {
			level = min(level, orElse(set, DisclosureNone))
		}
	}
	return level
}

// cloneMap never returns nil, so the copy can always be written to.
func cloneMap[K comparable, V any](m map[K]V) map[K]V {
	clone := make(map[K]V, len(m))
	maps.Copy(clone, m)
	return clone
}
