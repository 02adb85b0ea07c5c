package schema

import "github.com/negotiation-gate/gate/engine"

func (b builder) specimen() *schema {
	return object(b.header(), b.step(), b.described("specimenschema.top_", fields{
		"name": word(), "title": b.text(), "story": b.text(), "steps": list(object(b.step())),
	}))
}

func (b builder) step() fields {
	return b.described("specimenschema.step_", fields{
		"input":     b.text(),
		"actions":   b.named("actions", b.actions),
		"context":   b.context(),
		"situation": b.named("situation", b.situation),
		"policy":    b.named("policy", b.policy),
		"note":      b.text(),
		"after":     duration(),
		"repeat":    count(1),
		"earlier":   object(b.described("specimenschema.earlier_", fields{"spent": b.money(), "times": count(0)})),
		"answers":   oneOrMore(b.named("answer", b.answer)),
		"expect":    either(b.expectation(), b.named("calibrated", b.calibrated), b.named("aligned", b.aligned)),
		"calibrate": b.named("calibrate", b.calibrate),
		"align":     b.named("align", b.align),
	})
}

func (b builder) answer() *schema {
	kind := func() *schema { return scale[engine.AnswerKind](b, "answer_kind") }
	return either(kind(), requiring(object(b.described("specimenschema.answer_", fields{
		"answer": kind(), "choice": count(1), "text": b.text(), "standing": scale[engine.Standing](b, "standing"), "expect": b.expectation(),
	})), "answer"))
}

func (b builder) expectation() *schema {
	return oneOrMore(b.named("expected", func() *schema {
		outcome := func() *schema { return scale[engine.Outcome](b, "outcome") }
		return either(outcome(), object(b.described("specimenschema.expect_", fields{
			"id":          word(),
			"intent":      word(),
			"outcome":     outcome(),
			"rules":       oneOrMore(scale[engine.Rule](b, "rule")),
			"primitive":   scale[engine.Primitive](b, "primitive"),
			"trigger":     scale[engine.Trigger](b, "trigger"),
			"ceiling":     b.autonomy(),
			"effective":   b.autonomy(),
			"bound_by":    oneOrMore(scale[engine.Term](b, "term")),
			"route":       scale[engine.Route](b, "route"),
			"adjustments": oneOrMore(scale[engine.Cause](b, "adjustment")),
			"missing":     oneOrMore(scale[engine.Slot](b, "slot")),
			"status":      scale[engine.Status](b, "status"),
		})))
	}))
}

func (b builder) calibrate() *schema {
	own := b.described("specimenschema.calibrate_", fields{"turns": oneOrMore(b.text()), "plan": oneOrMore(b.text())})
	return requiring(object(own), "turns", "plan")
}

func (b builder) calibrated() *schema {
	return object(b.described("specimenschema.calibrate_", fields{
		"decision":  choice("stop", "ask", "confirm", "proceed"),
		"stakes":    choice("reversible", "recoverable", "unrecoverable"),
		"origins":   oneOrMore(choice("approved", "unapproved")),
		"settled":   boolean(),
		"ordered":   boolean(),
		"irritated": boolean(),
		"recommend": boolean(),
	}))
}

func (b builder) align() *schema {
	plan := func() *schema {
		return object(fields{"version": b.header()["version"]}, b.described("specimenschema.plan_", fields{
			"name": b.text(), "shared": either(&schema{Type: "object"}, oneOrMore(word())), "private": {}, "fields": {Type: "object"},
		}))
	}
	sides := fields{"a": b.named("plan", plan), "b": b.named("plan", plan)}
	return requiring(object(b.described("specimenschema.align_", sides)), "a", "b")
}

func (b builder) aligned() *schema {
	return object(b.described("specimenschema.align_", fields{"asks": oneOrMore(word())}))
}
