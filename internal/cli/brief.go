package cli

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

func (a *app) briefCommand() *cobra.Command {
	var session string
	var all, asJSON bool
	cmd := &cobra.Command{
		Use: "brief", Short: "briefhelp.brief", Long: "briefhelp.brief_long", Example: "briefhelp.brief_example", Args: arguments(0, 0),
		RunE: func(*cobra.Command, []string) error { return a.showBriefs(session, all, asJSON) },
	}
	cmd.PersistentFlags().StringVar(&session, "session", "", "briefhelp.session")
	cmd.Flags().BoolVar(&all, "all", false, "briefhelp.all")
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	const anyNumber = 1 << 20
	edit := func(use, short string, numbered bool, least, most int) *cobra.Command {
		return &cobra.Command{Use: use, Short: short, Args: arguments(least, most), RunE: func(cmd *cobra.Command, args []string) error {
			var id int
			if numbered {
				n := document.Scalar("N", args[0])
				if id, args = n.Count(), args[1:]; n.Err() != nil {
					return n.Err()
				}
			}
			return a.editBrief(cmd.Context(), session, id, args)
		}}
	}
	cmd.AddCommand(edit("add WORDS", "briefhelp.add", false, 1, anyNumber), edit("reword N WORDS", "briefhelp.reword", true, 2, anyNumber),
		edit("lift N", "briefhelp.lift", true, 1, 1), a.bansCommand())
	return cmd
}

// briefs returns the named session, or else those of this project, latest first.
func (a *app) briefs(session string) ([]journal.Briefed, error) {
	all, err := a.journal().Briefs(time.Time{})
	here, dirErr := os.Getwd()
	if err = cmp.Or(err, dirErr); err != nil {
		return nil, err
	}
	if session == "" {
		project := report.ProjectOf(here)
		return slices.DeleteFunc(all, func(s journal.Briefed) bool { return !sameFile(s.Brief.Project, project) }), nil
	}
	if i := slices.IndexFunc(all, func(s journal.Briefed) bool { return s.Session == session }); i >= 0 {
		return all[i : i+1], nil
	}
	all = slices.DeleteFunc(all, func(s journal.Briefed) bool { return !strings.HasPrefix(s.Session, strings.TrimSuffix(session, "…")) })
	if len(all) != 1 {
		return nil, i18n.Fail(i18n.Msg("brief.no_session", i18n.Arg("session", session), i18n.N(len(all))))
	}
	return all, nil
}

func (a *app) showBriefs(session string, all, asJSON bool) error {
	a.onlyLooks = true
	sessions, err := a.briefs(session)
	if all {
		const week = 7 * 24 * time.Hour
		sessions, err = a.journal().Briefs(time.Now().Add(-week))
	} else {
		sessions = sessions[:min(len(sessions), 1)]
	}
	if err != nil {
		return err
	}
	records, blocks := []report.BriefRecord{}, [][]string{}
	for _, s := range sessions {
		records, blocks = append(records, report.BriefRecordOf(s, a.p)), append(blocks, report.Brief(a.page(), s))
	}
	switch {
	case asJSON:
		return wire.Write(a.Out, records)
	case len(sessions) == 0:
		a.say(engine.Say("brief.none_here"))
		return nil
	}
	return a.print(draw.Stack(blocks...))
}

func (a *app) editBrief(ctx context.Context, session string, id int, words []string) error {
	sessions, err := a.briefs(session)
	if err != nil || len(sessions) == 0 {
		return cmp.Or(err, i18n.Fail(engine.Say("brief.none_here")))
	}
	s, edit := sessions[0], brief.Edit{Lift: id}
	if len(words) > 0 {
		turn := brief.Read(infer.New(), strings.Join(words, " "), s.Brief.Project)
		edit.Add = &turn
	}
	edited, err := edit.Apply(s.Brief, s.Task, time.Now())
	if err != nil {
		return err
	}
	if lost, gained, loosens := brief.Changes(s.Brief, edited); loosens {
		if err := a.mayLoosen(ctx, slices.Concat(entryTexts("brief.would_lift", lost), entryTexts("brief.would_add", gained))...); err != nil {
			return err
		}
	}
	var refused error
	err = a.journal().Rebrief(ctx, s.Session, func(b *engine.Brief, task *engine.TaskState) {
		// The yes was to a change of the brief as it was shown.
		if b.Turns != s.Brief.Turns {
			refused = i18n.Fail(engine.Say("brief.changed"))
			return
		}
		*b, refused = edit.Apply(*b, *task, time.Now())
		s.Brief = *b
	})
	if err = cmp.Or(err, refused); err != nil {
		return err
	}
	return a.print(report.Brief(a.page(), s))
}

func entryTexts(key engine.Key, entries []engine.BriefEntry) (texts []engine.Text) {
	for _, e := range entries {
		texts = append(texts, i18n.Msg(key, i18n.Arg("words", e.Quote)).With("meaning", brief.Describe(e)).
			With("kind", engine.Say("brief.kind_"+engine.Key(e.Kind))))
	}
	return texts
}
