package host

import (
	"context"
	"errors"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// handover is a question that was left to the host's own prompt.
type handover struct {
	Command string       `json:"command,omitempty"`
	Dir     string       `json:"dir"`
	Actions wire.Compact `json:"actions"`
}

func (d Desk) handoverSlip(session, callID string) slip[handover] {
	return slipAt[handover](d, "handover", session, callID)
}

// HandOver notes that the host's own prompt will ask about a call.
func (d Desk) HandOver(ctx context.Context, callID string, decision gate.Decision) error {
	const lasts = 24 * time.Hour
	r := decision.Request
	h := journal.Mask(handover{r.Command, r.Cwd, decision.Proposed}, r.Command)
	return d.handoverSlip(r.Context.Session, callID).leave(ctx, h, lasts)
}

// Ran takes note that a call has been made. If it was handed over, the person said yes
// at the host's prompt, and that is recorded like any other yes.
func (d Desk) Ran(ctx context.Context, session, callID string) error {
	return errors.Join(d.End(session, callID), d.recordYes(ctx, session, callID))
}

func (d Desk) recordYes(ctx context.Context, session, callID string) error {
	h, handed := d.handoverSlip(session, callID).take(ctx)
	if !handed || len(h.Actions) == 0 {
		return nil
	}
	g, _, err := d.Open(h.Dir, session)
	if err != nil {
		return err
	}
	g.Asker = askerFunc(func(_ context.Context, p gate.Prompt) (gate.Reply, error) {
		if p.Question.Stage == engine.StagePriority {
			return gate.Reply{}, gate.ErrNobody
		}
		return gate.Reply{Answer: firmYes(), Where: "host"}, nil
	})
	request := wire.Request{Command: h.Command, Cwd: h.Dir, Actions: h.Actions, Context: engine.Context{Session: session}}
	_, err = g.Decide(ctx, gate.Request{Request: request, Via: gate.ViaHook})
	return err
}
