package engine

import "strconv"

// Reasons says why the verdict on a is what it is, one sentence a reason. For a
// question these are all the reasons for asking; for a block they say who could
// lift the limit.
func (v Verdict) Reasons(a Action) []Text {
	reasons := v.briefReasons(a.Bearing)
	if v.Outcome != Block {
		reasons = append(reasons, v.ruleReasons(a)...)
	}
	if v.NeedsPacket {
		reasons = append(reasons, Say("why.needs_packet"))
	}
	if v.OutOfScope && v.Outcome != Block && (a.Bearing.Task == "" || v.Task != TaskOpen) {
		reasons = append(reasons, Say("why.scope_"+Key(v.Task.String())))
	}
	if g := v.Agreement; g != nil && (g.Kind != AgreeAllow || v.Lifted != 0) {
		if g.Kind != AgreeAllow && g.Step != "" && !fits(g.Step, a.Step) {
			reasons = append(reasons, Say("why.runs_agreed").With("pattern", Verbatim(g.Step)))
		}
		reasons = append(reasons, Say("why.agreed_"+Key(g.Kind.String())))
		if !g.Note.IsZero() {
			reasons = append(reasons, Say("why.note").With("note", g.Note))
		}
	}
	for t := TermOutside; t < TermGate; t++ {
		if level := v.Autonomy.Of(t); level < Auto && level <= max(v.Autonomy.Effective, v.stopLevel()) {
			reasons = append(reasons, Say("why.term_"+Key(t.String()+"_"+level.String())))
		}
	}
	return reasons
}

// stopLevel is the highest ceiling that would, by itself, give this outcome.
func (v Verdict) stopLevel() Autonomy {
	if v.Outcome == Ask {
		return Confirm
	}
	return Suggest
}

func (v Verdict) ruleReasons(a Action) []Text {
	var reasons []Text
	if len(a.Missing) > 0 {
		reasons = append(reasons, Say("why.missing"))
	}
	if a.Offer != nil {
		reasons = append(reasons, Say("why.offer"))
	}
	for _, r := range (v.Rules &^ v.Lifted).List() {
		ceiling, _ := r.Effect(v.Scores)
		said := r == R41 || v.Rules.Has(R36) && (r == R40 || r == G1) || r == G5 && a.Bearing.Unasked && len(a.Claims) == 0 ||
			r == R39 && v.Outcome != Proceed
		if !said && (v.Outcome == Proceed || ceiling <= Confirm) {
			reasons = append(reasons, v.ruleReason(r, a))
		}
	}
	// R40 needs a sure reading, but the risk is a reason for asking all the same.
	if v.Scores.Risk == RiskHigh && !v.Rules.Has(R36) && !v.Rules.Has(R40) {
		reasons = append(reasons, Say("why.risk_high"))
	}
	for _, adjustment := range v.Adjustments {
		if adjustment.Cause >= CauseCorrected || v.Rules.Has(R35) && adjustment.Cause != CauseFloor {
			reasons = append(reasons, adjustment.Text())
		}
	}
	return reasons
}

func (v Verdict) ruleReason(r Rule, a Action) Text {
	percent := Verbatim(strconv.Itoa(v.Scores.Confidence.Percent()) + "%")
	if a.Choosing() && (r == R37 || r == R38) {
		return Say("why.choosing")
	}
	switch r {
	case R34:
		return Say("why.latent")
	case R35:
		return Say("why.sensitive").With("domain", a.Domain.Label())
	case R36:
		if a.Undoable() {
			return Say("why.undoable_loss")
		}
		return Say("why.irreversible_harm")
	case R37:
		return Say("why.doubtful").With("confidence", percent)
	case R38:
		return Say("why.unsure").With("confidence", percent)
	case R39:
		if a.Harmless > 0 {
			return Say("why.either")
		}
		return Say("why.harmless")
	case R40:
		return Say("why.risk_" + Key(v.Scores.Risk.String()))
	case G1:
		return Say("why.reversibility_" + Key(v.Scores.Reversibility.String()))
	case G2:
		return Say("why.outward")
	case G3:
		return Say("why.weak_evidence")
	case G4:
		return Say("why.tension")
	}
	if len(a.Claims) > 0 {
		return Say("why.claimed")
	}
	return Say("why.outward_unasked")
}

// Text describes the adjustment in one sentence.
func (a Adjustment) Text() Text {
	if a.Cause == CauseSize && a.Limit.IsZero() {
		return Say("why.no_limit").With("total", a.Total.Text())
	}
	t := Say("why.adjusted_" + Key(a.Cause.String()))
	if a.Cause == CauseSize && a.Total.Value > a.Limit.Value {
		t = Say("why.adjusted_over")
	}
	switch a.Cause {
	case CauseSize, CauseMoneyTotal:
		return t.With("total", a.Total.Text()).With("limit", a.Limit.Text())
	case CauseCountTotal, CauseRepeat:
		return t.With("n", Count(a.Count))
	}
	return t
}
