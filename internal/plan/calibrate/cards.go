package calibrate

import (
	"cmp"

	"github.com/negotiation-gate/gate/engine"
)

// Actions presents what the decision asks of the person, for Assumption Cards to
// show: each open question, or each step to confirm. Any other decision has none.
func (r Report) Actions() (actions []engine.Action) {
	base := engine.Action{Origin: engine.OriginInferred, Domain: engine.Work, Awareness: engine.Inferred}
	switch r.Decision() {
	case Ask:
		for _, q := range r.Questions {
			a := base
			a.Intent, a.Summary = "SETTLE_QUESTION", q.Text
			a.Confidence, a.Risk, a.Reversibility = 30*engine.Percent, engine.RiskLow, engine.ReversibilityHigh
			guess := r.guessFor(q)
			a.Assumptions = []engine.Assumption{{Text: engine.Say("spec.card_guess").With("guess", engine.Verbatim(guess)),
				Slot: engine.SlotObject, Value: guess}}
			actions = append(actions, a)
		}
	case Confirm:
		for _, it := range r.Unordered() {
			a := base
			a.Intent, a.Summary = "CONFIRM_STEP", engine.Verbatim(it.Text)
			a.Confidence, a.Risk, a.Reversibility = 90*engine.Percent, engine.RiskHigh, engine.ReversibilityLow
			a.Assumptions = []engine.Assumption{{Text: it.Unordered, System: true}}
			actions = append(actions, a)
		}
	}
	return actions
}

func (r Report) guessFor(q Question) string { return cmp.Or(q.Guess, r.Items[0].Text) }

// Reply is what the person answered to one of [Report.Actions].
type Reply struct{ Question, Answer engine.Text }

// Answer takes the person's answer to the first of [Report.Actions]. It returns
// false, and changes nothing, for one that settles nothing.
func (r *Report) Answer(answer engine.Answer) (Reply, bool) {
	typed := (answer.Kind == engine.AnswerEdit || answer.Kind == engine.AnswerReword) && answer.Text != ""
	switch decision := r.Decision(); {
	case decision == Ask && (typed || answer.Kind == engine.AnswerYes):
		reply := Reply{r.Questions[0].Text, engine.Verbatim(answer.Text)}
		if !typed {
			reply.Answer = engine.Say("spec.answer_guess").With("guess", engine.Verbatim(r.guessFor(r.Questions[0])))
		}
		r.Questions = r.Questions[1:]
		return reply, true
	case decision == Confirm && (typed || answer.Kind == engine.AnswerNo || answer.Kind == engine.AnswerYes && answer.Deliberate):
		return r.answerStep(answer), true
	}
	return Reply{}, false
}

// answerStep orders the first unordered step on a yes. Anything else strikes it
// from the plan, so that a reworded step is never taken for the original.
func (r *Report) answerStep(answer engine.Answer) (reply Reply) {
	var items []Item
	r.Stakes = Reversible
	for _, it := range r.Items {
		if reply.Question.IsZero() && !it.Unordered.IsZero() {
			reply = Reply{engine.Verbatim(it.Text), engine.Say("spec.answer_yes")}
			if answer.Kind != engine.AnswerYes {
				if reply.Answer = engine.Verbatim(answer.Text); answer.Text == "" {
					reply.Answer = engine.Say("spec.answer_no")
				}
				continue
			}
			it.Unordered, it.Limit = engine.Text{}, ""
		}
		items, r.Stakes = append(items, it), max(r.Stakes, it.Stakes)
	}
	r.Items = items
	r.Ordered = r.Stakes == Unrecoverable && len(r.Unordered()) == 0
	return reply
}
