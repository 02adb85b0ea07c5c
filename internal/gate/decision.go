package gate

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// Ending is how a request ended. Only [GoAhead] releases it as proposed.
type Ending string

// The endings.
const (
	GoAhead Ending = "go_ahead"
	// Revised means a yes to something else: the person changed it first.
	Revised     Ending = "revised"
	Declined    Ending = "declined"
	Blocked     Ending = "blocked"
	Nobody      Ending = "nobody_to_ask"
	TimedOut    Ending = "timed_out"
	Interrupted Ending = "interrupted"
)

// Releases reports whether the request's final form may be carried out.
func (e Ending) Releases() bool { return e == GoAhead || e == Revised }

// Decision is a request with its judgment and, unless it was only evaluated, its end.
type Decision struct {
	// ID is the decision's number in the journal, or zero if it is not there.
	ID      int64     `json:"-"`
	At      time.Time `json:"at"`
	Request Request   `json:"request"`
	// Proposed holds the actions as they were first read, and Outcome their judgment.
	Proposed []engine.Action `json:"proposed"`
	Outcome  engine.Outcome  `json:"outcome"`
	// Items holds the actions as they stood at the end.
	Items   []engine.Item `json:"items"`
	Answers []Answered    `json:"answers,omitempty"`
	Ending  Ending        `json:"ending"`
	// Command is the command that was last shown. Nothing else may be run.
	Command string `json:"command,omitempty"`
	// Binding digests the actions, their directory and the state of their files.
	// It is set only when there was a question.
	Binding string `json:"-"`
	// Creates and Borrows are those of the last [Reading].
	Creates map[string]string `json:"-"`
	Borrows []string          `json:"-"`

	AdviseCalibrate bool          `json:"advise_calibrate,omitempty"`
	Notices         []engine.Text `json:"-"`
}

// Answered is one answer and where it was given. Its Approver is verified.
type Answered struct {
	engine.Answer
	Where string `json:"where,omitempty"`
}

// Words returns the corrections that the person typed, in order.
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
	return d.Ending == Declined && len(d.Answers) > 0 && d.Answers[len(d.Answers)-1].Kind == engine.AnswerClosed
}

// Revision says what the person changed the request to: the new command, or else
// each changed action with the premises as they now stand.
func (d Decision) Revision(p i18n.Printer) string {
	if d.Command != d.Request.Command {
		return d.Command
	}
	var lines []string
	for _, it := range d.Items {
		if !it.Revised {
			continue
		}
		lines = append(lines, cmp.Or(p.Text(it.Action.Summary), it.Action.Kind(), it.Action.ID))
		for _, card := range it.Verdict.Cards(it.Action) {
			switch {
			case card.Rejected:
				lines = append(lines, "- "+p.Text(engine.Say("decide.rejected").With("premise", card.Text)))
			case !card.System:
				lines = append(lines, "- "+p.Text(card.Text))
			}
		}
	}
	return strings.Join(lines, "\n")
}

// Notifies reports whether an action went ahead unasked that the person should hear of.
func (d Decision) Notifies() bool {
	return d.Ending == GoAhead && slices.ContainsFunc(d.Items, func(it engine.Item) bool {
		return it.Status == engine.Proceeding && it.Verdict.Autonomy.Effective == engine.Notify
	})
}

// Result returns the decision's outside form.
func (d Decision) Result(p i18n.Printer) wire.Result {
	result := wire.ResultOf(d.Items, p)
	if d.AdviseCalibrate {
		result.Hints = []string{"calibrate"}
	}
	for _, notice := range d.Notices {
		result.Notices = append(result.Notices, p.Raw().Text(notice))
	}
	return result
}

func endingOf(done engine.Done) Ending {
	switch {
	case done.Status.GoesAhead() && done.Revised:
		return Revised
	case done.Status.GoesAhead():
		return GoAhead
	case done.Status == engine.Declined:
		return Declined
	case done.Status == engine.TimedOut:
		return TimedOut
	}
	return Blocked
}
