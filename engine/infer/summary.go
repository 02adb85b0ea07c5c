package infer

import (
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// frame is a summary taken apart: I will label: “words”.
type frame struct {
	label, words string
	// at is where words begin in the summary.
	at int
}

func frameOf(text string) (frame, bool) {
	for _, marks := range [...][2]string{{": “", "”"}, {"：「", "」"}, {`: "`, `"`}} {
		label, rest, opened := strings.Cut(text, marks[0])
		words, closed := strings.CutSuffix(strings.TrimRight(rest, " .。"), marks[1])
		if opened && closed && strings.TrimSpace(words) != "" {
			return frame{strings.TrimSpace(label), words, len(label) + len(marks[0])}, true
		}
	}
	return frame{}, false
}

// entry is the intent that a label names, if it is one of the catalog's.
func (f frame) entry() *catalog.Entry {
	return catalog.ByWording(lang.Cue("summary-frame").Strip(f.label))
}

// readSummary reads one of the reader's own summaries back to its intent.
func (r *Reader) readSummary(text string) (engine.Reading, bool) {
	if e := catalog.ByWording(strings.TrimSpace(text)); e != nil && !e.Summary.IsZero() {
		s := r.sentence(text)
		return s.reading([]finding{s.taken(e, grammatical)}), true
	}
	f, ok := frameOf(text)
	if !ok || f.entry() == nil {
		return engine.Reading{}, false
	}
	s := r.sentence(f.words)
	findings := s.findings()
	if e := f.entry(); len(findings) == 1 && findings[0].entry != e && findings[0].act == nil && findings[0].confidence < sure &&
		findings[0].entry.Pool != catalog.Emergency {
		findings[0] = s.taken(e, findings[0].confidence)
	}
	reading := s.reading(findings)
	for _, spans := range [][]engine.Span{reading.Evidence, reading.Clauses} {
		for i := range spans {
			spans[i].Start, spans[i].End = spans[i].Start+f.at, spans[i].End+f.at
		}
	}
	return reading, true
}

// taken is the finding that the whole text has a given intent.
func (s *sentence) taken(e *catalog.Entry, confidence float64) finding {
	return finding{entry: e, confidence: confidence, clause: grammar.Parse(s.Text, s.Trim(s.Whole()), s.hits)}
}
