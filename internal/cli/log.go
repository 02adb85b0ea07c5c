package cli

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

func (a *app) logCommand() *cobra.Command {
	var filter filterFlags
	var limit string
	var asJSON bool
	cmd := &cobra.Command{
		Use: "log", Short: "loghelp.log", Long: "loghelp.log_long", Example: "loghelp.log_example", Args: arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			f, err := filter.read(time.Now())
			most := document.Scalar("--limit", cmp.Or(limit, "0"))
			n := most.Count()
			if err := cmp.Or(err, most.Err()); err != nil {
				return err
			}
			// A person wants the latest screenful, and a program all there is.
			if limit == "" && !asJSON {
				n = 20
			}
			return a.listLog(f, n, asJSON)
		},
	}
	filter.addTo(cmd)
	cmd.Flags().StringVarP(&limit, "limit", "n", "", "loghelp.limit")
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	cmd.AddCommand(a.logShowCommand(), a.markCommand(journal.Good, "loghelp.good"), a.markCommand(journal.Bad, "loghelp.bad"),
		a.statsCommand(), a.replayCommand(), a.pruneCommand(), a.eraseCommand())
	return cmd
}

// listLog writes a page at a time, newest first, so that a long journal takes
// little memory. A limit of zero is none.
func (a *app) listLog(f journal.Filter, limit int, asJSON bool) error {
	const pageSize = 200
	a.onlyLooks = true
	list, listed := wire.NewList[report.LogRecord](a.Out), 0
	for more := true; more; {
		size := pageSize
		if limit > 0 {
			size = min(size, limit-listed)
		}
		entries, err := a.journal().Latest(f, size)
		if err == nil && len(entries) > 0 {
			f.Before = entries[len(entries)-1].ID
			err = a.writeEntries(entries, list, asJSON)
		}
		if err != nil {
			return err
		}
		listed += len(entries)
		more = len(entries) == pageSize
	}
	switch {
	case asJSON:
		return list.Close()
	case listed == 0 && f == journal.Filter{}:
		a.say(engine.Say("log.empty"))
	case listed == 0:
		a.say(engine.Say("log.no_match"))
	}
	return nil
}

func (a *app) writeEntries(entries []journal.Entry, list *wire.List[report.LogRecord], asJSON bool) error {
	if !asJSON {
		rows := report.LogRows(a.page(), entries, time.Now())
		for i, row := range rows {
			rows[i] = strings.TrimRight(row, " ")
		}
		return a.print(rows)
	}
	for _, e := range entries {
		if err := list.Add(report.LogRecordOf(e, a.p)); err != nil {
			return err
		}
	}
	return nil
}

const lastEntry = "last"

// entry returns the decision that an argument names; none names the last.
func (a *app) entry(args ...string) (journal.Entry, error) {
	if len(args) > 0 && args[0] != lastEntry {
		n := document.Scalar("ID", strings.TrimPrefix(args[0], "#"))
		if id := n.Count(); n.Err() == nil {
			return a.journal().Entry(int64(id))
		}
		return journal.Entry{}, n.Err()
	}
	latest, err := a.journal().Latest(journal.Filter{}, 1)
	if err != nil || len(latest) == 0 {
		return journal.Entry{}, cmp.Or(err, i18n.Fail(engine.Say("log.empty")))
	}
	return latest[0], nil
}

func (a *app) logShowCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "show [ID]", Short: "loghelp.show", Args: arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			a.onlyLooks = true
			e, err := a.entry(args...)
			switch {
			case err != nil:
				return err
			case asJSON:
				return wire.Write(a.Out, report.LogRecordOf(e, a.p))
			}
			page := a.page()
			title := page.Theme.Strong.Paint(a.p.T("history.decision", i18n.Arg("id", strconv.FormatInt(e.ID, 10))))
			return a.print(append([]string{title}, report.LogDetail(page, e, time.Local)...))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	return cmd
}

func (a *app) markCommand(mark journal.Mark, short string) *cobra.Command {
	return &cobra.Command{
		Use: string(mark) + " [ID]", Short: short, Args: arguments(0, 1),
		RunE: func(_ *cobra.Command, args []string) error { return a.mark(mark, args) },
	}
}

func (a *app) mark(mark journal.Mark, args []string) error {
	e, err := a.entry(args...)
	if err != nil {
		return err
	}
	shifts, err := a.journal().Report(e.ID, mark)
	if err != nil {
		return err
	}
	told := "log.marked_" + engine.Key(mark)
	if len(shifts) == 0 {
		told = "log.marked_already"
	}
	a.say(i18n.Msg(told, i18n.Arg("id", strconv.FormatInt(e.ID, 10)), i18n.Arg("subject", report.LogSubject(a.page(), &e))))
	moved := map[engine.Domain]engine.Trust{}
	for _, s := range shifts {
		a.say(s.Text())
		moved[s.Domain] = s.After
	}
	// The mark is kept whatever state the policy is in.
	loaded, err := a.policyHere()
	if err != nil {
		return err
	}
	for _, proposal := range journal.Rises(moved, loaded.Policy) {
		a.say(proposal)
	}
	return nil
}

// statsResult is the outside form of the journal's statistics.
type statsResult struct {
	journal.Stats
	Asked    int      `json:"asked"`
	Warnings []string `json:"warnings"`
}

func (a *app) statsCommand() *cobra.Command {
	var filter filterFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use: "stats", Short: "loghelp.stats", Args: arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			a.onlyLooks = true
			f, err := filter.read(time.Now())
			if err != nil {
				return err
			}
			s, err := a.journal().Stats(f)
			switch {
			case err != nil:
				return err
			case asJSON:
				return wire.Write(a.Out, statsResult{s, s.Asked(), sentences(a.p, s.Warnings())})
			case s.Decisions == 0:
				return a.print([]string{a.p.T("log.no_match")})
			}
			page := a.page()
			return a.print(draw.Stack(
				append([]string{page.Theme.Strong.Paint(report.Rate(a.p, s))}, report.Shares(page, s)...),
				report.Answers(page, s), report.Reasons(page, s, len(s.ByGround)), report.Warnings(page, s)))
		},
	}
	filter.addTo(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	return cmd
}
