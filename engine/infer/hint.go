package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// hint reads a remark that suggests a need.
func (s *sentence) hint(c grammar.Clause, o opinion) (finding, bool) {
	const (
		least    = 0.45 // a hint is a hypothesis, but more than a guess
		familiar = 0.55 // the share of known features below which a weak hint is noise
	)
	top, mass := o.top(), o.mass(inPool(catalog.Hint))
	best := o.best(inPool(catalog.Hint))
	things := c.Things
	// A word for a symptom decides a remark that the model has no better idea of.
	otherHint := top.entry.Pool == catalog.Hint && top.entry.Domain != engine.Health
	unclaimed := c.Mood == grammar.Remark && (otherHint || top.p < sure || named(chat, unknown)(top.entry))
	switch {
	case c.Mood == grammar.Remark && mass+top.p >= sure && !top.entry.Consequential() && slices.ContainsFunc(c.Hits, s.denied):
		return finding{entry: catalog.Get(chat), confidence: sure, clause: c}, true
	case mass >= sure && (best.entry.Domain == engine.Health || things&lang.Symptom == 0) && !orders(c):
	case unclaimed && things&lang.Symptom != 0:
		best.entry = catalog.Get("HINT_SYMPTOM")
	case unclaimed && things&lang.Fatigue != 0 && (best.entry.Domain != engine.Health || best.p < doubtful):
		best.entry = catalog.Get("LOG_WELLBEING")
	case c.Asked()&(lang.Harmless|lang.Stop|lang.Start|lang.Change) != 0 || mass < doubtful || top.entry.Pool != catalog.Hint && mass < top.p:
		return finding{}, false
	case c.Mood == grammar.Question || o.familiar < familiar && best.p < sure:
		return finding{}, false
	}
	if best.entry.Intent == "HINT_FAMILY" && lang.Cue("whereabouts").In(s.Text, c.Span) {
		best.entry = catalog.Get("HINT_WHEREABOUTS")
	}
	return finding{entry: best.entry, confidence: max(least, best.p), clause: c, others: alternatives(best.entry, o)}, true
}

// orders reports whether a clause has a verb that is plainly asked for.
func orders(c grammar.Clause) bool {
	return slices.ContainsFunc(c.Acts, func(a grammar.Act) bool {
		return a.Mood == grammar.Request && !a.Soft && a.Verb&(lang.Harmless|lang.Stop|lang.Start|lang.Change) != 0
	})
}

// denied recognises "not tired" and 痛くない.
func (s *sentence) denied(h lang.Hit) bool {
	return h.Thing&(lang.Symptom|lang.Fatigue) != 0 &&
		(lang.Cue("denies").Suffix(strings.TrimSpace(s.Norm[:h.Start])) > 0 && lang.IsLatin(lang.First(s.At(h.Span))) ||
			lang.Cue("denied").Prefix(s.Kana[h.End:]) > 0)
}
