package engine

import (
	"cmp"
	"slices"
)

// group indexes the items that one question is about, the gravest first. The
// parts of a command run together or not at all, so they share their question.
type group []int

// group returns the item at i with every other waiting part of its operation.
func (n Negotiation) group(i int) group {
	var g group
	for j := range n.items {
		if j == i || n.items[j].Status == Waiting && n.together(i, j) {
			g = append(g, j)
		}
	}
	slices.SortStableFunc(g, func(a, b int) int { return askedFirst(&n.items[a], &n.items[b]) })
	return g
}

func (n Negotiation) together(i, j int) bool {
	operation := n.items[i].Action.Operation
	return operation != "" && n.items[j].Action.Operation == operation
}

// askedFirst puts what must be settled before any yes first, and then the gravest.
func askedFirst(a, b *Item) int {
	stage := func(it *Item) Stage {
		if it.final() {
			return StageOperation
		}
		return it.stage()
	}
	x, y := a.Verdict.Scores, b.Verdict.Scores
	return cmp.Or(
		cmp.Compare(stage(a), stage(b)),
		cmp.Compare(y.Risk, x.Risk),
		cmp.Compare(x.Reversibility, y.Reversibility),
		cmp.Compare(y.Sensitivity, x.Sensitivity),
		cmp.Compare(y.Confidence, x.Confidence),
	)
}

func (n Negotiation) needsDeliberate(g group) bool {
	return slices.ContainsFunc(g, func(i int) bool { return n.items[i].Verdict.Rules.Has(R36) })
}

// nextApprover returns the first approver whose yes any of the group still lacks.
func (n Negotiation) nextApprover(g group) string {
	for _, i := range g {
		if name := n.items[i].approver(); name != "" {
			return name
		}
	}
	return ""
}

func (n Negotiation) allLiftable(g group) bool {
	return !slices.ContainsFunc(g, func(i int) bool { return !n.liftable(i) })
}

// liftable asks the rules themselves whether an allowance would be enough.
func (n Negotiation) liftable(i int) bool {
	it := &n.items[i]
	if it.Revised || it.Verdict.Outcome == Proceed {
		return false
	}
	facts := n.facts
	facts.Policy.Agreements = append(slices.Clip(facts.Policy.Agreements), Allowance(it.Action, it.Verdict.Scores, ""))
	return Evaluate(n.actions()[:i+1], facts).Verdicts[i].Outcome == Proceed
}

// end stops the item at i and the rest of its operation. An earlier yes to a
// part is void, since that part will not run.
func (n Negotiation) end(i int, status Status) {
	for j := range n.items {
		it := &n.items[j]
		if j == i || n.together(i, j) && (it.Status == Waiting || it.Status == Approved) {
			it.Status, it.Allowance = status, nil
		}
	}
}
