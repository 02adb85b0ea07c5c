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
	g := n.group(i)
	for _, j := range g {
		n.items[j].progress.asked = true
	}
	i = g[0]
	it := &n.items[i]
	switch answer.Kind {
	case AnswerYes:
		return n.affirm(g, answer)
	case AnswerEdit, AnswerReword:
		return n.reword(i, answer)
	case AnswerSwap, AnswerReject, AnswerPriority:
		it.choose(answer, &n.facts.Policy)
	case AnswerTimeout:
		n.end(i, TimedOut)
	default:
		if words := strings.TrimSpace(answer.Text); words != "" {
			it.Words = append(slices.Clip(it.Words), words)
		}
		n.end(i, Declined)
	}
	return n.judged()
}

// affirm takes a yes. It settles the stage that was asked about, and releases
// the group if that was the last.
func (n Negotiation) affirm(g group, answer Answer) Negotiation {
	first := &n.items[g[0]]
	stage, final := first.stage(), first.final()
	if stage == StagePriority || first.Action.Incomplete() {
		return n
	}
	// What a yes needs is fixed by the question that was shown, before the yes changes the scores.
	deliberate := n.needsDeliberate(g)
	for _, i := range g {
		if it := &n.items[i]; final || it.stage() == stage {
			it.advance()
		}
	}
	n = n.judged()
	waiting := !slices.ContainsFunc(g, func(i int) bool { return n.items[i].Status != Waiting })
	if final && waiting && (stage != StageHypothesis || answer.Informed) && (answer.Deliberate || !deliberate) {
		n.release(g, answer)
	}
	return n
}

// advance moves the item past its present stage.
func (it *Item) advance() {
	switch it.stage() {
	case StagePremise:
		it.progress.premiseHolds = true
	case StageHypothesis:
		it.Action.Awareness, it.Action.Confidence = Explicit, Certain
		it.progress.affirmed = true
	}
}

// release approves all of the group, or none of it while an approver is missing.
func (n Negotiation) release(g group, answer Answer) {
	if approver := n.nextApprover(g); approver != "" {
		if answer.Approver != approver {
			return
		}
		for _, i := range g {
			if it := &n.items[i]; slices.Contains(it.Verdict.Approvers, approver) && !slices.Contains(it.Approvers, approver) {
				it.Approvers = append(slices.Clip(it.Approvers), approver)
			}
		}
		if n.nextApprover(g) != "" {
			return
		}
	}
	session := n.facts.Context.Session
	if answer.Standing == ForGood {
		session = ""
	}
	// With no session to end it, a yes "for the session" would last for good.
	standing := answer.Standing == ForGood || answer.Standing == ForSession && session != ""
	guessed := slices.ContainsFunc(g, func(i int) bool { return n.items[i].progress.affirmed })
	standing = standing && !guessed && n.allLiftable(g)
	for _, i := range g {
		it := &n.items[i]
		if standing {
			allowance := Allowance(it.Action, it.Verdict.Scores, session)
			it.Allowance = &allowance
		} else if b := it.Action.Binding; b != nil && len(b.Readings) > 0 && !guessed && n.liftable(i) {
			allowance := Allowance(it.Action, it.Verdict.Scores, "")
			allowance.Binding = &b.Readings[0]
			it.Allowance = &allowance
		}
		it.Status = Approved
	}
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
		it.become(a.swapped(i), !a.Choosing())
	case answer.Kind == AnswerReject && a.editable(i):
		if it.become(a.withoutPremise(i, p), true); it.Action.Act == ActWithdraw {
			it.Status = Declined
		}
	case answer.Kind == AnswerPriority && a.Tension != nil && i < len(a.Tension.Sides):
		it.become(a.Prioritised(a.Tension.Sides[i]), false)
	}
}

func (it *Item) become(a Action, corrected bool) {
	it.Action, it.Revised, it.Corrected = a, true, it.Corrected || corrected
	it.reopen()
}
