// Package calibrate holds an agent's plan against the person's verbatim turns
// before work starts. It says which items their words workspace, which are the
// agent's own, what the plan leaves out, and whether to proceed, confirm, ask or
// stop. Nothing in a plan is ever run.
package calibrate

import (
	"context"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

// Request is a plan and the conversation that it came from.
type Request struct {
	// Transcripts are in order, an inherited session's first.
	Transcripts []transcript.Source
	// Plan has one item a line, with commands in back-ticks.
	Plan string
	// Dir is where the plan would be carried out.
	Dir string
	// Workspace stands in for the files of Dir. If nil, the real ones are looked at.
	Workspace Workspace
	// Reconstruction is a clean reader's account of the turns, as JSON or YAML.
	Reconstruction []byte
	// Reader is asked for a reconstruction when none is given. It may be nil.
	Reader CleanReader
}

// Run calibrates a plan. Every error is a fault in the input.
func Run(ctx context.Context, r Request) (Report, error) {
	items, err := parsePlan(r.Plan)
	if err != nil {
		return Report{}, err
	}
	var rebuilt *reconstruction
	if r.Reconstruction != nil {
		if rebuilt, err = parseReconstruction(r.Reconstruction); err != nil {
			return Report{}, err
		}
	}
	turns := newRecall(items, rebuilt.quotes())
	if err := turns.read(r.Transcripts); err != nil {
		return Report{}, err
	}
	report, kept := Report{Turns: turns.count}, turns.kept()
	if turns.count == 0 {
		report.Notices = append(report.Notices, engine.Say("calibrate.no_turns"))
	}
	if turns.sifted {
		report.Notices = append(report.Notices, engine.Say("calibrate.sifted"))
	}
	if rebuilt == nil && r.Reader != nil && turns.count > 0 {
		if rebuilt, err = askReader(ctx, r.Reader, kept); err != nil {
			report.Notices = append(report.Notices, engine.Say("calibrate.reader_failed").With("cause", i18n.Describe(err)))
		}
	}
	if r.Workspace == nil {
		r.Workspace = OnDisk(r.Dir)
	}
	report.hold(items, listen(kept, r.Workspace), rebuilt, r.Workspace)
	return report, nil
}

func (r *Report) hold(items []item, said *conversation, rebuilt *reconstruction, workspace Workspace) {
	spec := r.verify(rebuilt, said)
	weigher := weigher{workspace: workspace}
	r.Stakes = Reversible
	for i := range items {
		it := &items[i]
		held := Item{Text: it.text}
		held.Stakes, it.steps = weigher.weigh(it)
		quote := ""
		for _, s := range it.steps {
			s.earlier = items[:i]
			if order := said.orderFor(s, workspace); order != nil {
				quote, order.covered = order.quote, true
			} else if held.Unordered.IsZero() {
				held.Unordered = s.loss
			}
		}
		if held.Unordered.IsZero() {
			held.Quote = said.quoteFor(it, spec, quote)
		}
		r.Items, r.Stakes = append(r.Items, held), max(r.Stakes, held.Stakes)
	}
	said.quoteReworded(items, r.Items)
	for i := range r.Items {
		if held := &r.Items[i]; held.Quote == "" && held.Stakes != Unrecoverable && weigher.cannotTell(&items[i]) {
			held.Stakes, held.Unordered, r.Stakes = Unrecoverable, engine.Say("calibrate.loss_unknown"), Unrecoverable
		}
	}
	r.Ordered = r.Stakes == Unrecoverable && len(r.Unordered()) == 0
	r.Omitted = said.omitted(spec)
	r.Anger = said.anger()
	r.compares = said.compares()
	r.Questions = said.questions(items, r, workspace)
	for i, it := range r.Items {
		// An item that answers an open question by itself is the agent's own premise.
		if slices.ContainsFunc(r.Questions, func(q Question) bool { return q.Guess == it.Text }) {
			r.Items[i].Quote = ""
		}
	}
	r.adopt(rebuilt, said)
	r.Questions = slices.Clip(r.Questions[:min(len(r.Questions), maxQuestions)])
}
