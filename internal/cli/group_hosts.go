package cli

import (
	"sync"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/inbox"
)

// hostCommands put the Gate in front of an agent.
func (a *app) hostCommands() []*cobra.Command {
	return []*cobra.Command{a.installCommand(), a.uninstallCommand(), a.inboxCommand(), a.doctorCommand(), a.hookCommand(), a.mcpCommand()}
}

// claudeCode is the one host that has a hook.
const claudeCode = "claude"

// forHost makes cmd take the name of a host.
func forHost(cmd *cobra.Command) *cobra.Command {
	cmd.ValidArgs = []string{claudeCode}
	cmd.Args = cobra.MatchAll(arguments(1, 1), func(cmd *cobra.Command, args []string) error {
		if args[0] != claudeCode {
			return misuse(cmd, i18n.Msg("hosts.unknown_host", i18n.Arg("name", args[0])))
		}
		return nil
	})
	return cmd
}

// service returns what a host's requests are decided with. It is safe for concurrent use.
func (a *app) service() host.Service {
	var opening sync.Mutex
	open := func(cwd string) (*gate.Gate, string, error) {
		opening.Lock()
		defer opening.Unlock()
		// A server outlives edits of the policy, so each request reads it afresh.
		a.lastGate = nil
		return a.gateIn(cwd)
	}
	return host.Service{Journal: a.journal(), Inbox: inbox.In(a.home.Data), Open: open}
}
