package cli

import (
	"bufio"
	"context"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// newestSession is what a bare --session stands for.
const newestSession = "newest"

type calibrateFlags struct {
	transcripts                   []string
	session, plan, reconstruction string
	turns, offline, asJSON        bool
}

func (a *app) calibrateCommand() *cobra.Command {
	var f calibrateFlags
	cmd := &cobra.Command{
		Use:     "calibrate (--transcript F | --session) (--plan F | --turns)",
		Short:   "plans.calibrate",
		Long:    "plans.calibrate_long",
		Example: "plans.calibrate_example",
		RunE: func(cmd *cobra.Command, args []string) error {
			// A flag whose value is optional does not take the next word by itself.
			if f.session == newestSession && len(args) > 0 {
				f.session, args = args[0], args[1:]
			}
			if err := arguments(0, 0)(cmd, args); err != nil {
				return err
			}
			return a.calibrate(cmd, f)
		},
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.transcripts, "transcript", nil, "plans.transcript")
	flags.StringVar(&f.session, "session", "", "plans.session")
	flags.Lookup("session").NoOptDefVal = newestSession
	flags.StringVar(&f.plan, "plan", "", "plans.plan")
	flags.StringVar(&f.reconstruction, "reconstruction", "", "plans.reconstruction")
	flags.BoolVar(&f.turns, "turns", false, "plans.turns")
	flags.BoolVar(&f.offline, "offline", false, "plans.offline")
	flags.BoolVar(&f.asJSON, "json", false, "usage.json")
	return cmd
}

func (a *app) calibrate(cmd *cobra.Command, f calibrateFlags) error {
	inputs := slices.Concat(f.transcripts, []string{f.plan, f.reconstruction})
	switch {
	case len(f.transcripts) == 0 && f.session == "":
		return misuse(cmd, engine.Say("plans.need_transcript"))
	case f.plan == "" && !f.turns:
		return misuse(cmd, engine.Say("plans.need_plan"))
	case slices.Contains(inputs[slices.Index(inputs, "-")+1:], "-"):
		return misuse(cmd, engine.Say("plans.one_stdin"))
	}
	sources, err := a.transcripts(f)
	if err != nil {
		return err
	}
	if f.turns {
		return a.printTurns(sources, f.asJSON)
	}
	request, err := a.calibrateRequest(f, sources)
	if err != nil {
		return err
	}
	report, err := calibrate.Run(cmd.Context(), request)
	if err != nil {
		return err
	}
	if f.asJSON {
		return wire.Write(a.Out, report.Result(a.p))
	}
	if err := a.print(a.planPage().calibration(report)); err != nil {
		return err
	}
	return a.settleCalibration(cmd.Context(), report)
}

// transcripts lists the files that were named, then the session's own.
func (a *app) transcripts(f calibrateFlags) (sources []transcript.Source, err error) {
	for _, path := range f.transcripts {
		if path == "-" {
			sources = append(sources, transcript.Stream(stdinName, a.In))
		} else {
			sources = append(sources, transcript.File(path))
		}
	}
	if f.session == "" {
		return sources, nil
	}
	if f.session == newestSession {
		f.session = ""
	}
	path, err := transcript.HomesFrom(os.Getenv).Find(".", f.session)
	if err != nil {
		return nil, err
	}
	a.warn(i18n.Msg("plans.took", i18n.Arg("path", path)))
	return append(sources, transcript.File(path)), nil
}

func (a *app) calibrateRequest(f calibrateFlags, sources []transcript.Source) (calibrate.Request, error) {
	request := calibrate.Request{Transcripts: sources, Dir: "."}
	name, plan, err := a.readInput(f.plan)
	if err != nil {
		return request, err
	}
	if plan, err = text.Decode(plan); err != nil {
		return request, document.BadEncoding(name)
	}
	request.Plan = string(plan)
	if f.reconstruction != "" {
		_, request.Reconstruction, err = a.readInput(f.reconstruction)
		return request, err
	}
	if f.offline {
		return request, nil
	}
	model, err := configuredModel()
	request.Reader = calibrate.ModelReader(model)
	return request, err
}

// printTurns streams the turns: as text with a blank line between two, or as chat
// messages, one a line, which can be read again as a transcript.
func (a *app) printTurns(sources []transcript.Source, asJSON bool) error {
	type message struct {
		Role    string `json:"role"`
		Content string `json:"content"`
	}
	// The writer keeps its first error, and Flush returns it.
	out := bufio.NewWriter(a.Out)
	between := ""
	for _, source := range sources {
		err := source.Turns(func(turn string) {
			if asJSON {
				_ = wire.WriteLine(out, message{"user", turn})
				return
			}
			_, _ = out.WriteString(between + text.SafeLines(turn) + "\n")
			between = "\n"
		})
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

// settleCalibration puts the open questions, then the steps to confirm, to a
// person at the terminal, and prints what came of them.
func (a *app) settleCalibration(ctx context.Context, report calibrate.Report) error {
	var replies []calibrate.Reply
	err := a.askAboutPlan(ctx, func(ask planAsker) error {
		for actions := report.Actions(); len(actions) > 0; actions = report.Actions() {
			why := engine.Say("spec.why_open")
			if report.Decision() == calibrate.Confirm {
				why = engine.Say("spec.why_unordered")
			}
			answer, err := ask(actions, why)
			if err != nil {
				return err
			}
			reply, settled := report.Answer(answer)
			if !settled {
				return nil
			}
			replies = append(replies, reply)
		}
		return nil
	})
	if err != nil || len(replies) == 0 {
		return err
	}
	return a.print(a.planPage().replies(replies, report))
}
