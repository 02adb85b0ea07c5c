package engine

import (
	"cmp"
	"slices"
	"time"
)

// Needs names the part of memory that one request bears on.
type Needs struct {
	Session string
	// Corrections and Totals are keys of the [History] maps of those names.
	Corrections, Totals []string
}

// Memory is what a store holds for some [Needs].
type Memory struct {
	History History `json:"history"`
	// Agreements are those made at a prompt, for good or for this session.
	Agreements []Agreement `json:"agreements,omitempty"`
	Task       TaskState   `json:"task,omitzero"`
	Brief      Brief       `json:"brief,omitzero"`
}

// Record is all that one decision changes.
type Record struct {
	Decision Decision
	// Before is the memory that the decision's Outcome was judged by.
	Before Memory
	// History replaces the needed corrections and totals, where a key that it
	// lacks is deleted, and the session's count of corrections. Trust is unchanged.
	History History
	// Agreements are to be added.
	Agreements []Agreement
	// Task is the session's new state, or zero to leave it.
	Task TaskState
	// Brief is the session's new brief, or nil to leave it.
	Brief *Brief
}

// Receipt acknowledges a record.
type Receipt struct {
	ID int64
	// Proposals are loosenings that the person might now want to make.
	Proposals []Text
}

// NeedsOf returns the part of memory that some actions bear on.
func NeedsOf(actions []Action, session string, p Policy) Needs {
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
func (m Memory) Facts(p Policy, c Context, now time.Time) Facts {
	p.Agreements = slices.Concat(p.Agreements, m.Agreements)
	c.Task = max(c.Task, m.Task)
	return Facts{Policy: p, Context: c, History: m.History, Now: now}
}

// After returns the memory with a record kept.
func (m Memory) After(r *Record) Memory {
	m.History, m.Agreements, m.Task = r.History, slices.Concat(m.Agreements, r.Agreements), cmp.Or(r.Task, m.Task)
	m.Brief = *cmp.Or(r.Brief, &m.Brief)
	return m
}
