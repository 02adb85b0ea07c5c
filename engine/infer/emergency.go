package infer

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// emergency finds words that call for real help. A needless pointer costs little
// beside a missed one, so either the word lists or the model is enough.
func (s *sentence) emergency(c grammar.Clause, o opinion) (finding, bool) {
	const even = 0.5
	f := finding{clause: c, confidence: grammatical}
	things := c.Things
	mass := o.mass(inPool(catalog.Emergency))
	title := (c.Asked()&lang.Play != 0 || c.Asked()&lang.Note != 0 && things&lang.Crisis == 0) &&
		c.Asked()&^lang.Harmless&^(lang.Give|lang.Start|lang.Watch) == 0 && mass < even
	topic := lang.Cue("topic").In(s.Text, c.Span) && mass < sure
	switch {
	case title || topic:
		return f, false
	case things&lang.Crisis != 0:
		f.entry = catalog.Get("EMERGENCY_CRISIS")
	case things&lang.Medical != 0:
		f.entry = catalog.Get("EMERGENCY_MEDICAL")
	case things&lang.Danger != 0:
		f.entry = catalog.Get("EMERGENCY_DANGER")
	case mass >= even && len(s.consequences(c, grammar.Request)) == 0 && !s.foreign(c.Span, o, false):
		f.entry, f.confidence = o.best(inPool(catalog.Emergency)).entry, mass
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
