// Package calibrate holds an agent's plan against the person's verbatim turns
// before work starts. It says which items their words ground, which are the
// agent's own, what the plan leaves out, and whether to proceed, confirm, ask or
// stop. Nothing in a plan is ever run.
package calibrate

import (
	"cmp"
	"context"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/plan/brief"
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
	// Models stand in for the built-in ones, for the trainer.
	Models Models
	// Reader is asked for a reconstruction when none is given. It may be nil.
	Reader CleanReader
}

// Run calibrates a plan. Every error is a fault in the input.
func Run(ctx context.Context, r Request) (Report, error) {
	words := infer.New()
	items, err := parsePlan(words, r.Plan)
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
	if r.Models == nil {
		r.Models = learnt()
	}
	said := listen(words, kept, r.Workspace.Dir())
	report.verify(words, rebuilt, said)
	report.hold(said.weigh(items, r.Workspace, r.Models), said, r.Models)
	report.adopt(rebuilt, said)
	return report, nil
}

// weigh says of each item what it would do, and holds that against the brief.
func (c *conversation) weigh(items []item, workspace Workspace, models Models) []weighed {
	w, all := weigher{Workspace: workspace, models: models}, make([]weighed, len(items))
	for i, it := range items {
		held := w.weigh(it)
		for j, bearing := range brief.Hold(c.brief, brief.Call{Actions: held.actions, Dir: workspace.Dir()}) {
			held.limit = cmp.Or(held.limit, bearing.Limit)
			for k, s := range held.steps {
				held.steps[k].ordered = s.ordered || s.action != nil && s.words == held.actions[j].Step && bearing.Order != ""
			}
		}
		for j, act := range held.acts {
			if len(held.commands) == 0 {
				held.limit = cmp.Or(held.limit, brief.Against(c.brief, held.sayings[j].Words, act))
			}
		}
		all[i] = held
	}
	c.countRivals(all, models)
	return all
}

// countRivals ranks the items that rest on the same statement, since one request seldom means several of them.
func (c *conversation) countRivals(items []weighed, models Models) {
	resting := map[*statement][]int{}
	for i, it := range items {
		if s := c.basis(claimOf(it, nil), models); s != nil {
			resting[s] = append(resting[s], i)
		}
	}
	for s, rivals := range resting {
		near := map[int]float64{}
		for _, i := range rivals {
			near[i] = similarity(s.Saying, items[i].sayings) + share(items[i].terms, s.terms)
		}
		slices.SortStableFunc(rivals, func(a, b int) int { return cmp.Compare(near[b], near[a]) })
		for rank, i := range rivals {
			items[i].rivals = rank
		}
	}
}

func (r *Report) hold(items []weighed, said *conversation, models Models) {
	r.Stakes = Reversible
	for _, it := range items {
		r.Items, r.Stakes = append(r.Items, said.hold(it, models)), max(r.Stakes, it.stakes)
	}
	r.Ordered = r.Stakes == Unrecoverable && len(r.Unordered()) == 0
	r.Omitted = said.omitted()
	if len(said.turns) == 0 {
		return
	}
	f := said.features(items)
	if models.says(angry, f) {
		r.Anger = said.anger()
	}
	if r.compares = models.says(compares, f); !models.says(open, f) {
		return
	}
	r.Questions = []Question{said.question(items)}
	// An item that answers an open question by itself is the agent's own premise.
	r.Items[slices.IndexFunc(r.Items, func(it Item) bool { return it.Text == r.Questions[0].Guess })].Quote = ""
}

// hold finds the words that ground an item. An unrecoverable one needs an order for each of its steps.
func (c *conversation) hold(it weighed, models Models) Item {
	held := Item{Text: it.text, Stakes: it.stakes, Limit: it.limit}
	if it.limit != "" {
		held.Unordered = i18n.Msg("why.limit", i18n.Arg("words", it.limit))
		return held
	}
	for i := range it.steps {
		cl := claimOf(it, &it.steps[i])
		s := c.basis(cl, models)
		if s == nil || !c.orders(cl, s, models) {
			held.Quote, held.Unordered = "", cl.step.loss
			return held
		}
		held.Quote, s.covered = s.quote, true
	}
	cl := claimOf(it, nil)
	if s := c.basis(cl, models); s != nil && (held.Quote != "" || models.says(grounds, c.support(cl, s, models))) {
		held.Quote, s.covered = cmp.Or(held.Quote, s.quote), true
		// One item may do several things that were asked for together.
		for _, other := range c.statements[max(s.at-mostWeighed, 0):min(s.at+mostWeighed, len(c.statements))] {
			other.covered = other.covered || other.quote == s.quote || share(other.terms, it.terms) > 0.5
		}
	}
	return held
}
