package infer

import (
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
)

// unquoted reads a clause that only translates, defines or notes its quotation.
// The quoted words would otherwise outvote the few around them.
func (s *sentence) unquoted(c grammar.Clause, o opinion) (finding, bool) {
	if len(c.Quoted) == 0 || o.top().entry.Harmless() && o.top().p >= sure {
		return finding{}, false
	}
	around := s.phrase(c.Span)
	around.Without = c.Quoted
	outside := s.weigh(around).top()
	if outside.p < sure || !named("TRANSLATE", "DEFINE_WORD", "TAKE_NOTE")(outside.entry) {
		return finding{}, false
	}
	return finding{entry: outside.entry, confidence: outside.p, clause: c}, true
}
