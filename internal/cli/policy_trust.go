package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

func (a *app) trustCommand() *cobra.Command {
	return &cobra.Command{
		Use: "trust [DOMAIN [LEVEL]]", Short: "policyhelp.trust", Long: "policyhelp.trust_long", Example: "policyhelp.trust_example",
		Args: arguments(0, 2),
		RunE: func(cmd *cobra.Command, args []string) error { return a.trust(cmd.Context(), args) },
	}
}

func (a *app) trust(ctx context.Context, args []string) error {
	loaded, err := a.policyHere()
	if err != nil {
		return err
	}
	trust, err := a.journal().Trust()
	if err != nil {
		return err
	}
	domains := journal.Domains(trust, loaded.Policy)
	if len(args) > 0 {
		name := document.Scalar("DOMAIN", args[0])
		if domains = []engine.Domain{name.Domain(domains)}; name.Err() != nil {
			return name.Err()
		}
	}
	if len(args) < 2 {
		rows := report.Trust(a.page(), trust, domains, loaded.Policy.TrustStreak)
		return a.print(append(rows, sentences(a.p, journal.Rises(trust, loaded.Policy))...))
	}
	name := document.Scalar("LEVEL", args[1])
	level := document.Enum[engine.Autonomy](name)
	if name.Err() != nil {
		return name.Err()
	}
	return a.setTrust(ctx, domains[0], engine.History{Trust: trust}.TrustIn(domains[0]).Level, level)
}

func (a *app) setTrust(ctx context.Context, d engine.Domain, from, to engine.Autonomy) error {
	told := func(key engine.Key) engine.Text {
		return engine.Say(key).With("domain", d.Label()).With("level", i18n.Name(to))
	}
	if to > from {
		if err := a.mayLoosen(ctx, told("settings.raise_trust").With("before", i18n.Name(from))); err != nil {
			return err
		}
	}
	if to != from {
		if err := a.journal().SetTrust(d, from, to); err != nil {
			return err
		}
	}
	a.say(told("settings.trust_set"))
	return nil
}
