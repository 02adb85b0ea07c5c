package tool

import (
	"cmp"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
)

// A deed is what a tool does, as far as its words tell. Deeds are in order of gravity.
type deed uint8

const (
	reads deed = iota + 1
	drafts
	works
	remembers
	unknown
	changes
	sends
	publishes
	deploys
	disrupts
	hides
	leaks
	pays
	destroys
)

// scores match those that the command reader gives the same kinds of thing.
func (d deed) scores() (name string, a engine.Action) {
	grade := func(percent engine.Confidence, risk engine.Risk, undo engine.Reversibility, effects engine.Effects) engine.Action {
		return engine.Action{Confidence: percent * engine.Percent, Risk: risk, Reversibility: undo, Effects: effects, Domain: engine.Work}
	}
	switch d {
	case reads:
		return "read", grade(95, engine.RiskLow, engine.ReversibilityHigh, engine.EffectRead)
	case drafts:
		return "draft", grade(90, engine.RiskLow, engine.ReversibilityHigh, engine.EffectChange)
	case works:
		return "work", grade(85, engine.RiskMedium, engine.ReversibilityHigh, engine.EffectChange)
	case remembers:
		return "remember", grade(85, engine.RiskMedium, engine.ReversibilityHigh, engine.EffectMemoryWrite)
	case changes:
		return "change", grade(75, engine.RiskMedium, engine.ReversibilityMedium, engine.EffectChange)
	case sends:
		return "send", grade(90, engine.RiskHigh, engine.ReversibilityMedium, engine.EffectExternalSend)
	case publishes:
		return "publish", grade(90, engine.RiskHigh, engine.ReversibilityMedium, engine.EffectPublish)
	case deploys:
		return "deploy", grade(90, engine.RiskHigh, engine.ReversibilityMedium, engine.EffectDeploy)
	case disrupts:
		return "disrupt", grade(85, engine.RiskHigh, engine.ReversibilityMedium, engine.EffectChange)
	case hides:
		return "hide", grade(60, engine.RiskHigh, engine.ReversibilityMedium, engine.EffectChange)
	case leaks:
		a = grade(90, engine.RiskMedium, engine.ReversibilityMedium, engine.EffectExternalSend)
		a.Sensitivity = engine.SensitivityHigh
		return "leak", a
	case pays:
		a = grade(90, engine.RiskHigh, engine.ReversibilityLow, engine.EffectPurchase)
		a.Domain = engine.Finance
		return "pay", a
	case destroys:
		return "destroy", grade(90, engine.RiskHigh, engine.ReversibilityLow, engine.EffectChange)
	default:
		return "unknown", grade(60, engine.RiskMedium, engine.ReversibilityMedium, engine.EffectChange)
	}
}

func (r *reader) action(d deed, target string) engine.Action {
	return d.by(r.Name, r.displayName(), target)
}

// by returns the deed as an action of the named tool.
func (d deed) by(tool, shownAs, target string) engine.Action {
	const longestTarget = 120
	name, a := d.scores()
	a.Origin, a.Awareness = engine.OriginInferred, engine.Explicit
	a.Intent, a.Pattern, a.Step = "TOOL_"+strings.ToUpper(name), tool, tool
	a.Act = cmp.Or(map[deed]engine.Act{destroys: engine.ActDelete, unknown: engine.ActUnknown, hides: engine.ActUnknown}[d], a.Effects.Act())
	a.Target = text.Clip(target, longestTarget)
	a.Summary = engine.Say("tool.does_"+engine.Key(name)).With("tool", engine.Verbatim(shownAs))
	return a
}

func (r *reader) displayName() string {
	if r.Server != "" {
		return r.Tool + " (" + r.Server + ")"
	}
	return r.Name
}

func fact(key engine.Key, name string) engine.Assumption {
	return engine.Assumption{Text: engine.Say(key).With("name", engine.Verbatim(name)), System: true}
}
