// Package host puts the Gate in front of an agent that runs in some other program. Its events
// and calls are the same for every host; a subpackage adapts each one. It also holds what the
// hook and the MCP server share: deciding through the inbox, and what the agent is told.
package host

import (
	"context"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/host/stack"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// Service decides the requests of a host's agents.
type Service struct {
	Journal *journal.Journal
	Inbox   inbox.Address
	// Summon, if set, opens an inbox when a question finds none.
	Summon func(context.Context) bool
	// Open returns the gate for a directory, and that directory's absolute path.
	Open func(dir string) (*gate.Gate, string, error)
}

// Decide decides a request, asking in the inbox.
func (s Service) Decide(ctx context.Context, g *gate.Gate, r engine.Request) (engine.Decision, error) {
	asker := s.Inbox.Asker()
	asker.Summon, g.Asker = s.Summon, asker
	return g.Decide(ctx, r)
}

// RequestFor returns the request that a call amounts to.
func RequestFor(call engine.Call) (engine.Request, error) {
	if call.Kind != engine.CallShell {
		return engine.Request{Call: &call}, nil
	}
	return engine.Request{Call: &call, Command: call.Subject}, wire.CheckCommand(call.Subject)
}

// WasAsked reports whether a person said yes to some part of a decision.
func WasAsked(d engine.Decision) bool {
	return slices.ContainsFunc(d.Items, func(it engine.Item) bool { return it.Status == engine.Approved })
}

// Prepare readies what every call needs, on another core, while the journal opens.
func Prepare() {
	go func() {
		stack.Grow()
		shell.Prepare()
		journal.Prepare()
	}()
}
