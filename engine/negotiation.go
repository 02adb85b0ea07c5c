package engine

import "slices"

// Negotiation is the state of settling one request with a person. It is
// immutable: each method that takes an answer returns the next state. Drive it
// by calling [Negotiation.Next] until the step is [Done].
type Negotiation struct {
	facts   Facts
	items   []Item
	pending *Read
}

// Step is what a negotiation needs next: a [Pose], a [Read] or [Done].
type Step interface{ step() }

// Pose asks for a question to be put to the person, and the reply given to
// [Negotiation.Answer] with the same index.
type Pose struct {
	Index    int
	Question Question
}

// Read asks for edited text to be read again, and the actions given to
// [Negotiation.Reread].
type Read struct {
	Index int
	Edit  Edit
}

// Done ends a negotiation.
type Done struct {
	// Status is the strictest of the items'.
	Status Status
	// Revised means that the person changed something, so the request as first
	// proposed must not go ahead, whatever the status.
	Revised bool
}

func (Pose) step() {}
func (Read) step() {}
func (Done) step() {}

// Negotiate judges the actions and opens a negotiation over them.
func Negotiate(actions []Action, facts Facts) Negotiation {
	n := Negotiation{facts: facts, items: make([]Item, len(actions))}
	for i, a := range actions {
		n.items[i] = Item{Original: a, Action: a}
	}
	return n.judged()
}

// Items returns the actions as they stand, in order.
func (n Negotiation) Items() []Item { return slices.Clone(n.items) }

// Facts returns the facts that the items were last judged by.
func (n Negotiation) Facts() Facts { return n.facts }

// Status returns the strictest status among the items.
func (n Negotiation) Status() Status {
	var status Status
	for i := range n.items {
		status = max(status, n.items[i].Status)
	}
	return orElse(status, Blocked)
}

// Next says what is needed now. One no, timeout or block ends the whole request.
func (n Negotiation) Next() Step {
	if n.pending != nil {
		return *n.pending
	}
	status := n.Status()
	if status != Waiting {
		return Done{status, slices.ContainsFunc(n.items, func(it Item) bool { return it.Revised })}
	}
	i := slices.IndexFunc(n.items, func(it Item) bool { return it.Status == Waiting })
	g := n.group(i)
	return Pose{g[0], n.question(g)}
}

// Question returns the question for the item at i, if it is waiting. A screen
// that lists the actions can use it to let the person pick the order. The
// actions of one operation have the same question.
func (n Negotiation) Question(i int) (Question, bool) {
	if !n.is(i, Waiting) {
		return Question{}, false
	}
	return n.question(n.group(i)), true
}

// Reopen makes the item at i, which would proceed unasked, wait for the person,
// so that they can correct it.
func (n Negotiation) Reopen(i int) Negotiation {
	if !n.is(i, Proceeding) {
		return n
	}
	n.items = slices.Clone(n.items)
	n.items[i].reopen()
	return n
}

// WithFacts judges the items again by newer facts. A yes stands unless they give
// a reason that the person has not seen.
func (n Negotiation) WithFacts(facts Facts) Negotiation {
	n.facts, n.items = facts, slices.Clone(n.items)
	return n.judged()
}

// Reread takes the actions that a [Read] step's text was read as. They replace
// the edited action, and every other that shared its operation. With none, the
// edit is dropped and the same question stands. Taking the request back is a no.
func (n Negotiation) Reread(actions []Action) Negotiation {
	read := n.pending
	if n.pending = nil; read == nil || len(actions) == 0 {
		return n
	}
	edited := n.items[read.Index]
	edited.Words = append(slices.Clip(edited.Words), read.Edit.Text)
	if len(actions) == 1 && actions[0].Act == ActWithdraw {
		n.items = slices.Clone(n.items)
		n.items[read.Index] = edited
		n.end(read.Index, Declined)
		return n.judged()
	}
	operation := edited.Action.Operation
	whole := read.Edit.Assumption == WholeReading && operation != ""

	var items []Item
	for i, it := range n.items {
		switch {
		case i == read.Index:
			items = append(items, edited.successors(actions)...)
		case !whole || it.Action.Operation != operation:
			items = append(items, it)
		}
	}
	n.items = items
	n = n.judged()
	// The edit is one thing to the person, so one yes settles its harmless parts.
	if !slices.ContainsFunc(n.items, func(it Item) bool { return it.Revised && it.Status >= Waiting }) {
		return n.Reopen(slices.IndexFunc(n.items, func(it Item) bool { return it.Revised && it.Status == Proceeding }))
	}
	return n
}

// successors returns the items that replace an edited one. The first inherits
// the correction, so that it is remembered once.
func (it *Item) successors(actions []Action) []Item {
	items := make([]Item, len(actions))
	for i, a := range actions {
		items[i] = Item{Original: a, Action: it.Action.succeed(a), Revised: true}
	}
	first := &items[0]
	first.Original, first.Words = it.Original, it.Words
	added := len(actions) > 1 && first.Action.Summary.Equal(it.Action.Summary) // One more request, beside this one as it was.
	first.Corrected = it.Corrected || !added && !it.Action.completes(first.Action)
	first.progress.asked = len(actions) == 1 || it.Action.Operation == ""
	if first.Action.ID == "" {
		first.Action.ID = it.Action.ID
	}
	return items
}

func (n Negotiation) is(i int, s Status) bool {
	return n.pending == nil && i >= 0 && i < len(n.items) && n.items[i].Status == s
}

func (n Negotiation) actions() []Action {
	actions := make([]Action, len(n.items))
	for i := range n.items {
		actions[i] = n.items[i].Action
	}
	return actions
}

// judged updates the items in place, so the caller must own the slice.
func (n Negotiation) judged() Negotiation {
	for i, v := range Evaluate(n.actions(), n.facts).Verdicts {
		n.items[i].update(v)
	}
	return n
}
