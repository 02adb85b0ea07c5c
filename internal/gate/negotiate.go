package gate

import (
	"context"
	"errors"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

const passphraseTries = 3

// negotiate drives the negotiation to its end. No transaction is open meanwhile.
func (h *hearing) negotiate(ctx context.Context) error {
	if h.decision.Binding == "" {
		h.decision.Binding = h.bind(h.reading)
	}
	for h.cut == "" {
		var err error
		switch step := h.negotiation.Next().(type) {
		case engine.Pose:
			err = h.pose(ctx, step)
		case engine.Read:
			err = h.reread(context.WithoutCancel(ctx), step.Edit)
		case engine.Done:
			if step.Status.GoesAhead() {
				return h.recheck(context.WithoutCancel(ctx))
			}
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (h *hearing) pose(ctx context.Context, step engine.Pose) error {
	r := h.decision.Request
	prompt := Prompt{
		Question: step.Question, More: -1 - len(step.Question.Also), Session: r.Context.Session, Cwd: r.Cwd, Diff: r.Diff,
		Notices: h.notices, Binding: h.decision.Binding, OwnWords: r.Text != "" && r.Via == ViaAsk,
	}
	for _, it := range h.negotiation.Items() {
		if it.Status == engine.Waiting {
			prompt.More++
		}
	}
	h.notices = nil

	reply, err := h.Asker.Ask(ctx, prompt)
	switch {
	case errors.Is(err, ErrNobody):
		h.cut = Nobody
	case errors.Is(err, ErrInterrupted), errors.Is(ctx.Err(), context.Canceled):
		h.cut = Interrupted
	// An answer that arrives after the deadline is too late, even a yes.
	case ctx.Err() != nil, errors.Is(err, context.DeadlineExceeded):
		h.answer(step, Reply{Answer: engine.Answer{Kind: engine.AnswerTimeout}})
	case err != nil:
		return err
	default:
		h.answer(step, reply)
	}
	return nil
}

func (h *hearing) answer(step engine.Pose, reply Reply) {
	answer, approver := reply.Answer, step.Question.Approver
	answer.Approver = ""
	if answer.Kind == engine.AnswerYes && approver != "" {
		if h.Verify != nil && h.Verify(approver, reply.Passphrase) {
			answer.Approver = approver
		} else if h.wrongPassphrases++; h.wrongPassphrases < passphraseTries {
			h.notices = []engine.Text{engine.Say("decide.wrong_passphrase")}
			return
		} else {
			answer = engine.Answer{Kind: engine.AnswerNo}
		}
	}
	h.decision.Answers = append(h.decision.Answers, Answered{answer, reply.Where})
	h.negotiation = h.negotiation.Answer(step.Index, answer)
}

func (h *hearing) reread(ctx context.Context, edit engine.Edit) error {
	actions, err := h.revise(ctx, edit)
	if err != nil {
		// The person is still there, so they hear why and can try again.
		h.notices = []engine.Text{i18n.Describe(err)}
	}
	h.negotiation = h.negotiation.Reread(actions)
	// The new actions have a history of their own.
	return h.refresh(ctx)
}

func (h *hearing) revise(ctx context.Context, edit engine.Edit) ([]engine.Action, error) {
	if h.decision.Command == "" || edit.Assumption != engine.WholeReading {
		if err := wire.CheckText(edit.Text); err != nil {
			return nil, err
		}
		return h.Reader.Revise(ctx, edit)
	}
	if err := wire.CheckCommand(edit.Text); err != nil {
		return nil, err
	}
	reading, err := h.read(ctx, edit.Text)
	if err != nil {
		return nil, err
	}
	h.reading, h.decision.Command, h.decision.Binding = reading, edit.Text, h.bind(reading)
	return reading.Actions, nil
}

// recheck starts the negotiation again if what was approved has changed while
// the person was thinking.
func (h *hearing) recheck(ctx context.Context) error {
	reading := h.reading
	if h.decision.Command != "" {
		var err error
		if reading, err = h.read(ctx, h.decision.Command); err != nil {
			return err
		}
	}
	binding := h.bind(reading)
	if binding == h.decision.Binding {
		return nil
	}
	for _, it := range h.negotiation.Items() {
		if it.Revised {
			h.earlier = append(h.earlier, it)
		}
	}
	h.reading, h.decision.Binding, h.judged = reading, binding, false
	h.notices = []engine.Text{engine.Say("decide.changed")}
	if err := h.refresh(ctx); err != nil {
		return err
	}
	// Any change asks again, even one after which the rules would not.
	if h.negotiation.Status() == engine.Proceeding {
		changes := func(a engine.Action) bool { return !a.Effects.OnlyReads() }
		h.negotiation = h.negotiation.Reopen(max(slices.IndexFunc(reading.Actions, changes), 0))
	}
	return nil
}
