package engine

import (
	"slices"
	"time"
)

// Ending is how a request ended. Only [EndGoAhead] releases it as proposed.
type Ending string

// The endings.
const (
	EndGoAhead Ending = "go_ahead"
	// EndRevised means a yes to something else: the person changed it first.
	EndRevised     Ending = "revised"
	EndDeclined    Ending = "declined"
	EndBlocked     Ending = "blocked"
	EndNobody      Ending = "nobody_to_ask"
	EndTimedOut    Ending = "timed_out"
	EndInterrupted Ending = "interrupted"
)

// Releases reports whether the request's final form may be carried out.
func (e Ending) Releases() bool { return e == EndGoAhead || e == EndRevised }

// Decision is a request with its judgment and, unless it was only evaluated, its end.
type Decision struct {
	// ID is the decision's number in the journal, or zero if it is not there.
	ID      int64     `json:"-"`
	At      time.Time `json:"at"`
	Request Request   `json:"request"`
	// Proposed holds the actions as they were first read, and Outcome their judgment.
	Proposed []Action `json:"proposed"`
	Outcome  Outcome  `json:"outcome"`
	// Items holds the actions as they stood at the end.
	Items   []Item     `json:"items"`
	Answers []Answered `json:"answers,omitempty"`
	Ending  Ending     `json:"ending"`
	// Command is the command that was last shown. Nothing else may be run.
	Command string `json:"command,omitempty"`
	// Binding digests the actions, their directory and the state of their files.
	// It is set only when there was a question.
	Binding string `json:"-"`
	// Creates, Borrows and Starts are those of the last [Reading].
	Creates map[string]string `json:"-"`
	Borrows []string          `json:"-"`
	Starts  []string          `json:"-"`
	// Checkpoint names the copy that `gate undo` would go back to, if there is one.
	Checkpoint string `json:"checkpoint,omitempty"`

	AdviseCalibrate bool   `json:"advise_calibrate,omitempty"`
	Notices         []Text `json:"-"`
}

// Answered is one answer and where it was given. Its Approver is verified.
type Answered struct {
	Answer
	Where string `json:"where,omitempty"`
}

// Words returns what the person typed, in order.
func (d Decision) Words() []string {
	var words []string
	for _, a := range d.Answers {
		if a.Text != "" {
			words = append(words, a.Text)
		}
	}
	return words
}

// Abandoned reports whether the question was closed on, rather than declined by a person.
func (d Decision) Abandoned() bool {
	return d.Ending == EndDeclined && len(d.Answers) > 0 && d.Answers[len(d.Answers)-1].Kind == AnswerClosed
}

// Notifies reports whether an action went ahead unasked that the person should hear of.
func (d Decision) Notifies() bool {
	return d.Ending == EndGoAhead && slices.ContainsFunc(d.Items, func(it Item) bool {
		return it.Status == Proceeding && it.Verdict.Autonomy.Effective == Notify
	})
}

// Approval returns the person's yes, to go with the same request when it is made again, or nil if they gave none.
func (d Decision) Approval(where string) *Approval {
	approval := &Approval{Where: where, Binding: d.Binding}
	for _, it := range d.Items {
		if it.Status == Approved {
			approval.Seen = append(approval.Seen, it.Verdict)
		}
	}
	if d.Ending != EndGoAhead || approval.Seen == nil {
		return nil
	}
	return approval
}
