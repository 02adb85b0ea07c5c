package infer

import (
	"cmp"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/engine/infer/internal/slot"
	"github.com/negotiation-gate/gate/internal/lang"
)

// The intents that the reader reaches by rule.
const (
	holdOff       = "HOLD_OFF"
	explainAction = "EXPLAIN_ACTION"
	noteReport    = "NOTE_REPORT"
	vague         = "VAGUE"
	unknown       = "UNKNOWN"
	unknownChange = "UNKNOWN_CHANGE"
	chat          = "CHAT"
	lookUp        = "LOOK_UP_FACT"
)

// Levels of confidence. Doubtful and sure are the default policy's thresholds.
const (
	notable     = 0.03 // a chance of a consequential meaning from which a harmless action says what it did
	fair        = 0.15 // enough to offer as an alternative
	worrying    = 0.33 // a chance of a consequential meaning that nothing may hide
	doubtful    = 0.4  // under this a reading is a guess
	likely      = 0.6
	torn        = 0.7 // the better of two fair readings
	sure        = 0.8 // from this a harmless action goes ahead
	grammatical = 0.9 // what grammar alone shows, such as a negation
)

// sentence is one text while it is being read.
type sentence struct {
	*lang.Text
	model  lang.Classifier
	custom []example
	// listed are the lexicon's words, as the model saw them in training; hits adds sums and names.
	listed, hits []lang.Hit
	amounts      []lang.Amount
}

func (r *Reader) sentence(text string) *sentence {
	s := &sentence{Text: lang.Normalize(text), model: r.model(), custom: r.custom()}
	s.listed = lang.Scan(s.Text, s.knows)
	s.amounts = lang.Amounts(s.Text, s.Whole())
	s.hits = slot.WithNames(s.Text, lang.AsHits(s.listed, s.amounts))
	return s
}

func (s *sentence) knows(word string) bool {
	return word[0] <= '9' || s.model.Knows(word) || lang.Cue("number").Is(word)
}

// finding is one intent found in one clause.
type finding struct {
	entry      *catalog.Entry
	confidence float64
	clause     grammar.Clause
	// act is the verb that has the consequence, if one has.
	act *grammar.Act
	// others are the other fair readings.
	others []guess
	// stakes is how likely the words ask for something consequential instead.
	stakes float64
	// mention is a weighty thing that a harmless reading does not account for.
	mention lang.Span
	// domain, when set, replaces the entry's.
	domain engine.Domain
	claims []engine.Claim
}

// fixed is a finding whose confidence the catalog sets.
func fixed(intent string, c grammar.Clause) finding {
	e := catalog.Get(intent)
	return finding{entry: e, confidence: e.Confidence.Float(), clause: c}
}

// guess is an intent with its probability.
type guess struct {
	entry *catalog.Entry
	p     float64
}

// opinion is what the model makes of a span.
type opinion struct {
	// guesses are the intents worth considering, likeliest first.
	guesses  []guess
	familiar float64
}

func (s *sentence) phrase(in lang.Span) lang.Phrase {
	return lang.Phrase{Text: s.Text, Span: in, Hits: lang.Within(s.listed, in)}
}

func (s *sentence) opinion(in lang.Span) opinion { return s.weigh(s.phrase(in)) }

func (s *sentence) weigh(p lang.Phrase) opinion {
	intents, familiar := s.model.Classify(p)
	o := opinion{familiar: familiar}
	for _, l := range intents {
		if entry := catalog.Get(l.Intent); entry != nil {
			o.guesses = append(o.guesses, guess{entry, l.P})
		}
	}
	o.sort()
	return o
}

func (o opinion) sort() {
	slices.SortStableFunc(o.guesses, func(a, b guess) int { return cmp.Compare(b.p, a.p) })
}

// top is the likeliest guess.
func (o opinion) top() guess { return o.best(func(*catalog.Entry) bool { return true }) }

// best is the likeliest guess that fits; with none it is the unknown intent.
func (o opinion) best(fits func(*catalog.Entry) bool) guess {
	for _, g := range o.guesses {
		if fits(g.entry) {
			return g
		}
	}
	return guess{entry: catalog.Get(unknown)}
}

// mass is the probability of all the guesses that fit.
func (o opinion) mass(fits func(*catalog.Entry) bool) (p float64) {
	for _, g := range o.guesses {
		if fits(g.entry) {
			p += g.p
		}
	}
	return min(p, 1)
}

// unlisted is the probability spread too thinly to be worth a guess.
func (o opinion) unlisted() float64 { return 1 - o.mass(func(*catalog.Entry) bool { return true }) }

// atHome reports whether the model is very sure, of words like those it was trained on.
func (o opinion) atHome() bool { return o.top().p >= 0.9 && o.familiar >= 0.7 }

func inPool(pool catalog.Pool) func(*catalog.Entry) bool {
	return func(e *catalog.Entry) bool { return e.Pool == pool }
}

func named(intents ...string) func(*catalog.Entry) bool {
	return func(e *catalog.Entry) bool { return slices.Contains(intents, e.Intent) }
}
