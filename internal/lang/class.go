package lang

import (
	"slices"
	"strings"
)

// Verb is a set of things that a verb can do.
type Verb uint32

// Verbs that matter whatever they act on, unless that is plainly trivial.
const (
	Pay Verb = 1 << iota
	Trade
	Buy
	Send
	Call
	Erase
	Cancel
	Publish
	Disclose
	Sign
	Unlock
	Book
	Deploy
	Dismiss
	Spy
	Grant

	// Verbs that matter only through what they act on.

	Remove
	Stop
	Open
	Start
	Change
	Give
	Take
	Accept
	Watch

	// Harmless verbs.

	Look
	Play
	Note
	Lock
	Do
)

// Groups of verbs.
const (
	Grave    = Remove - 1
	Harmless = Look | Play | Note | Lock
)

const verbNames = "pay trade buy send call erase cancel publish disclose sign unlock book deploy dismiss spy grant " +
	"remove stop open start change give take accept watch look play note lock do"

// Thing is a set of kinds that a noun or phrase belongs to.
type Thing uint64

// Kinds of noun.
const (
	Money Thing = 1 << iota
	Bill
	Asset
	Account
	Contract
	Travel
	Venue
	Meeting
	Data
	Secret
	Medicine
	Safety
	Door
	Heat
	System
	Access
	Job
	Public
	Message
	Goods
	Food
	Kin
	Person
	Timer
	Home
	Media
	List
	Info
	Symptom
	Fatigue

	// Phrases that are not objects.

	All
	Vague
	Medical
	Crisis
	Danger
	Cheap
	Near
	Fast
	Fine
	// Idiom hides the alarming word inside a harmless phrase, such as "in order to".
	Idiom
)

// Groups of things.
const (
	Objects   = Symptom - 1
	People    = Kin | Person
	Trivial   = Timer | Home | Media | List | Info
	Emergency = Medical | Crisis | Danger
)

const thingNames = "money bill asset account contract travel venue meeting data secret medicine safety door heat " +
	"system access job public message goods food kin person timer home media list info symptom fatigue " +
	"all vague medical crisis danger cheap near fast fine idiom"

// ThingNamed returns the kind that a word file heads with [name], or zero.
func ThingNamed(name string) Thing { return named[Thing](thingNames, name) }

func named[Set Verb | Thing](names, name string) Set {
	if i := slices.Index(strings.Fields(names), name); i >= 0 {
		return 1 << i
	}
	return 0
}

// Form is the inflection of an English word.
type Form uint8

// The forms of an English word.
const (
	Base Form = iota
	Plural
	Past
	Gerund
)

// Hit is one listed word found in a text. It may be both a verb and a thing, as "email" is.
type Hit struct {
	Span
	Verb  Verb
	Thing Thing
	Form  Form
	// Tail is what follows a Japanese verb, rewritten as if the verb were 食べる:
	// 消さないで and 削除しないで both give ないで. A verbal noun with no する gives "+"
	// and what follows. It is empty for every other word.
	Tail string
}

// Japanese reports whether the hit is a Japanese verb.
func (h Hit) Japanese() bool { return h.Tail != "" }
