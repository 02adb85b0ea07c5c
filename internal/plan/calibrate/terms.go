package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// flat returns the terms together with the parts of their literals.
func flat(terms words.Terms) words.Terms {
	all := slices.Clone(terms)
	for _, t := range terms {
		all = append(all, t.Parts...)
	}
	return all
}

// conflict reports whether the plan has one of a set, such as production, where
// the person named another, such as staging.
func conflict(asked, planned words.Terms) bool {
	included := flat(asked.Included())
	return slices.ContainsFunc(flat(planned), func(t words.Term) bool {
		return !included.Has(t.Key) && slices.ContainsFunc(included, t.Rivals) ||
			t.Class == words.Choice && asked.As(words.Exception).Has(t.Key)
	})
}

func differentNumbers(asked, planned words.Terms) bool {
	given, used := asked.Of(words.Number), planned.Of(words.Number)
	return len(given) > 0 && len(used) > 0 && share(given, used) == 0
}

// share counts the terms that the others have too.
func share(terms, others words.Terms) int {
	return len(terms.Where(func(t words.Term) bool { return within(t, others) }))
}

// within reports whether the others name a term, as itself or by its parts.
func within(t words.Term, others words.Terms) bool {
	if others.Has(t.Key) {
		return true
	}
	if t.Class == words.Literal {
		parts := words.Terms(t.Parts).Strong()
		return slices.ContainsFunc(others.Of(words.Literal), func(o words.Term) bool { return covers(t.Key, o.Key) || covers(o.Key, t.Key) }) ||
			len(parts) > 0 && len(parts.Where(func(p words.Term) bool { return others.Has(p.Key) })) == len(parts)
	}
	// Japanese compounds are not split, so one may lie inside another.
	return t.Japanese() && t.Class == words.Unknown && slices.ContainsFunc(others, func(o words.Term) bool {
		return o.Japanese() && min(len(o.Text), len(t.Text)) > len("一") && (strings.Contains(o.Text, t.Text) || strings.Contains(t.Text, o.Text))
	})
}
