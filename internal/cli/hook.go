package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/internal/host"
)

// hookFlags are given to install, which passes them on to the hook.
type hookFlags struct{ approve, popup bool }

func (f *hookFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.approve, "approve", false, "hosts.approve")
	cmd.Flags().BoolVar(&f.popup, "popup", false, "hosts.popup")
}

func (a *app) hookCommand() *cobra.Command {
	var flags hookFlags
	cmd := forHost(1, &cobra.Command{
		Use:   "hook HOST",
		Short: "hosts.hook",
		Long:  "hosts.hook_long",
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.answerHook(cmd, hostsIn(args)[0].Adapter, flags, nil)
		},
	})
	flags.addTo(cmd)
	// The usual status for misuse would erase the person's prompt, or keep the agent going.
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		named := hostsIn(cmd.Flags().Args())
		if err = flagError(cmd, err); len(named) == 0 {
			return err
		}
		return a.answerHook(cmd, named[0].Adapter, flags, err)
	})
	return cmd
}

func (a *app) answerHook(cmd *cobra.Command, adapter host.Adapter, flags hookFlags, broken error) error {
	host.Prepare()
	h := host.Hook{Service: a.service(), Adapter: adapter, Printer: a.p, Approve: flags.approve, Timeout: a.timeout, Broken: broken}
	if flags.popup {
		if self, err := os.Executable(); err == nil {
			h.Service.Summon = host.Popup(h.Service.Inbox, []string{self, "inbox", "--once", "--lang", string(a.p.Lang())})
		}
	}
	out := h.Answer(cmd.Context(), a.In)
	// If a decision cannot be printed, the status for an error still blocks the call.
	if err := h.Adapter.Write(a.Out, out); out.Permission != "" {
		return err
	}
	return nil
}
