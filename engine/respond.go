package engine

import (
	"slices"
	"strings"
)

// Answer takes the person's reply to the question at i. A reply that does not
// fit the question, such as a yes that is not deliberate enough, changes nothing.
func (n Negotiation) Answer(i int, answer Answer) Negotiation {
	if !n.is(i, Waiting) {
		return n
	}
	n.items = slices.Clone(n.items)
	it := &n.items[i]
	it.progress.asked = true
	switch answer.Kind {
	case AnswerYes:
		return n.affirm(i, answer)
	case AnswerEdit, AnswerReword:
		return n.reword(i, answer)
	case AnswerSwap, AnswerReject, AnswerPriority:
		it.choose(answer, &n.facts.Policy)
	case AnswerTimeout:
		it.Status = TimedOut
	default:
		it.Status = Declined
	}
	return n.judged()
}

func (n Negotiation) affirm(i int, answer Answer) Negotiation {
	it := &n.items[i]
	final := it.final()
	switch it.stage() {
	case StagePriority:
		return n
	case StagePremise:
		it.progress.premiseHolds = true
	case StageHypothesis:
		it.Action.Awareness, it.Action.Confidence = Explicit, Certain
		it.progress.affirmed = true
		final = final && answer.Informed
		n = n.judged()
	}
	if final && it.Status == Waiting {
		n.release(i, answer)
	}
	return n
}

func (n Negotiation) release(i int, answer Answer) {
	it := &n.items[i]
	approver := it.approver()
	if it.Verdict.Rules.Has(R36) && !answer.Deliberate || approver != "" && answer.Approver != approver {
		return
	}
	if approver != "" {
		it.Approvers = append(slices.Clip(it.Approvers), approver)
	}
	if it.approver() != "" {
		return
	}
	session := n.facts.Context.Session
	if answer.Standing == ForGood {
		session = ""
	}
	// With no session to end it, a yes "for the session" would last for good.
	standing := answer.Standing == ForGood || answer.Standing == ForSession && session != ""
	if standing && !it.progress.affirmed && n.liftable(i) {
		allowance := Allowance(it.Action, it.Verdict.Scores, session)
		it.Allowance = &allowance
	}
	it.Status = Approved
}

func (n Negotiation) reword(i int, answer Answer) Negotiation {
	it := &n.items[i]
	words := strings.TrimSpace(answer.Text)
	switch {
	case words == "":
	case answer.Kind == AnswerEdit:
		n.pending = &Read{i, Edit{it.Action, WholeReading, words}}
	case !it.Action.editable(answer.Index):
	case answer.Index < len(it.Action.Assumptions):
		n.pending = &Read{i, Edit{it.Action, answer.Index, words}}
	default:
		it.Words = append(slices.Clip(it.Words), words)
		it.become(it.Action.withPremise(Verbatim(words)), true)
		return n.judged()
	}
	return n
}

func (it *Item) choose(answer Answer, p *Policy) {
	a, i := &it.Action, answer.Index
	switch {
	case i < 0:
	case answer.Kind == AnswerSwap && i < len(a.Alternatives):
		it.become(a.swapped(i), true)
	case answer.Kind == AnswerReject && a.editable(i):
		it.become(a.withoutPremise(i, p), true)
	case answer.Kind == AnswerPriority && a.Tension != nil && i < len(a.Tension.Sides):
		it.become(a.prioritised(i), false)
	}
}

func (it *Item) become(a Action, corrected bool) {
	it.Action, it.Revised, it.Corrected = a, true, it.Corrected || corrected
	it.reopen()
}
