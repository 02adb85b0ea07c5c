package whatif

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Rung is one rule, and how it stands with an action.
type Rung struct {
	Rule engine.Rule
	// Name says in a few words what the rule is for; Why, what was found.
	Name, Why engine.Text
	Matched   bool
	// Ceiling is what a matched rule allows. Lifted means that an allow agreement
	// raised it, and Binds that no rule allows less.
	Ceiling       engine.Autonomy
	Lifted, Binds bool
}

// Ladder goes through every rule for the selected action of a tuned scene.
func Ladder(s Scene) []Rung {
	if !s.hasAction() {
		return nil
	}
	v, lowest := s.verdict(), engine.Auto
	var rungs []Rung
	for _, rule := range engine.Values[engine.Rule]() {
		r := Rung{Rule: rule, Name: engine.Say("ladder.name_" + engine.Key(rule.String())), Matched: v.Rules.Has(rule),
			Lifted: v.Lifted.Has(rule)}
		r.Why = finding(rule, s.action(), &v, &s.Facts.Policy)
		if r.Matched {
			if r.Ceiling, _ = rule.Effect(v.Scores); r.Lifted {
				r.Ceiling = engine.Notify
			}
			lowest = min(lowest, r.Ceiling)
		}
		rungs = append(rungs, r)
	}
	for i := range rungs {
		rungs[i].Binds = rungs[i].Ceiling == lowest && lowest < engine.Auto
	}
	return rungs
}

// finding words the facts behind a rule. Whether it matched is the verdict's to say.
func finding(rule engine.Rule, a *engine.Action, v *engine.Verdict, p *engine.Policy) engine.Text {
	matched, s := v.Rules.Has(rule), v.Scores
	either := func(yes, no engine.Key) engine.Text {
		if matched {
			return engine.Say(yes)
		}
		return engine.Say(no)
	}
	switch rule {
	case engine.R34:
		return either("ladder.latent", "ladder.not_latent").With("awareness", i18n.Name(a.Aware()))
	case engine.R35:
		return either("ladder.sensitive", "ladder.not_sensitive").With("sensitivity", i18n.Name(s.Sensitivity))
	case engine.R36:
		return either("ladder.grave", "ladder.not_grave").With("risk", i18n.Name(s.Risk)).With("reversibility", i18n.Name(s.Reversibility))
	case engine.R37, engine.R38:
		return band(rule, v, p)
	case engine.R39:
		others := v.Rules &^ engine.RulesOf(engine.R41)
		if others == 0 {
			return engine.Say("ladder.open_question")
		}
		return either("ladder.clear", "ladder.not_clear").With("rules", ruleList(others))
	case engine.R40:
		if v.Rules.Has(engine.R37) || v.Rules.Has(engine.R38) {
			return compared("ladder.below", s.Confidence, p.Confident)
		}
		return either("ladder.risky", "ladder.not_risky").With("risk", i18n.Name(s.Risk))
	case engine.R41:
		return either("ladder.corrected", "ladder.not_corrected").With("from", Figure(a.Confidence)).With("to", Figure(s.Confidence))
	case engine.G1:
		return engine.Say("ladder.reversibility").With("reversibility", i18n.Name(s.Reversibility))
	case engine.G2:
		return either("ladder.outward", "ladder.not_outward").With("effects", effects().show(nil, a, int64(a.Effects&engine.Outward)))
	case engine.G3:
		return packetFinding(matched, a)
	case engine.G4:
		if a.Tension != nil && !matched {
			return engine.Say("ladder.settled")
		}
		return either("ladder.tension", "ladder.no_tension")
	}
	switch {
	case !v.Rules.Has(engine.G2):
		return engine.Say("ladder.not_outward")
	case len(a.Claims) > 0:
		return engine.Say("ladder.claimed")
	}
	return either("ladder.unasked", "ladder.asked")
}

func band(rule engine.Rule, v *engine.Verdict, p *engine.Policy) engine.Text {
	c := v.Scores.Confidence
	switch {
	case v.Rules.Has(engine.R37):
		return compared("ladder.below", c, p.Doubtful)
	case rule == engine.R37:
		return compared("ladder.not_below", c, p.Doubtful)
	case v.Rules.Has(engine.R38):
		return compared("ladder.below", c, p.Confident)
	}
	return compared("ladder.not_below", c, p.Confident)
}

func compared(key engine.Key, confidence, threshold engine.Confidence) engine.Text {
	return engine.Say(key).With("confidence", Figure(confidence)).With("threshold", Figure(threshold))
}

func packetFinding(matched bool, a *engine.Action) engine.Text {
	switch {
	case matched:
		return engine.Say("ladder.weak")
	case a.Packet == nil:
		return engine.Say("ladder.no_packet")
	case a.Packet.IsWeak():
		return engine.Say("ladder.weak_but_light")
	}
	return engine.Say("ladder.sound")
}

func ruleList(rules engine.Rules) engine.Text {
	var names []engine.Text
	for _, r := range rules.List() {
		names = append(names, engine.Verbatim(r.String()))
	}
	return engine.List(names...)
}
