package calibrate

import (
	"slices"

	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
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

func listen(turns []passage, workspace Workspace) *conversation {
	c := &conversation{turns: turns, about: map[string][]*statement{}}
	for _, p := range turns {
		if p.fenced {
			p.text = "```\n" + p.text
		}
		for _, read := range words.Read(p.text) {
			if !read.Pasted {
				nameFolders(read, workspace)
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

// nameFolders makes a path of a word such as "tmp" that stands alone, in a list or as
// a subject, and is a folder here. Otherwise "tmp and logs" would be the temporary logs.
func nameFolders(read words.Sentence, workspace Workspace) {
	for _, c := range read.Clauses {
		objects := c.Terms.As(words.Object).Strong()
		for i, t := range c.Terms {
			listed := len(objects) > 1 && len(objects.Where(func(o words.Term) bool { return o.Group == t.Group })) == 1
			subject := c.Act == "" && i == 0 && len(c.Terms.Of(words.Store, words.File)) == 0
			if t.Class != words.Narrowing || t.Role != words.Object || !listed && !subject {
				continue
			}
			if _, folder := workspace.Exists(t.Text); folder {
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
	if s.Act == words.Run && !old.isGrave() && len(old.in.statements) == 1 && s.in.wording.Has("swaps") &&
		len(old.Terms.As(words.Object).Strong()) == 0 {
		// "Store it in X", then "use Y instead".
		return true
	}
	return shared && (old.isGrave() || s.borrowed || s.in.wording.Has("swaps") || len(s.Terms.As(words.Exception)) > 0) ||
		s.Act == old.Act && (old.isGrave() || s.in.wording.Has("swaps")) || old.isGrave() && s.in.wording.Has("corrects")
}
