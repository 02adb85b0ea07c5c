package cli

import (
	"sync"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/read/shell"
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

// desk returns what a host's requests are decided with. It is safe for concurrent use.
func (a *app) desk() host.Desk {
	var opening sync.Mutex
	open := func(cwd, session string) (gate.Gate, shell.Env, error) {
		opening.Lock()
		defer opening.Unlock()
		// A server outlives edits of the policy, so each request reads it afresh.
		a.lastGate = nil
		g, _, err := a.gateIn(cwd)
		if err != nil {
			return gate.Gate{}, shell.Env{}, err
		}
		return *g, a.lastEnv(session), nil
	}
	return host.Desk{Journal: a.journal(), Inbox: inbox.In(a.home.Data), Open: open}
}
