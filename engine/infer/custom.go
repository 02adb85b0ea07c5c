package infer

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

// design is a designer's intent, ready to compare. No training is needed: a clause takes the intent whose examples mean the same.
type design struct {
	entry         *catalog.Entry
	examples, not []sample
	// classes hold the examples by whether they are Japanese, since a mean over two languages is like neither.
	// A language with no examples borrows the other's.
	classes map[bool]model.Class
}

// sample is one of a designer's phrases.
type sample struct {
	clause
	denies, japanese bool
}

func designsOf(entries []*catalog.Entry) (designs []design) {
	samples := func(phrases []string) (all []sample) {
		for _, phrase := range phrases {
			s := New().sentence(phrase)
			if c := s.hear(s.Trim(s.Whole())); len(c.tokens) > 0 {
				all = append(all, sample{c, s.denies(c), s.japanese(c)})
			}
		}
		return all
	}
	for _, e := range entries {
		d := design{entry: e, examples: samples(e.Examples), not: samples(e.Not), classes: map[bool]model.Class{}}
		read := map[bool][]model.Prediction{}
		for _, example := range d.examples {
			read[example.japanese] = append(read[example.japanese], example.Prediction)
		}
		for japanese, examples := range read {
			if d.classes[japanese] = model.NewClass(examples); len(read) == 1 {
				d.classes[!japanese] = d.classes[japanese]
			}
		}
		designs = append(designs, d)
	}
	return designs
}

func (s *sentence) japanese(c clause) bool {
	return strings.ContainsFunc(s.At(c.Span), lang.IsJapanese)
}

// nearest is how like the nearest of some samples a clause is, in meaning and in manner.
func (c clause) nearest(samples []sample) (best float64) {
	const manner = 0.15
	for _, other := range samples {
		best = max(best, (1-manner)*Vector(c.Vector).Similarity(other.Vector)+manner*Vector(c.Speeches).Similarity(other.Speeches))
	}
	return best
}

// among reports whether a clause is itself one of some samples.
func (c clause) among(samples []sample) bool {
	return slices.ContainsFunc(samples, func(other sample) bool { return Vector(c.Vector).Similarity(other.Vector) > 0.9999 })
}

// designed finds the designer's intent that a clause means.
func (s *sentence) designed(c clause) (guess, bool) {
	const most = 0.97
	var open []design
	var classes []model.Class
	for _, d := range s.custom {
		// The designer has scored an example itself, whatever the network makes of it and however like another intent's it is.
		if c.among(d.examples) {
			return guess{d.entry, most}, true
		}
		if len(d.examples) > 0 && c.nearest(d.not) <= c.nearest(d.examples) {
			open, classes = append(open, d), append(classes, d.classes[s.japanese(c)])
		}
	}
	if len(open) == 0 {
		return guess{}, false
	}
	chances := s.model.Match(c.Prediction, classes)
	p, none := slices.Max(chances[:len(open)]), chances[len(open)]
	best := open[slices.Index(chances, p)]
	// The built-in reading is no surer than the network is of it.
	if float64(p) < max(float64(none)*c.top().p, fair) {
		return guess{}, false
	}
	g := guess{best.entry, min(most, float64(p))}
	// The network calls a look-up an order, so "how many points do I have?" must be told from spending them here.
	if c.speech != Question && s.isQuestion(c) && c.enquires()-best.mean(clause.enquires) >= doubtful {
		return guess{}, false
	}
	// Words that only resemble the designer's, with a consequence of their own, are not theirs.
	strange := c.verbs()&lang.Grave&^best.verbs() != 0
	switch graver := c.stakes() - best.mean(clause.stakes); {
	case best.entry.Consequential():
	case graver >= even && c.top().p >= even && g.p < grammatical,
		c.top().entry.Consequential() && c.top().p >= even && strange:
		return guess{}, false
	case graver >= even, strange && graver >= 0, c.stakes()-best.gravest() >= 2*tolerable:
		g.p = min(g.p, torn)
	}
	return g, true
}

// mean is the mean of a measure over the examples.
func (d design) mean(measure func(clause) float64) (mean float64) {
	for _, example := range d.examples {
		mean += measure(example.clause) / float64(len(d.examples))
	}
	return mean
}

// gravest is the highest stakes among the examples. They vary widely, since the network has never met the designer's product.
func (d design) gravest() (stakes float64) {
	for _, example := range d.examples {
		stakes = max(stakes, example.stakes())
	}
	return stakes
}

// verbs is what the examples' listed verbs can do.
func (d design) verbs() (all lang.Verb) {
	for _, example := range d.examples {
		all |= example.verbs()
	}
	return all
}

// enquires is the chance that a clause only wants to know something.
func (c clause) enquires() float64 {
	question := c.speeches[Question]
	return question + (1-question)*c.mass(func(e *catalog.Entry) bool { return e.Pool == catalog.Answer && e.Intent != chat })
}

// ruledOut reports whether the designer has said that a clause, or one all but the same, is not a built-in intent.
func (s *sentence) ruledOut(c clause, e *catalog.Entry) bool {
	const same = 0.9
	return slices.ContainsFunc(s.custom, func(d design) bool {
		return d.entry.Intent == e.Intent && (c.among(d.not) || c.nearest(d.not) >= same)
	})
}

// designerSays reports whether one of the designer's own examples is said as a clause is, as "I took my pills" is a report
// with no "not". Then such a clause asks for the intent.
func (s *sentence) designerSays(e *catalog.Entry, c clause) bool {
	return slices.ContainsFunc(s.examples(e), func(x sample) bool { return x.speeches[c.speech] >= doubtful && x.denies == s.denies(c) })
}

// designerDenies reports whether a "not" is a way to ask for the intent, as in "my bin wasn't emptied".
func (s *sentence) designerDenies(e *catalog.Entry) bool {
	return slices.ContainsFunc(s.examples(e), func(x sample) bool { return x.denies })
}

func (s *sentence) examples(e *catalog.Entry) []sample {
	return s.custom[slices.IndexFunc(s.custom, func(d design) bool { return d.entry == e })].examples
}

func (s *sentence) denies(c clause) bool {
	return lang.Cue("gainsays").In(s.Text, c.Span) || strings.Contains(s.At(c.Span), "n't")
}
