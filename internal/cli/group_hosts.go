package cli

import "github.com/spf13/cobra"

// hostCommands put the Gate in front of an agent.
func (a *app) hostCommands() []*cobra.Command {
	return []*cobra.Command{}
}
