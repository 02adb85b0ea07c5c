package tool

import (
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

func (r *reader) action(d deed, target string) engine.Action { return d.by(r.Name, target) }

// by returns the deed as an action of the named tool.
func (d deed) by(tool, target string) engine.Action {
	const longestTarget = 120
	name, a := d.scores()
	a.Origin, a.Awareness = engine.OriginInferred, engine.Explicit
	a.Intent, a.Pattern, a.Step = "TOOL_"+strings.ToUpper(name), tool, tool
	a.Target = text.Clip(target, longestTarget)
	a.Summary = engine.Say("tool.does_"+engine.Key(name)).With("tool", engine.Verbatim(displayName(tool)))
	return a
}

// splitName parts the name of an MCP tool. Any other has no server.
func splitName(name string) (server, tool string) {
	if rest, ok := strings.CutPrefix(name, "mcp__"); ok {
		if server, tool, ok = strings.Cut(rest, "__"); ok {
			return server, tool
		}
	}
	return "", name
}

func displayName(name string) string {
	if server, tool := splitName(name); server != "" {
		return tool + " (" + server + ")"
	}
	return name
}

func fact(key engine.Key, name string) engine.Assumption {
	return engine.Assumption{Text: engine.Say(key).With("name", engine.Verbatim(name)), System: true}
}
