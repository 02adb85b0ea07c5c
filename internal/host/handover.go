package host

import (
	"context"
	"errors"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// handover is a question that was left to the host's own prompt.
type handover struct {
	Command    string       `json:"command,omitempty"`
	Dir        string       `json:"dir"`
	Actions    wire.Compact `json:"actions"`
	Checkpoint string       `json:"checkpoint,omitempty"`
}

func (s Service) handoverMailbox(session, callID string) mailbox[handover] {
	return mailboxAt[handover](s, "handover", session, callID)
}

// HandOver notes that the host's own prompt will ask about a call.
func (s Service) HandOver(ctx context.Context, callID string, decision engine.Decision) error {
	const lasts = 24 * time.Hour
	r := decision.Request
	h := journal.Mask(handover{Command: r.Command, Dir: r.Cwd, Actions: decision.Proposed}, r.Command)
	h.Checkpoint = decision.Checkpoint
	return s.handoverMailbox(r.Context.Session, callID).put(ctx, h, lasts)
}

// Ran takes note that a call has been made. If it was handed over, the person said yes
// at the host's prompt, and that is recorded like any other yes.
func (s Service) Ran(ctx context.Context, session, callID string) error {
	return errors.Join(s.FinishCall(session, callID), s.recordYes(ctx, session, callID))
}

func (s Service) recordYes(ctx context.Context, session, callID string) error {
	h, handed := s.handoverMailbox(session, callID).take(ctx)
	if !handed || len(h.Actions) == 0 {
		return nil
	}
	g, _, err := s.Open(h.Dir)
	if err != nil {
		return err
	}
	_, err = g.Decide(ctx, engine.Request{
		Command: h.Command, Cwd: h.Dir, Actions: h.Actions, Context: engine.Context{Session: session},
		Via: engine.ViaHook, Approval: &engine.Approval{Where: "host", Done: true, Checkpoint: h.Checkpoint},
	})
	return err
}
