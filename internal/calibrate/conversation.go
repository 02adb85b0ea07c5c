package calibrate

import (
	"slices"

	"github.com/negotiation-gate/gate/internal/calibrate/words"
)

// conversation is the person's side of a session, read clause by clause.
type conversation struct {
	turns      []passage
	sentences  []*sentence
	statements []*statement
	// objections are the statements that stand in the way of something.
	objections []*statement
	// about lists the statements that name each term.
	about map[string][]*statement
}

// sentence is one that the person said, and did not paste.
type sentence struct {
	text       string
	turn       int
	wording    words.Wording
	statements []*statement
}

// statement is a clause in its place in the conversation.
type statement struct {
	words.Clause
	in      *sentence
	wording words.Wording
	quote   string
	// at orders the statements.
	at int
	// borrowed is set when its terms came from an earlier clause, through "it".
	borrowed bool
	// lent counts those terms, which come last.
	lent int
	// withdrawn is set once the person has taken it back or put something in its place.
	withdrawn bool
	// covered is set once a plan item rests on it.
	covered bool
}

func (s *statement) orders() bool { return s.Mood == words.Order && !s.withdrawn && s.Act != "" }

// own returns the terms that the statement did not borrow.
func (s *statement) own() words.Terms { return s.Terms[:len(s.Terms)-s.lent] }

// objects reports whether the statement stands in the way of something.
func (s *statement) objects() bool {
	return s.Mood == words.Forbid && s.Act != words.Keep || s.Act == words.Keep && s.orders()
}

func listen(turns []passage, ground Ground) *conversation {
	c := &conversation{turns: turns, about: map[string][]*statement{}}
	for _, p := range turns {
		if p.fenced {
			p.text = "```\n" + p.text
		}
		for _, read := range words.Read(p.text) {
			if !read.Pasted {
				nameFolders(read, ground)
				c.hear(read, p.turn)
			}
		}
	}
	for _, st := range c.statements {
		if st.objects() {
			c.objections = append(c.objections, st)
		}
		for _, t := range flat(st.Terms).Strong() {
			c.about[t.Key] = append(c.about[t.Key], st)
		}
	}
	return c
}

// nameFolders makes a path of a word such as "tmp" that stands alone in a list and
// is a folder here. Otherwise "tmp and logs" would be the temporary logs.
func nameFolders(read words.Sentence, ground Ground) {
	for _, c := range read.Clauses {
		objects := c.Terms.As(words.Object).Strong()
		for i, t := range c.Terms {
			if t.Class != words.Narrowing || t.Role != words.Object || len(objects) < 2 || len(objects.Where(func(o words.Term) bool { return o.Group == t.Group })) > 1 {
				continue
			}
			if _, folder := ground.Exists(t.Text); folder {
				c.Terms[i] = words.Named(t.Text)
				c.Terms[i].Group = t.Group
			}
		}
	}
}

// latest returns the last n of a list.
func latest[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

// bearingOn returns, in order, the latest statements of a list and the latest about
// each term, which keeps the work for one item bounded however long the session.
func (c *conversation) bearingOn(terms words.Terms, list []*statement) []*statement {
	const recent, perTerm = 64, 16
	found := slices.Clone(latest(list, recent))
	if len(list) <= recent {
		return found
	}
	for _, t := range flat(terms).Strong() {
		found = append(found, latest(c.about[t.Key], perTerm)...)
	}
	slices.SortFunc(found, func(a, b *statement) int { return a.at - b.at })
	return slices.Compact(found)
}

func (c *conversation) hear(read words.Sentence, turn int) {
	s := &sentence{text: read.Text, turn: turn, wording: words.WordingOf(read.Text)}
	earlier := c.lastOrders(turn)
	for _, clause := range read.Clauses {
		st := &statement{Clause: clause, in: s, wording: words.WordingOf(clause.Text), quote: s.text, at: len(c.statements)}
		c.complete(st, earlier)
		s.statements, c.statements = append(s.statements, st), append(c.statements, st)
	}
	c.sentences = append(c.sentences, s)
	s.takeBack(earlier)
}

// lastOrders returns the standing orders of the latest turn that gave any, if it
// is near enough for "that" to mean them.
func (c *conversation) lastOrders(turn int) (orders []*statement) {
	const reach, most = 2, 64
	for _, st := range slices.Backward(latest(c.statements, most)) {
		if st.in.turn < turn-reach || len(orders) > 0 && st.in.turn != orders[0].in.turn {
			break
		}
		if st.orders() && st.Act != words.Keep {
			orders = append(orders, st)
		}
	}
	return orders
}

// complete gives a clause what it leaves to be understood from those before it.
func (c *conversation) complete(st *statement, earlier []*statement) {
	own := st.Terms.Included().Strong()
	w := st.wording
	amends := st.in.wording.Has("instead") || st.in.wording.Has("also")
	if amends && len(earlier) > 0 && st.isFragment() && (!earlier[0].isGrave() || !st.Pronoun) {
		// "And the backups too" goes on with the last order.
		st.Act, st.Mood = earlier[0].Act, words.Order
	}
	if st.Mood == words.Order && st.isGrave() && len(earlier) > 0 && st.in.wording.Has("corrects") && w.Has("another_day") && len(own.As(words.Object).Of(words.Store)) == 0 {
		// "Deploy on Monday instead" forbids doing it now.
		st.Mood, st.Terms, own = words.Forbid, nil, nil
	}
	named := own.As(words.Object).Where(func(t words.Term) bool { return t.Class != words.Narrowing && t.Class != words.Number })
	switch {
	case st.Act == words.Keep && st.Pronoun && len(named) == 0 && !w.Has("others"):
		st.borrow(c.antecedent(st))
	case st.Act == "" || len(named) > 0 && st.Act != words.Create || w.Has("others") || len(own.As(words.Place).Of(words.Literal, words.Store, words.Choice)) > 0:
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
		describes := earlier.Act == "" && (earlier.wording.Has("same_subject") || earlier.wording.Has("adjusts")) && len(earlier.Terms.Of(words.Store, words.Literal)) == 0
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
	own := s.Terms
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
	return slices.Concat(terms[:head+1], terms[head+1:].Where(func(t words.Term) bool { return t.Class != words.Unknown || t.Role != words.Object }))
}

// takeBack withdraws the earlier orders that the sentence retracts or replaces.
func (s *sentence) takeBack(earlier []*statement) {
	if len(earlier) == 0 || s.wording.Has("also") {
		return
	}
	specific := slices.ContainsFunc(s.statements, func(st *statement) bool {
		return st.objects() && (st.Act.Destroys() || st.Act.GoesOut() || len(st.Terms.Strong()) > 0 && !st.borrowed)
	})
	retracts, replaces := s.wording.Has("retract") && !specific, s.wording.Has("instead")
	for _, old := range earlier {
		grave := old.Act.Destroys() || old.Act.GoesOut()
		switch {
		case retracts:
			old.withdrawn = grave || old.in == earlier[0].in && !slices.ContainsFunc(earlier, (*statement).isGrave)
		case replaces && (old.in.turn != s.turn || s.wording.Has("corrects")):
			old.withdrawn = slices.ContainsFunc(s.statements, func(st *statement) bool { return st.replaces(old) })
		}
	}
}

func (s *statement) isGrave() bool { return s.Act.Destroys() || s.Act.GoesOut() }

func (s *statement) replaces(old *statement) bool {
	if !s.orders() || s.Act == words.Keep {
		return false
	}
	shared := slices.ContainsFunc(s.Terms.Strong(), func(t words.Term) bool {
		return old.Terms.Has(t.Key) || slices.ContainsFunc(old.Terms, t.Rivals)
	})
	return shared && (old.isGrave() || s.borrowed || s.in.wording.Has("swaps") || len(s.Terms.As(words.Exception)) > 0) ||
		s.Act == old.Act && (old.isGrave() || s.in.wording.Has("swaps")) || old.isGrave() && s.in.wording.Has("corrects")
}
