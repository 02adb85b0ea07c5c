package wire

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

var actionFields = []string{
	"id", "intent", "summary", "confidence", "risk", "reversibility", "domain", "sensitivity", "awareness",
	"effects", "amount", "target", "event", "constraint", "pattern", "assumptions", "alternatives", "tension",
	"packet", "claims", "beyond_scope", "corrected", "missing", "question",
}

// Actions reads a list of actions, which must not be empty.
func Actions(n *document.Node, domains []engine.Domain) []engine.Action {
	actions := document.Each(n, func(item *document.Node) engine.Action { return Action(item, domains) })
	if len(actions) == 0 {
		n.Fail(engine.Say("request.no_actions"))
	}
	return actions
}

// Action reads one action. Any text in it may be given as {en: …, ja: …}.
func Action(n *document.Node, domains []engine.Domain) engine.Action {
	a := Overlay(engine.Action{Origin: engine.OriginAuthored, Awareness: engine.Explicit}, n, domains)
	for _, name := range []string{"confidence", "risk", "reversibility", "domain"} {
		n.Need(name)
	}
	return a
}

// Overlay returns a with the fields that n gives replaced.
func Overlay(a engine.Action, n *document.Node, domains []engine.Domain) engine.Action {
	n.Fields(actionFields...)
	set(&a.ID, n.Get("id"), (*document.Node).String)
	set(&a.Intent, n.Get("intent"), (*document.Node).String)
	set(&a.Summary, n.Get("summary"), (*document.Node).Text)
	set(&a.Confidence, n.Get("confidence"), (*document.Node).Confidence)
	set(&a.Risk, n.Get("risk"), document.Enum[engine.Risk])
	set(&a.Reversibility, n.Get("reversibility"), document.Enum[engine.Reversibility])
	set(&a.Domain, n.Get("domain"), func(n *document.Node) engine.Domain { return n.Domain(domains) })
	set(&a.Sensitivity, n.Get("sensitivity"), document.Enum[engine.Sensitivity])
	set(&a.Awareness, n.Get("awareness"), document.Enum[engine.Awareness])
	set(&a.Effects, n.Get("effects"), (*document.Node).Effects)
	set(&a.Amount, n.Get("amount"), (*document.Node).Money)
	set(&a.Target, n.Get("target"), (*document.Node).String)
	set(&a.Event, n.Get("event"), (*document.Node).Text)
	set(&a.Constraint, n.Get("constraint"), (*document.Node).Text)
	set(&a.Pattern, n.Get("pattern"), (*document.Node).String)
	set(&a.Missing, n.Get("missing"), func(n *document.Node) []engine.Slot { return document.Each(n, document.Enum[engine.Slot]) })
	set(&a.Question, n.Get("question"), (*document.Node).Text)
	set(&a.Packet, n.Get("packet"), Packet)
	set(&a.Claims, n.Get("claims"), claims)
	set(&a.BeyondScope, n.Get("beyond_scope"), (*document.Node).Bool)
	set(&a.Corrected, n.Get("corrected"), (*document.Node).Bool)

	set(&a.Assumptions, n.Get("assumptions"), chooser{base: a, domains: domains}.premises)
	choices := chooser{base: a, domains: domains}
	set(&a.Alternatives, n.Get("alternatives"), choices.alternatives)
	set(&a.Tension, n.Get("tension"), choices.tension)
	return a
}

func set[T any](field *T, n *document.Node, decode func(*document.Node) T) {
	if n != nil {
		*field = decode(n)
	}
}

func assumptions(list *document.Node) []engine.Assumption {
	return document.Each(list, func(n *document.Node) engine.Assumption {
		if !n.IsMap() {
			return engine.Assumption{Text: n.Text()}
		}
		n.Fields("text", "system", "slot", "value", "resolved", "basis", "otherwise")
		return engine.Assumption{
			Text: n.Need("text").Text(), System: n.Get("system").Bool(),
			Slot: document.Enum[engine.Slot](n.Get("slot")), Value: n.Get("value").String(),
			Resolved: n.Get("resolved").String(), Basis: document.Enum[engine.Basis](n.Get("basis")),
		}
	})
}

func claims(list *document.Node) []engine.Claim {
	return document.Each(list, func(n *document.Node) engine.Claim {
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

func (c chooser) action(n *document.Node, summary engine.Text) *engine.Action {
	if n == nil {
		return nil
	}
	base := c.base
	base.Alternatives, base.Tension, base.Question = nil, nil, engine.Text{}
	if !summary.IsZero() {
		base.Summary = summary
	}
	a := Overlay(base, n, c.domains)
	return &a
}

// premises reads assumptions with what follows if each is false: another action, or nothing.
func (c chooser) premises(list *document.Node) []engine.Assumption {
	all := assumptions(list)
	c.base.Assumptions = nil
	for i, n := range list.List() {
		if !n.IsMap() {
			continue
		}
		if otherwise := n.Get("otherwise"); otherwise.IsMap() {
			all[i].Otherwise = c.action(otherwise, engine.Text{})
		} else if otherwise.OneOf("nothing") != "" {
			all[i].Otherwise = new(c.base.Withdrawn())
		}
	}
	return all
}

func (c chooser) alternatives(list *document.Node) []engine.Alternative {
	return document.Each(list, func(n *document.Node) engine.Alternative {
		summary := n.Fields("summary", "confidence", "action").Need("summary").Text()
		return engine.Alternative{Summary: summary, Confidence: n.Get("confidence").Confidence(), Action: c.action(n.Get("action"), summary)}
	})
}

func (c chooser) tension(list *document.Node) *engine.Tension {
	sides := document.Each(list, func(n *document.Node) engine.Side {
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
func Packet(n *document.Node) *engine.Packet {
	if n == nil {
		return nil
	}
	n.Fields("objective", "assumption", "evidence", "scope", "rollback", "memory")
	scope := n.Get("scope").Fields("writes", "irreversible", "reframes_identity", "stale_context")
	return &engine.Packet{
		Objective:  n.Get("objective").Text(),
		Assumption: n.Get("assumption").Text(),
		Evidence: document.Each(n.Get("evidence"), func(n *document.Node) engine.Evidence {
			n.Fields("source", "strength")
			return engine.Evidence{Source: n.Get("source").Text(), Strength: document.Enum[engine.Strength](n.Need("strength"))}
		}),
		Scope: engine.PacketScope{
			Writes:           document.Each(scope.Get("writes"), (*document.Node).Text),
			Irreversible:     scope.Get("irreversible").Bool(),
			ReframesIdentity: scope.Get("reframes_identity").Bool(),
			StaleContext:     scope.Get("stale_context").Bool(),
		},
		Rollback: n.Get("rollback").Text(),
		Memory:   n.Get("memory").Text(),
	}
}
