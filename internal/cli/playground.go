package cli

import (
	"errors"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/format/situation"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui"
)

// addPlayground makes the bare command open the playground.
func (a *app) addPlayground(root *cobra.Command) {
	var o tui.Options
	root.Flags().StringVar(&o.Theme, "theme", "", "screen.flag_theme")
	root.Flags().StringVar(&o.Specimens, "specimens", "", "screen.flag_specimens")
	root.Flags().StringVar(&o.Files.Utterances, "utterances", "", "design.flag_utterances")
	// Both fail only for a flag that does not exist.
	_ = root.RegisterFlagCompletionFunc("theme", cobra.FixedCompletions([]string{"auto", "dark", "light"}, cobra.ShellCompDirectiveNoFileComp))
	_ = root.MarkFlagDirname("specimens")

	root.RunE = func(cmd *cobra.Command, args []string) error {
		// A screen idles between keys, so it can afford to collect early and stay small.
		debug.SetGCPercent(30)
		o.Lang, o.Text = a.p.Lang(), strings.Join(args, " ")
		if err := a.preparePlayground(&o); err != nil {
			return err
		}
		switch err := tui.Run(cmd.Context(), o); {
		case errors.Is(err, tui.ErrNoTerminal):
			return i18n.Fail(engine.Say("screen.no_terminal"))
		case errors.Is(err, tui.ErrInterrupted):
			return exitWith(exitInterrupted, nil)
		default:
			return err
		}
	}
}

func (a *app) preparePlayground(o *tui.Options) error {
	if _, ok := draw.ParseBackground(o.Theme); !ok && o.Theme != "" {
		return i18n.Fail(i18n.Msg("screen.bad_theme", i18n.Arg("value", o.Theme)))
	}
	if strings.TrimSpace(o.Text) != "" {
		if err := wire.CheckText(o.Text); err != nil {
			return err
		}
	}
	files := a.designFiles()
	files.Utterances, files.Personal = o.Files.Utterances, a.designDir == ""
	if _, err := design.Load(files); err != nil {
		return err
	}
	o.Files = files
	// The playground's memory is scratch, so the journal is left unopened.
	g, err := gate.Open(gate.Options{Policy: a.policyFile, Intents: a.intentsFile, Situation: a.situationFile, Store: &gate.MemoryStore{}})
	if err != nil {
		return err
	}
	o.Policy, o.Warnings, o.Journal, o.Reader, o.Commands = &g.Policy, g.Notices, a.home.Journal(), g.Reader, true
	if o.Situation, err = situation.Load(a.situationFile); err != nil {
		return err
	}
	_, err = configuredModel()
	return err
}
