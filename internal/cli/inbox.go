package cli

import (
	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/tui/inbox"
)

func (a *app) inboxCommand() *cobra.Command {
	var options inbox.Options
	cmd := &cobra.Command{
		Use:   "inbox",
		Short: "hosts.inbox",
		Long:  "hosts.inbox_long",
		Args:  arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			options.Lang = a.p.Lang()
			return inbox.Run(cmd.Context(), options)
		},
	}
	cmd.Flags().BoolVar(&options.Once, "once", false, "hosts.once")
	cmd.Flags().BoolVar(&options.Silent, "silent", false, "hosts.silent")
	return cmd
}
