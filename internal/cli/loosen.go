package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/policy"
	"github.com/negotiation-gate/gate/internal/term"
	"github.com/negotiation-gate/gate/internal/text"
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
	answer, err := t.Ask(ctx, a.p.T("settings.confirm")+" ")
	if err == nil && isYes(answer) {
		return nil
	}
	return unchanged(err)
}

func isYes(line string) bool {
	return slices.Contains([]string{"y", "yes", "はい"}, strings.TrimSpace(text.Fold(line)))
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
