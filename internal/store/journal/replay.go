package journal

import (
	"cmp"
	"maps"
	"slices"

	"github.com/negotiation-gate/gate/engine"
)

// Replay judges past decisions again, oldest first. The zero Replay is ready.
type Replay struct {
	// Parse, if set, reads a request's command again. A parsed command is never stored, and some rules match nothing else.
	Parse func(engine.Request) []engine.Action
	// totals are those that the new policy would have kept.
	totals map[string][]engine.Entry
}

// Judge returns what a policy makes of an entry's actions, given the context, the
// time and the memory that they first met. A total that only the new policy keeps
// is worked out from the entries judged so far.
func (r *Replay) Judge(e Entry, p engine.Policy) engine.Judgment {
	e.Proposed = r.parsed(e, p)
	kept := engine.History{Totals: map[string][]engine.Entry{}}
	for _, a := range e.Proposed {
		for _, name := range a.TotalNames(p) {
			kept.Totals[name] = r.totals[name]
		}
	}
	memory := e.Before
	memory.History.Totals = maps.Clone(kept.Totals)
	maps.Copy(memory.History.Totals, e.Before.History.Totals)
	judgment := engine.Evaluate(e.Proposed, memory.Facts(p, e.Request.Context, e.At))

	if e.Ending == engine.EndGoAhead && judgment.Outcome != engine.Block {
		r.spend(kept, e, judgment, p)
	}
	return judgment
}

// parsed returns the proposed actions with their commands parsed again, if any rule may need that.
func (r *Replay) parsed(e Entry, p engine.Policy) []engine.Action {
	actions := slices.Clone(e.Proposed)
	if r.Parse != nil && e.Request.Command != "" && selectsCommands(p) {
		parsed := map[string]*engine.Command{}
		for _, a := range r.Parse(e.Request) {
			parsed[a.Step] = a.Command
		}
		for i := range actions {
			actions[i].Command = parsed[actions[i].Step]
		}
	}
	// The script that met an agreement may have changed since, so the agreement's pattern stands in for it.
	for i, it := range e.Items[:min(len(e.Items), len(actions))] {
		g := it.Verdict.Agreement
		if g == nil || g.Step == "" || it.Action.Step != actions[i].Step {
			continue
		}
		met := *cmp.Or(actions[i].Command, &engine.Command{Same: []string{actions[i].Step}})
		met.Bare = append(slices.Clip(met.Bare), engine.PlainPattern(g.Step))
		if actions[i].Command = &met; g.Kind == engine.AgreeAllow {
			met.Same = append(slices.Clip(met.Same), g.Step)
		}
	}
	return actions
}

func selectsCommands(p engine.Policy) bool {
	return slices.ContainsFunc(p.Agreements, func(g engine.Agreement) bool { return g.Step != "" }) ||
		slices.ContainsFunc(p.Ceilings, func(c engine.Ceiling) bool { return c.Step != "" }) ||
		slices.ContainsFunc(p.Limits, func(l engine.Limit) bool { return l.Step != "" })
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
