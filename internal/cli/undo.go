package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/internal/workspace/checkpoint"
	"github.com/negotiation-gate/gate/tui/prompt"
)

type undoFlags struct {
	list, asJSON bool
	to           string
	only         []string
}

func (a *app) undoCommand() *cobra.Command {
	var f undoFlags
	cmd := &cobra.Command{
		Use: "undo [ID]", Short: "undo.help", Long: "undo.help_long", Example: "undo.help_example", Args: arguments(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			exports := cmd.Flags().Changed("to")
			if f.list && (len(args) > 0 || exports || f.only != nil) || f.asJSON && !f.list || exports && (f.only != nil || f.to == "") {
				return i18n.Fail(engine.Say("undo.usage"))
			}
			return a.undo(cmd.Context(), args, f)
		},
	}
	cmd.Flags().BoolVar(&f.list, "list", false, "undo.flag_list")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "usage.json")
	cmd.Flags().StringVar(&f.to, "to", "", "undo.flag_to")
	cmd.Flags().StringArrayVar(&f.only, "only", nil, "undo.flag_only")
	return cmd
}

func (a *app) undo(ctx context.Context, args []string, f undoFlags) error {
	// A broken policy must not stand between a person and their files.
	bounds := engine.DefaultPolicy().Retention
	if loaded, err := a.policyHere(); err == nil {
		bounds = loaded.Policy.Retention
	}
	store := a.journal().Checkpoints(bounds)
	if f.list {
		return a.listCheckpoints(store, f.asJSON)
	}
	c, err := chooseCheckpoint(store, args)
	if err != nil {
		return err
	}
	if f.to != "" {
		count, err := store.Export(c.Checkpoint, f.to)
		if count > 0 || err == nil {
			a.say(i18n.Msg("undo.exported", i18n.N(count), i18n.Arg("id", c.ID), i18n.Arg("name", f.to)))
		}
		return err
	}
	changes, err := c.Among(f.only)
	if err != nil {
		return err
	}
	page := a.page()
	err = a.print(draw.Stack(report.CheckpointHead(page, c.Summary), report.Changes(page, store, c, changes), report.Remarks(page, c)))
	if err != nil || len(changes) == 0 {
		if len(c.Orphans) == 0 {
			a.say(engine.Say("undo.nothing"))
		}
		return err
	}
	if err := a.mayRestore(ctx, store, c, changes); err != nil {
		if len(args) == 0 {
			a.say(engine.Say("undo.earlier"))
		}
		return err
	}
	restored, err := store.Restore(c.Checkpoint, changes)
	if restored.Count == 0 {
		return err
	}
	for _, line := range report.Restored(restored) {
		a.say(line)
	}
	if id, _ := a.journal().Behind(c.Summary); id > 0 {
		a.say(i18n.Msg("undo.mark_hint", i18n.Arg("id", strconv.FormatInt(id, 10))))
	}
	return err
}

// chooseCheckpoint returns the one that is named, or else this project's latest.
func chooseCheckpoint(store *checkpoint.Store, args []string) (*checkpoint.Comparison, error) {
	if len(args) > 0 {
		return store.Compare(args[0])
	}
	dir, err := os.Getwd()
	if err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, err
	}
	userHome, _ := os.UserHomeDir()
	return store.Latest(cmp.Or(shell.Project(shell.Env{Dir: dir, Home: userHome}), dir))
}

func (a *app) listCheckpoints(store *checkpoint.Store, asJSON bool) error {
	// What cannot be removed now is listed all the same.
	_ = store.Expire()
	all, err := store.List()
	switch {
	case err != nil:
		return err
	case asJSON:
		return wire.Write(a.Out, append([]checkpoint.Summary{}, all...))
	case len(all) == 0:
		a.say(engine.Say("undo.empty"))
		return nil
	}
	return a.print(report.CheckpointRows(a.page(), all))
}

// mayRestore returns nil only for a yes at the person's terminal.
func (a *app) mayRestore(ctx context.Context, store *checkpoint.Store, c *checkpoint.Comparison, changes []checkpoint.Change) error {
	asker := &prompt.Asker{Printer: a.p, Detail: func(page report.Page) []string {
		return slices.Concat(report.CheckpointCause(page, c.Summary), report.Changes(page, store, c, changes))
	}}
	defer asker.Close()
	if a.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, a.timeout)
		defer cancel()
	}
	reply, err := asker.Ask(ctx, engine.Prompt{Question: report.RestoreQuestion(c, changes)})
	status := exitDeclined
	switch {
	case err == nil && reply.Answer.Kind == engine.AnswerYes:
		return nil
	case errors.Is(err, gate.ErrNobody):
		return exitWith(exitNobody, i18n.Fail(engine.Say("undo.needs_terminal")))
	case errors.Is(err, gate.ErrInterrupted), errors.Is(err, context.Canceled):
		status = exitInterrupted
	case errors.Is(err, context.DeadlineExceeded):
		status = exitTimedOut
	case err != nil:
		return err
	}
	return exitWith(status, i18n.Fail(engine.Say("undo.declined")))
}
