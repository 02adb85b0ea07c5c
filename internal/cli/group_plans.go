package cli

import "github.com/spf13/cobra"

// planCommands check a plan before work starts.
func (a *app) planCommands() []*cobra.Command {
	return []*cobra.Command{a.calibrateCommand(), a.alignCommand()}
}
