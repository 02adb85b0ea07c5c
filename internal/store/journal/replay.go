package journal

import (
	"maps"
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Replay judges past decisions again, oldest first. The zero Replay is ready.
type Replay struct {
	// totals are those that the new policy would have kept.
	totals map[string][]engine.Entry
}

// Judge returns what a policy makes of an entry's actions, given the context, the
// time and the memory that they first met. A total that only the new policy keeps
// is worked out from the entries judged so far.
func (r *Replay) Judge(e Entry, p engine.Policy) engine.Judgment {
	kept := engine.History{Totals: map[string][]engine.Entry{}}
	for _, a := range e.Proposed {
		for _, name := range a.TotalNames(p) {
			kept.Totals[name] = r.totals[name]
		}
	}
	memory := e.Before
	memory.History.Totals = maps.Clone(kept.Totals)
	maps.Copy(memory.History.Totals, e.Before.History.Totals)
	judgment := engine.Evaluate(e.asMatched(), memory.Facts(p, e.Request.Context, e.At))

	if e.Ending == engine.EndGoAhead && judgment.Outcome != engine.Block {
		r.spend(kept, e, judgment, p)
	}
	return judgment
}

// asMatched returns the proposed actions. A parsed command is never stored, so the
// pattern of the agreement that it met stands in for it.
func (e Entry) asMatched() []engine.Action {
	actions := slices.Clone(e.Proposed)
	for i, it := range e.Items[:min(len(e.Items), len(actions))] {
		g := it.Verdict.Agreement
		if g == nil || g.Step == "" || it.Action.Step != actions[i].Step {
			continue
		}
		met := &engine.Command{Bare: []string{engine.PlainPattern(g.Step)}, Same: []string{actions[i].Step}}
		if actions[i].Command = met; g.Kind == engine.AgreeAllow {
			met.Same = append(met.Same, g.Step)
		}
	}
	return actions
}

// spend supposes that what went ahead then would have had a yes, if asked about.
func (r *Replay) spend(kept engine.History, e Entry, j engine.Judgment, p engine.Policy) {
	if r.totals == nil {
		r.totals = map[string][]engine.Entry{}
	}
	for name := range kept.Totals {
		delete(r.totals, name)
	}
	for i, v := range j.Verdicts {
		item := engine.Item{Action: e.Proposed[i], Verdict: v, Status: engine.Approved}
		if v.Outcome == engine.Proceed {
			item.Status = engine.Proceeding
		}
		kept = kept.Spend(item, p, e.At)
	}
	maps.Copy(r.totals, kept.Totals)
}
