package cli

import (
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/internal/host/mcp"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
)

func (a *app) mcpCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "mcp",
		Short:   "hosts.mcp",
		Long:    "hosts.mcp_long",
		Example: "hosts.mcp_example",
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			model, err := configuredModel()
			if err != nil {
				return err
			}
			server := mcp.Server{Service: a.service(), CallOf: callOf,
				Printer: a.p, Version: currentVersion(), CleanReader: calibrate.ModelReader(model)}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			err = server.Serve(ctx, a.In, a.Out)
			if ctx.Err() != nil {
				return exitWith(exitInterrupted, nil)
			}
			return err
		},
	}
}
