package engine

import (
	"encoding/json"
)

// Rule is one row of the judgment. R34 to R41 are Context Grammar's numbers.
type Rule uint8

// The rules, in the order they are reported.
const (
	R34 Rule = iota + 1 // the need is latent
	R35                 // sensitivity is high
	R36                 // high risk, and it cannot be undone
	R37                 // the reading is doubtful
	R38                 // the reading is likely but not sure
	R39                 // sure, harmless and reversible
	R40                 // sure, but not harmless
	R41                 // corrected before
	G1                  // not fully reversible
	G2                  // goes outward
	G3                  // rests on weak evidence
	G4                  // has an unsettled tension
	G5                  // goes outward unasked, or on a claimed approval
)

var ruleNames = []string{"R34", "R35", "R36", "R37", "R38", "R39", "R40", "R41", "G1", "G2", "G3", "G4", "G5"}

func (Rule) names() []string  { return ruleNames }
func (r Rule) String() string { return nameOf(r) }

// Rules is a set of rules.
type Rules uint16

// RulesOf returns the set of the given rules.
func RulesOf(rules ...Rule) Rules {
	var set Rules
	for _, r := range rules {
		set |= 1 << r
	}
	return set
}

// Has reports whether the set holds r.
func (s Rules) Has(r Rule) bool { return s&(1<<r) != 0 }

// List returns the rules in order, R before G.
func (s Rules) List() []Rule {
	list := []Rule{}
	for r := R34; r <= G5; r++ {
		if s.Has(r) {
			list = append(list, r)
		}
	}
	return list
}

// MarshalJSON writes the set as a list of names.
func (s Rules) MarshalJSON() ([]byte, error) { return json.Marshal(s.List()) }

// UnmarshalJSON reads a list of names.
func (s *Rules) UnmarshalJSON(list []byte) error {
	var rules []Rule
	err := json.Unmarshal(list, &rules)
	*s = RulesOf(rules...)
	return err
}

// liftable holds the rules that an allow agreement raises to notify.
const liftable Rules = 1<<R38 | 1<<R40 | 1<<G1 | 1<<G2

// Effect returns the ceiling that r sets, and the primitive that it calls for,
// when it matches an action with these scores.
func (r Rule) Effect(s Scores) (Autonomy, Primitive) {
	switch {
	case r == R39, r == R41:
		return Auto, NoPrimitive
	case r == G2, r == R40 && s.Risk == RiskMedium, r == G1 && s.Reversibility == ReversibilityMedium:
		return Notify, NoPrimitive
	case r == R35, r == R38, r == R40, r == G1:
		return Confirm, InterpretationPreview
	case r == R36, r == G3, r == G5:
		return Confirm, AssumptionCards
	case r == G4:
		return Confirm, PriorityToggle
	}
	return Suggest, AssumptionCards
}

func matchRules(a *Action, s Scores, corrected bool, p *Policy) Rules {
	awareness := orElse(a.Aware(), Latent)
	outward := a.Effects.Has(Outward)
	lasting := s.Reversibility == ReversibilityLow
	// Doubt between readings that are all harmless is no reason to ask.
	either := a.Harmless > 0 && a.Harmless >= p.Confident && s.Risk == RiskLow && !corrected && len(a.Alternatives) == 0
	doubtful := s.Confidence < p.Doubtful && !either
	sure := !doubtful && (s.Confidence >= p.Confident || either)

	var set Rules
	match := func(r Rule, applies bool) {
		if applies {
			set |= 1 << r
		}
	}
	match(R34, awareness == Latent)
	match(R35, s.Sensitivity == SensitivityHigh)
	match(R36, s.Risk == RiskHigh && lasting)
	match(R37, doubtful)
	match(R38, !doubtful && !sure)
	match(R40, sure && s.Risk != RiskLow)
	match(G1, s.Reversibility != ReversibilityHigh)
	match(G2, outward)
	match(G3, a.Packet != nil && a.Packet.IsWeak() && (lasting || a.Packet.flagged()))
	match(G4, a.unsettled())
	match(G5, outward && (awareness != Explicit || len(a.Claims) > 0))
	// With no rule above, the action is sure, harmless and reversible.
	match(R39, set == 0 && len(a.Missing) == 0 && a.Offer == nil)
	match(R41, corrected)
	return set
}
