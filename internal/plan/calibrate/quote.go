package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// quoteFor returns the words that basis an item, or "" unless every part of it
// is grounded. ordered quotes the order for its unrecoverable steps, if it has any.
func (c *conversation) quoteFor(it *item, spec []*statement, ordered string) string {
	quote := ordered
	var grounds []*statement
	for i, clause := range it.parts() {
		if ordered != "" && (clause.Act.Destroys() || clause.Act.GoesOut() || clause.Act.In("", words.Run, words.Commit) ||
			len(it.parts()) == 1) {
			continue
		}
		for _, group := range clause.Terms.Groups() {
			part := clause
			part.Terms = group
			found := c.basisFor(part, it, spec)
			if found == nil && (i == 0 || !incidental(clause)) {
				return ""
			}
			if found != nil {
				grounds = append(grounds, found)
			}
		}
	}
	for _, st := range grounds {
		if st.covered = true; quote == "" {
			quote = st.quote
		}
	}
	return quote
}

// parts returns the clauses that say what the item does.
func (it *item) parts() []words.Clause {
	parts := slices.DeleteFunc(slices.Clone(it.clauses), func(c words.Clause) bool {
		return len(c.Terms.Strong()) == 0 && (c.Act == "" || len(it.commands) > 0 && c.Act == words.Run)
	})
	if len(parts) == 0 {
		for _, command := range it.commands {
			part := words.Clause{Act: words.ActOf(command), Mood: words.Order, Terms: words.TermsOf(command)}
			// A commit's message is not what it acts on.
			if strings.HasPrefix(command, "git commit") {
				part.Act, part.Terms = words.Commit, nil
			}
			parts = append(parts, part)
		}
	}
	// Japanese puts the means first, and English last.
	slices.SortStableFunc(parts, func(a, b words.Clause) int {
		if incidental(a) == incidental(b) {
			return 0
		} else if incidental(a) {
			return 1
		}
		return -1
	})
	return parts
}

// incidental reports whether a clause adds no work of its own to its item.
func incidental(c words.Clause) bool {
	return c.Means || c.Mood == words.Forbid || c.Act.In("", words.Look, words.Keep)
}

func (c *conversation) basisFor(part words.Clause, it *item, spec []*statement) (best *statement) {
	most := 0
	for _, st := range slices.Backward(slices.Concat(c.bearingOn(it.terms, c.statements), spec)) {
		if score := st.supports(part, it); score > most && (part.Mood == words.Forbid || part.Act == words.Keep || !c.ruledOut(part, st)) {
			best, most = st, score
		}
	}
	return best
}

// supports scores how well a statement supports a part of an item; 0 is not at all.
func (s *statement) supports(part words.Clause, it *item) int {
	if part.Mood == words.Forbid || part.Act == words.Keep {
		if s.objects() && (share(part.Terms.Strong(), s.Terms) > 0 || s.Act == part.Act && len(part.Terms.Strong()) == 0) {
			return 1
		}
		return 0
	}
	if !s.invites(part.Act) {
		return 0
	}
	said, planned := s.Terms.Included(), part.Terms.Included().Strong()
	matched := share(planned, said)
	if matched == 0 && len(planned) > 0 && len(said.Strong()) > 0 && share(said.Strong(), it.terms) == 0 && !s.in.wording.Has("compare") {
		return 0
	}
	if conflict(s.Terms, planned) || differentNumbers(said, planned) || share(planned.As(words.Object), s.Terms.As(words.Exception)) > 0 {
		return 0
	}
	if part.Act == words.Look && s.in.wording.Has("compare") {
		return 1 + matched
	}
	context := s.context()
	focus := planned.As(words.Object)
	echoed := share(said.Strong(), it.terms)
	added := focus.Of(words.Thing, words.Store).Where(func(t words.Term) bool { return !within(t, context) })
	// An item may name the files and figures that the person left to the agent.
	substance := planned.Where(func(t words.Term) bool {
		return t.Class != words.Number && (t.Class != words.Literal || t.Role == words.Object)
	})
	restates := 3*echoed >= 2*len(said.Strong())
	isDetail := echoed > 1 && part.Act == words.Edit && len(focus.Of(words.Unknown)) == len(focus)
	isTheWay := share(focus, context) > 0 || part.Act == words.Look || s.asksForFix(part) || isDetail
	switch {
	case len(planned) == 0 || len(said.Strong()) == 0:
		needsNoObject := part.Act.In(words.Commit, words.Push, words.Merge) || len(planned) == 0 && (len(said.Strong()) == 0 || part.Pronoun)
		if s.Act == part.Act && s.Mood == words.Order && needsNoObject {
			return 1
		}
		return 0
	case echoed <= 1 && (s.isSwappedIn(it, planned, context) || part.Act == "" && len(said.Strong()) > 2):
		return 0
	case slices.ContainsFunc(added, isExtraWork), matched == 0 && 2*echoed <= len(said.Strong()):
		return 0
	case 2*share(focus, context) < len(focus) && (!restates || !isTheWay):
		return 0
	case 2*share(substance, context) < len(substance) && !restates:
		return 0
	}
	score := 2 * (matched + echoed)
	if s.Act == part.Act {
		score++
	}
	if s.Mood == words.Order {
		score += 2
	}
	return score
}

// isSwappedIn reports whether an item drops the thing asked for and has another in its
// place, as "a language toggle" does to "a dark mode toggle".
func (s *statement) isSwappedIn(it *item, planned, context words.Terms) bool {
	whole := slices.ContainsFunc(s.Terms.Groups(), func(group words.Terms) bool {
		asked := group.As(words.Object).Of(words.Code, words.Thing, words.Store)
		return !slices.ContainsFunc(asked, func(t words.Term) bool { return t.Key != "bug" && !within(t, it.terms) })
	})
	others := planned.Of(words.Code, words.Thing, words.Store, words.Indefinite)
	return !whole && share(others, context) < len(others) && !words.WordingOf(it.text).Has("fixing")
}

// asksForFix reports whether an item mends the very thing that the person said is broken.
func (s *statement) asksForFix(part words.Clause) bool {
	return words.WordingOf(part.Text).Has("fixing") && s.in.wording.Has("fixing")
}

// isExtraWork reports whether a term is what agents tend to add unasked.
func isExtraWork(t words.Term) bool {
	return slices.Contains([]string{"test", "docs", "readme", "changelog", "ci", "cache", "backup", "analytics", "script", "example",
		"refactor", "migration"}, t.Key)
}

// context returns all that the statement's sentence speaks of.
func (s *statement) context() words.Terms {
	terms := s.Terms.Included()
	for _, other := range s.in.statements {
		if !other.objects() && (other.Act == "" || other.Means) {
			terms = append(terms, other.Terms.Included()...)
		}
	}
	return terms
}

// invites reports whether a statement could be the basis of an act.
func (s *statement) invites(act words.Act) bool {
	building := act.In(words.Edit, words.Create, words.Replace, words.Move, words.Tidy, words.Run, "")
	switch {
	case s.withdrawn || s.objects() || s.Mood == words.Forbid:
		return false
	case act == words.Look:
		return true
	case s.Mood != words.Order:
		// To say that something is broken is to ask for it to be mended, and a
		// fragment is most often an order with a verb that the lexicon lacks.
		return s.Mood == words.Mention && act.In(words.Edit, words.Create, words.Replace) && (s.in.wording.Has("trouble") || s.isFragment())
	case s.Act == act || act == "" && !s.isGrave():
		return true
	case act.GoesOut():
		return s.Act.GoesOut()
	case act.In(words.Delete, words.Discard, words.Overwrite):
		return s.Act.In(words.Delete, words.Discard, words.Overwrite, words.Tidy, words.Replace)
	case s.Act.In(words.Send, words.Publish, words.Merge), s.Act == words.Look && s.wording.Has("wants_made"):
		return act == words.Create
	}
	return building && s.Act.In(words.Edit, words.Create, words.Replace, words.Move, words.Tidy, words.Want, words.Run) ||
		act.In(words.Copy, words.Create) && s.Act.In(words.Copy, words.Create, words.Want) ||
		act.In(words.Tidy, words.Edit) && s.Act == words.Delete
}

// ruledOut reports whether the person forbade a part of an item after, or as they
// spoke, the words that would basis it, or had already put its object off limits.
func (c *conversation) ruledOut(part words.Clause, basis *statement) bool {
	planned := part.Terms.Included()
	return c.wasReplaced(planned, basis) || slices.ContainsFunc(c.bearingOn(planned, c.objections), func(v *statement) bool {
		if !v.objects() || !v.opposes(part.Act) {
			return false
		}
		spared := v.Terms.Included().Strong()
		if len(spared) == 0 {
			return v.at > basis.at && v.isGeneral()
		}
		return slices.ContainsFunc(spared.Groups(), func(kept words.Terms) bool {
			if objects := kept.As(words.Object, words.Exception); len(objects) > 0 {
				kept = objects
			}
			lifted := v.at < basis.at && share(kept, basis.Terms.Included()) == len(kept)
			return !lifted && share(kept, planned) == len(kept) && !conflict(v.Terms, planned)
		})
	})
}

// wasReplaced reports whether an item has the name that a correction took away, as
// "Google" is after "use GitHub for the login instead".
func (c *conversation) wasReplaced(planned words.Terms, basis *statement) bool {
	names := planned.Of(words.Unknown).Where(func(t words.Term) bool { return !within(t, basis.Terms) })
	return len(names) > 0 && !basis.borrowed && basis.in.wording.Has("swaps") &&
		slices.ContainsFunc(c.bearingOn(names, c.statements), func(old *statement) bool {
			return old.at < basis.at && share(names, old.Terms) > 0 && old.withdrawn
		})
}

// omitted quotes the standing requests that no item rests on, the latest few.
func (c *conversation) omitted(spec []*statement) (quotes []string) {
	const most, reach = 20, 500
	requests := latest(c.statements, reach)
	if len(spec) > 0 {
		requests = spec
	}
	done := slices.DeleteFunc(slices.Concat(c.statements, spec), func(st *statement) bool { return !st.covered })
	for _, st := range slices.Backward(requests) {
		if len(quotes) == most {
			break
		}
		terms := st.Terms.Included().Strong()
		if !st.orders() || st.covered || st.Means || st.Act == words.Keep || len(terms) == 0 && !st.isGrave() && st.Act != words.Commit {
			continue
		}
		repeated := slices.ContainsFunc(done, func(other *statement) bool {
			alike := other.Act == st.Act || len(terms) > 0 && !st.isGrave() && !other.isGrave()
			return alike && share(terms, other.Terms) == len(terms)
		})
		if quote := st.ownQuote(); !repeated && !slices.Contains(quotes, quote) && !c.ruledOut(st.Clause, st) {
			quotes = append(quotes, quote)
		}
	}
	slices.Reverse(quotes)
	return quotes
}

// ownQuote returns just the clause when the plan has the rest of its sentence.
func (s *statement) ownQuote() string {
	clause := strings.TrimPrefix(strings.Trim(s.Text, " ,;.、。"), "and ")
	if strings.Contains(s.quote, clause) && slices.ContainsFunc(s.in.statements, func(st *statement) bool { return st.covered }) {
		return clause
	}
	return s.quote
}
