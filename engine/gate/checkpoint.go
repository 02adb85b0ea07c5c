package gate

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/workspace"
	"github.com/negotiation-gate/gate/internal/workspace/checkpoint"
)

// checkpoints is where a Gate keeps copies, and what it needs to label them.
type checkpoints struct {
	*checkpoint.Store
	// dir is where a request is made that names no folder.
	dir string
	// project returns the project of a folder, or "", and asked what the person last said in a session.
	project, asked func(string) string
}

// readCovered reads a request as if a checkpoint will be taken, or again without one if it would not hold what the reading relies on.
func (s *Session) readCovered(ctx context.Context, r engine.Request) (engine.Reading, error) {
	copies := s.gate.checkpoints
	r.NoCopy = r.NoCopy || copies == nil || !s.copyFailed.IsZero()
	reading, err := s.readSealed(ctx, r)
	if err != nil || copies == nil {
		return reading, err
	}
	var cover checkpoint.Cover
	if len(reading.AtRisk.Paths) > 0 {
		cover = copies.Cover(reading.AtRisk.Paths)
	}
	if reading.AtRisk.Relied && !cover.Whole() && !r.NoCopy {
		r.NoCopy = true
		if reading, err = s.readSealed(ctx, r); err != nil {
			return reading, err
		}
	}
	reading.AtRisk.Relied = reading.AtRisk.Relied && !r.NoCopy
	for i := range reading.Actions {
		if a := &reading.Actions[i]; a.Loses != 0 || a.Effects.Has(engine.EffectDBUpdate) {
			s.sayUndo(a, cover)
		}
	}
	return reading, nil
}

// undoCards starts the key of every card that sayUndo adds.
const undoCards = "undo.card_"

// sayUndo tells the person, and the judgment, how much of an action can be undone.
func (s *Session) sayUndo(a *engine.Action, cover checkpoint.Cover) {
	say := func(t engine.Text) {
		a.Assumptions = append(slices.Clip(a.Assumptions), engine.Assumption{Text: t, System: true})
	}
	until := s.gate.now().Add(s.gate.checkpoints.Keep).Truncate(time.Minute)
	switch {
	case a.Loses&engine.LossFiles == 0:
	case !s.copyFailed.IsZero():
		say(engine.Say("undo.card_failed").With("cause", s.copyFailed))
	case len(cover.TooLarge) > 0:
		say(engine.Say("undo.card_too_large").With("name", s.names(cover.TooLarge)))
	case len(cover.Unreadable) > 0:
		say(engine.Say("undo.card_unreadable").With("name", s.names(cover.Unreadable)))
	case a.Loses == engine.LossFiles:
		a.UndoUntil = until
		say(engine.Say("undo.card_whole").With("until", minuteOf(until)))
	default:
		say(engine.Say("undo.card_files").With("until", minuteOf(until)))
	}
	if a.Loses&engine.LossCommits != 0 && s.copyFailed.IsZero() {
		say(engine.Say("undo.card_commits"))
	}
	switch {
	case a.Loses&engine.LossData != 0, a.Effects.Has(engine.EffectDBUpdate):
		say(engine.Say("undo.card_data"))
	case a.Loses&engine.LossRemote != 0:
		say(engine.Say("undo.card_remote"))
	case a.Loses&engine.LossOther != 0:
		say(engine.Say("undo.card_other"))
	}
}

func minuteOf(t time.Time) engine.Text { return engine.Verbatim(t.Format("2006-01-02 15:04")) }

func (s *Session) dir() string { return cmp.Or(s.decision.Request.Cwd, s.gate.checkpoints.dir) }

func (s *Session) names(paths []checkpoint.Path) engine.Text {
	const most = 3
	var names []string
	for _, path := range paths[:min(len(paths), most)] {
		names = append(names, path.From(checkpoint.Path(s.gate.checkpoints.project(s.dir()))))
	}
	if len(paths) > most {
		names = append(names, "…")
	}
	return engine.Verbatim(strings.Join(names, ", "))
}

// timeless returns actions without the time until which they can be undone, which moves while the person thinks.
func timeless(actions []engine.Action) []engine.Action {
	actions = slices.Clone(actions)
	for i := range actions {
		a := &actions[i]
		a.UndoUntil, a.Assumptions = time.Time{}, slices.Clone(a.Assumptions)
		for j, card := range a.Assumptions {
			if strings.HasPrefix(string(card.Text.Key), undoCards) {
				a.Assumptions[j].Text = engine.Say(card.Text.Key)
			}
		}
	}
	return actions
}

// mayRun reports whether a call may be made after its decision: a hook leaves an open question to the host's own prompt.
func mayRun(d engine.Decision) bool {
	if d.Request.Via == engine.ViaHook {
		return d.Ending == engine.EndGoAhead || d.Ending == engine.EndNobody
	}
	return d.Ending.Releases()
}

// taskKey stands for the project at the cost of a few calls to the system, since every changing call asks.
func (s *Session) taskKey() string {
	root, _ := workspace.Root(s.dir())
	return cmp.Or(root, s.dir())
}

func (s *Session) does(acts ...engine.Act) bool {
	return slices.ContainsFunc(s.reading.Actions, func(a engine.Action) bool { return slices.Contains(acts, a.Act) })
}

// mayLoseAnything reports whether what the call does to files goes beyond what the reading names.
func (s *Session) mayLoseAnything() bool {
	return s.does(engine.ActRun, engine.ActUnknown, engine.ActInstall) || s.losesUntold()
}

func (s *Session) losesUntold() bool {
	return slices.ContainsFunc(s.reading.Actions, func(a engine.Action) bool { return a.Loses&engine.LossOther != 0 })
}

// owed says which checkpoints a concluded request needs: one of the whole project, one of its own loss, or neither.
type owed struct{ project, loss bool }

// checkpointsOwed also names, in the decision, the checkpoint that already serves its task.
func (s *Session) checkpointsOwed() (o owed) {
	d, copies := &s.decision, s.gate.checkpoints
	r := d.Request
	if r.Approval != nil && r.Approval.Done {
		d.Checkpoint = r.Approval.Checkpoint
		return o
	}
	changes := func(a engine.Action) bool { return !a.Effects.OnlyReads() }
	if copies == nil || !mayRun(*d) || d.Command == "" && r.Call == nil || !slices.ContainsFunc(s.reading.Actions, changes) {
		return o
	}
	o = owed{project: true, loss: !s.reading.AtRisk.IsZero()}
	// Only a hook is told when the person speaks. Without one, any program may be the start of a task.
	if r.Context.Session != "" && !r.Untasked && !s.losesUntold() && (r.Via == engine.ViaHook || !s.mayLoseAnything()) {
		var tried bool
		d.Checkpoint, tried = copies.OfTask(r.Context.Session, s.taskKey())
		o.project = !tried
	}
	return o
}

// takeCheckpoints keeps what is owed. If the request was judged on a copy that could not be made, it is judged again without.
func (s *Session) takeCheckpoints(ctx context.Context, o owed) error {
	const longestLabel = 500
	d, copies := &s.decision, s.gate.checkpoints
	s.undoNotices = nil
	session, root := d.Request.Context.Session, copies.project(s.dir())
	resolved, _ := filepath.EvalSymlinks(s.dir())
	call := cmp.Or(d.Command, s.reading.Actions[0].Step, s.reading.Actions[0].Kind())
	whole := checkpoint.Order{
		Reason: checkpoint.BeforeTask, Project: cmp.Or(root, resolved, s.dir()),
		Request: text.Clip(copies.asked(session), longestLabel), Call: text.Clip(journal.Mask(call, call), longestLabel),
	}
	loss := whole
	if loss.AtRisk = s.reading.AtRisk; len(loss.Paths) > 0 || loss.Git {
		loss.Reason = checkpoint.BeforeLoss
	}
	// A loss has a checkpoint to itself where it can, so that undoing it touches nothing else.
	together := o.loss && s.mayLoseAnything()
	if o.project && root != "" && together {
		loss.Around = append(slices.Clip(loss.Around), root)
	} else if o.project && root != "" {
		whole.Around = []string{root}
		_, _ = s.checkpoint(whole) // A failure is among the notices, and nothing was claimed.
	}
	if o.project && session != "" {
		task := d.Checkpoint
		defer func() {
			if together {
				task = d.Checkpoint
			}
			copies.SetOfTask(session, s.taskKey(), task)
		}()
	}
	if !o.loss {
		return nil
	}
	c, err := s.checkpoint(loss)
	if err != nil {
		return s.judgeWithoutCopy(ctx, err)
	}
	if c != nil && slices.ContainsFunc(s.reading.Actions, claimsCopy) {
		s.undoNotices = append(s.undoNotices, i18n.Msg("undo.kept", i18n.Arg("id", c.ID)).With("until", minuteOf(c.Until)))
	}
	return nil
}

// claimsCopy reports whether the person was told that a checkpoint will help with an action.
func claimsCopy(a engine.Action) bool {
	return slices.ContainsFunc(a.Assumptions, func(card engine.Assumption) bool {
		return slices.Contains([]engine.Key{"undo.card_whole", "undo.card_files", "undo.card_commits"}, card.Text.Key)
	})
}

// checkpoint fails if it cannot keep what the reading was told it would.
func (s *Session) checkpoint(o checkpoint.Order) (*checkpoint.Checkpoint, error) {
	c, cover, err := s.gate.checkpoints.Take(o)
	expected := o.Relied || slices.ContainsFunc(s.reading.Actions,
		func(a engine.Action) bool { return a.Loses&engine.LossFiles != 0 && claimsCopy(a) })
	if err == nil && !cover.Whole() && expected {
		err = i18n.Fail(engine.Say("undo.cannot_keep").With("name", s.names(slices.Concat(cover.TooLarge, cover.Unreadable))))
	}
	if err != nil {
		s.undoNotices = []engine.Text{engine.Say("undo.failed").With("cause", i18n.Describe(err))}
	} else if c != nil {
		s.decision.Checkpoint = c.ID
	}
	return c, err
}

func (s *Session) judgeWithoutCopy(ctx context.Context, cause error) error {
	d := &s.decision
	s.copyFailed = i18n.Describe(cause)
	claimed := slices.ContainsFunc(s.reading.Actions, claimsCopy)
	if !claimed && !s.reading.AtRisk.Relied {
		return nil
	}
	reading, err := s.read(ctx, d.Command)
	if err != nil || !claimed && s.bind(reading) == s.bind(s.reading) {
		return err
	}
	if len(d.Answers) == 0 {
		d.Proposed, d.Outcome = reading.Actions, 0
	}
	return s.restart(ctx, reading, s.undoNotices[0])
}
