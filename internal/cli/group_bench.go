package cli

import "github.com/spf13/cobra"

// benchCommands explore and show how the Gate behaves.
func (a *app) benchCommands() []*cobra.Command {
	return []*cobra.Command{a.newCommand(), a.demoCommand(), a.specimensCommand()}
}
