package infer

import (
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// emergency finds words that call for real help. A needless pointer costs little
// beside a missed one, so either the word lists or the model is enough.
func (s *sentence) emergency(c clause) (finding, bool) {
	f := finding{clause: c, confidence: grammatical}
	mass, top := c.mass(inPool(catalog.Emergency)), c.top()
	title := (top.entry.Pool == catalog.Media || top.entry.Pool == catalog.Organise && c.Things&lang.Crisis == 0) && top.p >= even &&
		slices.ContainsFunc(c.Hits, func(h lang.Hit) bool { return h.Verb&(lang.Play|lang.Note) != 0 })
	switch {
	case title || lang.Cue("topic").In(s.Text, c.Span) && mass < sure:
		return f, false
	case c.Things&lang.Crisis != 0:
		f.entry = catalog.Get("EMERGENCY_CRISIS")
	case c.Things&lang.Medical != 0:
		f.entry = catalog.Get("EMERGENCY_MEDICAL")
	case c.Things&lang.Danger != 0:
		f.entry = catalog.Get("EMERGENCY_DANGER")
	case mass >= even && !s.foreign(c):
		f.entry, f.confidence = c.best(inPool(catalog.Emergency)).entry, mass
	default:
		return f, false
	}
	return f, true
}

// Help points to real help if the words suggest an emergency, and is zero if not.
func Help(words string) engine.Text {
	if words == "" {
		return engine.Text{}
	}
	return New().Read(words).Help
}
