package cli

import (
	"context"
	"errors"
	"os"

	xterm "golang.org/x/term"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/tui/prompt"
)

// planAsker asks about the first of the actions that are still open.
type planAsker func(open []engine.Action, why engine.Text) (engine.Answer, error)

// askAboutPlan runs converse if a person is reading the report at a terminal. These
// answers release nothing, so they bypass the policy and are not recorded.
func (a *app) askAboutPlan(ctx context.Context, converse func(planAsker) error) error {
	out, isFile := a.Out.(*os.File)
	asker := &prompt.Asker{Printer: a.p}
	if !isFile || !xterm.IsTerminal(int(out.Fd())) {
		return nil
	}
	defer asker.Close()
	if a.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, a.timeout)
		defer cancel()
	}
	err := converse(func(open []engine.Action, why engine.Text) (engine.Answer, error) {
		question := engine.QuestionAbout(open[0], why)
		reply, err := asker.Ask(ctx, engine.Prompt{Question: question, More: len(open) - 1, OwnWords: true})
		if errors.Is(err, context.DeadlineExceeded) {
			return engine.Answer{Kind: engine.AnswerTimeout}, nil
		}
		return reply.Answer, err
	})
	switch {
	case errors.Is(err, gate.ErrInterrupted):
		return exitWith(exitInterrupted, nil)
	case errors.Is(err, gate.ErrNobody):
		return nil
	}
	return err
}
