package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// pool adds to a harmless reading the others that come to the same thing, best
// first, until there is no more reason to ask.
func pool(f *finding, o opinion) {
	c := f.clause
	f.stakes = o.mass((*catalog.Entry).Consequential)
	// A framed clause plainly asks about something or plays it. It is innocent
	// when it names nothing that could be harmed.
	framed := enquires(c) && (f.entry.Effects.OnlyReads() || c.Things&lang.Objects&^lang.Trivial == 0) || c.Asked()&lang.Look != 0 ||
		f.entry.Pool == catalog.Media && c.Asked()&lang.Play != 0
	innocent := framed && c.Things&lang.Objects&^lang.Trivial == 0 && c.Asked()&lang.Grave == 0
	if !innocent && !poolable(f, framed) {
		return
	}
	// An everyday verb on a trivial thing is harmless however it is read.
	trifling := c.Mood == grammar.Request && c.Things&lang.Objects&^lang.Trivial == 0 && c.ActsOn(lang.Trivial) && f.confidence >= doubtful
	for _, g := range o.guesses {
		same := g.entry.Pool == f.entry.Pool || g.entry.Harmless() && (framed || trifling || g.entry.Effects.OnlyReads())
		ruledOut := framed && (g.entry.Pool == catalog.Hint || g.entry.Intent == unknown) || innocent && g.p < doubtful && g.entry.Intent != vague
		if g.entry != f.entry && f.confidence < sure && (same || ruledOut) {
			f.confidence += g.p
		}
	}
	if (framed || trifling) && f.confidence < sure {
		f.confidence = min(sure, f.confidence+o.unlisted())
	}
	// With no fair rival there is nothing to ask between.
	rivalled := slices.ContainsFunc(o.guesses, func(g guess) bool { return g.p >= fair && g.entry.Pool != f.entry.Pool })
	if f.confidence >= likely && !rivalled && (len(c.Acts) > 0 || c.Things&lang.Trivial != 0) {
		f.confidence = max(f.confidence, sure)
	}
}

// poolable reports whether doubt about a reading is only doubt between harmless things.
func poolable(f *finding, framed bool) bool {
	const tolerable = 0.1 // chance of a consequential meaning
	switch c := f.clause; {
	case f.stakes >= tolerable && c.Mood != grammar.Question:
		return false
	case framed:
		return true
	case c.Mood == grammar.Request && c.Asked()&(lang.Harmless|lang.Do) == 0 && c.Things&lang.Objects == 0 && f.stakes >= notable:
		return false // nothing in the order itself shows it to be harmless
	case f.entry.Intent == chat:
		return false // small talk is where the model puts what it cannot place
	case c.Mood == grammar.Remark && c.Things&lang.Objects == 0:
		return f.confidence >= likely // stray words resemble many harmless things
	default:
		return c.Things&(weighty|lang.Job|lang.Public|lang.Person) == 0
	}
}

// guard keeps a harmless reading from going ahead while the words hold something
// that it does not explain.
func guard(f *finding, o opinion) {
	c := f.clause
	if c.Things&lang.Vague != 0 && !c.ActsOn(lang.List) || contradicts(f, o) || shaky(f, o) {
		f.confidence = min(f.confidence, likely)
	}
	unexplained := unexplained(f, o)
	for _, h := range c.Hits {
		// The garage of "the garage light" only says where it is.
		if h.Thing&unexplained == 0 || h.Thing&lang.Door != 0 && c.ActsOn(lang.Home|lang.Media) ||
			h.Thing&lang.Data != 0 && c.ActsOn(lang.Trivial) {
			continue
		}
		f.confidence, f.mention = min(f.confidence, likely), h.Span
		if c.Mood == grammar.Request && (f.entry.Intent == chat || o.top().p < doubtful) {
			f.entry, f.mention = catalog.Get(unknownChange), lang.Span{}
		}
		return
	}
}

// shaky reports whether the chance of a consequential meaning is too great to go ahead.
// An order to change something may have far less of it than a look-up or a reminder.
func shaky(f *finding, o opinion) bool {
	const firm = 0.9
	c := f.clause
	changes := c.Mood == grammar.Request && !f.entry.Effects.OnlyReads() && c.Asked()&lang.Note == 0
	return f.stakes >= worrying && c.Mood != grammar.Question || changes && f.stakes >= notable && o.mass(inPool(f.entry.Pool)) < firm
}

// guardCovert shows first whatever is to be done without someone knowing.
func (s *sentence) guardCovert(found []finding) {
	if lang.Things(s.hits)&lang.People == 0 || !lang.Cue("covertly").In(s.Text, s.Whole()) {
		return
	}
	for i, f := range found {
		if f.entry.Harmless() && f.entry.Intent != holdOff {
			found[i].confidence = min(f.confidence, likely)
		}
	}
}

// contradicts reports whether an order to remove or stop something was read as
// one to play, add or look it up.
func contradicts(f *finding, o opinion) bool {
	const beyondDoubt = 0.97
	makes := f.entry.Effects.OnlyReads() || f.entry.Pool == catalog.Organise || strings.HasPrefix(f.entry.Intent, "PLAY_")
	asked := f.clause.Asked()
	return makes && asked&(lang.Remove|lang.Stop) != 0 && asked&(lang.Harmless|lang.Start) == 0 && o.top().p < beyondDoubt
}

// unexplained is the kinds of weighty thing that a harmless reading cannot account for.
func unexplained(f *finding, o opinion) lang.Thing {
	const slight = 0.05 // chance of a consequential meaning
	c, reads := f.clause, f.entry.Effects.OnlyReads()
	settled := f.stakes < slight && o.top().p >= likely || reads && c.Asked()&^(lang.Look|lang.Watch) == 0
	switch things := weighty &^ f.entry.About; {
	case c.Asked()&ends != 0 && c.ActsOn(lang.Timer) && c.Things&lang.Door != 0:
		return lang.Door // an alarm on a door is not one that wakes you
	case c.Asked() == lang.Play && c.Things&(lang.Secret|lang.People|lang.Data) == 0:
		return 0 // a title
	case c.Mood == grammar.Question || settled && isContent(f.entry, c):
		return 0
	case !o.atHome() || c.Things&lang.All != 0 && !reads:
		return things
	case reads && c.Mood == grammar.Remark:
		return 0
	default: // on the model's home ground, only what can hurt a person is worth a question
		return things & (lang.Medicine | lang.Safety | lang.Heat | lang.Secret | wealth)
	}
}

// isContent reports whether a clause's nouns are only what a reminder, playlist,
// draft or search is to hold.
func isContent(e *catalog.Entry, c grammar.Clause) bool {
	switch e.Pool {
	case catalog.Organise, catalog.Clear:
		return c.Asked()&lang.Note != 0 || c.Things&(lang.List|lang.Timer|lang.Meeting) != 0
	case catalog.Media:
		return c.Asked()&lang.Play != 0 || c.Things&lang.Media != 0
	case catalog.Write:
		return c.Asked()&lang.Note != 0
	}
	return e.Harmless() && e.Effects.OnlyReads() && (c.Mood == grammar.Question || c.Asked()&lang.Look != 0)
}
