package cli

import (
	"context"
	"errors"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/primitives"
)

// mayLoosen shows the person what would be loosened, and returns nil only for a
// yes typed at their terminal after that.
func (a *app) mayLoosen(ctx context.Context, what ...engine.Text) error {
	t, err := a.personsTerminal()
	if err != nil {
		return exitWith(exitNobody, i18n.Fail(engine.Say("settings.needs_terminal")))
	}
	defer t.Close()
	if a.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, a.timeout)
		defer cancel()
	}
	width, _ := t.Size()
	theme := t.Look.Theme()
	for _, line := range what {
		if err := t.Say(strings.Join(theme.Strong.Wrap(a.p.Text(line), width), "\n")); err != nil {
			return err
		}
	}
	if yes, err := a.yesAt(ctx, t, a.p.T("settings.confirm")+" "); !yes {
		return unchanged(err)
	}
	return nil
}

// yesAt reports whether the person types a yes. One that was pasted or came early is asked for again.
func (a *app) yesAt(ctx context.Context, t *term.Terminal, prompt string) (bool, error) {
	for {
		line, err := t.Ask(ctx, prompt)
		yes := primitives.ReadReply(line, false) == primitives.ReplyYes
		if !yes || !errors.Is(err, primitives.ErrStray) {
			return yes && err == nil, err
		}
		if err := t.Say(a.p.T("surface.plain_stray")); err != nil {
			return false, err
		}
	}
}

func (*app) personsTerminal() (*term.Terminal, error) {
	t, err := term.Open()
	if err == nil && !t.Foreground() {
		return nil, errors.Join(term.ErrNoTerminal, t.Close())
	}
	return t, err
}

// unchanged is the end of a question that got no yes.
func unchanged(cause error) error {
	status := exitDeclined
	switch {
	case errors.Is(cause, term.ErrInterrupted), errors.Is(cause, context.Canceled):
		status = exitInterrupted
	case errors.Is(cause, context.DeadlineExceeded):
		status = exitTimedOut
	}
	return exitWith(status, i18n.Fail(engine.Say("settings.unchanged")))
}

// editPolicy changes the person's file, asking first if the change loosens it.
func (a *app) editPolicy(ctx context.Context, change policy.Change, what ...engine.Text) error {
	err := policy.Edit(a.home.Policy(), change, false)
	if !errors.Is(err, policy.ErrLoosens) {
		return err
	}
	if err := a.mayLoosen(ctx, what...); err != nil {
		return err
	}
	return policy.Edit(a.home.Policy(), change, true)
}
