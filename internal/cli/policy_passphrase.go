package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

func (a *app) passphraseCommand() *cobra.Command {
	var piped bool
	cmd := &cobra.Command{
		Use: "passphrase", Short: "policyhelp.passphrase", Long: "policyhelp.passphrase_long", Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			passphrase, err := a.newPassphrase(cmd.Context(), piped)
			switch {
			case err != nil:
				return err
			case strings.TrimSpace(passphrase) == "" || strings.Contains(passphrase, "\n"):
				return i18n.Fail(engine.Say("settings.passphrase_blank"))
			}
			return a.print([]string{policy.HashPassphrase(passphrase)})
		},
	}
	cmd.Flags().BoolVar(&piped, "stdin", false, "policyhelp.stdin")
	return cmd
}

// newPassphrase may read a pipe, since making a hash permits nothing.
func (a *app) newPassphrase(ctx context.Context, piped bool) (string, error) {
	if piped {
		return a.argumentOrInput("-", wire.CheckText)
	}
	t, err := a.personsTerminal()
	if err != nil {
		return "", exitWith(exitNobody, i18n.Fail(engine.Say("settings.passphrase_terminal")))
	}
	defer t.Close()
	var typed [2]string
	for i, prompt := range []engine.Key{"settings.passphrase", "settings.passphrase_again"} {
		if typed[i], err = t.AskSecret(ctx, a.p.T(prompt)+" "); err != nil {
			return "", unchanged(err)
		}
	}
	if typed[0] != typed[1] {
		return "", i18n.Fail(engine.Say("settings.passphrase_differs"))
	}
	return typed[0], nil
}
