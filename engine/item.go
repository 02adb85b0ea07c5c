package engine

// Status is where an action, or a whole request, stands in a negotiation.
type Status uint8

// The statuses, from loosest to strictest.
const (
	Proceeding Status = iota + 1 // goes ahead unasked
	Approved                     // goes ahead after a yes
	Waiting
	Declined
	TimedOut
	Blocked
)

var statusNames = []string{"proceeding", "approved", "waiting", "declined", "timed_out", "blocked"}

func (Status) names() []string  { return statusNames }
func (s Status) String() string { return nameOf(s) }

// GoesAhead reports whether the action may be carried out.
func (s Status) GoesAhead() bool { return s == Proceeding || s == Approved }

// Item is one action of a negotiation and how it stands.
type Item struct {
	// Original is the action as first proposed, and Action as it is now.
	Original Action  `json:"original"`
	Action   Action  `json:"action"`
	Verdict  Verdict `json:"verdict"`
	Status   Status  `json:"status"`
	// Revised is set by a correction or a priority, Corrected only by a correction.
	Revised   bool `json:"revised,omitempty"`
	Corrected bool `json:"corrected,omitempty"`
	// Words holds the corrections that the person typed, in order.
	Words []string `json:"words,omitempty"`
	// Approvers lists the approvers who have said yes to the present form.
	Approvers []string `json:"approvers,omitempty"`
	// Allowance is the agreement that the person asked for with their yes.
	Allowance *Agreement `json:"allowance,omitempty"`

	progress progress
}

// progress is what has been answered about the action's present form.
type progress struct {
	asked, affirmed, premiseHolds bool
}

// reopen voids every yes given so far.
func (it *Item) reopen() {
	it.Status, it.Approvers, it.Allowance = Waiting, nil, nil
	it.progress = progress{asked: true}
}

// update takes a new verdict. Once asked, an action waits for a yes even if the
// rules would now let it through.
func (it *Item) update(v Verdict) {
	switch {
	case it.Status == Declined, it.Status == TimedOut:
	case v.Outcome == Block:
		it.Status = Blocked
	case it.Status == Approved && it.Verdict.covers(v):
		// The verdict that the person saw is the one to record and to spend by.
		return
	case it.Status == Approved:
		it.reopen()
	case v.Outcome == Proceed && !it.progress.asked:
		it.Status = Proceeding
	default:
		it.Status = Waiting
	}
	it.Verdict = v
}
