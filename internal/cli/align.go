package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/plan/align"
)

func (a *app) alignCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "align A B",
		Short:   "plans.align",
		Long:    "plans.align_long",
		Example: "plans.align_example",
		Args:    arguments(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if args[0] == "-" && args[1] == "-" {
				return misuse(cmd, engine.Say("plans.one_stdin"))
			}
			return a.align(cmd.Context(), args, asJSON)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	return cmd
}

func (a *app) align(ctx context.Context, paths []string, asJSON bool) error {
	var plans [2]align.Plan
	for i, path := range paths {
		name, data, err := a.readInput(path)
		if err == nil {
			plans[i], err = align.Parse(name, data)
		}
		if err != nil {
			return err
		}
	}
	report := align.Compare(plans[0], plans[1])
	if asJSON {
		return wire.Write(a.Out, report.Result(a.p))
	}
	if err := a.print(a.planPage().alignment(report)); err != nil {
		return err
	}
	return a.settleAlignment(ctx, report.Actions())
}

// settleAlignment lets a person at the terminal pick a side of each mismatch.
func (a *app) settleAlignment(ctx context.Context, actions []engine.Action) error {
	var chosen []engine.Text
	err := a.askAboutPlan(ctx, func(ask planAsker) error {
		for i, action := range actions {
			answer, err := ask(actions[i:], engine.Say("align.why"))
			switch {
			case err != nil:
				return err
			case answer.Kind == engine.AnswerPriority:
				chosen = append(chosen, action.Tension.Sides[answer.Index].Consequence)
			case answer.Kind == engine.AnswerEdit:
				chosen = append(chosen, engine.Verbatim(action.ID+": "+answer.Text))
			default:
				return nil
			}
		}
		return nil
	})
	if err != nil || len(chosen) == 0 {
		return err
	}
	return a.print(append([]string{""}, a.planPage().list(engine.Say("align.settled"), chosen)...))
}
