package engine

import (
	"slices"
	"strings"
	"time"
)

// Loss is the set of things that an action would take away.
type Loss uint8

// The losses. Combine them with |.
const (
	LossFiles   Loss = 1 << iota // files on this machine, all of them in the reading's [AtRisk]
	LossCommits                  // commits that no branch would lead to any more
	LossData                     // what a database holds
	LossRemote                   // something on another machine
	LossOther                    // files that cannot be told, a repository, a disk, a container
)

// Undoable reports whether a checkpoint holds all that the action would lose.
func (a Action) Undoable() bool { return !a.UndoUntil.IsZero() }

// AtRisk is what a checkpoint should hold before a request goes ahead. Its paths are absolute.
type AtRisk struct {
	// Paths are the files, and the whole folders, that would be lost or rewritten.
	Paths []string
	// Around are paths that would go as well, though nothing in them is known to be lost. They are kept as far as there is room.
	Around []string
	// Git is set when the index or the branches may change too.
	Git bool
	// Relied is set when the reading is milder than it would be with no copy of Paths.
	Relied bool
}

// And returns what is at risk from two readings together.
func (r AtRisk) And(other AtRisk) AtRisk {
	return AtRisk{slices.Concat(r.Paths, other.Paths), slices.Concat(r.Around, other.Around), r.Git || other.Git, r.Relied || other.Relied}
}

// IsZero reports whether nothing is at risk.
func (r AtRisk) IsZero() bool { return len(r.Paths)+len(r.Around) == 0 && !r.Git }

// Retention bounds what the Gate stores. It has no bearing on a verdict.
type Retention struct {
	// Checkpoints is how long a checkpoint is kept, and CheckpointBytes the room for all of them. With no room, none is taken.
	Checkpoints     time.Duration
	CheckpointBytes int64
	// Routine is how long the journal keeps a routine decision; zero is for good.
	Routine time.Duration
	// JournalBytes is the size past which routine decisions go sooner, unless they are kept for good.
	JournalBytes int64
}

// UndoNotices returns those of a decision's notices that tell of a checkpoint, or of the lack of one.
func (d Decision) UndoNotices() []Text {
	return slices.DeleteFunc(slices.Clone(d.Notices), func(t Text) bool { return !strings.HasPrefix(string(t.Key), "undo.") })
}

// Undoable reports whether a checkpoint holds all that is final in what the question asks about.
func (q Question) Undoable() bool {
	final := func(f Finding) bool { return f.Verdict.Rules.Has(R36) && !f.Action.Undoable() }
	return q.Action.Undoable() && !slices.ContainsFunc(q.Also, final)
}
