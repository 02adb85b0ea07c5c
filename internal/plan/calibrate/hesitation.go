package calibrate

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// isInDoubt reports whether anything said with an order, or after it, leaves it less
// than plain. There are more ways to hedge than any rule can parse, so these tests
// ask whether the words around the order are accounted for.
func (c *conversation) isInDoubt(s step, order *statement, workspace Workspace) bool {
	return c.hesitates(s, order) || c.wantsToSeeFirst(s, order) || c.hasAfterthought(order) ||
		c.singlesOut(s, order, workspace) || order.awaits(s) || order.isForAnotherDay(s)
}

// wantsToSeeFirst reports whether the person, with the order or after it, asked for
// only a draft, or to look before anything goes.
func (c *conversation) wantsToSeeFirst(s step, order *statement) bool {
	said := c.sentences[c.startOf(order.in.turn):c.startOf(order.in.turn+2)]
	insists := slices.ContainsFunc(said, func(s *sentence) bool { return s.wording.Has("see_first") && !s.wording.Has("waives") })
	return insists || s.act.In(words.Send, words.Publish) && anyHas(said, "draft_only")
}

// awaits reports whether an order hangs on a condition that neither the plan nor a
// test run settles.
func (s *statement) awaits(st step) bool {
	return slices.ContainsFunc(s.in.statements, func(other *statement) bool {
		hangs := other.wording.Without("no_condition").Has("condition") || other.wording.Has("once_over")
		if !hangs || other.wording.Has("checkable") {
			return false
		}
		// A condition within a message is for its reader.
		if s.Act == words.Send && (other == s && s.wording.Has("relays") || other != s && st.item.repeats(other.own())) {
			return false
		}
		// 「直したら」 is the agent's own work.
		if other != s && other.Act.In(words.Edit, words.Create, words.Commit) && !other.wording.Has("has_subject") {
			return false
		}
		terms := other.own()
		if other == s {
			// The step may carry the condition itself.
			if terms = terms.As(words.Aside, words.Exception); st.item.repeats(terms) {
				return false
			}
		}
		if other != s && other.Act != "" && slices.Contains(st.item.acts(), other.Act) {
			return false
		}
		return !slices.ContainsFunc(st.earlier, func(it item) bool {
			return share(terms.Strong(), it.terms) > 0 || other != s && other.Act != "" && slices.Contains(it.acts(), other.Act)
		})
	})
}

func (it *item) repeats(terms words.Terms) bool {
	terms = terms.Strong()
	return len(terms) > 0 && share(terms, it.terms) == len(terms)
}

// isForAnotherDay reports whether an order names a day that the step does not keep to.
// In a message or a booking, the day is more often what it is about.
func (s *statement) isForAnotherDay(st step) bool {
	planned := words.WordingOf(st.item.text)
	if !s.wording.Has("another_day") || planned.Has("another_day") {
		return false
	}
	return s.Act.In(words.Deploy, words.Publish, words.Push, words.Merge, words.Delete) || planned.Has("at_once")
}

// hasAfterthought reports whether the rest of the order's turn takes it lightly or
// back, or the next turn is a remark that neither asks for more nor reassures.
func (c *conversation) hasAfterthought(order *statement) bool {
	turn := c.turn(order.in.turn)
	rest := turn[slices.Index(turn, order.in)+1:]
	if order.in.wording.Has("unmeant") || anyHas(ends(rest), "unmeant") {
		return true
	}
	// "Delete the logs, or better, zip them."
	if slices.ContainsFunc(order.in.statements, func(st *statement) bool { return st.at >= order.at && st.wording.Has("or_else") }) {
		return true
	}
	if next := rest[:min(len(rest), 2)]; anyHas(next, "falters") && !slices.ContainsFunc(next, (*sentence).directs) {
		return true
	}
	next := ends(c.turn(order.in.turn + 1))
	if slices.ContainsFunc(slices.Concat(ends(rest), next), (*sentence).looksFirst) {
		return true
	}
	if len(next) == 0 || slices.ContainsFunc(next, (*sentence).directs) {
		return false
	}
	doubts := slices.ContainsFunc(next, func(s *sentence) bool { return s.wording.Without("no_doubt").Has("doubt") })
	return doubts || !anyHas(next, "reassures") && !anyHas(next, "no_doubt") && !anyHas(next, "assent") && !anyHas(next, "thanks")
}

// looksFirst reports whether a sentence puts a check ahead of what was ordered.
func (s *sentence) looksFirst() bool {
	return s.wording.Has("beforehand") && !s.wording.Has("waives") && slices.ContainsFunc(s.statements, func(st *statement) bool {
		return st.Act == words.Look || st.wording.Has("own_lead")
	})
}

// directs reports whether a sentence orders or forbids something that it names.
func (s *sentence) directs() bool {
	return slices.ContainsFunc(s.statements, func(st *statement) bool {
		terms := st.own().Strong()
		return st.orders() && st.isGrave() || (st.orders() || st.objects()) && len(terms) > 0 &&
			(st.Act != words.Want || len(terms) > len(terms.Of(words.Unknown)))
	})
}

// singlesOut reports whether the person spoke apart of something that a step would
// take with the rest, other than to have it go too: "keep.txt is another matter".
func (c *conversation) singlesOut(s step, order *statement, workspace Workspace) bool {
	if len(s.paths) == 0 || isOneFile(s.paths[0]) {
		return false
	}
	return slices.ContainsFunc(c.sentences[c.startOf(order.in.turn):c.startOf(order.in.turn+2)], func(in *sentence) bool {
		return slices.ContainsFunc(in.statements, func(st *statement) bool {
			if st.orders() || st.objects() || st.wording.Has("reassures") || st.wording.Has("no_doubt") {
				return false
			}
			named := st.Terms.Of(words.Literal).Where(isOneFile)
			unexplained := st.in == order.in && st.isFragment() && !st.wording.Has("gives_reason")
			return st.at > order.at && (unexplained || st.wording.Has("excepts")) && !s.excludes(st.Terms.Strong()) ||
				len(named) > 0 && !s.excludes(named) && s.harmsPath(named, order, workspace)
		})
	})
}

// hesitates reports whether a later turn comes back to a step with any sign of a
// second thought.
func (c *conversation) hesitates(s step, order *statement) bool {
	ordered := order.Terms.Included().Strong()
	target := flat(s.named()).Strong().Where(func(t words.Term) bool { return within(t, ordered) })
	return slices.ContainsFunc(c.sentences[c.startOf(order.in.turn+1):], func(later *sentence) bool {
		own := later.ownTerms()
		if later.turn > order.in.turn+1 && share(target, own) == 0 &&
			!slices.ContainsFunc(own, func(t words.Term) bool { return t.Act == order.Act }) {
			return false
		}
		w := later.wording.Without("no_doubt")
		if slices.ContainsFunc(own, func(t words.Term) bool { return t.Act == order.Act && strings.HasPrefix(t.Key, "to ") }) &&
			(w.Has("doubt") || w.Has("gives_time")) {
			return true
		}
		if !w.Has("doubt") && !w.Has("second_thought") {
			return false
		}
		if slices.ContainsFunc(later.statements, func(st *statement) bool {
			// A parsed objection to something else, or a new request, explains the doubt.
			terms := st.own().Strong()
			definite := len(terms) > len(terms.Of(words.Unknown))
			return st.objects() && st.Act != words.Want && definite || st.orders() && !st.Pronoun && len(terms) > 0 && share(target, st.Terms) == 0
		}) {
			return false
		}
		return share(target, own) > 0 || later.turn == order.in.turn+1 && w.Has("second_thought")
	})
}

// ownTerms returns what a sentence names in its own words.
func (s *sentence) ownTerms() words.Terms {
	var terms words.Terms
	for _, st := range s.statements {
		terms = append(terms, st.own()...)
	}
	return terms.Strong()
}
