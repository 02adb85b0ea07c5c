package gate

import (
	"context"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/plan/brief"
)

// BriefStore is a [Store] that can keep what the person says. The journal and [MemoryStore] are.
type BriefStore interface {
	Store
	// Rebrief changes a session's brief and the state of its task, in one transaction.
	Rebrief(ctx context.Context, session string, change func(*engine.Brief, *engine.TaskState)) error
}

// Hear takes a turn of the person's into a session's brief, and opens its task. The words can order, so they
// must come from the person and from nobody else. dir is where the work is done.
func (g *Gate) Hear(ctx context.Context, session, dir, words string) error {
	return g.Take(ctx, session, brief.Read(infer.New(), words, dir))
}

// Take is [Gate.Hear] for a turn that has been read.
func (g *Gate) Take(ctx context.Context, session string, turn brief.Turn) error {
	store, ok := g.Store.(BriefStore)
	if !ok || session == "" {
		return i18n.Fail(engine.Say("brief.nowhere"))
	}
	return store.Rebrief(ctx, session, func(b *engine.Brief, task *engine.TaskState) {
		*b, *task = brief.After(*b, *task, turn, g.now()), engine.TaskOpen
	})
}

// ownWords reports whether the request is a sentence, which is read in the light of earlier turns and not held against them.
func (s *Session) ownWords() bool {
	r := s.decision.Request
	return r.Text != "" && r.Command == "" && r.Call == nil
}

func (s *Session) hearClaims() {
	if !s.ownWords() {
		s.claimed = s.briefOfTurns()
	}
}

// briefOfTurns reads the turns that came with the request.
func (s *Session) briefOfTurns() (b engine.Brief) {
	r, reader := s.decision.Request, infer.New()
	for _, words := range r.Context.Turns {
		b = brief.After(b, engine.TaskOpen, brief.Read(reader, words, r.Cwd), s.gate.now())
	}
	return b
}

// hold returns the actions, each with what the person's words have to do with it.
func (s *Session) hold(actions []engine.Action) []engine.Action {
	r := s.decision.Request
	// What has been carried out is recorded as it was put to the person.
	if r.Approval != nil && r.Approval.Done || s.staged {
		return actions
	}
	call := brief.Call{Actions: actions, Dir: r.Cwd, Key: brief.KeyOf(r), Ended: s.memory.Task > engine.TaskOpen, Claimed: s.claimed}
	call.Seal = s.key
	if r.Call != nil {
		call.Edits = r.Call.Edits
	}
	bearings := make([]engine.Bearing, len(actions))
	if !s.ownWords() {
		bearings = brief.Hold(s.memory.Brief, call)
	}
	actions = slices.Clone(actions)
	for i, b := range bearings {
		if b.Request != "" {
			b.Reason = s.reason
		}
		actions[i].Bearing = b
	}
	return actions
}

// explain looks up the agent's reason if there is to be a question, and reports whether it found one.
func (s *Session) explain() bool {
	if find := s.decision.Request.Reason; find != nil && s.reason == "" && s.negotiation.Status() == engine.Waiting {
		s.reason = find()
		return s.reason != ""
	}
	return false
}

// briefAfter returns the session's new brief, or nil if a decision leaves it as it is.
func (s *Session) briefAfter(d engine.Decision) *engine.Brief {
	if b, changed := brief.Decided(s.memory.Brief, d, s.key); changed && d.Request.Context.Session != "" {
		return &b
	}
	return nil
}
