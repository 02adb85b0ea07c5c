package engine

// Evaluate judges each action on its own, in order. It is pure: the same
// actions and facts always give the same result, and neither is changed.
// A request with no actions is blocked.
func Evaluate(actions []Action, facts Facts) Judgment {
	after := facts.Policy.CalibrateAfter
	j := Judgment{
		Verdicts:        make([]Verdict, len(actions)),
		AdviseCalibrate: after > 0 && facts.History.SessionCorrections >= after,
	}
	running := map[string]Decimal{}
	for i := range actions {
		j.Verdicts[i].judge(&actions[i], &facts, running)
		j.Outcome = max(j.Outcome, j.Verdicts[i].Outcome)
	}
	j.Outcome = orElse(j.Outcome, Block)
	return j
}

func (v *Verdict) judge(a *Action, f *Facts, running map[string]Decimal) {
	v.adjustSensitivity(a, f)
	v.adjustConfidence(a, f)
	v.adjustReversibility(a)
	v.adjustRisk(a, f, running)

	v.Rules = matchRules(a, v.Scores, v.Adjusted(CauseCorrected), &f.Policy)
	v.resolveCeilings(a, f)
	v.Agreement = findAgreement(a, v, f)
	stopping, primitive := v.applyRules(v.lifts(a))
	v.Limited = a.Bearing.Objects()

	if !a.Effects.OnlyReads() && (a.BeyondScope || a.Bearing.Task != "" || f.Context.Task > TaskOpen) {
		v.OutOfScope, v.Task = true, orElse(f.Context.Task, TaskOpen)
	}
	overstep := v.OutOfScope || v.againstAgreement()
	open := len(a.Missing) > 0 || a.Offer != nil
	if open {
		primitive = max(primitive, AssumptionCards)
	}
	if overstep || open {
		v.Autonomy.lower(TermGate, Confirm)
	}
	v.Trigger = v.firstTrigger(stopping != 0 || open)

	others := v.Autonomy.others()
	v.Autonomy.Effective = min(others, v.Autonomy.Gate)
	v.Route = route(a, v.Scores, &f.Policy)
	v.NeedsPacket = f.Policy.PacketsRequired && v.Route == RouteHeavy && a.Packet == nil

	switch {
	case v.agreed(AgreeNever), others == Suggest, v.NeedsPacket, a.Bearing.SendsBack():
		v.Outcome, v.Primitive = Block, NoPrimitive
	case v.Autonomy.Effective >= Notify:
		v.Outcome, v.Primitive = Proceed, NoPrimitive
	case stopping == RulesOf(R38) && v.Scores.Risk != RiskHigh && !overstep && !open && others > Confirm:
		v.Outcome, v.Primitive = Preview, InterpretationPreview
	default:
		v.Outcome, v.Primitive = Ask, max(primitive, InterpretationPreview)
	}
}

// applyRules lowers the gate term to the lowest ceiling among the rules. It
// returns the rules at or below confirm, and the primitive that they call for.
func (v *Verdict) applyRules(lifts Rules) (stopping Rules, primitive Primitive) {
	for r := R34; r <= G5; r++ {
		if !v.Rules.Has(r) {
			continue
		}
		ceiling, wanted := r.Effect(v.Scores)
		if ceiling < Notify && lifts.Has(r) {
			ceiling = Notify
			v.Lifted |= RulesOf(r)
		}
		v.Autonomy.lower(TermGate, ceiling)
		if ceiling <= Confirm {
			stopping |= RulesOf(r)
			primitive = max(primitive, wanted)
		}
	}
	return stopping, primitive
}

func (v *Verdict) firstTrigger(byAction bool) Trigger {
	switch {
	case v.Limited:
		return TriggerAgreement
	case byAction:
		return TriggerAction
	case v.OutOfScope:
		return TriggerScope
	case v.againstAgreement():
		return TriggerAgreement
	}
	return TriggerNone
}
