package gate

import (
	"context"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

const passphraseTries = 3

// Answer takes the reply to the question for the item at i. A reply that cannot be used, such as
// a wrong passphrase or an edit that makes no sense, leaves the question standing with a notice.
func (s *Session) Answer(ctx context.Context, i int, reply engine.Reply) error {
	q, waits := s.negotiation.Question(i)
	if !waits {
		return nil
	}
	s.bindOnce()
	answer := reply.Answer
	s.notices, answer.Approver = nil, ""
	if answer.Kind == engine.AnswerYes && q.Approver != "" {
		if verify := s.gate.Verify; verify != nil && verify(q.Approver, reply.Passphrase) {
			answer.Approver = q.Approver
		} else if s.wrongPassphrases++; s.wrongPassphrases < passphraseTries {
			s.notices = []engine.Text{engine.Say("decide.wrong_passphrase")}
			return nil
		} else {
			answer = engine.Answer{Kind: engine.AnswerNo}
		}
	}
	s.take(i, answer, reply.Where)
	if read, edited := s.negotiation.Next().(engine.Read); edited {
		return s.reread(ctx, read.Edit)
	}
	s.useApproval()
	return nil
}

// Abandon ends the asking with no answer, as [engine.EndNobody] or [engine.EndInterrupted].
func (s *Session) Abandon(as engine.Ending) {
	if s.abandoned = engine.EndInterrupted; as == engine.EndNobody {
		s.abandoned = as
	}
}

func (s *Session) take(i int, answer engine.Answer, where string) {
	s.decision.Answers = append(s.decision.Answers, engine.Answered{Answer: answer, Where: where})
	s.negotiation = s.negotiation.Answer(i, answer)
}

// useApproval gives a yes that came with the request to each question that it settles.
func (s *Session) useApproval() {
	approval := s.decision.Request.Approval
	for approval != nil {
		p, waits := s.Next()
		if !waits || !approval.Answers(p.Question, s.decision.Binding) {
			return
		}
		// An approver's passphrase was checked when the yes was given.
		yes := engine.Answer{Kind: engine.AnswerYes, Deliberate: true, Informed: true, Approver: p.Question.Approver}
		s.take(p.Index, yes, approval.Where)
	}
}

func (s *Session) reread(ctx context.Context, edit engine.Edit) error {
	actions, err := s.revise(ctx, edit)
	if err != nil {
		// The person is still there, so they hear why and can try again.
		s.notices = []engine.Text{i18n.Describe(err)}
	}
	s.negotiation = s.negotiation.Reread(actions)
	// The new actions have a history of their own.
	return s.refresh(ctx)
}

func (s *Session) revise(ctx context.Context, edit engine.Edit) ([]engine.Action, error) {
	if s.gate.Reader == nil {
		return nil, i18n.Fail(i18n.Msg("decide.unusable_edit", i18n.Arg("text", edit.Text)))
	}
	if s.decision.Command == "" || edit.Assumption != engine.WholeReading {
		if err := wire.CheckText(edit.Text); err != nil {
			return nil, err
		}
		return s.gate.Reader.Revise(ctx, s.decision.Request, edit)
	}
	if err := wire.CheckCommand(edit.Text); err != nil {
		return nil, err
	}
	reading, err := s.read(ctx, edit.Text)
	if err != nil {
		return nil, err
	}
	s.reading, s.decision.Command, s.decision.Binding = reading, edit.Text, s.bind(reading)
	return reading.Actions, nil
}
