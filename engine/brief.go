package engine

import (
	"slices"
	"time"
)

// Brief is what the person has asked for, allowed and ruled out in one session, with what has been held against it
// since they last spoke. The zero Brief has heard nothing. Its slices are never changed in place.
type Brief struct {
	// Entries are oldest first.
	Entries []BriefEntry `json:"entries,omitempty"`
	// Turns counts the turns heard, and Request is the start of the one that is being served.
	Turns   int    `json:"turns,omitempty"`
	Request string `json:"request,omitempty"`
	// Project is the folder in which the last turn was heard.
	Project string `json:"project,omitempty"`
	// LastID is the highest number that an entry has had.
	LastID int `json:"last_id,omitempty"`

	// Touched lists the files changed under a small task.
	Touched []string `json:"touched,omitempty"`
	// SentBack holds a digest of each step that went back to the agent, and Waived of each that the person then let through.
	SentBack []string `json:"sent_back,omitempty"`
	Waived   []string `json:"waived,omitempty"`
	// Failing digests the last call that failed, and Failures counts its failures with no change between.
	Failing  string `json:"failing,omitempty"`
	Failures int    `json:"failures,omitempty"`
	// Offer holds the orders that a bare yes would give, since the agent's last message asked for them.
	Offer []BriefEntry `json:"offer,omitempty"`
	// Held lists what did not go ahead because nobody answered.
	Held []Text `json:"held,omitempty"`
}

// BriefKind is what an entry of a brief does.
type BriefKind string

// The kinds of entry.
const (
	BriefOrder  BriefKind = "order"  // a yes in advance, until the task ends
	BriefLimit  BriefKind = "limit"  // rules out an act or a thing
	BriefFreeze BriefKind = "freeze" // rules out all change
	BriefTask   BriefKind = "task"   // a request that is plainly small, or names its files
)

// BriefEntry is one thing that the person said.
type BriefEntry struct {
	ID    int       `json:"id"`
	Kind  BriefKind `json:"kind"`
	Act   Act       `json:"act,omitempty"`
	Quote string    `json:"quote"`
	// Things are what it is about, and Places the remote, branch, environment or files that they are in.
	// With neither, it is about the act as such.
	Things []Thing `json:"things,omitempty"`
	Places []Thing `json:"places,omitempty"`
	// Except turns a limit on some things into one on all the others.
	Except bool `json:"except,omitempty"`
	// Spared are the things that a limit leaves out.
	Spared []Thing `json:"spared,omitempty"`
	// Branch was checked out when it was said, in turn number Turn.
	Branch string    `json:"branch,omitempty"`
	Turn   int       `json:"turn"`
	At     time.Time `json:"at,omitzero"`
}

// Thing is the terms that pick out a file or a command, all of which must fit: a name, a word, or a kind such as "#tests".
type Thing []string

// Bearing is what the person's words have to do with one action. Only the Gate sets it.
type Bearing struct {
	// Request is the one being served, and Reason the agent's last stated reason, which is only a claim.
	Request string `json:"request,omitempty"`
	Reason  string `json:"reason,omitempty"`
	// Order quotes the words that ask for the action, which were said at OrderedAt.
	Order     string    `json:"order,omitempty"`
	OrderedAt time.Time `json:"ordered_at,omitzero"`
	// Unasked marks an outward action that no order covers.
	Unasked bool `json:"unasked,omitempty"`
	// Limit quotes the words that rule the action out, and Task a request that it goes far past.
	Limit string `json:"limit,omitempty"`
	Task  string `json:"task,omitempty"`
	// Failures is set when the same call has failed too often to be worth another try.
	Failures int `json:"failures,omitempty"`
	// Step digests an action that is ruled out or keeps failing. Insisted is set once it has been sent back.
	Step     string `json:"step,omitempty"`
	Insisted bool   `json:"insisted,omitempty"`
}

// Objects reports whether the action goes against a limit, or keeps failing.
func (b Bearing) Objects() bool { return b.Limit != "" || b.Failures > 0 }

// SendsBack reports whether the action goes back to the agent, with no question to the person.
func (b Bearing) SendsBack() bool { return b.Objects() && !b.Insisted }

// Aware returns the action's awareness, given what the person has said.
func (a Action) Aware() Awareness {
	if a.Bearing.Unasked && a.Awareness == Explicit {
		return Inferred
	}
	return a.Awareness
}

// lifts returns the rules that the person's yes in advance raises to notify, be it an order or an allow agreement.
func (v *Verdict) lifts(a *Action) (rules Rules) {
	if a.Bearing.Objects() {
		return 0
	}
	if a.Bearing.Order != "" && v.mayLift() && !v.againstAgreement() {
		if v.Ordered, rules = true, liftable; a.Loses == LossFiles && a.Undoable() {
			rules |= RulesOf(R36)
		}
	}
	if v.agreed(AgreeAllow) {
		// A standing yes is the person's own asking, so it answers a G5 that only their silence raised.
		if rules |= liftable; a.Awareness == Explicit && len(a.Claims) == 0 {
			rules |= RulesOf(G5)
		}
	}
	return rules
}

// mayLift reports whether a yes given in advance can count. It covers no surprise, and cannot stand in for an approver's.
func (v *Verdict) mayLift() bool { return len(v.Approvers) == 0 && !v.Rules.Has(R41) && !v.isLarge() }

// briefReasons come before all others, since the person's own words are what they will recognise.
func (v Verdict) briefReasons(b Bearing) (reasons []Text) {
	quoting := func(key Key, words string) { reasons = append(reasons, Say(key).With("words", Verbatim(words))) }
	switch {
	case b.Limit != "" && b.Insisted:
		quoting("why.limit_insisted", b.Limit)
	case b.Limit != "":
		quoting("why.limit", b.Limit)
	case b.Failures > 0:
		reasons = append(reasons, Say("why.keeps_failing").With("n", Count(b.Failures)))
	case v.Outcome == Block:
	case b.Unasked && !v.Lifted.Has(G5):
		reasons = append(reasons, Say("why.nobody_asked"))
	case b.Order != "" && v.Outcome == Proceed:
		quoting("why.ordered", b.Order)
	case b.Order != "":
		quoting("why.ordered_but", b.Order)
	}
	if b.Task != "" && v.Outcome != Block {
		quoting("why.past_task", b.Task)
	}
	return reasons
}

// Cards gives the premise of an action that came with none: the request being served, and the agent's reason.
func (b Bearing) Cards() (cards []Card) {
	if b.Request != "" {
		said := Assumption{Text: Say("card.request").With("words", Verbatim(b.Request)), System: true, Basis: BasisSaid}
		cards = append(cards, Card{said, Say("card.locked_request")})
	}
	if b.Reason != "" {
		claimed := Assumption{Text: Say("card.reason").With("words", Verbatim(b.Reason)), System: true, Basis: BasisAssumed}
		cards = append(cards, Card{claimed, Say("card.locked_claim")})
	}
	return cards
}

// WithBearings returns the negotiation with what the person has said of each action, to be judged by
// [Negotiation.WithFacts]. What they have rewritten themselves needs no other word of theirs.
func (n Negotiation) WithBearings(hold func([]Action) []Action) Negotiation {
	held := hold(n.actions())
	n.items = slices.Clone(n.items)
	for i := range n.items {
		it := &n.items[i]
		if it.Revised {
			it.Action.Bearing = Bearing{}
		} else {
			it.Action.Bearing, it.Original.Bearing = held[i].Bearing, held[i].Bearing
		}
	}
	return n
}
