package gate

import (
	"context"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// Store is the Gate's memory.
type Store interface {
	// View reads, without creating or changing anything.
	View(ctx context.Context, needs Needs) (Memory, error)
	// Update reads, calls decide and keeps what it returns, all in one write
	// transaction. When decide returns nil there is nothing to keep. decide is
	// quick, and never waits for a person.
	Update(ctx context.Context, needs Needs, decide func(Memory) *Record) (Receipt, error)
}

// Needs names the part of memory that one request bears on.
type Needs struct {
	Session string
	// Corrections and Totals are keys of the [engine.History] maps of those names.
	Corrections, Totals []string
}

// Memory is what a store holds for some [Needs].
type Memory struct {
	History engine.History `json:"history"`
	// Agreements are those made at a prompt, for good or for this session.
	Agreements []engine.Agreement `json:"agreements,omitempty"`
	Task       engine.TaskState   `json:"task,omitzero"`
}

// Record is all that one decision changes.
type Record struct {
	Decision Decision
	// Before is the memory that the decision's Outcome was judged by.
	Before Memory
	// History replaces the needed corrections and totals, where a key that it
	// lacks is deleted, and the session's count of corrections. Trust is unchanged.
	History engine.History
	// Agreements are to be added.
	Agreements []engine.Agreement
	// Task is the session's new state, or zero to leave it.
	Task engine.TaskState
}

// Receipt acknowledges a record.
type Receipt struct {
	ID int64
	// Proposals are loosenings that the person might now want to make.
	Proposals []engine.Text
}

func needsOf(actions []engine.Action, session string, p engine.Policy) Needs {
	needs := Needs{Session: session}
	for _, a := range actions {
		needs.Corrections = append(needs.Corrections, a.MemoryKeys()...)
		needs.Totals = append(needs.Totals, a.TotalNames(p)...)
	}
	slices.Sort(needs.Corrections)
	slices.Sort(needs.Totals)
	needs.Corrections, needs.Totals = slices.Compact(needs.Corrections), slices.Compact(needs.Totals)
	return needs
}

// Facts joins a policy, a request's context and the memory into what the engine
// judges by. The stricter of the two task states holds.
func (m Memory) Facts(p engine.Policy, c engine.Context, now time.Time) engine.Facts {
	p.Agreements = slices.Concat(p.Agreements, m.Agreements)
	c.Task = max(c.Task, m.Task)
	return engine.Facts{Policy: p, Context: c, History: m.History, Now: now}
}
