package cli

import (
	"cmp"

	"github.com/spf13/cobra"
	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/format/text"
)

func (a *app) newCommand() *cobra.Command {
	var blank bool
	cmd := &cobra.Command{
		Use:     "new DIR",
		Short:   "design.use_new",
		Long:    "design.use_new_long",
		Example: "design.use_new_example",
		Args:    arguments(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			start := design.Start
			if blank {
				start = design.StartBlank
			}
			if err := start(args[0], a.p.Lang()); err != nil {
				return err
			}
			flags, _ := syntax.Quote(args[0], syntax.LangBash) // A name that cannot be quoted could not have been created.
			if flags = " --design " + flags; cmd.Flags().Changed("lang") {
				flags += " --lang " + string(a.p.Lang())
			}
			a.say(i18n.Msg("design.started", i18n.Arg("dir", args[0])))
			var lines []string
			for _, next := range []struct {
				command string
				does    engine.Key
			}{
				{"gate" + flags, "design.next_try"}, {"gate demo" + flags, "design.next_demo"},
				{"gate specimens report" + flags + " > storyboard.html", "design.next_report"},
			} {
				lines = append(lines, "", "  "+a.theme().Muted.Paint("# "+a.p.T(next.does)), "  "+text.Safe(next.command))
			}
			return a.print(lines)
		},
	}
	cmd.Flags().BoolVar(&blank, "blank", false, "design.flag_blank")
	return cmd
}

// designFlag stands for the flags that name a design's files. One that is given as well wins.
type designFlag struct{ *app }

func (designFlag) Type() string   { return "DIR" }
func (designFlag) String() string { return "" }

func (f designFlag) Set(dir string) error {
	found, err := design.At(dir)
	f.designDir, f.policyFile = dir, cmp.Or(f.policyFile, found.Policy)
	f.intentsFile, f.situationFile = cmp.Or(f.intentsFile, found.Intents), cmp.Or(f.situationFile, found.Situation)
	return err
}

// designFiles returns the files that the flags name.
func (a *app) designFiles() design.Files {
	return design.Files{Dir: a.designDir, Policy: a.policyFile, Intents: a.intentsFile, Situation: a.situationFile}
}
