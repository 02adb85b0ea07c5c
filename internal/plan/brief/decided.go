package brief

import (
	"cmp"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
)

// mostNoted bounds each list that a brief keeps between two turns.
const mostNoted = 50

// Decided returns the brief after a decision, and whether it has changed.
func Decided(b engine.Brief, d engine.Decision, key secret.Key) (_ engine.Brief, changed bool) {
	note := func(list *[]string, item string) {
		if !slices.Contains(*list, item) {
			*list, changed = append(slices.Clip((*list)[max(len(*list)-mostNoted+1, 0):]), item), true
		}
	}
	// An agent that is at work again has left its offer behind.
	changed, b.Offer = len(b.Offer) > 0, nil
	isTask := func(e engine.BriefEntry) bool { return e.Kind == engine.BriefTask }
	for _, it := range d.Items {
		a, bearing := it.Action, it.Action.Bearing
		switch {
		case bearing.SendsBack():
			note(&b.SentBack, bearing.Step)
		case it.Status == engine.TimedOut && len(b.Held) < mostNoted:
			what := a.Summary
			if a.Command != nil {
				what = engine.Verbatim(cmp.Or(a.Step, a.Target))
			}
			if !slices.ContainsFunc(b.Held, what.Equal) {
				b.Held, changed = append(slices.Clip(b.Held), what), true
			}
		case !d.Ending.Releases():
		case bearing.Objects():
			note(&b.Waived, bearing.Step)
		case bearing.Task != "":
			// Scope is one question: a yes widens the task.
			b.Entries, b.Touched, changed = slices.DeleteFunc(slices.Clone(b.Entries), isTask), nil, true
		case slices.ContainsFunc(b.Entries, isTask):
			task, done := b.Entries[slices.IndexFunc(b.Entries, isTask)], deedOf(&a)
			for _, file := range done.paths {
				if inProject(file) && !done.onlyOutput() && !namesPath(namesOf(task), file) {
					note(&b.Touched, file)
				}
			}
		}
		if b.Failures > 0 && d.Ending.Releases() && !a.Effects.OnlyReads() && key.Seal(KeyOf(d.Request)) != b.Failing {
			b.Failing, b.Failures, changed = "", 0, true
		}
	}
	return b, changed
}

// Ran returns the brief after a command has failed or succeeded.
func Ran(b engine.Brief, key string, failed bool) engine.Brief {
	switch {
	case failed && key == b.Failing:
		b.Failures++
	case failed:
		b.Failing, b.Failures = key, 1
	case key == b.Failing:
		b.Failing, b.Failures = "", 0
	}
	return b
}
