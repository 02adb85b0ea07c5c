package catalog

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
)

// Pool names readings that come to the same thing, so that doubt between them
// is no reason to ask.
type Pool string

// The pools that the reader treats specially. The catalog may name others.
const (
	Answer    Pool = "answer"
	Media     Pool = "media"
	Home      Pool = "home"
	Organise  Pool = "organise"
	Clear     Pool = "clear"
	Write     Pool = "write"
	Hint      Pool = "hint"
	Emergency Pool = "emergency"
)

// Entry is what one intent proposes.
type Entry struct {
	// Action holds the scores and fixed wording. Its confidence, if set, is the
	// most that a reading can have.
	engine.Action
	// Does completes "I will …".
	Does, Gist engine.Text
	Pool       Pool
	// Ways are exacter summaries, for an intent that covers opposites such as buying and selling.
	Ways []Way
	// Roles are the values that the action turns on, in the order in which they are asked for.
	Roles []Role
	// Premises are what else it rests on.
	Premises []Premise
	// Weighs is set if the intent picks among options.
	Weighs Choice
	// Others name the intents that are always offered as other readings.
	Others []string
	// About is the weighty things that this intent may mention harmlessly.
	About lang.Thing
	// Also names further actions that the same words propose.
	Also []string
	// Sides are the two values in tension, if there are any.
	Sides []Side
	// Slots lists the slots of Roles.
	Slots []engine.Slot
	// Examples are a designer's phrases, and Not those that look like them and mean something else.
	Examples, Not []string
}

// Way is the summary for a request that has one of Words, or whose object has one of Objects.
type Way struct {
	Words, Objects []string
	Summary        engine.Text
	// Needs lists the optional roles that this way requires.
	Needs []engine.Slot
}

// Role is one value of an intent. The entry's summary names it as {slot}.
type Role struct {
	Slot     engine.Slot
	Required bool
	// Ask is the question when it is missing. Like a summary, it may name other roles.
	Ask engine.Text
	// Assume is the value that the Gate fills in when none was said.
	Assume engine.Text
	// Usual names the situation's usuals that may fill it.
	Usual []string
	// Vague lists the words that do not say which is meant: "dinner" is nothing to order.
	Vague []string
	// Or lists the roles that will do in place of a required one.
	Or []engine.Slot
	// From is the part of the situation that an object is looked up in.
	From Source
	// Exact is set for a time that needs its hour, Length for one that is a duration, and Latest
	// for the new time of something that is moved.
	Exact, Length, Latest bool
	// Level is set for an amount that is no money: a temperature, a volume or a dose.
	Level bool
	// Counter is the Japanese counter for a count that was said without one.
	Counter string
	// Half is when an hour with no am or pm is likely to be.
	Half lang.Half
}

// Source is a part of the situation.
type Source string

// The sources.
const (
	Events      Source = "events"
	NextMorning Source = "next_morning" // With no such event, the action is not proposed.
	Bookings    Source = "bookings"
	Usuals      Source = "usuals"
)

// Choice is a kind of request that picks among options, so that the values asked for may pull apart.
type Choice string

// The choices. On a trip, price pulls against anything else.
const (
	Options Choice = "options"
	Trip    Choice = "trip"
)

// Premise is an assumption that is no role.
type Premise struct {
	Text engine.Text
	// Otherwise is the intent to propose if it is false. With none, nothing is done.
	Otherwise string
}

// Side is one value of a tension, with the intent that serves it or else a summary of its own.
type Side struct {
	Value, Summary engine.Text
	Intent         string
}

// Role returns the entry's role for a slot.
func (e *Entry) Role(slot engine.Slot) (Role, bool) {
	i := slices.IndexFunc(e.Roles, func(r Role) bool { return r.Slot == slot })
	if i < 0 {
		return Role{Slot: slot}, false
	}
	return e.Roles[i], true
}

// Consequential reports whether the action must never go ahead unasked.
func (e *Entry) Consequential() bool { return e.Reversibility == engine.ReversibilityLow }

// Harmless reports whether the action goes ahead when it is understood.
func (e *Entry) Harmless() bool {
	return e.Pool != "" && e.Pool != Hint && e.Pool != Emergency && e.Domain != engine.Health && e.Domain != engine.Finance
}
