package cli

import (
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/host/claude"
	"github.com/negotiation-gate/gate/internal/host/codex"
	"github.com/negotiation-gate/gate/internal/host/gemini"
	"github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/host/settings"
)

// hostCommands put the Gate in front of an agent.
func (a *app) hostCommands() []*cobra.Command {
	return []*cobra.Command{a.installCommand(), a.uninstallCommand(), a.inboxCommand(), a.doctorCommand(), a.hookCommand(), a.mcpCommand()}
}

// hosts lists the programs that have a hook.
func hosts() []settings.Host { return []settings.Host{claude.Host(), codex.Host(), gemini.Host()} }

// hostsIn returns those that some arguments name.
func hostsIn(args []string) []settings.Host {
	return slices.DeleteFunc(hosts(), func(h settings.Host) bool { return !slices.Contains(args, h.Name) })
}

// forHost makes cmd take the name of a host, which may be left out if least is 0.
func forHost(least int, cmd *cobra.Command) *cobra.Command {
	for _, h := range hosts() {
		cmd.ValidArgs = append(cmd.ValidArgs, h.Name)
	}
	cmd.Args = cobra.MatchAll(arguments(least, 1), func(cmd *cobra.Command, args []string) error {
		if len(hostsIn(args)) < len(args) {
			return misuse(cmd, i18n.Msg("hosts.unknown_host", i18n.Arg("name", args[0])))
		}
		return nil
	})
	return cmd
}

// callOf reads a call by the names of whichever host knows its tool.
func callOf(name string, input wire.Object) (call engine.Call, err error) {
	for _, h := range hosts() {
		if call, err = h.CallOf(name, input); call.Kind != 0 || call.Server != "" {
			break
		}
	}
	return call, err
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
