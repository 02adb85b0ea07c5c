package schema

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

func (b builder) request() *schema {
	s := object(b.header(), b.stated(), b.described("requestschema.request_", fields{
		"text":    {Type: "string", MaxLength: new(wire.MaxText)},
		"command": {Type: "string", MaxLength: new(wire.MaxCommand)},
		"cwd":     word(),
		"actions": b.actions(),
		"context": b.context(),
	}))
	s.OneOf = []*schema{{Required: []string{"text"}}, {Required: []string{"command"}}, {Required: []string{"actions"}}}
	return s
}

func (b builder) actions() *schema {
	s := list(requiring(b.action(), "confidence", "risk", "reversibility", "domain"))
	s.MinItems, s.MaxItems = new(1), new(wire.MaxActions)
	return s
}

func (b builder) scores() fields {
	return fields{
		"confidence":    b.confidence(),
		"risk":          scale[engine.Risk](b, "risk"),
		"reversibility": scale[engine.Reversibility](b, "reversibility"),
		"sensitivity":   b.sensitivity(),
	}
}

// stated are the fields of an action that may also stand beside a text or a command.
func (b builder) stated() fields {
	assumption := object(b.described("requestschema.assumption_", fields{
		"text": b.text(), "system": boolean(), "slot": scale[engine.Slot](b, "slot"), "value": word(),
		"resolved": word(), "basis": scale[engine.Basis](b, "basis"), "otherwise": either(matching("^nothing$"), b.named("changes", b.action)),
	}))
	claim := object(b.described("requestschema.claim_", fields{"source": b.text(), "text": b.text()}))
	return b.described("requestschema.action_", object(b.scores(), fields{
		"id":           word(),
		"domain":       b.domain(),
		"awareness":    scale[engine.Awareness](b, "awareness"),
		"effects":      b.effects(),
		"amount":       b.money(),
		"assumptions":  oneOrMore(either(word(), requiring(assumption, "text"))),
		"packet":       b.named("packet", b.packet),
		"claims":       list(requiring(claim, "source", "text")),
		"beyond_scope": boolean(),
		"corrected":    boolean(),
	}).Properties)
}

// action requires nothing, as a choice gives only the fields that it changes.
func (b builder) action() *schema {
	chosen := func() fields {
		return b.described("requestschema.choice_", fields{"action": b.named("changes", b.action)})
	}
	alternative := object(chosen(), b.described("requestschema.alternative_", fields{"summary": b.text(), "confidence": b.confidence()}))
	side := object(chosen(), b.described("requestschema.side_", fields{"value": b.text(), "consequence": b.text()}))
	return object(b.stated(), b.described("requestschema.action_", fields{
		"intent":       word(),
		"summary":      b.text(),
		"target":       word(),
		"event":        b.text(),
		"constraint":   b.text(),
		"pattern":      word(),
		"missing":      oneOrMore(scale[engine.Slot](b, "slot")),
		"question":     b.text(),
		"alternatives": list(requiring(alternative, "summary")),
		"tension":      {Type: "array", Items: requiring(side, "value"), MinItems: new(2), MaxItems: new(2)},
	}))
}

func (b builder) packet() *schema {
	evidence := object(b.described("requestschema.evidence_", fields{"source": b.text(), "strength": scale[engine.Strength](b, "strength")}))
	scope := object(b.described("requestschema.scope_", fields{
		"writes": oneOrMore(b.text()), "irreversible": boolean(), "reframes_identity": boolean(), "stale_context": boolean(),
	}))
	return object(b.described("requestschema.packet_", fields{
		"objective":  b.text(),
		"assumption": b.text(),
		"evidence":   list(requiring(evidence, "strength")),
		"scope":      scope,
		"rollback":   b.text(),
		"memory":     b.text(),
	}))
}

func (b builder) context() *schema {
	return b.named("context", func() *schema {
		ceilings := fields{}
		for _, term := range ceilingTerms() {
			ceilings[term] = b.autonomy()
		}
		return object(b.described("requestschema.context_", fields{
			"session":         word(),
			"turns":           oneOrMore(word()),
			"task":            object(b.described("requestschema.task_", fields{"state": scale[engine.TaskState](b, "task_state")})),
			"social_exposure": scale[engine.Exposure](b, "social_exposure"),
			"priority_weight": scale[engine.Weight](b, "priority_weight"),
			"ceilings":        object(b.described("requestschema.term_", ceilings)),
		}))
	})
}
