package gate

import (
	"context"
	"errors"
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Evaluate judges a request by the present memory. It never asks or records.
func (g *Gate) Evaluate(ctx context.Context, r engine.Request) (engine.Decision, error) {
	s, err := g.Begin(ctx, r)
	if err != nil {
		return engine.Decision{}, err
	}
	d := s.decision
	d.Items, d.Notices = s.Items(), slices.Concat(d.Notices, g.Notices)
	return d, nil
}

// Decide judges a request, asks if it must, and records the end. With an error
// the request must not go ahead.
func (g *Gate) Decide(ctx context.Context, r engine.Request) (engine.Decision, error) {
	// The usual request needs no answer, so its first judgment is left to the transaction that records it.
	begin := g.read
	if r.Approval != nil {
		begin = g.Begin
	}
	s, err := begin(ctx, r)
	if err != nil {
		return engine.Decision{}, err
	}
	s.alone = g.Asker == nil
	asking, ctx := ctx, context.WithoutCancel(ctx)
	if g.Timeout > 0 {
		var cancel context.CancelFunc
		asking, cancel = context.WithTimeout(asking, g.Timeout)
		defer cancel()
	}
	for {
		if d, err := s.Settle(ctx); err != nil || d.Ending != "" {
			return d, err
		}
		for p, waits := s.Next(); waits; p, waits = s.Next() {
			if err := g.ask(asking, s, p); err != nil {
				return engine.Decision{}, err
			}
		}
	}
}

func (g *Gate) ask(ctx context.Context, s *Session, p engine.Prompt) error {
	reply, err := g.Asker.Ask(ctx, p)
	switch {
	case errors.Is(err, ErrNobody):
		s.Abandon(engine.EndNobody)
		return nil
	case errors.Is(err, ErrInterrupted), errors.Is(ctx.Err(), context.Canceled):
		s.Abandon(engine.EndInterrupted)
		return nil
	// An answer that arrives after the deadline is too late, even a yes.
	case ctx.Err() != nil, errors.Is(err, context.DeadlineExceeded):
		reply = engine.Reply{Answer: engine.Answer{Kind: engine.AnswerTimeout}}
	case err != nil:
		return err
	}
	return s.Answer(context.WithoutCancel(ctx), p.Index, reply)
}
