package cli

import (
	"context"
	"errors"
	"os"

	xterm "golang.org/x/term"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/gate"
)

// planAsker asks about the first of the actions that are still open.
type planAsker func(open []engine.Action, why engine.Text) (engine.Answer, error)

// askAboutPlan runs converse if a person is reading the report at a terminal. These
// answers release nothing, so they bypass the policy and are not recorded.
func (a *app) askAboutPlan(ctx context.Context, converse func(planAsker) error) error {
	out, isFile := a.Out.(*os.File)
	asker := &terminalAsker{printer: a.p}
	if !isFile || !xterm.IsTerminal(int(out.Fd())) || !asker.open() {
		return nil
	}
	defer asker.close()
	if a.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, a.timeout)
		defer cancel()
	}
	err := converse(func(open []engine.Action, why engine.Text) (engine.Answer, error) {
		question, _ := engine.Negotiate(open[:1], engine.Facts{Policy: engine.DefaultPolicy()}).Question(0)
		question.Reasons, question.Liftable, question.Verdict.Route = []engine.Text{why}, false, engine.RouteLight
		reply, err := asker.Ask(ctx, gate.Prompt{Question: question, More: len(open) - 1, OwnWords: true})
		if errors.Is(err, context.DeadlineExceeded) {
			return engine.Answer{Kind: engine.AnswerTimeout}, nil
		}
		return reply.Answer, err
	})
	if errors.Is(err, gate.ErrInterrupted) {
		return exitWith(exitInterrupted, nil)
	}
	return err
}
