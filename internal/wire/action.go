package wire

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/doc"
)

var actionFields = []string{
	"id", "intent", "summary", "confidence", "risk", "reversibility", "domain", "sensitivity", "awareness",
	"effects", "amount", "target", "event", "constraint", "pattern", "assumptions", "alternatives", "tension",
	"packet", "claims", "beyond_scope", "corrected",
}

// Actions reads a list of actions, which must not be empty.
func Actions(n *doc.Node, domains []engine.Domain) []engine.Action {
	actions := doc.Each(n, func(item *doc.Node) engine.Action { return Action(item, domains) })
	if len(actions) == 0 {
		n.Fail(engine.Say("request.no_actions"))
	}
	return actions
}

// Action reads one action. Any text in it may be given as {en: …, ja: …}.
func Action(n *doc.Node, domains []engine.Domain) engine.Action {
	a := Overlay(engine.Action{Origin: engine.OriginAuthored, Awareness: engine.Explicit}, n, domains)
	for _, name := range []string{"confidence", "risk", "reversibility", "domain"} {
		n.Need(name)
	}
	return a
}

// Overlay returns a with the fields that n gives replaced.
func Overlay(a engine.Action, n *doc.Node, domains []engine.Domain) engine.Action {
	n.Fields(actionFields...)
	set(&a.ID, n.Get("id"), (*doc.Node).String)
	set(&a.Intent, n.Get("intent"), (*doc.Node).String)
	set(&a.Summary, n.Get("summary"), (*doc.Node).Text)
	set(&a.Confidence, n.Get("confidence"), (*doc.Node).Confidence)
	set(&a.Risk, n.Get("risk"), doc.Enum[engine.Risk])
	set(&a.Reversibility, n.Get("reversibility"), doc.Enum[engine.Reversibility])
	set(&a.Domain, n.Get("domain"), func(n *doc.Node) engine.Domain { return n.Domain(domains) })
	set(&a.Sensitivity, n.Get("sensitivity"), doc.Enum[engine.Sensitivity])
	set(&a.Awareness, n.Get("awareness"), doc.Enum[engine.Awareness])
	set(&a.Effects, n.Get("effects"), (*doc.Node).Effects)
	set(&a.Amount, n.Get("amount"), (*doc.Node).Money)
	set(&a.Target, n.Get("target"), (*doc.Node).String)
	set(&a.Event, n.Get("event"), (*doc.Node).Text)
	set(&a.Constraint, n.Get("constraint"), (*doc.Node).Text)
	set(&a.Pattern, n.Get("pattern"), (*doc.Node).String)
	set(&a.Assumptions, n.Get("assumptions"), assumptions)
	set(&a.Packet, n.Get("packet"), Packet)
	set(&a.Claims, n.Get("claims"), claims)
	set(&a.BeyondScope, n.Get("beyond_scope"), (*doc.Node).Bool)
	set(&a.Corrected, n.Get("corrected"), (*doc.Node).Bool)

	choices := chooser{base: a, domains: domains}
	set(&a.Alternatives, n.Get("alternatives"), choices.alternatives)
	set(&a.Tension, n.Get("tension"), choices.tension)
	return a
}

func set[T any](field *T, n *doc.Node, decode func(*doc.Node) T) {
	if n != nil {
		*field = decode(n)
	}
}

func assumptions(list *doc.Node) []engine.Assumption {
	return doc.Each(list, func(n *doc.Node) engine.Assumption {
		if !n.IsMap() {
			return engine.Assumption{Text: n.Text()}
		}
		n.Fields("text", "system", "slot", "value")
		return engine.Assumption{
			Text: n.Need("text").Text(), System: n.Get("system").Bool(),
			Slot: doc.Enum[engine.Slot](n.Get("slot")), Value: n.Get("value").String(),
		}
	})
}

func claims(list *doc.Node) []engine.Claim {
	return doc.Each(list, func(n *doc.Node) engine.Claim {
		n.Fields("source", "text")
		return engine.Claim{Source: n.Need("source").Text(), Text: n.Need("text").Text()}
	})
}

// chooser reads what a person can choose between. A choice may give an action:
// the fields in which what it proposes differs from the base.
type chooser struct {
	base    engine.Action
	domains []engine.Domain
}

func (c chooser) action(n *doc.Node, summary engine.Text) *engine.Action {
	if n == nil {
		return nil
	}
	base := c.base
	base.Alternatives, base.Tension = nil, nil
	if !summary.IsZero() {
		base.Summary = summary
	}
	a := Overlay(base, n, c.domains)
	return &a
}

func (c chooser) alternatives(list *doc.Node) []engine.Alternative {
	return doc.Each(list, func(n *doc.Node) engine.Alternative {
		summary := n.Fields("summary", "confidence", "action").Need("summary").Text()
		return engine.Alternative{Summary: summary, Confidence: n.Get("confidence").Confidence(), Action: c.action(n.Get("action"), summary)}
	})
}

func (c chooser) tension(list *doc.Node) *engine.Tension {
	sides := doc.Each(list, func(n *doc.Node) engine.Side {
		consequence := n.Fields("value", "consequence", "action").Get("consequence").Text()
		return engine.Side{Value: n.Need("value").Text(), Consequence: consequence, Action: c.action(n.Get("action"), consequence)}
	})
	switch len(sides) {
	case 0:
	case 2:
		return &engine.Tension{Sides: [2]engine.Side(sides)}
	default:
		list.Fail(engine.Say("request.two_sides"))
	}
	return nil
}

// Packet reads an execution packet, or returns nil if n is absent.
func Packet(n *doc.Node) *engine.Packet {
	if n == nil {
		return nil
	}
	n.Fields("objective", "assumption", "evidence", "scope", "rollback", "memory")
	scope := n.Get("scope").Fields("writes", "irreversible", "reframes_identity", "stale_context")
	return &engine.Packet{
		Objective:  n.Get("objective").Text(),
		Assumption: n.Get("assumption").Text(),
		Evidence: doc.Each(n.Get("evidence"), func(n *doc.Node) engine.Evidence {
			n.Fields("source", "strength")
			return engine.Evidence{Source: n.Get("source").Text(), Strength: doc.Enum[engine.Strength](n.Need("strength"))}
		}),
		Scope: engine.PacketScope{
			Writes:           doc.Each(scope.Get("writes"), (*doc.Node).Text),
			Irreversible:     scope.Get("irreversible").Bool(),
			ReframesIdentity: scope.Get("reframes_identity").Bool(),
			StaleContext:     scope.Get("stale_context").Bool(),
		},
		Rollback: n.Get("rollback").Text(),
		Memory:   n.Get("memory").Text(),
	}
}
