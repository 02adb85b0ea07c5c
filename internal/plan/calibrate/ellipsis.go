package calibrate

import (
	"slices"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

// complete gives a clause what it leaves to be understood from those before it.
func (c *conversation) complete(st *statement, earlier []*statement) {
	own := st.Terms.Included().Strong()
	w := st.wording
	amends := st.in.wording.Has("instead") || st.in.wording.Has("also")
	if amends && len(earlier) > 0 && st.isFragment() && (!earlier[0].isGrave() || !st.Pronoun) {
		// "And the backups too" goes on with the last order.
		st.Act, st.Mood = earlier[0].Act, words.Order
	}
	if st.Mood == words.Order && st.isGrave() && len(earlier) > 0 && st.in.wording.Has("corrects") && w.Has("another_day") &&
		len(own.As(words.Object).Of(words.Store)) == 0 {
		// "Deploy on Monday instead" forbids doing it now.
		st.Mood, st.Terms, own = words.Forbid, nil, nil
	}
	named := own.As(words.Object).Where(func(t words.Term) bool { return t.Class != words.Narrowing && t.Class != words.Number })
	switch {
	case st.Act == words.Keep && st.Pronoun && len(named) == 0 && !w.Has("others"):
		st.borrow(c.antecedent(st))
	case st.Act == "" || len(named) > 0 && st.Act != words.Create || w.Has("others") ||
		len(own.As(words.Place).Of(words.Literal, words.Store, words.Choice)) > 0:
	case st.Pronoun && (len(named) == 0 || amends):
		st.borrow(c.antecedent(st))
	case len(named) > 0 || st.Mood == words.Forbid && len(own.Of(words.Literal, words.Thing, words.Code)) > 0:
	case st.standsAlone():
	case st.Mood == words.Forbid && (len(st.Terms.Of(words.Whole)) > 0 || len(own) == 0 && st.Act != words.Run && st.Act != words.Want):
		// "Don't delete" forbids every deletion, and not only the last one spoken of.
	case st.Act.Destroys() || st.Act.In(words.Keep, words.Edit, words.Send, words.Copy, words.Run, words.Want, words.Cancel):
		st.borrow(c.antecedent(st))
	}
}

// isFragment reports whether a clause names things with no verb that the lexicon
// knows, and neither states a fact nor puts something off.
func (s *statement) isFragment() bool {
	return s.Act == "" && s.Mood == words.Mention && len(s.Terms.Included().Strong()) > 0 &&
		!s.wording.Has("copula") && !s.wording.Has("states") && !s.wording.Has("puts_off") && !s.wording.Has("as_it_is")
}

// standsAlone reports whether a loose object, such as "my changes" or "old", is all
// that is meant. After another clause, "the contents" are that clause's.
func (s *statement) standsAlone() bool {
	loose := s.Terms.As(words.Object).Of(words.Generic, words.File, words.Narrowing)
	return len(loose) > 0 && !s.wording.Has("points_back") && (len(s.in.statements) == 0 || len(loose.Strong()) > 0 || loose.Has("work"))
}

// antecedent returns the nearest earlier clause that names something.
func (c *conversation) antecedent(st *statement) *statement {
	const reach = 8
	for _, earlier := range slices.Backward(latest(c.statements, reach)) {
		if earlier.in.turn < st.in.turn-2 {
			break
		}
		// In "the folder is old and takes up space", "it" is still the folder.
		describes := earlier.Act == "" && (earlier.wording.Has("same_subject") || earlier.wording.Has("adjusts")) &&
			len(earlier.Terms.Of(words.Store, words.Literal)) == 0
		if len(earlier.Terms.Included().Strong()) > 0 && !describes {
			return earlier
		}
	}
	return nil
}

func (s *statement) borrow(from *statement) {
	if from == nil {
		return
	}
	own, addressed := s.Terms, from.in.terms().Of(words.Who).As(words.Goal)
	s.borrowed = true
	if paths := from.Terms.Included().Of(words.Literal); own.Has("folder") && len(paths) == 1 {
		// "That whole folder" is the one named, whatever was said to be in it.
		from = &statement{Clause: words.Clause{Terms: asObjects(paths)}}
	} else if from.Act == "" || from.Mood == words.Mention {
		// In "what is in tmp/?" the place is what "it" then means.
		from = &statement{Clause: words.Clause{Terms: asObjects(from.Terms.Included())}}
	}
	s.Terms = append(slices.Clip(own), from.Terms.Where(func(t words.Term) bool {
		replaced := slices.ContainsFunc(own, func(o words.Term) bool { return o.Rivals(t) || o.Class == words.Number && t.Class == words.Number })
		return !replaced && (t.Role != words.Goal || len(own.As(words.Goal)) == 0)
	})...)
	if s.Act == words.Send && len(s.Terms.Of(words.Who)) == 0 {
		// A bare "send it" is to whoever it was written for.
		s.Terms = append(s.Terms, addressed...)
	}
	s.lent = len(s.Terms) - len(own)
}

func asObjects(terms words.Terms) words.Terms {
	if paths := terms.Of(words.Literal); len(paths) > 0 && len(terms.As(words.Object).Of(words.Store, words.Narrowing)) == 0 {
		terms = paths
		for i := range terms {
			terms[i].Role = words.Object
		}
	}
	// In "the backups are ancient", the words after the thing only describe it.
	head := slices.IndexFunc(terms, func(t words.Term) bool { return t.Class == words.Store && t.Role == words.Object })
	if head < 0 {
		return terms
	}
	return slices.Concat(terms[:head+1], terms[head+1:].Where(func(t words.Term) bool {
		return t.Class != words.Unknown ||
			t.Role != words.Object
	}))
}
