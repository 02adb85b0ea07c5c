package schema

import "github.com/negotiation-gate/gate/engine"

func (b builder) policy() *schema {
	floor := either(b.sensitivity(), requiring(object(b.described("policyschema.domain_", fields{"floor": b.sensitivity()})), "floor"))
	return object(b.header(), b.described("policyschema.top_", fields{
		"thresholds":      object(b.described("policyschema.threshold_", fields{"doubtful": b.confidence(), "confident": b.confidence()})),
		"corrections":     object(b.described("policyschema.correction_", fields{"penalty": b.confidence(), "yeses": count(1)})),
		"domains":         table(floor, builtInDomains()...),
		"limits":          b.limits(),
		"autonomy":        dial(b.autonomy()),
		"disclosure":      dial(scale[engine.Disclosure](b, "disclosure")),
		"ceilings":        list(b.ceiling()),
		"agreements":      list(b.agreement()),
		"packets":         choice("optional", "required"),
		"heavy_effects":   b.effects(),
		"propose_after":   count(1),
		"calibrate_after": countOrNone(),
		"checkpoints": object(b.described("policyschema.checkpoint_", fields{
			"keep": duration(), "size": either(exactly("off"), matching(sizePattern)),
		})),
		"journal": object(b.described("policyschema.journal_", fields{
			"keep": either(duration(), exactly("forever")), "size": matching(sizePattern),
		})),
		"commands":  list(b.command()),
		"approvers": table(either(exactly("unset"), matching(`^\$argon2id\$`))),
	}))
}

// dial is one position for all domains, or a position for each.
func dial(position *schema) *schema {
	return either(position, table(position.CloneSchemas(), append(builtInDomains(), "all")...))
}

func countOrNone() *schema { return either(count(1), exactly("none")) }

func (b builder) limits() *schema {
	sums := func() *schema {
		s := table(sum())
		s.PropertyNames = matching(`^([A-Za-z]{3}|[¥円$€£])$`)
		return s
	}
	counts := table(countOrNone(), engine.AllEffects.Names()...)
	counts.PropertyNames = choice(engine.AllEffects.Names()...)
	own := object(b.selector(), b.described("policyschema.own_", fields{"money": sums(), "count": count(1), "shared": boolean()}))
	return object(b.described("policyschema.limit_", fields{
		"money":         sums(),
		"counts":        counts,
		"window":        duration(),
		"repeats":       countOrNone(),
		"repeat_window": duration(),
		"patterns":      list(own),
	}))
}

func (b builder) selector() fields {
	return b.described("policyschema.select_", fields{
		"pattern": word(), "domain": b.domain(), "effects": b.effects(), "target": word(), "command": word(), "glob": boolean(), "key": word(),
	})
}

func (b builder) ceiling() *schema {
	own := b.described("policyschema.ceiling_", fields{"level": b.autonomy(), "term": choice(ceilingTerms()...), "approver": word()})
	return requiring(object(b.selector(), own), "level")
}

func (b builder) agreement() *schema {
	bound := fields{"id": word()}
	for _, facet := range engine.Facets() {
		bound[string(facet)] = word()
	}
	own := b.described("policyschema.agreement_", fields{
		"kind": scale[engine.AgreementKind](b, "agreement_kind"), "note": b.text(), "session": word(), "amount": b.money(), "literal": boolean(),
		"over": b.money(), "bound": requiring(object(bound), "id"),
	})
	return requiring(object(b.selector(), own, b.described("policyschema.worst_", b.scores())), "kind")
}

func (b builder) command() *schema {
	reading := object(b.scores(), fields{"summary": b.text(), "domain": b.domain(), "effects": b.effects()}).Properties
	s := object(b.described("policyschema.command_", fields{"match": word()}), b.described("requestschema.action_", reading))
	return requiring(s, "match", "risk", "reversibility")
}

const sizePattern = `^[0-9.]+ ?([KMGTkmgt]i?)?[Bb]$`
