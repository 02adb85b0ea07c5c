package infer

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/internal/lang"
)

// design is a designer's intent, ready to compare. No training is needed: a clause takes the intent whose examples mean the same.
type design struct {
	entry         *catalog.Entry
	examples, not []sample
	centre        Vector
}

// sample is a phrase as it is compared.
type sample struct {
	clause
	// words are its content words. They carry the names that the network has no meaning for.
	words  []string
	denies bool
}

func (s *sentence) sample(c clause) sample {
	one := sample{clause: c, denies: s.denies(c)}
	for _, token := range c.tokens {
		word := s.Kana[token.Start:token.End]
		first := lang.First(s.At(token.Span))
		if lang.IsKanji(first) {
			word = string(first) // the same whatever its ending
		}
		if unicode.IsLetter(first) && (len(word) > len("の") || lang.IsKanji(first) || len(word) == 3 && lang.IsLatin(first)) &&
			!lang.Cue("determiner").Is(word) {
			one.words = append(one.words, word)
		}
	}
	return one
}

func designsOf(entries []*catalog.Entry) (designs []design) {
	samples := func(phrases []string) (all []sample) {
		for _, phrase := range phrases {
			s := New().sentence(phrase)
			if c := s.hear(s.Trim(s.Whole())); len(c.tokens) > 0 {
				all = append(all, s.sample(c))
			}
		}
		return all
	}
	for _, e := range entries {
		d := design{entry: e, examples: samples(e.Examples), not: samples(e.Not)}
		if len(d.examples) == 0 {
			designs = append(designs, d)
			continue
		}
		d.centre = make(Vector, len(d.examples[0].Vector))
		for _, x := range d.examples {
			for i, v := range x.Vector {
				d.centre[i] += v
			}
		}
		length := float32(math.Sqrt(d.centre.Similarity(d.centre)))
		for i := range d.centre {
			d.centre[i] /= length
		}
		designs = append(designs, d)
	}
	return designs
}

// nearest is how like the nearest of some samples x is, in meaning and in manner.
func (x sample) nearest(samples []sample) (best float64) {
	const manner = 0.15
	for _, other := range samples {
		best = max(best, (1-manner)*Vector(x.Vector).Similarity(other.Vector)+manner*Vector(x.Speeches).Similarity(other.Speeches))
	}
	return best
}

// among reports whether x is itself one of some samples.
func (x sample) among(samples []sample) bool {
	return slices.ContainsFunc(samples, func(other sample) bool { return Vector(x.Vector).Similarity(other.Vector) > 0.9999 })
}

// resemblance is about 1 for one of the examples themselves, and zero for what is nearer to a counter-example.
func (d design) resemblance(x sample) float64 {
	nearest := x.nearest(d.examples)
	if x.nearest(d.not) > nearest {
		return 0
	}
	var shared float64
	for _, word := range x.words {
		if slices.ContainsFunc(d.examples, func(e sample) bool { return slices.Contains(e.words, word) }) {
			shared += 1 / float64(len(x.words))
		}
	}
	return 0.35*nearest + 0.4*max(d.centre.Similarity(x.Vector), 2*nearest-1) + 0.25*shared
}

// designed finds the designer's intent that a clause means. The surer the network is of an intent that the designer's
// examples do not suggest to it, the closer the resemblance must be.
func (s *sentence) designed(c clause) (guess, bool) {
	const least, certain = 0.28, 0.7 // resemblances
	if len(s.custom) == 0 {
		return guess{}, false
	}
	x, top := s.sample(c), c.top()
	var best design
	var score, second float64
	for _, d := range s.custom {
		if one := d.resemblance(x); one > score {
			best, score, second = d, one, score
		} else {
			second = max(second, one)
		}
	}
	// The designer has scored an example itself, whatever the network makes of it and however like another intent's it is.
	if x.among(best.examples) {
		return guess{best.entry, min(0.97, sure+(score-certain)/2)}, true
	}
	var suggested, stakes, looksUp float64
	for _, example := range best.examples {
		share := 1 / float64(len(best.examples))
		suggested += share * example.mass(named(top.entry.Intent))
		stakes, looksUp = stakes+share*example.stakes(), looksUp+share*example.mass(inPool(catalog.Answer))
	}
	needed := least + 0.22*max(0, c.mass(inPool(catalog.Answer))-looksUp)*top.p
	if !named(chat, unknown, vague, unknownChange)(top.entry) {
		needed += 0.3 * top.p * (1 - suggested/2)
	}
	// Words that only resemble the designer's, with a consequence of their own, are not theirs.
	if score < needed || !best.entry.Consequential() && c.stakes() >= stakes+even && top.p >= even && score < sure {
		return guess{}, false
	}
	g := guess{best.entry, min(0.97, sure+(score-certain)/2, even+4*(score-second))}
	if !best.entry.Consequential() && c.stakes() >= stakes+2*tolerable {
		g.p = min(g.p, torn)
	}
	return g, true
}

// ruledOut reports whether the designer has said that a clause, or one all but the same, is not a built-in intent.
func (s *sentence) ruledOut(c clause, e *catalog.Entry) bool {
	const same = 0.9
	return slices.ContainsFunc(s.custom, func(d design) bool {
		return d.entry.Intent == e.Intent && (s.sample(c).among(d.not) || s.sample(c).nearest(d.not) >= same)
	})
}

// designerSays reports whether one of the designer's own examples is said as a clause is, as "I took my pills" is a report
// with no "not". Then such a clause asks for the intent.
func (s *sentence) designerSays(e *catalog.Entry, c clause) bool {
	d := s.custom[slices.IndexFunc(s.custom, func(d design) bool { return d.entry == e })]
	return slices.ContainsFunc(d.examples, func(x sample) bool { return x.speeches[c.speech] >= doubtful && x.denies == s.denies(c) })
}

func (s *sentence) denies(c clause) bool {
	return lang.Cue("gainsays").In(s.Text, c.Span) || strings.Contains(s.At(c.Span), "n't")
}
