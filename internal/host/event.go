package host

import (
	"io"

	"github.com/negotiation-gate/gate/engine"
)

// Adapter translates between one host's hook protocol and the Gate's own terms.
type Adapter interface {
	// Parse reads what the host sent. With an error, the event's Kind is still set if it can be told.
	Parse(data []byte) (Event, error)
	// Write prints a response as the host reads it.
	Write(w io.Writer, r Response) error
}

// EventKind is a moment at which a host calls its hook. Unset, it may be a tool call.
type EventKind uint8

// The kinds of event.
const (
	BeforeCall EventKind = iota + 1
	AfterCall
	// PersonSpoke is a turn of the person's, and never one that a program sent.
	PersonSpoke
	TaskEnded
	// Ignored is any event that has no bearing on a judgment.
	Ignored
)

// Event is what a host tells its hook.
type Event struct {
	Kind                     EventKind
	Session, Dir, Transcript string
	CallID                   string
	Repeat                   Repeat
	Call                     engine.Call
	// Words are what the person said: a turn, or after a call their answers to its questions.
	Words string
	// Closing is the message with which the agent ended its task.
	Closing string
	// Turn is the host's name for the turn, if it has one.
	Turn string
	// Scheduled holds prompts that the agent has arranged to be sent. They will come as if from the person.
	Scheduled []string
	// Failed is set after a call that failed. Call is then the one that was made, if the host says.
	Failed bool
	// CanAsk is set when the host's own prompt will surely reach the person.
	CanAsk bool
	// Planning is set while the host lets the agent plan and not act.
	Planning bool
}

// Permission is the hook's word on a call.
type Permission string

// The permissions. With none, the host decides as it would without the Gate.
const (
	Allow Permission = "allow"
	Ask   Permission = "ask"
	Deny  Permission = "deny"
)

// Response is what a hook answers. The zero Response says nothing.
type Response struct {
	Permission Permission
	// Reason goes with a permission.
	Reason string
	// Message is shown to the person, and not to the model.
	Message string
}
