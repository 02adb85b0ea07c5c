package host

import (
	"cmp"
	"context"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

// mostScheduled is how many of the agent's own prompts are remembered.
const mostScheduled = 100

// hear takes the person's words into the session's brief. It needs no policy, so a broken one loses no "don't".
func (s Service) hear(ctx context.Context, e Event, words string, way brief.Way) error {
	turn := brief.Read(infer.New(), words, realDir(e.Dir))
	turn.Way = way
	return (&gate.Gate{Store: s.Journal}).Take(ctx, e.Session, turn)
}

// listen takes in what an event, and the transcript up to it, say of the person. It returns the state of the task.
func (h Hook) listen(ctx context.Context, e Event) (engine.TaskState, error) {
	if e.Session == "" {
		return 0, nil
	}
	j := h.Service.Journal
	place, task, err := j.Place(e.Session)
	if err != nil {
		return 0, err
	}
	rows, offset := h.newRows(e, place)
	goesOn := e.Kind == BeforeCall && e.Turn != "" && e.Turn == place.Turn
	for _, row := range rows {
		switch {
		case row.Words != "", row.Acted && task == engine.TaskDone:
			task, err = engine.TaskOpen, cmp.Or(err, h.Service.hear(ctx, e, row.Words, row.Way))
		case row.GoesOn:
			goesOn = true
		}
	}
	if err == nil && goesOn && place.Stopped && task == engine.TaskDone {
		task, err = engine.TaskOpen, j.Rebrief(ctx, e.Session, func(_ *engine.Brief, t *engine.TaskState) { *t = engine.TaskOpen })
	}
	if err == nil && e.Kind == PersonSpoke && e.Words != "" && !slices.Contains(place.Scheduled, j.Key().Seal(brief.Digest(e.Words))) {
		task, err = engine.TaskOpen, h.Service.hear(ctx, e, e.Words, brief.Typed)
	}
	moved := e.Transcript != "" && (len(rows) > 0 || place.Transcript != brief.Digest(e.Transcript) || offset-place.Offset > unmarked ||
		offset < place.Offset)
	if err != nil || !moved && len(e.Scheduled) == 0 && e.Kind != TaskEnded {
		return task, err
	}
	return task, j.Follow(e.Session, func(p *journal.Place) {
		if e.Transcript != "" {
			p.Transcript, p.Offset = brief.Digest(e.Transcript), offset
		}
		// An agent that has said that it is done stays so, whatever makes its turn go on.
		if e.Kind == TaskEnded && (task != engine.TaskDone || p.Turn != e.Turn) {
			p.Stopped, p.Turn = task != engine.TaskDone, e.Turn
		}
		for _, prompt := range e.Scheduled {
			if digest := j.Key().Seal(brief.Digest(prompt)); !slices.Contains(p.Scheduled, digest) {
				p.Scheduled = append(p.Scheduled[max(len(p.Scheduled)-mostScheduled+1, 0):], digest)
			}
		}
	})
}

// afterCall takes note of how a call went, and of the person's answers if it was a question to them.
func (h Hook) afterCall(ctx context.Context, e Event) error {
	if e.Words != "" {
		return h.Service.hear(ctx, e, e.Words, brief.Answered)
	}
	if e.Call.Kind != engine.CallShell {
		return nil
	}
	key := h.Service.Journal.Key().Seal(brief.KeyOf(engine.Request{Command: e.Call.Subject}))
	if !e.Failed {
		if m, err := h.Service.Journal.View(ctx, engine.Needs{Session: e.Session}); err != nil || m.Brief.Failing != key {
			return err
		}
	}
	return h.Service.Journal.Rebrief(ctx, e.Session, func(b *engine.Brief, _ *engine.TaskState) { *b = brief.Ran(*b, key, e.Failed) })
}
