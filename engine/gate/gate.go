// Package gate is the one way that a request becomes a decision: read, evaluate, ask, record.
//
// [Open] returns the real Gate, with the person's policy, journal and readers. [Gate.Decide]
// settles a request and waits for the answers; a screen that cannot wait drives a [Session].
package gate

import (
	"context"
	"errors"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// Gate decides requests under one policy.
type Gate struct {
	Policy engine.Policy
	Reader Reader
	Store  Store
	// Asker may be nil, when there is nobody to ask.
	Asker Asker
	// Verify checks an approver's passphrase. If nil, none is right.
	Verify func(approver, passphrase string) bool
	// Notices go with every evaluation, such as what the policy did not apply.
	Notices []engine.Text
	// Timeout bounds the wait for answers; zero waits for good.
	Timeout time.Duration
	// Now is the clock; nil is the real one.
	Now func() time.Time

	// checkpoints is set by [Open], unless the policy turns them off.
	checkpoints *checkpoints
}

// Reader turns words, commands and tool calls into actions.
type Reader interface {
	Read(ctx context.Context, r engine.Request) (engine.Reading, error)
	// Revise applies a person's edit of a reading or a card. An edit of a whole
	// command goes to Read instead.
	Revise(ctx context.Context, r engine.Request, edit engine.Edit) ([]engine.Action, error)
}

// Asker puts questions to a person.
type Asker interface {
	// Ask waits for a reply, and returns ctx's error as soon as ctx ends.
	// Any error but [ErrNobody] and [ErrInterrupted] is a failure, and also not a yes.
	Ask(ctx context.Context, p engine.Prompt) (engine.Reply, error)
}

// Store is the Gate's memory.
type Store interface {
	// View reads, without creating or changing anything.
	View(ctx context.Context, needs engine.Needs) (engine.Memory, error)
	// Update reads, calls decide and keeps what it returns, all in one write
	// transaction. When decide returns nil there is nothing to keep. decide is
	// quick, and never waits for a person.
	Update(ctx context.Context, needs engine.Needs, decide func(engine.Memory) *engine.Record) (engine.Receipt, error)
}

var (
	// ErrNobody means that there is nobody to ask.
	ErrNobody = errors.New("nobody to ask")
	// ErrInterrupted means that the person pressed ctrl+c.
	ErrInterrupted = errors.New("interrupted")
	// ErrStore is matched by the error for a store that cannot be used.
	ErrStore = errors.New("the journal cannot be used")
)

func (g *Gate) now() time.Time {
	if g.Now == nil {
		return time.Now()
	}
	return g.Now()
}
