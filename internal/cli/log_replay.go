package cli

import (
	"context"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

// replayResult says what a policy would have made of past decisions.
type replayResult struct {
	Replayed    int            `json:"replayed"`
	StopsBefore int            `json:"stops_before"`
	StopsAfter  int            `json:"stops_after"`
	Changed     []replayChange `json:"changed"`
}

type replayChange struct {
	ID      int64          `json:"id"`
	Subject string         `json:"subject"`
	Before  engine.Outcome `json:"before"`
	After   engine.Outcome `json:"after"`
	// Rules are those that match now.
	Rules engine.Rules `json:"rules"`
}

func (a *app) replayCommand() *cobra.Command {
	var filter filterFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use: "replay [--policy F]", Short: "loghelp.replay", Long: "loghelp.replay_long", Args: arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			a.onlyLooks = true
			f, err := filter.read(time.Now())
			if err != nil {
				return err
			}
			result, err := a.replay(cmd.Context(), f)
			switch {
			case err != nil:
				return err
			case asJSON:
				return wire.Write(a.Out, result)
			}
			return a.print(a.replayRows(result))
		},
	}
	filter.addTo(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	return cmd
}

func (a *app) replay(ctx context.Context, f journal.Filter) (replayResult, error) {
	result := replayResult{Changed: []replayChange{}}
	// A broken policy is reported even when there is nothing to replay.
	if _, err := a.policyIn(""); err != nil {
		return result, err
	}
	gates, page := map[string]*gate.Gate{}, a.page()
	replay := journal.Replay{Parse: func(r engine.Request) []engine.Action {
		reading, _ := gates[r.Cwd].Reader.Read(ctx, engine.Request{Command: r.Command, Cwd: r.Cwd}) // Any command has a reading.
		return reading.Actions
	}}
	for e, err := range a.journal().All(f) {
		if err != nil {
			return result, err
		}
		dir := e.Request.Cwd
		if gates[dir] == nil {
			if gates[dir], err = a.newGate(dir); err != nil {
				return result, err
			}
		}
		judgment := replay.Judge(e, gates[dir].Policy)
		result.count(e.Outcome, judgment.Outcome)
		if judgment.Outcome != e.Outcome {
			change := replayChange{ID: e.ID, Subject: report.LogSubject(page, &e), Before: e.Outcome, After: judgment.Outcome}
			for _, v := range judgment.Verdicts {
				change.Rules |= v.Rules
			}
			result.Changed = append(result.Changed, change)
		}
	}
	return result, nil
}

func (r *replayResult) count(before, after engine.Outcome) {
	r.Replayed++
	if before != engine.Proceed {
		r.StopsBefore++
	}
	if after != engine.Proceed {
		r.StopsAfter++
	}
}

func (a *app) replayRows(r replayResult) []string {
	const badgeWidth = 12
	t, width := a.theme(), a.width()
	if len(r.Changed) == 0 {
		return []string{a.p.T("log.replay_same", i18n.N(r.Replayed))}
	}
	idWidth := len(strconv.FormatInt(r.Changed[len(r.Changed)-1].ID, 10))
	rows := make([]string, len(r.Changed))
	for i, c := range r.Changed {
		rows[i] = t.Cut(t.Muted.Paint(text.Pad(strconv.FormatInt(c.ID, 10), idWidth))+"  "+text.Pad(t.Badge(a.p, c.Before), badgeWidth)+
			t.Arrow+"  "+text.Pad(t.Badge(a.p, c.After), badgeWidth)+c.Subject, width)
	}
	count := func(name string, n int) i18n.Param { return i18n.Arg(name, strconv.Itoa(n)) }
	summary := a.p.T("log.replay_changed", i18n.N(r.Replayed), count("changed", len(r.Changed)), count("before", r.StopsBefore),
		count("after", r.StopsAfter))
	return draw.Stack(rows, t.Strong.Wrap(summary, width))
}
