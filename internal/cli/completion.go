package cli

import (
	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/internal/format/document"
)

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:       "completion bash|zsh|fish|powershell",
		Short:     "usage.completion",
		Example:   "usage.completion_example",
		Args:      arguments(1, 1),
		ValidArgs: shells,
		RunE: func(cmd *cobra.Command, args []string) error {
			root, shell := cmd.Root(), document.Scalar("completion", args[0])
			switch shell.OneOf(shells...) {
			case "bash":
				return root.GenBashCompletionV2(a.Out, true)
			case "zsh":
				return root.GenZshCompletion(a.Out)
			case "fish":
				return root.GenFishCompletion(a.Out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.Out)
			}
			return shell.Err()
		},
	}
}
