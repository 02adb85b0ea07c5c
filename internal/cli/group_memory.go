package cli

import "github.com/spf13/cobra"

// memoryCommands read and change what the Gate remembers.
func (a *app) memoryCommands() []*cobra.Command {
	return []*cobra.Command{a.briefCommand(), a.policyCommand(), a.logCommand(), a.undoCommand()}
}
