package cli

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

func (a *app) forgetCommand() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use: "forget [PATTERN... | --all]", Short: "policyhelp.forget", Long: "policyhelp.forget_long",
		RunE: func(cmd *cobra.Command, names []string) error {
			held, err := a.journal().Corrections()
			switch {
			case err != nil:
				return err
			case all && len(names) > 0:
				return arguments(0, 0)(cmd, names)
			case len(held) == 0 && len(names) == 0:
				a.say(engine.Say("settings.no_corrections"))
				return nil
			case len(names) == 0 && !all:
				return a.listCorrections(held)
			}
			return a.forget(cmd.Context(), held, names)
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "policyhelp.all")
	return cmd
}

func (a *app) listCorrections(held []journal.Correction) error {
	loaded, err := a.policyHere()
	if err != nil {
		return err
	}
	return a.print(a.correctionRows(held, loaded.Policy))
}

func (a *app) correctionRows(held []journal.Correction, p engine.Policy) []string {
	t, lines := a.theme(), make([]string, len(held))
	for i, c := range held {
		progress := a.p.T("settings.yeses", i18n.N(c.Yeses), i18n.Arg("needed", strconv.Itoa(p.CorrectionYeses)))
		lines[i] = text.Safe(c.Pattern) + "  " + t.Muted.Paint(progress)
	}
	return lines
}

// forget forgets the named corrections, or with no names all of them.
func (a *app) forget(ctx context.Context, held []journal.Correction, names []string) error {
	patterns := make([]string, len(held))
	for i, c := range held {
		patterns[i] = c.Pattern
	}
	for _, name := range names {
		if !slices.ContainsFunc(patterns, func(pattern string) bool { return strings.EqualFold(pattern, name) }) {
			return i18n.Fail(i18n.Msg("settings.no_correction", i18n.Arg("name", name)))
		}
	}
	patterns = slices.DeleteFunc(patterns, func(pattern string) bool {
		return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(pattern, name) })
	})
	listed := i18n.Arg("patterns", strings.Join(patterns, ", "))
	if err := a.mayLoosen(ctx, i18n.Msg("settings.forget", listed)); err != nil {
		return err
	}
	if err := a.journal().Forget(patterns...); err != nil {
		return err
	}
	a.say(i18n.Msg("settings.forgotten", listed))
	return nil
}
