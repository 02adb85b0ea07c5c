package cli

import "github.com/spf13/cobra"

// addPlayground makes the bare command open the playground.
func (a *app) addPlayground(root *cobra.Command) {
	root.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
}
