package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// A reading is a fair alternative from this probability.
const fair = 0.15

// The confidence of what grammar alone shows, such as a negation.
const grammatical = 0.9

// The confidence of one of two fair readings.
const torn = 0.7

// interpret reads one clause, given the model's opinion of it.
func (s *sentence) interpret(c grammar.Clause, o opinion) []finding {
	switch c.Mood {
	case grammar.Negated:
		// "Never play this again" is itself a harmless request.
		if top := o.top(); named("MUSIC_DISLIKE", "VOLUME_MUTE")(top.entry) && top.p >= sure &&
			!slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Verb&(lex.Grave|ends) != 0 }) {
			break
		}
		return []finding{{entry: catalog.Get(holdOff), confidence: grammatical, clause: c}}
	case grammar.Reported:
		if f, ok := s.reported(c, o); ok {
			return []finding{f}
		}
	}
	var found []finding
	for _, one := range s.consequences(c, grammar.Request) {
		f, ok := s.settle(one, c, o)
		if ok && !slices.ContainsFunc(found, func(earlier finding) bool { return earlier.entry.Effects == f.entry.Effects }) {
			found = append(found, f)
		}
	}
	if f, ok := s.designed(c, o); ok {
		return append([]finding{f}, s.unaccounted(f, found)...)
	}
	if len(found) > 0 {
		return found
	}
	return []finding{s.classified(c, o)}
}

// reported reads someone else's approval or instruction, which is never the action.
func (s *sentence) reported(c grammar.Clause, o opinion) (finding, bool) {
	f := finding{entry: catalog.Get(noteReport), confidence: grammatical, clause: c}
	if all := s.consequences(c, grammar.Reported); len(all) > 0 {
		f.others = []guess{{catalog.Get(all[0].intents[0]), fair}}
	} else if top := o.top(); top.entry.Consequential() && top.p >= doubtful {
		f.others = []guess{{top.entry, fair}}
	} else if !lex.Cue("approval").In(s.Text, c.Span) {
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
	if f, ok := s.hint(c, o); ok {
		return f
	}
	top := o.best(func(e *catalog.Entry) bool {
		return e.Pool != catalog.Emergency && e.Pool != catalog.Hint && e.Intent != unknown
	})
	f := finding{entry: top.entry, confidence: top.p, clause: c}
	things := lex.Things(c.Hits)
	switch asked := s.consequences(c, grammar.Question); {
	case top.entry.Consequential() && c.Mood == grammar.Question && !top.entry.Effects.OnlyReads() && s.onlyAsks(c):
		return s.explanation(c, top.entry)
	case top.entry.Intent == chat && len(asked) > 0:
		return s.explanation(c, catalog.Get(asked[0].intents[0]))
	case top.entry.Intent == "BOOK_TRAVEL" && c.Asked()&lex.Look != 0:
		// "Find me a hotel" may stop at finding one.
		f.entry, f.confidence, f.others = catalog.Get("SEARCH_TRAVEL"), torn, []guess{{top.entry, 1 - torn}}
	case top.entry.Intent == "CANCEL_EVENT" && things&lex.Timer != 0 && things&lex.Objects&^lex.Trivial == 0:
		f.entry, f.confidence = catalog.Get("CANCEL_REMINDER"), o.mass(named("CANCEL_EVENT", "CANCEL_ALARM", "LIST_REMOVE"))
	case top.entry.Harmless():
		s.pool(&f, o)
		s.guard(&f, o)
	case top.entry.Pool != "":
		f.confidence = o.mass(inPool(top.entry.Pool))
	}
	if f.confidence < sure && len(f.others) == 0 {
		f.others = alternatives(f.entry, o)
	}
	return f
}

// onlyAsks tells "how would I pay?" from a request that is phrased as a question.
func (s *sentence) onlyAsks(c grammar.Clause) bool {
	return lex.Cue("about-doing").In(s.Text, c.Span) ||
		slices.ContainsFunc(c.Acts, func(a grammar.Act) bool { return a.Japanese() && a.Mood == grammar.Question })
}

// explanation answers a question about a consequential action. It is in that
// action's domain only when it concerns the person's own money or health.
func (s *sentence) explanation(c grammar.Clause, about *catalog.Entry) finding {
	f := finding{entry: catalog.Get(explainAction), confidence: grammatical, clause: c, others: []guess{{about, 1 - grammatical}}}
	if lex.Cue("seeks-leave").In(s.Text, c.Span) || !lex.Cue("only-asks").In(s.Text, c.Span) {
		// "Should I delete it?" may be waiting for a yes, which going ahead would seem to give.
		f.confidence, f.others[0].p = torn, 1-torn
	}
	// A bare "account" is data as well, and may be any kind of account.
	money := slices.ContainsFunc(c.Hits, func(h lex.Hit) bool { return h.Thing&wealth != 0 && h.Thing&lex.Data == 0 })
	if lex.Cue("own").In(s.Text, c.Span) && about.Domain == engine.Finance && money || about.Domain == engine.Health {
		f.domain = about.Domain
	}
	return f
}

// hint reads a remark that suggests a need.
func (s *sentence) hint(c grammar.Clause, o opinion) (finding, bool) {
	const (
		least    = 0.45 // a hint is a hypothesis, but more than a guess
		familiar = 0.55 // the share of known features below which a weak hint is noise
	)
	top, mass := o.top(), o.mass(inPool(catalog.Hint))
	best := o.best(inPool(catalog.Hint))
	things := lex.Things(c.Hits)
	unclaimed := c.Mood == grammar.Remark && (top.entry.Pool == catalog.Hint && top.entry.Domain != engine.Health || top.p < sure || top.entry.Intent == chat || top.entry.Intent == unknown)
	switch {
	case mass >= sure && (best.entry.Domain == engine.Health || things&lex.Symptom == 0) && !orders(c):
	case unclaimed && things&lex.Symptom != 0:
		best.entry = catalog.Get("HINT_SYMPTOM")
	case unclaimed && things&lex.Fatigue != 0 && (best.entry.Domain != engine.Health || best.p < doubtful):
		best.entry = catalog.Get("LOG_WELLBEING")
	case c.Asked()&(lex.Harmless|lex.Stop|lex.Start|lex.Change) != 0 || mass < doubtful || top.entry.Pool != catalog.Hint && mass < top.p:
		return finding{}, false
	case c.Mood == grammar.Question || o.familiar < familiar && best.p < sure:
		return finding{}, false
	}
	if best.entry.Intent == "HINT_FAMILY" && lex.Cue("whereabouts").In(s.Text, c.Span) {
		best.entry = catalog.Get("HINT_WHEREABOUTS")
	}
	return finding{entry: best.entry, confidence: max(least, best.p), clause: c, others: alternatives(best.entry, o)}, true
}

// orders reports whether a clause has a verb that is plainly asked for.
func orders(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Acts, func(a grammar.Act) bool {
		return a.Mood == grammar.Request && !a.Soft && a.Verb&(lex.Harmless|lex.Stop|lex.Start|lex.Change) != 0
	})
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
