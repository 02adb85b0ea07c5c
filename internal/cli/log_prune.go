package cli

import (
	"cmp"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
)

// Decisions newer than this are how a person checks on an agent, so only the
// person may prune them.
const recentDecisions = 7 * 24 * time.Hour

func (a *app) pruneCommand() *cobra.Command {
	var olderThan string
	cmd := &cobra.Command{
		Use: "prune [--older-than TIME]", Short: "loghelp.prune", Long: "loghelp.prune_long", Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			now, age := time.Now(), document.Scalar("--older-than", cmp.Or(olderThan, "90d"))
			cutoff := moment(age, now)
			loaded, err := a.policyHere()
			if err := cmp.Or(age.Err(), err); err != nil {
				return err
			}
			before := i18n.Arg("time", cutoff.Format(time.DateTime))
			if now.Sub(cutoff) < recentDecisions {
				if err := a.mayLoosen(cmd.Context(), i18n.Msg("log.prune_recent", before)); err != nil {
					return err
				}
			}
			pruned, err := a.journal().Prune(cutoff, max(loaded.Policy.Window, loaded.Policy.RepeatWindow))
			if err == nil || pruned > 0 {
				a.say(i18n.Msg("log.pruned", i18n.N(pruned), before))
			}
			return err
		},
	}
	cmd.Flags().StringVar(&olderThan, "older-than", "", "loghelp.older_than")
	return cmd
}

func (a *app) eraseCommand() *cobra.Command {
	return &cobra.Command{
		Use: "erase", Short: "loghelp.erase", Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := a.mayLoosen(cmd.Context(), i18n.Msg("log.erase", i18n.Arg("file", a.home.Journal()))); err != nil {
				return err
			}
			if err := a.journal().Erase(); err != nil {
				return err
			}
			a.say(engine.Say("log.erased"))
			return nil
		},
	}
}
