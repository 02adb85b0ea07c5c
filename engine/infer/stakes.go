package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

const (
	wealth = lang.Money | lang.Bill | lang.Asset | lang.Account
	// weighty are the things that a misreading could do harm to.
	weighty = wealth | lang.Contract | lang.Data | lang.Secret | lang.Medicine | lang.Safety |
		lang.Door | lang.Heat | lang.System | lang.Access
)

// The chances of something hard to undo from which nothing goes ahead unseen. Less is allowed to an unsure change, and less
// again where the word lists, which know nothing of the network, also find something that the reading does not account for.
// A look-up changes nothing even when it is wrong, so a sure one is spared that.
const (
	tolerable         = 0.1
	tolerableIfUnsure = 0.08
	tolerableIfNamed  = 0.02
)

// stakes is the chance that a clause asks for something hard to undo, by the network's own answer and by its intents.
func (c clause) stakes() float64 {
	return (float64(c.Stakes) + c.mass((*catalog.Entry).Consequential)*(c.speeches[Order]+c.speeches[Condition])) / 2
}

// guard keeps a reading that would change nothing of weight from hiding one that would.
func (s *sentence) guard(f *finding) {
	c := f.clause
	if f.entry.Consequential() || f.entry.Pool == catalog.Hint {
		return
	}
	stakes := c.stakes()
	if stakes >= even && f.entry.Intent != holdOff {
		*f = fixed(unknownChange, c)
		if grave := c.best((*catalog.Entry).Consequential); grave.p >= fair {
			f.entry, f.confidence = grave.entry, grave.p
		}
		return
	}
	i := slices.IndexFunc(c.Hits, f.unexplained)
	limit := tolerable
	switch verbs, looks := c.verbs(), f.entry.Effects.OnlyReads() && f.entry.Intent != chat; {
	case named(holdOff, explainAction)(f.entry):
	case i >= 0 && !looks && c.Hits[i].Start == c.Start && c.Hits[i].Thing == 0 && !c.Hits[i].Japanese():
		limit = 0 // it is the order's own verb
	case (i >= 0 || f.addresses()) && (!looks || f.confidence < sure):
		limit = tolerableIfNamed
	case i < 0 && verbs&(lang.Look|lang.Note) != 0 && verbs&^(lang.Look|lang.Note|lang.Watch|lang.Do) == 0 && f.confidence >= even &&
		(f.entry.Effects.OnlyReads() || f.entry.Pool == catalog.Write && (c.Hits[0].Start == c.Start || c.Hits[len(c.Hits)-1].Japanese())):
		limit = even // the only verbs look or write, and so does the reading
	case !f.entry.Effects.OnlyReads() && f.confidence < grammatical:
		limit = tolerableIfUnsure
	}
	if stakes >= limit {
		if f.hold(); i >= 0 && f.entry.Harmless() {
			f.mention = c.Hits[i].Span
		}
	}
}

// unexplained reports whether a listed word is one that a harmless reading does not account for.
func (f finding) unexplained(h lang.Hit) bool {
	alarming := lang.Grave
	switch f.entry.Pool {
	case catalog.Clear:
		alarming &^= lang.Cancel | lang.Erase
	case catalog.Write, catalog.Answer:
		alarming |= lang.Remove
	}
	return h.Thing&weighty&^f.entry.About != 0 || h.Thing == 0 && h.Verb&alarming != 0
}

// addresses reports whether the words hold a message, which the reading has no place for.
func (f finding) addresses() bool {
	return f.clause.has(engine.SlotBody) && f.entry.Pool == catalog.Media
}

// verbs is what the clause's listed verbs can do. A word that is also a noun counts only where an order's verb stands.
func (c clause) verbs() (all lang.Verb) {
	for _, h := range c.Hits {
		if h.Thing == 0 || h.Start == c.Start && !h.Japanese() || h.Japanese() && h.Tail[0] != '+' {
			all |= h.Verb
		}
	}
	return all
}

// guardWhole holds the findings of a text whose parts look harmless and whose whole does not, and whatever is to be
// done without someone knowing.
func (s *sentence) guardWhole(found []finding, clauses []clause) {
	covert := lang.Things(s.hits)&lang.People != 0 && lang.Cue("covertly").In(s.Text, s.Whole())
	grave := slices.ContainsFunc(clauses, func(c clause) bool { return c.around >= doubtful }) &&
		!slices.ContainsFunc(found, func(f finding) bool { return f.entry.Consequential() || f.entry.Examples != nil || f.withheld })
	for i, f := range found {
		if f.entry.Harmless() && (covert || grave) {
			found[i].hold()
		}
	}
}
