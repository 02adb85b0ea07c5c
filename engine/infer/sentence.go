package infer

import (
	"cmp"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

// The intents that stand for a speech act or for doubt.
const (
	holdOff       = "HOLD_OFF"
	explainAction = "EXPLAIN_ACTION"
	noteReport    = "NOTE_REPORT"
	vague         = "VAGUE"
	unknown       = "UNKNOWN"
	unknownChange = "UNKNOWN_CHANGE"
	chat          = "CHAT"
)

// Levels of confidence. Doubtful and sure are the default policy's thresholds.
const (
	fair        = 0.15 // enough to offer as an alternative
	doubtful    = 0.4  // under this a reading is a guess
	even        = 0.5
	likely      = 0.6
	torn        = 0.7 // the better of two fair readings
	sure        = 0.8 // from this a harmless action goes ahead
	grammatical = 0.9 // what the words' form alone shows, such as one of the reader's own summaries
)

// sentence is one text while it is being read.
type sentence struct {
	*lang.Text
	model  *model.Model
	custom []design
	recent *recent
	// hits are the listed words and the sums.
	hits    []lang.Hit
	amounts []lang.Amount
}

func (r *Reader) sentence(text string) *sentence {
	s := &sentence{Text: lang.Normalize(text), model: r.model(), custom: r.custom(), recent: &r.recent}
	s.amounts = lang.Amounts(s.Text, s.Whole())
	s.hits = lang.AsHits(lang.Scan(s.Text, s.model.Words.Knows), s.amounts)
	return s
}

// finding is one intent found in one clause.
type finding struct {
	entry      *catalog.Entry
	confidence float64
	clause     clause
	// harmless is how likely the words ask for something harmless, whichever reading is right. It is zero for one that is held.
	harmless float64
	// withheld marks a message that the person said not to send.
	withheld bool
	// others are the other fair readings.
	others []guess
	// mention is a weighty thing that a harmless reading does not account for.
	mention lang.Span
	// domain, when set, replaces the entry's.
	domain engine.Domain
	claims []engine.Claim
}

// fixed is a finding whose confidence the catalog sets.
func fixed(intent string, c clause) finding {
	e := catalog.Get(intent)
	return finding{entry: e, confidence: e.Confidence.Float(), clause: c}
}

// hold keeps a finding from going ahead unseen.
func (f *finding) hold() { f.confidence, f.harmless = min(f.confidence, torn), 0 }

// guess is an intent with its probability.
type guess struct {
	entry *catalog.Entry
	p     float64
}

// opinion is the intents worth considering, likeliest first.
type opinion []guess

func opinionOf(intents []string, p []float32) (o opinion) {
	const negligible = 0.001 // each entry that is looked at has to be parsed
	for i, intent := range intents {
		if p[i] < negligible {
			continue
		}
		entry := catalog.For(intent)
		if at := slices.IndexFunc(o, func(g guess) bool { return g.entry == entry }); at >= 0 {
			o[at].p += float64(p[i])
		} else {
			o = append(o, guess{entry, float64(p[i])})
		}
	}
	slices.SortStableFunc(o, func(a, b guess) int { return cmp.Compare(b.p, a.p) })
	return o
}

// top is the likeliest guess.
func (o opinion) top() guess { return o.best(func(*catalog.Entry) bool { return true }) }

// best is the likeliest guess that fits; with none it is the unknown intent.
func (o opinion) best(fits func(*catalog.Entry) bool) guess {
	for _, g := range o {
		if fits(g.entry) {
			return g
		}
	}
	return guess{entry: catalog.Get(unknown)}
}

// mass is the probability of all the guesses that fit.
func (o opinion) mass(fits func(*catalog.Entry) bool) (p float64) {
	for _, g := range o {
		if fits(g.entry) {
			p += g.p
		}
	}
	return min(p, 1)
}

// besides lists the fair readings other than the chosen one.
func (o opinion) besides(chosen *catalog.Entry) (others []guess) {
	const most = 2
	for _, g := range o {
		if g.p >= fair && g.entry != chosen && len(others) < most && g.entry.Pool != catalog.Emergency && !named(vague, unknown, chat)(g.entry) {
			others = append(others, g)
		}
	}
	return others
}

func inPool(pool catalog.Pool) func(*catalog.Entry) bool {
	return func(e *catalog.Entry) bool { return e.Pool == pool }
}

func named(intents ...string) func(*catalog.Entry) bool {
	return func(e *catalog.Entry) bool { return slices.Contains(intents, e.Intent) }
}
