package cli

import "github.com/spf13/cobra"

// confirmCommands confirm a real action.
func (a *app) confirmCommands() []*cobra.Command {
	return []*cobra.Command{a.askCommand(), a.runCommand()}
}
