package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
)

// version is set by the release script.
var version string

func currentVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

// rootFor returns the commands that args may need. The hook runs before every tool call, so it does not wait for the others.
func (a *app) rootFor(args []string) *cobra.Command {
	root := a.bareRoot()
	if len(args) > 0 && args[0] == "hook" {
		root.CompletionOptions.DisableDefaultCmd = true
		root.AddCommand(a.hookCommand())
	} else {
		a.addCommands(root)
	}
	return root
}

func (a *app) bareRoot() *cobra.Command {
	cobra.EnableCommandSorting = false
	var showVersion bool
	root := &cobra.Command{
		Use:     "gate [TEXT]",
		Short:   "usage.root",
		Long:    "usage.root_long",
		Example: "usage.root_example",
		Args:    notAMistypedCommand,

		SilenceErrors:     true,
		SilenceUsage:      true,
		DisableAutoGenTag: true,
	}
	a.addPlayground(root)
	open := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if showVersion {
			return a.print([]string{"gate " + currentVersion()})
		}
		return open(cmd, args)
	}
	root.Flags().BoolVar(&showVersion, "version", false, "usage.version")
	root.SetIn(a.In)
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	root.SetHelpFunc(a.showHelp)
	root.SetFlagErrorFunc(flagError)
	a.addCommonFlags(root)
	return root
}

func (a *app) addCommands(root *cobra.Command) {
	group := func(title engine.Key, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: string(title), Title: string(title)})
		for _, cmd := range commands {
			cmd.GroupID = string(title)
			root.AddCommand(cmd)
		}
	}
	group("usage.group_bench", a.benchCommands()...)
	group("usage.group_judge", append([]*cobra.Command{a.evalCommand()}, a.confirmCommands()...)...)
	group("usage.group_memory", a.memoryCommands()...)
	group("usage.group_hosts", a.hostCommands()...)
	group("usage.group_plans", a.planCommands()...)
	help := a.helpCommand()
	group("usage.group_setup", a.completionCommand(), a.schemaCommand(), a.manCommand(), help)
	root.SetHelpCommand(help)
}
