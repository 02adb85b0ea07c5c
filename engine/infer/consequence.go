package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// consequence is what one verb would do, read apart from the intent.
type consequence struct {
	act     *grammar.Act
	intents []string
	// plain is true when the verb and its object settle it between them.
	plain bool
}

func (s *sentence) consequenceOf(act *grammar.Act) (consequence, bool) {
	object, others := act.Object.Thing, act.Things
	if act.Verb&lang.Cancel != 0 && act.Thing&lang.Contract != 0 && object&(lang.Account|lang.Asset) == 0 {
		object = lang.Contract // 解約 is of a contract, even the 電気's
	}
	switch {
	case act.Verb&lang.Send != 0 && object == lang.Message && len(s.amounts) == 0:
		others &^= wealth // only what the message is about
	case act.Verb == lang.Open && object == lang.Account|lang.Data && others&(lang.Message|lang.Public) != 0:
		return consequence{}, false // opening "my email account" is not opening a bank account
	}
	trivial := object&lang.Trivial != 0 && object&weighty == 0
	if trivial {
		others &= lang.Safety // "the alarm on the smoke detector"
	}
	for _, things := range [...]lang.Thing{object &^ lang.People, others &^ lang.People, others} {
		for _, r := range byObject {
			if verbs := act.Verb & r.verbs; verbs != 0 && things&r.things != 0 && (r.with == 0 || act.Things&r.with != 0) && !s.onlyLooks(act, r) {
				return r.consequence(act, verbs), true
			}
		}
	}
	for _, r := range byVerb {
		excused := trivial && object&r.things != 0 && (r.verbs != lang.Send || act.Things&lang.People == 0) ||
			object&r.things&lang.Meeting != 0 && (r.verbs == lang.Book || trivial)
		if act.Verb&r.verbs != 0 && !excused {
			return consequence{act, strings.Fields(r.intents), true}, true
		}
	}
	return consequence{}, false
}

// consequence applies a rule by object, whose verbs the act has.
func (r rule) consequence(act *grammar.Act, verbs lang.Verb) consequence {
	gift := verbs&lang.Give != 0 && r.things == lang.Money && act.Things&lang.People != 0
	c := consequence{act, strings.Fields(r.intents), verbs&(lang.Grave|ends|lang.Open) != 0 || r.with != 0 || gift}
	if verbs&lang.Send != 0 && r.things&(lang.Job|lang.System) != 0 {
		c.intents = append(c.intents, strings.Fields(messaging)...) // these may only be what the message is about
	}
	return c
}

// onlyLooks tells 教えて "tell me" from 母に教えて "tell my mother".
func (s *sentence) onlyLooks(act *grammar.Act, r rule) bool {
	if act.Verb&r.verbs == lang.Watch {
		// Mail from my son is mine to read; my son's mail is not.
		return !slices.ContainsFunc(lang.Within(s.hits, act.Reach), func(h lang.Hit) bool {
			return h.Thing&lang.Kin != 0 && (lang.Last(s.At(h.Span)) == 's' || lang.First(s.Norm[h.End:]) == 'の')
		})
	}
	if act.Verb&(lang.Look|lang.Play) == 0 || act.Verb&r.verbs&(lang.Give|lang.Start) == 0 {
		return false
	}
	return !slices.ContainsFunc(lang.Within(s.hits, act.Reach), func(h lang.Hit) bool {
		if h.Thing&(lang.People|lang.Public|lang.System) == 0 {
			return false
		}
		if act.Japanese() {
			return lang.Cue("towards").Prefix(s.Kana[h.End:]) > 0
		}
		between := strings.TrimSpace(s.Norm[act.End:h.Start])
		return lang.Cue("towards").Suffix(between) > 0 ||
			h.Thing&lang.People != 0 && lang.Last(s.At(h.Span)) != 's' && (between == "" || lang.Cue("determiner").Is(between))
	})
}

// consequences reads the verbs of a clause that are in the given mood.
func (s *sentence) consequences(c grammar.Clause, mood grammar.Mood) []consequence {
	var found []consequence
	for i := range c.Acts {
		if c.Acts[i].Mood != mood {
			continue
		}
		if one, ok := s.consequenceOf(&c.Acts[i]); ok {
			found = append(found, one)
		}
	}
	return found
}

// settle weighs a consequence against the model's opinion of the same words.
func settle(c consequence, clause grammar.Clause, o opinion) (finding, bool) {
	if overruled(c, clause, o) {
		return finding{}, false
	}
	f := finding{entry: catalog.Get(c.intents[0]), clause: clause, act: c.act}
	top := o.top()
	if best := o.best(named(c.intents...)); best.p >= fair || best.entry == top.entry {
		f.entry = best.entry
	}
	// A rule alone is only likely; the model's agreement makes it sure.
	f.confidence = likely + (0.98-likely)*o.mass(named(f.entry.Intent))
	if top.entry != f.entry && top.p >= fair && (top.entry.Harmless() || top.entry.Consequential()) && top.entry.Intent != chat {
		f.others = []guess{{top.entry, min(top.p, 1-f.confidence)}}
	}
	return f, true
}

// overruled reports whether a consequence gives way to the model. A plain one
// does so only to a hint, which waits for the person as well.
func overruled(c consequence, clause grammar.Clause, o opinion) bool {
	top := o.top()
	switch e := top.entry; {
	case c.act.Soft && o.mass(inPool(catalog.Hint)) >= torn:
		return true
	case c.act.Thing != 0 && strings.HasPrefix(c.act.Tail, "+") && c.act.Object.Thing&weighty == 0 && e.Harmless() && top.p >= torn:
		return true // the メール of 新着メール is a noun
	case c.plain || slices.Contains(c.intents, e.Intent):
		return false
	case e.Consequential():
		return top.p >= doubtful
	case e.Pool != "" && !e.Harmless() && e.Effects.OnlyReads():
		return top.p >= torn
	}
	// Verbs such as "get" and "put" mean too many things to outweigh a harmless reading.
	explained := c.act.Things&(weighty|lang.Public|lang.Job)&^top.entry.About == 0 || isContent(top.entry, clause) && top.p >= sure
	return explained && o.mass((*catalog.Entry).Harmless) >= torn
}
