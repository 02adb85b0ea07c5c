package infer

import (
	"math"
	"slices"

	"github.com/negotiation-gate/gate/engine/infer/internal/catalog"
	"github.com/negotiation-gate/gate/engine/infer/internal/grammar"
	"github.com/negotiation-gate/gate/internal/lang"
)

// example is a designer's phrase, ready to compare. No training is needed: a
// sentence takes the intent whose phrases it resembles.
type example struct {
	entry  *catalog.Entry
	vector lang.Vector
	// verbs and things are what the phrase itself names, so the designer has scored them.
	verbs  lang.Verb
	things lang.Thing
	asks   bool
}

// compare returns the cosine of two vectors, and marks in shared the parts of v that o has.
func compare(v, o lang.Vector, shared []bool) (cosine float64) {
	for i, j := 0, 0; i < len(v) && j < len(o); {
		switch {
		case v[i].Key < o[j].Key:
			i++
		case v[i].Key > o[j].Key:
			j++
		default:
			cosine, shared[i] = cosine+v[i].Weight*o[j].Weight, true
			i, j = i+1, j+1
		}
	}
	return cosine
}

func examplesOf(entries []*catalog.Entry, m lang.Classifier) []example {
	var examples []example
	for _, e := range entries {
		for _, phrase := range e.Examples {
			t := lang.Normalize(phrase)
			c := grammar.Parse(t, t.Trim(t.Whole()), lang.Scan(t, nil))
			vector := m.Vector(lang.Phrase{Text: t, Span: c.Span, Hits: c.Hits})
			examples = append(examples, example{e, vector, c.Asked(), c.Things, c.Mood == grammar.Question})
		}
	}
	return examples
}

// designed finds the designer's intent that a clause resembles, if it does so
// more than the model believes in an intent of its own.
func (s *sentence) designed(c grammar.Clause, o opinion) (finding, bool) {
	const (
		least   = 0.3 // resemblance that counts at all
		certain = 0.6 // resemblance that is sure, whatever the model thinks
	)
	if len(s.custom) == 0 {
		return finding{}, false
	}
	entry, score := s.closest(c)
	if score < least || score < certain && o.top().p > sure+score/3 && o.top().entry.Intent != entry.Intent &&
		!named(chat, unknown, vague)(o.top().entry) {
		return finding{}, false
	}
	confidence := sure + (score-certain)/2
	if score < certain {
		confidence = sure - (certain - score)
	}
	f := finding{entry: entry, confidence: confidence, clause: c}
	if c.Mood == grammar.Question && !entry.Effects.OnlyReads() && lang.Cue("how-to").In(s.Text, c.Span) &&
		!slices.ContainsFunc(s.custom, func(x example) bool { return x.entry == entry && x.asks }) {
		return s.explanation(c, entry, o.top()), true
	}
	if confidence < sure {
		f.others = alternatives(entry, o)
	}
	return f, true
}

// closest scores each intent by its nearest phrase and by how much of the clause
// its phrases cover between them.
func (s *sentence) closest(c grammar.Clause) (best *catalog.Entry, score float64) {
	v := s.model.Vector(s.phrase(c.Span))
	shared := make([]bool, len(v))
	var nearest float64
	for i, x := range s.custom {
		nearest = max(nearest, compare(v, x.vector, shared))
		if i+1 < len(s.custom) && s.custom[i+1].entry == x.entry {
			continue
		}
		var covered float64
		for j := range v {
			if shared[j] {
				covered += v[j].Weight * v[j].Weight
			}
		}
		if one := (nearest + math.Sqrt(covered)) / 2; one > score {
			best, score = x.entry, one
		}
		nearest = 0
		clear(shared)
	}
	return best, score
}

// unaccounted keeps the consequences that a designer's phrases do not have.
func (s *sentence) unaccounted(f finding, consequences []finding) []finding {
	return slices.DeleteFunc(consequences, func(c finding) bool {
		return c.entry.Intent == f.entry.Intent || slices.ContainsFunc(s.custom, func(x example) bool {
			return x.entry == f.entry && x.verbs&c.act.Verb != 0 && c.act.Things&weighty&^x.things == 0
		})
	})
}
