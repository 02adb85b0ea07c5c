package engine

import (
	"slices"
)

// Stage is what a question is about.
type Stage uint8

// The stages, in the order they are asked.
const (
	StagePriority   Stage = iota + 1 // which of two values comes first
	StageHypothesis                  // whether a hunch or a doubtful reading is right
	StagePremise                     // whether the packet's premise holds
	StageOperation                   // whether to do exactly this
)

var stageNames = []string{"priority", "hypothesis", "premise", "operation"}

func (Stage) names() []string  { return stageNames }
func (s Stage) String() string { return nameOf(s) }

// Question is all that a surface needs to ask about one action, or about one
// command however much it does. It is plain data, so it can be shown by another
// process.
type Question struct {
	Action  Action  `json:"action"`
	Verdict Verdict `json:"verdict"`
	Stage   Stage   `json:"stage"`
	// Primitive is what follows the preview at this stage.
	Primitive Primitive `json:"primitive"`
	Cards     []Card    `json:"cards,omitempty"`
	Reasons   []Text    `json:"reasons,omitempty"`
	// Also holds what else the same command does that needs a yes, gravest first.
	// One answer settles them all.
	Also []Finding `json:"also,omitempty"`

	// Unread is set when nothing was understood or a role is missing, so that no yes is possible.
	Unread bool `json:"unread,omitempty"`
	// Final is set when a yes would release the action, and not only lead to the
	// next stage.
	Final bool `json:"final,omitempty"`
	// Deliberate is set when only an [Answer] marked deliberate counts as a yes.
	Deliberate bool `json:"deliberate,omitempty"`
	// Approver, if set, is the one whose yes is needed.
	Approver string `json:"approver,omitempty"`
	// Liftable is set when an allow agreement would spare this question next time.
	Liftable bool `json:"liftable,omitempty"`
	// Revised is set once the person has changed the action.
	Revised bool `json:"revised,omitempty"`
}

// Finding is one more action that a [Question] is about.
type Finding struct {
	Action  Action  `json:"action"`
	Verdict Verdict `json:"verdict"`
	Cards   []Card  `json:"cards,omitempty"`
	// Reasons leaves out those that the question has already given.
	Reasons []Text `json:"reasons,omitempty"`
}

func (it *Item) stage() Stage {
	rules := it.Verdict.Rules
	switch {
	case rules.Has(G4):
		return StagePriority
	case (rules.Has(R34) || rules.Has(R37)) && !it.progress.affirmed:
		return StageHypothesis
	case rules.Has(G3) && !it.progress.premiseHolds:
		return StagePremise
	}
	return StageOperation
}

// final reports whether a yes at this stage can be the yes to the operation. A
// grave hunch takes two, unless the exact operation is there to be read.
func (it *Item) final() bool {
	rules := it.Verdict.Rules
	if it.stage() == StageHypothesis {
		return !rules.Has(G3) && (!rules.Has(R36) || it.Action.Operation != "")
	}
	return it.stage() == StageOperation
}

// approver returns the next approver whose yes is missing.
func (it *Item) approver() string {
	for _, name := range it.Verdict.Approvers {
		if !slices.Contains(it.Approvers, name) {
			return name
		}
	}
	return ""
}

func (it *Item) question() Question {
	v := it.Verdict
	q := Question{
		Action: it.Action, Verdict: v, Stage: it.stage(), Primitive: max(v.Primitive, InterpretationPreview),
		Cards: v.Cards(it.Action), Reasons: v.Reasons(it.Action), Revised: it.Revised,
		Unread: it.Action.Incomplete(), Final: it.final() && !it.Action.Incomplete(),
	}
	if v.Outcome == Proceed {
		q.Reasons = []Text{Say("why.final_form")}
	}
	return q
}

func (n Negotiation) question(g group) Question {
	q := n.items[g[0]].question()
	q.Liftable = n.allLiftable(g)
	if q.Final {
		q.Deliberate, q.Approver = n.needsDeliberate(g), n.nextApprover(g)
	}
	given := slices.Clone(q.Reasons)
	for _, i := range g[1:] {
		a, v := n.items[i].Action, n.items[i].Verdict
		reasons := slices.DeleteFunc(v.Reasons(a), func(reason Text) bool { return slices.ContainsFunc(given, reason.Equal) })
		given = append(given, reasons...)
		q.Also = append(q.Also, Finding{Action: a, Verdict: v, Cards: v.Cards(a), Reasons: reasons})
	}
	return q
}

// QuestionAbout asks about an action that no yes will release, such as a step of a plan, for the caller's own reason.
func QuestionAbout(a Action, why Text) Question {
	it := Item{Action: a, Verdict: Evaluate([]Action{a}, Facts{Policy: DefaultPolicy()}).Verdicts[0]}
	it.Verdict.Route = RouteLight
	q := it.question()
	q.Reasons, q.Deliberate = []Text{why}, q.Final && it.Verdict.Rules.Has(R36)
	return q
}
