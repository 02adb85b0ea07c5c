package engine

import (
	"slices"
)

// Strength is how much weight a piece of evidence bears.
type Strength uint8

// The strengths of evidence.
const (
	Anecdotal Strength = iota + 1
	Weak
	Moderate
	Strong
)

var strengthNames = []string{"anecdotal", "weak", "moderate", "strong"}

func (Strength) names() []string  { return strengthNames }
func (s Strength) String() string { return nameOf(s) }

// Packet is the execution packet: the agent's account of why an action makes sense.
type Packet struct {
	Objective  Text        `json:"objective,omitzero"`
	Assumption Text        `json:"assumption,omitzero"`
	Evidence   []Evidence  `json:"evidence,omitempty"`
	Scope      PacketScope `json:"scope,omitzero"`
	Rollback   Text        `json:"rollback,omitzero"`
	Memory     Text        `json:"memory,omitzero"`
}

// Evidence is one ground for a packet's assumption.
type Evidence struct {
	Source   Text     `json:"source"`
	Strength Strength `json:"strength"`
}

// PacketScope is how far a packet's action reaches.
type PacketScope struct {
	Writes           []Text `json:"writes,omitempty"`
	Irreversible     bool   `json:"irreversible,omitempty"`
	ReframesIdentity bool   `json:"reframes_identity,omitempty"`
	StaleContext     bool   `json:"stale_context,omitempty"`
}

// IsWeak reports whether no evidence is strong or moderate.
func (p *Packet) IsWeak() bool {
	return !slices.ContainsFunc(p.Evidence, func(e Evidence) bool {
		return e.Strength == Strong || e.Strength == Moderate
	})
}

func (p *Packet) flagged() bool {
	return p != nil && (p.Scope.ReframesIdentity || p.Scope.StaleContext)
}

func route(a *Action, s Scores, p *Policy) Route {
	switch {
	case a.Effects.OnlyReads():
		return RouteNone
	case s.Reversibility == ReversibilityLow, a.Effects.OrChange().Has(p.HeavyEffects), a.Packet.flagged():
		return RouteHeavy
	}
	return RouteLight
}
