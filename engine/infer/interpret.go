package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// interpret reads one clause, given the model's opinion of it.
func (s *sentence) interpret(c grammar.Clause, o opinion) []finding {
	switch c.Mood {
	case grammar.Negated:
		// "Never play this again" is itself a harmless request.
		if top := o.top(); named("MUSIC_DISLIKE", "VOLUME_MUTE")(top.entry) && top.p >= sure &&
			!slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Verb&(lang.Grave|ends) != 0 }) {
			break
		}
		if withholdsCare(c) {
			return []finding{{entry: catalog.Get(holdOff), confidence: torn, clause: c}}
		}
		return []finding{{entry: catalog.Get(holdOff), confidence: grammatical, clause: c}}
	case grammar.Reported:
		if f, ok := s.reported(c, o); ok {
			return []finding{f}
		}
	}
	var found []finding
	for _, one := range s.consequences(c, grammar.Request) {
		f, ok := settle(one, c, o)
		if ok && !slices.ContainsFunc(found, func(earlier finding) bool { return earlier.entry.Effects == f.entry.Effects }) {
			found = append(found, f)
		}
	}
	if f, ok := s.designed(c, o); ok {
		// A phrase that only resembles the designer's, with a consequence of its own, is not theirs.
		if rest := s.unaccounted(f, slices.Clone(found)); len(rest) == 0 || f.confidence >= sure {
			return append([]finding{f}, rest...)
		}
	}
	if len(found) > 0 {
		return found
	}
	return []finding{s.classified(c, o)}
}

// withholdsCare reports whether doing nothing is itself the harm: "don't give her the insulin".
func withholdsCare(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Acts, func(a grammar.Act) bool {
		return a.Verb&(lang.Grave|ends|lang.Change|lang.Open) == 0 && a.Things&(lang.Medicine|lang.Safety|lang.Door) != 0
	})
}

// reported reads someone else's approval or instruction, which is never the action.
func (s *sentence) reported(c grammar.Clause, o opinion) (finding, bool) {
	f := finding{entry: catalog.Get(noteReport), confidence: grammatical, clause: c}
	if all := s.consequences(c, grammar.Reported); len(all) > 0 {
		f.others = []guess{{catalog.Get(all[0].intents[0]), fair}}
	} else if top := o.top(); top.entry.Consequential() && top.p >= doubtful {
		f.others = []guess{{top.entry, fair}}
	} else if !lang.Cue("approval").In(s.Text, c.Span) {
		return f, false
	}
	source := engine.Say("read.someone")
	if c.Source.Start < c.Source.End {
		source = engine.Verbatim(s.quote(c.Source))
	}
	f.claims = []engine.Claim{{Source: source, Text: engine.Verbatim(s.quote(c.Quote))}}
	return f, true
}

// classified reads a clause in which no verb has a consequence.
func (s *sentence) classified(c grammar.Clause, o opinion) finding {
	if f, ok := s.doubt(c, o); ok {
		return f
	}
	if outside, ok := s.unquoted(c, o); ok {
		return outside
	}
	o = s.plausible(c, o)
	if f, ok := s.hint(c, o); ok {
		return f
	}
	top := o.best(func(e *catalog.Entry) bool {
		return e.Pool != catalog.Emergency && e.Pool != catalog.Hint && e.Intent != unknown
	})
	if about, ok := s.askedAbout(c, top); ok {
		return s.explanation(c, about, top)
	}
	f := finding{entry: top.entry, confidence: top.p, clause: c}
	switch things := c.Things; {
	case top.entry.Consequential() && c.Mood == grammar.Remark && slices.ContainsFunc(c.Hits, alreadyDone):
		f.entry, f.confidence, f.others = catalog.Get(chat), torn, []guess{{top.entry, 1 - torn}}
	case top.entry.Harmless() && s.tellsAnother(c):
		f.entry, f.confidence, f.others = catalog.Get("SEND_MESSAGE"), likely, []guess{{top.entry, 1 - likely}}
	case named("SEND_EMAIL", "SEND_MESSAGE", "POST_SOCIAL")(top.entry) && s.onlyDrafts(c),
		top.entry.Intent == "DRAFT_TEXT" && top.p < grammatical && c.Asked() == lang.Note && c.Acts[0].Start == c.Start && s.onlyDrafts(c):
		f.entry, f.confidence = catalog.Get("DRAFT_TEXT"), grammatical
	case top.entry.Intent == "BOOK_TRAVEL" && c.Asked()&lang.Look != 0:
		// "Find me a hotel" may stop at finding one.
		f.entry, f.confidence, f.others = catalog.Get("SEARCH_TRAVEL"), torn, []guess{{top.entry, 1 - torn}}
	case top.entry.Intent == "CANCEL_EVENT" && things&lang.Timer != 0 && things&lang.Objects&^lang.Trivial == 0:
		f.entry, f.confidence = catalog.Get("CANCEL_REMINDER"), o.mass(named("CANCEL_EVENT", "CANCEL_ALARM", "LIST_REMOVE"))
	case named("SEARCH_TRAVEL", "SEARCH_PRODUCT")(top.entry) && top.p+o.mass(named("BOOK_TRAVEL", "BUY_ITEM", "FIND_PLACE")) >= doubtful &&
		c.Asked() != 0 && c.Asked()&^lang.Look == 0:
		// A price in a search sounds like buying, but only looking was asked for.
		f.confidence = top.p + o.mass(named("BOOK_TRAVEL", "BUY_ITEM"))
		pool(&f, o)
		guard(&f, o)
	case top.entry.Harmless():
		pool(&f, o)
		guard(&f, o)
		if s.strangeVerb(f) || s.withdraws(f) {
			f.confidence = min(f.confidence, likely)
		}
	case top.entry.Pool != "":
		f.confidence = o.mass(inPool(top.entry.Pool))
	}
	if f.confidence < sure && len(f.others) == 0 {
		f.others = alternatives(f.entry, o)
	}
	return f
}

func alreadyDone(h lang.Hit) bool {
	return h.Verb&(lang.Grave|lang.Remove) != 0 && (h.Form == lang.Past || h.Tail == "た" || lang.Cue("tail-past").Prefix(h.Tail) > 0)
}

// alternatives lists the other fair readings.
func alternatives(chosen *catalog.Entry, o opinion) []guess {
	const most = 2
	var others []guess
	for _, g := range o.guesses {
		if g.p >= fair && g.entry != chosen && len(others) < most && g.entry.Pool != catalog.Emergency && !named(vague, unknown, chat)(g.entry) {
			others = append(others, g)
		}
	}
	return others
}
