package engine

import "slices"

// Judgment is the result of one request.
type Judgment struct {
	// Outcome is the strictest of the verdicts'.
	Outcome Outcome `json:"outcome"`
	// Verdicts has one entry an action, in order.
	Verdicts []Verdict `json:"verdicts"`
	// AdviseCalibrate hints that the agent keeps misreading this person.
	AdviseCalibrate bool `json:"advise_calibrate,omitempty"`
}

// Verdict is the result for one action, with its grounds.
type Verdict struct {
	Outcome   Outcome   `json:"outcome"`
	Trigger   Trigger   `json:"trigger"`
	Primitive Primitive `json:"primitive"`
	Route     Route     `json:"route"`

	Scores      Scores       `json:"scores"`
	Adjustments []Adjustment `json:"adjustments,omitempty"`
	// Rules holds every rule that matched, and Lifted those of them that an order or
	// an allow agreement raised to notify.
	Rules    Rules      `json:"rules"`
	Lifted   Rules      `json:"lifted,omitzero"`
	Autonomy Resolution `json:"autonomy"`

	// OutOfScope is set when the scope trigger applies; Task is then the state of
	// the task, which is open if the action itself is beyond scope.
	OutOfScope bool      `json:"out_of_scope,omitempty"`
	Task       TaskState `json:"task,omitzero"`
	// Agreement is the agreement that applies, if any.
	Agreement *Agreement `json:"agreement,omitempty"`
	// Ordered is set when an order of the person's counts as their yes, and Limited when their words stand against the action.
	Ordered bool `json:"ordered,omitempty"`
	Limited bool `json:"limited,omitempty"`
	// Approvers must each say yes in the person's place.
	Approvers []string `json:"approvers,omitempty"`
	// NeedsPacket is set when the action is blocked until the agent gives a packet.
	NeedsPacket bool `json:"needs_packet,omitempty"`
}

// Adjusted reports whether a score was adjusted for the given cause.
func (v Verdict) Adjusted(c Cause) bool {
	return slices.ContainsFunc(v.Adjustments, func(a Adjustment) bool { return a.Cause == c })
}

// ShowsSignal reports whether the Confidence Signal belongs with this verdict.
func (v Verdict) ShowsSignal() bool {
	return v.Outcome != Block && (v.Rules.Has(R40) || v.Autonomy.Effective == Notify)
}

// isLarge reports whether size or accumulation applies.
func (v Verdict) isLarge() bool {
	return slices.ContainsFunc(v.Adjustments, func(a Adjustment) bool { return a.Cause >= CauseSize })
}

func (v Verdict) showsTotal(name string) bool {
	return slices.ContainsFunc(v.Adjustments, func(a Adjustment) bool { return a.tally == name })
}

func (v Verdict) agreed(kind AgreementKind) bool {
	return v.Agreement != nil && v.Agreement.Kind == kind
}

func (v Verdict) againstAgreement() bool {
	return v.Limited || v.agreed(AgreeAsk) || v.agreed(AgreeNever)
}

// covers reports whether a yes given to v still stands for now, which it does
// unless there is a reason that the person has not seen.
func (v Verdict) covers(now Verdict) bool {
	unseen := func(a Adjustment) bool { return !v.Adjusted(a.Cause) }
	unasked := func(name string) bool { return !slices.Contains(v.Approvers, name) }
	return now.Outcome == Proceed || now.Rules&^v.Rules == 0 &&
		(v.OutOfScope || !now.OutOfScope) && (v.againstAgreement() || !now.againstAgreement()) &&
		!slices.ContainsFunc(now.Adjustments, unseen) && !slices.ContainsFunc(now.Approvers, unasked)
}
