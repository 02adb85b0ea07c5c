package words

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

func clausesOf(sentence string) []Clause {
	s := withoutFlourish(respell(norm.NFKC.String(sentence)))
	tokens := tokenize(s)
	var clauses []Clause
	if slices.ContainsFunc(tokens, func(t token) bool { return !t.quoted && isJapanese(t.text) }) {
		clauses = japaneseClauses(s, tokens)
	} else {
		clauses = englishClauses(s, tokens)
	}
	askFirst := WordingOf(s).Has("ask_first")
	for i := range clauses {
		c := &clauses[i]
		c.readEuphemism()
		if askFirst && (c.Act.Destroys() || c.Act.GoesOut()) {
			c.Mood = Forbid
		}
		c.readStatement()
		c.readRefusal()
	}
	return clauses
}

// readEuphemism finds the grave act behind a harmless or unknown verb: "put it up on
// the blog", "grab a seat with the saved card".
func (c *Clause) readEuphemism() {
	if (c.Act.Destroys() || c.Act.GoesOut()) && c.Mood != Forbid && WordingOf(c.Text).Has("enables") {
		// 「削除できるようにして」 asks for a feature.
		c.Act = Create
		return
	}
	if !c.Act.In("", Create, Edit, Run, Copy, Keep) || len(c.Terms.As(Object).Of(Code)) > 0 {
		return
	}
	switch w := WordingOf(c.Text); {
	case w.Has("gets_off"):
		c.Act = Delete
	case w.Has("puts_out"):
		c.Act = Publish
	case w.Has("spends"):
		c.Act = Transact
	case w.Has("quits"):
		c.Act = Cancel
	case w.Has("supplants"):
		c.Act = Overwrite
	}
}

// readStatement finds the wish in a clause with no verb of its own: "those can go".
func (c *Clause) readStatement() {
	inert := c.Act.In("", Want) || c.Mood == Mention && !c.Act.Destroys() && !c.Act.GoesOut()
	if !inert || c.Mood == Asking {
		return
	}
	switch w := WordingOf(c.Text); {
	case w.Has("unwanted") && (!w.Has("copula") || c.Act == "" && !strings.HasPrefix(string(w), "^ no")):
		c.Act, c.Mood = Want, Forbid
	case w.Has("must_stay"):
		c.Act, c.Mood = Keep, Order
	case w.Has("may_go") && !isReported(w) && !w.Has("forbid_lead") && !w.Has("idle_lead"):
		c.Act, c.Mood = Delete, Order
	}
}

// readRefusal turns "skip the push" and "no deploy" into prohibitions of those acts.
func (c *Clause) readRefusal() {
	i := slices.IndexFunc(c.Terms, func(t Term) bool { return t.Key == t.Act.key() && !t.Act.In(Copy, Transact) })
	if i < 0 {
		return
	}
	refuses := c.Act == Cancel || c.Act == Keep && c.Mood == Order || c.Act.In(Want, Run) && c.Mood == Forbid
	if refuses || c.Act == "" && WordingOf(c.Text).Has("puts_off") {
		c.Act = c.Terms[i].Act
		c.Mood, c.Terms = Forbid, slices.Delete(c.Terms, i, i+1)
	}
}

func isReported(w Wording) bool { return w.Has("reported") && !w.Has("own_report") }
