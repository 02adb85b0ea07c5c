package words

import (
	"slices"
	"strings"
)

// Act is a kind of thing to do. The empty Act belongs to a clause with no verb
// that the lexicon knows.
type Act string

// The acts, as the verb lexicon labels them.
const (
	Delete    Act = "delete"
	Discard   Act = "discard"
	Overwrite Act = "overwrite"
	Replace   Act = "replace"
	Move      Act = "move"
	Push      Act = "push"
	ForcePush Act = "force_push"
	Send      Act = "send"
	Publish   Act = "publish"
	Deploy    Act = "deploy"
	Merge     Act = "merge"
	Transact  Act = "transact"
	Cancel    Act = "cancel"
	Tidy      Act = "tidy"
	Edit      Act = "edit"
	Create    Act = "create"
	Look      Act = "read"
	Run       Act = "run"
	Commit    Act = "commit"
	Copy      Act = "copy"
	Keep      Act = "keep"
	Want      Act = "want"
)

// In reports whether a is one of the acts.
func (a Act) In(acts ...Act) bool { return slices.Contains(acts, a) }

// Destroys reports whether the act can lose what is there.
func (a Act) Destroys() bool { return a.In(Delete, Discard, Overwrite, Replace, Move, Tidy) }

// GoesOut reports whether the act reaches other people or shared systems.
func (a Act) GoesOut() bool {
	return a.In(Push, ForcePush, Send, Publish, Deploy, Merge, Transact, Cancel)
}

func (a Act) key() string { return "to " + string(a) }

// Mood is what a clause does with its act.
type Mood uint8

// The moods. Only Order permits anything.
const (
	Mention Mood = iota // stated, wondered about, reported or put off
	Asking              // a question
	Forbid
	Order
)

// Class is the kind of a term.
type Class string

// The classes. Most are the sections of lexicon/things.txt.
const (
	Store      Class = "store"
	Code       Class = "code"
	Thing      Class = "thing"
	Harness    Class = "harness"
	Who        Class = "who"
	Choice     Class = "choice"
	Narrowing  Class = "narrowing"
	Whole      Class = "whole"
	File       Class = "file"
	Generic    Class = "generic"
	Indefinite Class = "indefinite"
	Literal    Class = "literal" // a path, an address or an identifier
	Number     Class = "number"
	Unknown    Class = "unknown" // a word that the lexicon lacks
	pronoun    Class = "pronoun"
	filler     Class = "filler"
)

// Role is the part that a term plays in its clause.
type Role uint8

// The roles.
const (
	Object    Role = iota // what is acted on
	Place                 // where that is, or is taken from
	Goal                  // where it goes, or what it becomes
	Exception             // what is left out
	Aside                 // anything else
)

// Term is one thing that a clause speaks of.
type Term struct {
	// Key is the same for synonyms in either language.
	Key string
	// Text is the term as it was written.
	Text  string
	Class Class
	Role  Role
	// Act is set for a word that is also the name of an act, such as "email".
	Act Act
	// Group numbers the things of a list: "old logs and backups" has two.
	Group int
	// Parts are the terms within a literal, as logs and old are within logs/old.
	Parts []Term
}

// Weak reports whether the term says too little to tell two things apart.
func (t Term) Weak() bool { return t.Class == Generic || t.Class == File || t.Class == Whole }

// Japanese reports whether the term was written in Japanese.
func (t Term) Japanese() bool { return isJapanese(t.Text) }

// Known reports whether the lexicon has the term, so that it is the same in both languages.
func (t Term) Known() bool { return vocabulary().keys[t.Key] }

// Rivals reports whether two terms exclude each other, as staging and production do.
func (t Term) Rivals(other Term) bool {
	if t.Class != other.Class || t.Class != Choice && t.Class != Narrowing || t.Key == other.Key {
		return false
	}
	set, _, found := strings.Cut(t.Key, ".")
	return found && strings.HasPrefix(other.Key, set+".")
}

// Terms is a list of terms.
type Terms []Term

// Where returns the terms that pass a test.
func (ts Terms) Where(keep func(Term) bool) Terms {
	var kept Terms
	for _, t := range ts {
		if keep(t) {
			kept = append(kept, t)
		}
	}
	return kept
}

// Strong returns the terms that are not weak.
func (ts Terms) Strong() Terms { return ts.Where(func(t Term) bool { return !t.Weak() }) }

// As returns the terms in any of the roles.
func (ts Terms) As(roles ...Role) Terms {
	return ts.Where(func(t Term) bool { return slices.Contains(roles, t.Role) })
}

// Of returns the terms of any of the classes.
func (ts Terms) Of(classes ...Class) Terms {
	return ts.Where(func(t Term) bool { return slices.Contains(classes, t.Class) })
}

// Included returns the terms that are not exceptions.
func (ts Terms) Included() Terms { return ts.As(Object, Place, Goal, Aside) }

// Has reports whether a term, or a part of one, has the key.
func (ts Terms) Has(key string) bool {
	return slices.ContainsFunc(ts, func(t Term) bool { return t.Key == key || Terms(t.Parts).Has(key) })
}

// Groups splits the objects of a list. Each group keeps the terms in other roles.
func (ts Terms) Groups() []Terms {
	var numbers []int
	for _, t := range ts.As(Object).Where(func(t Term) bool { return t.Class != Narrowing && !t.Weak() }) {
		numbers = append(numbers, t.Group)
	}
	if numbers = slices.Compact(numbers); len(numbers) < 2 {
		return []Terms{ts}
	}
	groups := make([]Terms, len(numbers))
	for i, n := range numbers {
		groups[i] = ts.Where(func(t Term) bool { return t.Role != Object || t.Group == n })
	}
	return groups
}

// Clause is one act with what it is done to.
type Clause struct {
	Act   Act
	Mood  Mood
	Terms Terms
	// Text is the clause's own words, with widths made uniform.
	Text string
	// Means marks a clause that only says how or why another is done.
	Means bool
	// Pronoun marks a clause that points back with "it" or "them".
	Pronoun bool
}

// Sentence is a stretch of a turn that can be quoted on its own.
type Sentence struct {
	// Text is verbatim.
	Text    string
	Clauses []Clause
	// Pasted marks words that the person passed on and did not say.
	Pasted bool
}
