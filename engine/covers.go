package engine

import (
	"cmp"
	"slices"
)

// Covers says in one sentence what a standing yes to q would cover.
func (q Question) Covers() Text {
	all := []Text{covered(q.Action)}
	for _, f := range q.Also {
		what := covered(f.Action)
		if !slices.ContainsFunc(all, func(t Text) bool { return t.canonical() == what.canonical() }) {
			all = append(all, what)
		}
	}
	return Say("covers.sentence").With("what", List(all...))
}

func covered(a Action) Text {
	what := Verbatim(cmp.Or(a.Step, a.Kind()))
	if a.Step == "" && a.Target != "" {
		what = Say("covers.target").With("what", what).With("name", Verbatim(a.Target))
	}
	if !a.Amount.IsZero() {
		what = Say("covers.amount").With("what", what).With("amount", Verbatim(a.Amount.String()))
	}
	return what
}
