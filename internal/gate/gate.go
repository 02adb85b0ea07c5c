// Package gate is the one orchestrator that every real decision passes through:
// read, evaluate, ask, record. It knows readers, people and storage only as the
// interfaces [Reader], [Asker] and [Store].
package gate

import (
	"context"
	"errors"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/wire"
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
}

// Via is the way a request came in.
type Via string

// The ways in.
const (
	ViaAsk  Via = "ask"
	ViaRun  Via = "run"
	ViaHook Via = "hook"
	ViaMCP  Via = "mcp"
)

// Request is a proposal with what its caller knows about it.
type Request struct {
	wire.Request
	Via Via `json:"via,omitempty"`
	// Files, Creates and Borrows are as in [Reading], for a caller that gives Actions.
	Files   []string          `json:"-"`
	Creates map[string]string `json:"-"`
	Borrows []string          `json:"-"`
	// Diff shows the person a proposed change to a file.
	Diff string `json:"-"`
	// Untasked marks a session that is only a terminal, with no task to go
	// unanswered: whoever types the next command is plainly there.
	Untasked bool `json:"-"`
	// Quoted marks text that is the caller's own question, to be put even if it is not understood.
	Quoted bool `json:"-"`
}

// Reading is what a request was read as.
type Reading struct {
	Actions []engine.Action
	// Files are the paths whose state a yes is bound to.
	Files []string
	// Creates are the paths that going ahead would leave as the session's own, each with its version if that is foretold.
	Creates map[string]string
	// Borrows are the paths that it would change which are not the session's own.
	Borrows []string
	// Notices are things to tell the person, such as a fallback.
	Notices []engine.Text
}

// Reader turns text and commands into actions.
type Reader interface {
	// Read reads a request's text or command.
	Read(ctx context.Context, r Request) (Reading, error)
	// Revise applies a person's edit of a reading or a card. An edit of a whole
	// command goes to Read instead.
	Revise(ctx context.Context, edit engine.Edit) ([]engine.Action, error)
}

// Errors that an [Asker] returns. Any other is a failure, and also not a yes.
var (
	// ErrNobody means that there is nobody to ask.
	ErrNobody = errors.New("nobody to ask")
	// ErrInterrupted means that the person pressed ctrl+c.
	ErrInterrupted = errors.New("interrupted")
)

// Asker puts questions to a person.
type Asker interface {
	// Ask waits for a reply, and returns ctx's error as soon as ctx ends.
	Ask(ctx context.Context, p Prompt) (Reply, error)
}

// Prompt is a question with its setting. It is plain data, so it can be sent to
// another process.
type Prompt struct {
	Question engine.Question `json:"question"`
	// More counts the request's other actions that still wait for an answer.
	More    int    `json:"more,omitempty"`
	Session string `json:"session,omitempty"`
	Cwd     string `json:"cwd,omitempty"`
	Diff    string `json:"diff,omitempty"`
	// Notices say, for one, why the same thing is being asked again.
	Notices []engine.Text `json:"notices,omitempty"`
	// Binding is what a yes would be bound to; see [Decision.Binding].
	Binding string `json:"binding,omitempty"`
	// OwnWords is set when the request is the person's own, so that what they
	// reply corrects it. Otherwise their words go back to whoever asked, with a no.
	OwnWords bool `json:"own_words,omitempty"`
}

// Reply is a person's answer.
type Reply struct {
	Answer engine.Answer `json:"answer"`
	// Passphrase is what was typed for the question's approver.
	Passphrase string `json:"passphrase,omitempty"`
	// Where names the place of the answer, such as "terminal" or "inbox".
	Where string `json:"where,omitempty"`
}

func (g *Gate) now() time.Time {
	if g.Now == nil {
		return time.Now()
	}
	return g.Now()
}
