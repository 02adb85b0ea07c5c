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
	shown := map[Facet]string{FacetTarget: a.Target}
	if a.Binding != nil {
		shown = a.Binding.Shown
	}
	what := Say("covers.command").With("name", Verbatim(cmp.Or(shown[FacetCommand], a.Step)))
	if a.Binding == nil && a.Step == "" {
		what = Say("covers.kind").With("name", a.Summary)
	}
	var terms []Text
	for _, facet := range Facets() {
		if value := shown[facet]; value != "" && facet != FacetCommand {
			terms = append(terms, Say("covers.facet_"+Key(facet)).With("name", Verbatim(value)))
		}
	}
	if !a.Amount.IsZero() {
		terms = append(terms, Say("covers.amount").With("amount", a.Amount.Text()))
	}
	if len(terms) == 0 {
		return what
	}
	return Say("covers.only").With("what", what).With("terms", List(terms...))
}
