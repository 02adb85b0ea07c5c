package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

func (a *app) bansCommand() *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use: "import", Short: "briefhelp.import", Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			found, err := a.offerBans(cmd.Context(), installFlags{}, yes)
			if err == nil && !found {
				a.say(engine.Say("brief.no_bans"))
			}
			return err
		},
	}
	cmd.Flags().BoolVarP(&yes, "yes", "y", false, "briefhelp.import_yes")
	return cmd
}

// offerBans shows the plain bans in this project's notes that are not yet agreements, and makes them so if the person agrees.
func (a *app) offerBans(ctx context.Context, flags installFlags, agreed bool) (found bool, err error) {
	loaded, err := a.policyHere()
	here, dirErr := os.Getwd()
	if err = errors.Join(err, dirErr); err != nil {
		return false, err
	}
	if resolved, err := filepath.EvalSymlinks(here); err == nil {
		here = resolved
	}
	root := report.ProjectOf(here)
	var fresh []engine.Agreement
	isHeld := func(g engine.Agreement) bool {
		return slices.ContainsFunc(slices.Concat(loaded.Policy.Agreements, fresh),
			func(h engine.Agreement) bool { return h.Selector == g.Selector })
	}
	lines := []string{"", a.p.T("brief.bans")}
	for _, name := range brief.NoteFiles {
		notes, err := document.ReadFile(filepath.Join(root, name))
		if err == nil {
			notes, err = text.Decode(notes)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			a.warn(i18n.Describe(err))
		}
		for _, ban := range brief.Bans(infer.New(), string(notes), root) {
			if ban.Agreements = slices.DeleteFunc(ban.Agreements, isHeld); len(ban.Agreements) > 0 {
				lines, fresh = append(lines, "  "+name+": "+text.Safe(ban.Quote)), append(fresh, ban.Agreements...)
			}
			for _, g := range ban.Agreements {
				g.Pattern, g.Note = "", engine.Text{}
				lines = append(lines, "      "+a.theme().Muted.Paint(text.Safe(policy.Describe(g))))
			}
		}
	}
	if len(fresh) == 0 {
		return false, nil
	}
	if err := a.print(lines); err != nil {
		return true, err
	}
	if yes, err := a.offer(ctx, flags, agreed, "brief.ask_bans", "brief.hint_bans"); !yes {
		return true, err
	}
	if err := policy.Edit(a.home.Policy(), policy.Agree(fresh...), false); err != nil {
		return true, err
	}
	a.say(i18n.Msg("install.imported", i18n.Arg("path", a.home.Policy())))
	return true, nil
}
