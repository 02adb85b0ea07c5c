package schema

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/document"
)

func (b builder) intents() *schema {
	floor := either(b.sensitivity(), requiring(object(fields{"floor": b.sensitivity()}), "floor"))
	return object(b.header(), b.described("intentschema.top_", fields{"domains": table(floor), "intents": table(b.intent())}))
}

func (b builder) intent() *schema {
	roles := fields{}
	for _, slot := range document.Names[engine.Slot]() {
		roles[slot] = b.named("role", b.role)
	}
	premise := requiring(object(b.described("intentschema.premise_", fields{"text": b.text(), "otherwise": word()})), "text")
	side := requiring(object(b.described("intentschema.side_", fields{"value": b.text(), "intent": word(), "summary": b.text()})), "value")
	scores := b.described("requestschema.action_", b.scores())
	return object(scores, b.described("intentschema.intent_", fields{
		"examples": oneOrMore(word()), "not": oneOrMore(word()),
		"summary": b.text(), "label": b.text(), "gist": b.text(), "event": b.text(), "constraint": b.text(),
		"domain": b.domain(), "effects": b.effects(), "awareness": scale[engine.Awareness](b, "awareness"),
		"roles": object(roles), "slots": oneOrMore(scale[engine.Slot](b, "slot")),
		"assumptions": oneOrMore(either(b.text(), premise)), "alternatives": oneOrMore(word()),
		"tension": {Type: "array", Items: side, MinItems: new(2), MaxItems: new(2)},
		"weighs":  choice("options", "trip"),
		"ways": oneOrMore(object(fields{
			"words": oneOrMore(word()), "objects": oneOrMore(word()), "summary": b.text(), "needs": oneOrMore(scale[engine.Slot](b, "slot")),
		})),
	}))
}

func (b builder) role() *schema {
	return either(choice("required", "optional"), object(b.described("intentschema.role_", fields{
		"required": boolean(), "ask": b.text(), "assume": b.text(), "usual": oneOrMore(word()), "exact": boolean(),
		"or": oneOrMore(scale[engine.Slot](b, "slot")), "from": choice("events", "next_morning", "bookings", "usuals"),
		"half": choice("morning", "evening"), "latest": boolean(), "length": boolean(), "level": boolean(), "counter": word(),
		"vague": oneOrMore(word()),
	})))
}
