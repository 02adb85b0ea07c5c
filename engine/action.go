package engine

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Action is one thing that an AI proposes to do. The engine never changes an
// action's slices or pointers in place, so copies may share them.
type Action struct {
	ID     string `json:"id,omitempty"`
	Intent string `json:"intent,omitempty"`
	// Summary is one sentence: what was understood, and what a yes would do.
	Summary Text `json:"summary,omitzero"`
	// Label is a few words that stand for the summary in a list. It is optional.
	Label  Text   `json:"label,omitzero"`
	Origin Origin `json:"origin,omitzero"`
	// Act is what a reader found the action to do, and Paths the files that it changes: from the
	// project's root, or else from ~ or /. Target and Binding say what else it acts on.
	Act   Act      `json:"act,omitempty"`
	Paths []string `json:"-"`
	// Loses is what a reader found that the action would take away. UndoUntil is set, by the Gate alone, when a
	// checkpoint holds all of that, and says until when. The Gate judges again without it if the copy then fails.
	Loses     Loss      `json:"-"`
	UndoUntil time.Time `json:"undo_until,omitzero"`

	Confidence Confidence `json:"confidence"`
	// Harmless is the probability that the words ask for something harmless, whichever reading is right. Where that
	// is sure, doubt between such readings is no reason to ask. Only the Gate's own reader of words sets it.
	Harmless      Confidence    `json:"harmless,omitzero"`
	Risk          Risk          `json:"risk"`
	Reversibility Reversibility `json:"reversibility"`
	Domain        Domain        `json:"domain"`
	// Sensitivity is raised to the domain's floor, so it may be left unset.
	Sensitivity Sensitivity `json:"sensitivity,omitzero"`
	Awareness   Awareness   `json:"awareness"`
	Effects     Effects     `json:"effects,omitzero"`
	// Amount is money that the action itself would move.
	Amount Money  `json:"amount,omitzero"`
	Target string `json:"target,omitempty"`

	// Operation is the exact text that a yes releases, such as a whole shell
	// command. Actions that share one are edited and read again together.
	Operation string `json:"operation,omitempty"`
	// Step is this action's own part of the operation.
	Step string `json:"step,omitempty"`
	// Command is the step as a reader parsed it. It may hold secrets, so it is never stored.
	Command *Command `json:"-"`
	// Binding is what a reader resolved the action to. Without one, a standing
	// yes is bound to the pattern and target.
	Binding *Binding `json:"binding,omitempty"`

	Event      Text `json:"event,omitzero"`
	Constraint Text `json:"constraint,omitzero"`
	// Pattern says what counts as the same kind of action; unset, the intent does.
	Pattern string `json:"pattern,omitempty"`

	Assumptions  []Assumption  `json:"assumptions,omitempty"`
	Alternatives []Alternative `json:"alternatives,omitempty"`
	Tension      *Tension      `json:"tension,omitempty"`
	Packet       *Packet       `json:"packet,omitempty"`
	Claims       []Claim       `json:"claims,omitempty"`

	// Missing lists the required roles that have no value. No yes is possible until they have.
	Missing []Slot `json:"missing,omitempty"`
	// Question is the one thing to ask, if the reader knows it: "How much?", "Which Ken?".
	Question Text `json:"question,omitzero"`
	// Offer is an agreement that a yes puts in force. It can only be to ask, or never to act.
	Offer *Agreement `json:"offer,omitempty"`

	// Bearing is what the person's own words have to do with the action.
	Bearing Bearing `json:"bearing,omitzero"`

	// Unread marks words in which no act was found. There is nothing to say yes to.
	Unread      bool `json:"unread,omitempty"`
	BeyondScope bool `json:"beyond_scope,omitempty"`
	// Corrected makes R41 apply as if the history held a correction.
	Corrected bool `json:"corrected,omitempty"`
}

// Alternative is another fair reading of the same words.
type Alternative struct {
	Summary    Text       `json:"summary"`
	Confidence Confidence `json:"confidence"`
	// Action is what choosing it proposes; without one only the summary changes.
	Action *Action `json:"action,omitempty"`
}

// Tension is two values that pull apart.
type Tension struct {
	Sides [2]Side `json:"sides"`
	// Chosen is the side that the person put first; nil until they have.
	Chosen *Side `json:"chosen,omitempty"`
}

// Side is one value of a [Tension].
type Side struct {
	Value       Text `json:"value"`
	Consequence Text `json:"consequence"`
	// Action is what choosing it proposes; without one the consequence becomes
	// the summary.
	Action *Action `json:"action,omitempty"`
}

// Claim is an approval that was only read somewhere. It never loosens a verdict.
type Claim struct {
	Source Text `json:"source"`
	Text   Text `json:"text"`
}

// Kind returns the action's pattern, or its intent if it names none.
func (a Action) Kind() string { return cmp.Or(a.Pattern, a.Intent) }

// DerivedKey identifies the action by domain, effects and target, so that a
// request cannot escape its history by renaming its pattern. It is empty for a
// reader's action with no target: that pattern is the Gate's own, and the key
// would cover a whole domain.
func (a Action) DerivedKey() string {
	if a.Origin == OriginInferred && a.Target == "" && a.Kind() != "" {
		return ""
	}
	return string(a.Domain) + "/" + a.Effects.OrChange().String() + "/" + a.foldedTarget()
}

func (a *Action) foldedTarget() string { return strings.ToLower(strings.TrimSpace(a.Target)) }

// Incomplete reports whether there is nothing yet to say yes to.
func (a Action) Incomplete() bool { return a.Unread || len(a.Missing) > 0 }

// Choosing reports whether the question is which of the alternatives is meant. The action's own reading is then one of them.
func (a Action) Choosing() bool {
	return !a.Question.IsZero() && slices.ContainsFunc(a.Alternatives, func(o Alternative) bool { return o.Summary.Equal(a.Summary) })
}

// Asks returns the one thing to ask about a, or nothing if that is only whether to go ahead.
func (a Action) Asks() Text {
	if a.Question.IsZero() && len(a.Missing) > 0 {
		return a.Missing[0].Question()
	}
	return a.Question
}

func (a *Action) unsettled() bool { return a.Tension != nil && a.Tension.Chosen == nil }
