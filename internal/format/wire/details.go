package wire

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
)

// Spec is an action as a request writes it, in one language. [Action] reads it back.
type Spec struct {
	ID            string               `json:"id,omitempty"`
	Intent        string               `json:"intent,omitempty"`
	Summary       string               `json:"summary,omitempty"`
	Confidence    engine.Confidence    `json:"confidence"`
	Risk          engine.Risk          `json:"risk"`
	Reversibility engine.Reversibility `json:"reversibility"`
	Domain        engine.Domain        `json:"domain"`
	Sensitivity   engine.Sensitivity   `json:"sensitivity,omitzero"`
	Awareness     engine.Awareness     `json:"awareness,omitzero"`
	Effects       engine.Effects       `json:"effects,omitzero"`
	details
}

// details are the optional fields that requests and results share.
type details struct {
	Amount       engine.Money  `json:"amount,omitzero"`
	Target       string        `json:"target,omitempty"`
	Event        string        `json:"event,omitempty"`
	Constraint   string        `json:"constraint,omitempty"`
	Pattern      string        `json:"pattern,omitempty"`
	Assumptions  []assumption  `json:"assumptions,omitempty"`
	Missing      []engine.Slot `json:"missing,omitempty"`
	Question     string        `json:"question,omitempty"`
	Alternatives []alternative `json:"alternatives,omitempty"`
	Tension      []side        `json:"tension,omitempty"`
	Packet       *packet       `json:"packet,omitempty"`
	Claims       []claim       `json:"claims,omitempty"`
	BeyondScope  bool          `json:"beyond_scope,omitempty"`
	Corrected    bool          `json:"corrected,omitempty"`
}

type assumption struct {
	Text     string       `json:"text"`
	System   bool         `json:"system"`
	Slot     engine.Slot  `json:"slot,omitzero"`
	Value    string       `json:"value,omitempty"`
	Resolved string       `json:"resolved,omitempty"`
	Basis    engine.Basis `json:"basis,omitzero"`
	Rejected bool         `json:"rejected,omitempty"`
}

type alternative struct {
	Summary    string            `json:"summary"`
	Confidence engine.Confidence `json:"confidence"`
	Action     *Spec             `json:"action,omitempty"`
}

type side struct {
	Value       string `json:"value"`
	Consequence string `json:"consequence"`
	Action      *Spec  `json:"action,omitempty"`
}

type claim struct {
	Source string `json:"source"`
	Text   string `json:"text"`
}

type packet struct {
	Objective  string      `json:"objective"`
	Assumption string      `json:"assumption"`
	Evidence   []evidence  `json:"evidence"`
	Scope      packetScope `json:"scope"`
	Rollback   string      `json:"rollback"`
	Memory     string      `json:"memory"`
}

type evidence struct {
	Source   string          `json:"source"`
	Strength engine.Strength `json:"strength"`
}

type packetScope struct {
	Writes           []string `json:"writes"`
	Irreversible     bool     `json:"irreversible"`
	ReframesIdentity bool     `json:"reframes_identity"`
	StaleContext     bool     `json:"stale_context"`
}

// SpecOf writes an action in the printer's language, with what each of its
// choices would propose. What a person has already settled is left out.
func SpecOf(a engine.Action, p i18n.Printer) *Spec {
	p = p.Raw()
	d := detailsOf(a, p)
	d.Assumptions = slices.DeleteFunc(d.Assumptions, func(a assumption) bool { return a.Rejected })
	choice := func(chosen *engine.Action) *Spec {
		if chosen == nil {
			return nil
		}
		return SpecOf(*chosen, p)
	}
	for i := range d.Alternatives {
		d.Alternatives[i].Action = choice(a.Alternatives[i].Action)
	}
	for i := range d.Tension {
		d.Tension[i].Action = choice(a.Tension.Sides[i].Action)
	}
	if a.Tension != nil && a.Tension.Chosen != nil {
		d.Tension = nil
	}
	return &Spec{a.ID, a.Intent, p.Text(a.Summary), a.Confidence, a.Risk, a.Reversibility, a.Domain, a.Sensitivity, a.Awareness, a.Effects, d}
}

func detailsOf(a engine.Action, p i18n.Printer) details {
	d := details{
		Amount: a.Amount, Target: a.Target, Event: p.Text(a.Event), Constraint: p.Text(a.Constraint),
		Pattern: a.Pattern, Packet: packetOf(a.Packet, p), BeyondScope: a.BeyondScope, Corrected: a.Corrected,
		Missing: a.Missing, Question: p.Text(a.Asks()),
		Assumptions: each(a.Assumptions, func(a engine.Assumption) assumption { return assumptionOf(a, p) }),
		Alternatives: each(a.Alternatives, func(a engine.Alternative) alternative {
			return alternative{Summary: p.Text(a.Summary), Confidence: a.Confidence}
		}),
		Claims: each(a.Claims, func(c engine.Claim) claim { return claim{p.Text(c.Source), p.Text(c.Text)} }),
	}
	if a.Tension != nil {
		d.Tension = each(a.Tension.Sides[:], func(s engine.Side) side {
			return side{Value: p.Text(s.Value), Consequence: p.Text(s.Consequence)}
		})
	}
	return d
}

func assumptionOf(a engine.Assumption, p i18n.Printer) assumption {
	return assumption{p.Text(a.Text), a.System, a.Slot, a.Value, a.Resolved, a.Basis, a.Rejected}
}

func packetOf(k *engine.Packet, p i18n.Printer) *packet {
	if k == nil {
		return nil
	}
	return &packet{
		Objective: p.Text(k.Objective), Assumption: p.Text(k.Assumption), Rollback: p.Text(k.Rollback), Memory: p.Text(k.Memory),
		Evidence: each(k.Evidence, func(e engine.Evidence) evidence { return evidence{p.Text(e.Source), e.Strength} }),
		Scope:    packetScope{each(k.Scope.Writes, p.Text), k.Scope.Irreversible, k.Scope.ReframesIdentity, k.Scope.StaleContext},
	}
}

// each never returns nil, so an empty list is written as [] and not as null.
func each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
