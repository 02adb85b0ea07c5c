package calibrate

import (
	"slices"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// request is what one turn still asks for, pooled over its clauses and those of the
// turns beside it: people name the thing in one breath and the wish in another.
type request struct {
	own []*statement
	// terms are the turn's own, and context has its neighbours' too.
	terms, context words.Terms
}

// quoteReworded gives each recent request that no item rests on to the item most
// like it. A plan nearly always holds what was asked for, however it rewords that,
// so less likeness is enough here than for an item beside one that already fits.
func (c *conversation) quoteReworded(items []item, held []Item) {
	for _, r := range c.openRequests() {
		best, most := -1, 0
		var basis *statement
		for i := range items {
			if held[i].Quote != "" || len(items[i].steps) > 0 {
				continue
			}
			if st, score := c.likeness(r, &items[i]); score > most {
				best, most, basis = i, score, st
			}
		}
		if best < 0 {
			continue
		}
		held[best].Quote = basis.quote
		for _, st := range r.own {
			st.covered = st.covered || st == basis || !st.isGrave() && (share(st.Terms.Strong(), items[best].terms) > 0 || len(r.orders()) == 1)
		}
	}
}

func (r request) orders() []*statement {
	return slices.DeleteFunc(slices.Clone(r.own), func(st *statement) bool { return !st.orders() })
}

// openRequests returns the latest turns that ask for something no item rests on, newest first.
func (c *conversation) openRequests() (open []request) {
	const turns = 4
	if len(c.sentences) == 0 {
		return nil
	}
	last := c.sentences[len(c.sentences)-1].turn
	var context words.Terms
	for turn := last; turn > last-turns; turn-- {
		var r request
		for _, s := range ends(c.turn(turn)) {
			for _, st := range s.statements {
				// What was taken back still says what the talk is about.
				if st.objects() || st.Mood == words.Forbid {
					continue
				}
				if context = append(context, st.Terms.Included()...); !st.withdrawn {
					r.own, r.terms = append(r.own, st), append(r.terms, st.Terms.Included()...)
				}
			}
		}
		covered := slices.ContainsFunc(r.own, func(st *statement) bool { return st.covered })
		if covered {
			r.own = slices.DeleteFunc(r.own, func(st *statement) bool { return st.covered || !st.orders() || st.Means })
			r.terms = nil
			for _, st := range r.own {
				r.terms = append(r.terms, st.Terms.Included()...)
			}
		}
		// What "yes, do it" answers is never read.
		assents := anyHas(ends(c.turn(turn)), "assent") &&
			!slices.ContainsFunc(r.own, func(st *statement) bool { return len(st.own().Strong()) > 0 })
		if len(r.own) > 0 && !assents {
			open = append(open, r)
		}
	}
	for i := range open {
		open[i].context = context
	}
	return open
}

// likeness scores an item as the rewording of a request, and returns the clause to
// quote for it. It is 0 for an item that adds work of a kind never spoken of.
func (c *conversation) likeness(r request, it *item) (basis *statement, score int) {
	parts := it.parts()
	planned := distinct(it.terms.Strong())
	if len(parts) == 0 || conflict(r.terms, planned) {
		return nil, 0
	}
	most := -1
	for _, st := range r.own {
		n := 2 * share(distinct(st.Terms.Strong()), it.terms)
		if st.orders() {
			n++
		}
		if n > most {
			basis, most = st, n
		}
	}
	for i, part := range parts {
		focus := part.Terms.As(words.Object).Strong()
		adds := slices.ContainsFunc(slices.Concat(focus, part.Terms.Where(func(t words.Term) bool { return t.Act == part.Act })),
			func(t words.Term) bool { return isExtraWork(t) && !within(t, r.context) })
		strays := i > 0 && !incidental(part) && share(part.Terms.Strong(), r.context) == 0 || len(part.Terms.Groups()) > 1 &&
			slices.ContainsFunc(part.Terms.Groups(), func(g words.Terms) bool { return share(g.As(words.Object).Strong(), r.context) == 0 })
		// A command with nothing at stake may be how a question is answered.
		looks := len(it.commands) > 0 && part.Act.In("", words.Run) && basis.Mood == words.Asking
		if part.Mood != words.Forbid && (adds || strays || !r.invites(part.Act) && !looks || c.ruledOut(part, basis) || c.wasWithdrawn(part, r)) {
			return nil, 0
		}
	}
	said := distinct(r.terms.Strong())
	echoed, matched := share(said, it.terms), share(planned, r.context)
	switch {
	case differentNumbers(basis.Terms, parts[0].Terms.As(words.Goal)) && differentNumbers(r.terms, planned):
	case parts[0].Act == words.Look && (basis.Mood == words.Asking && len(r.orders()) == 0 ||
		slices.ContainsFunc(r.orders(), func(st *statement) bool { return st.Act == words.Look })):
		// To look is how a question is answered.
		return basis, 1 + echoed
	case len(it.commands) > 0 && parts[0].Act.In("", words.Run) && basis.Mood == words.Asking && echoed > 0:
		return basis, 1 + echoed
	case echoed == 1 && basis.in.wording.Has("trouble") && (words.WordingOf(it.text).Has("fixing") || len(said) <= 4):
		return basis, 1 + matched
	case echoed > 1, echoed == 1 && (matched > 1 || len(said) <= 5 && len(r.orders()) == 0 &&
		!parts[0].Act.In(words.Create, words.Replace) || len(said) <= 3 && !basis.orders() || isEchoed(basis, it)):
		return basis, echoed + matched
	}
	return nil, 0
}

// isEchoed reports whether an item has what a short clause comes down to.
func isEchoed(st *statement, it *item) bool {
	terms := distinct(st.Terms.Strong())
	if objects := terms.As(words.Object); len(objects) > 0 {
		terms = objects
	}
	return len(terms) > 0 && len(terms) <= 2 && within(terms[len(terms)-1], it.terms)
}

// invites reports whether anything in the request could be the basis of an act.
func (r request) invites(act words.Act) bool {
	onlyLooks := !slices.ContainsFunc(r.own, func(st *statement) bool {
		return st.orders() && st.Act != words.Look || st.Mood == words.Mention && !st.isGrave() && len(st.Terms.Strong()) > 0 &&
			(len(r.orders()) == 0 || st.in.wording.Has("trouble")) && !st.in.wording.Has("idle_lead") && !st.in.wording.Has("reported")
	})
	building := act.In("", words.Edit, words.Create, words.Replace, words.Merge, words.Run, words.Tidy, words.Copy, words.Want)
	return building && !onlyLooks && !r.isAllGrave() || slices.ContainsFunc(r.own, func(st *statement) bool { return st.invites(act) })
}

func (r request) isAllGrave() bool {
	orders := r.orders()
	return len(orders) > 0 && !slices.ContainsFunc(orders,
		func(st *statement) bool { return !st.isGrave() || st.Act.In(words.Tidy, words.Replace, words.Move) })
}

// wasWithdrawn reports whether a part of an item acts on something that only a
// withdrawn order names, and so is that order and not the request.
func (c *conversation) wasWithdrawn(part words.Clause, r request) bool {
	focus := part.Terms.As(words.Object).Strong()
	return len(values(r.terms)) == 0 && share(focus, r.terms) == 0 &&
		slices.ContainsFunc(c.bearingOn(focus, c.statements), func(st *statement) bool {
			return st.withdrawn && share(focus, st.Terms) > 0
		})
}

func distinct(terms words.Terms) (once words.Terms) {
	for _, t := range terms {
		if !slices.ContainsFunc(once, func(o words.Term) bool { return o.Key == t.Key }) {
			once = append(once, t)
		}
	}
	return once
}
