package model

import (
	"math"
	"slices"
)

// word is a token as texts are compared by it.
type word struct {
	// key is its spelling, which carries the names that have no meaning here.
	key     uint32
	meaning []float32
	// weight is how much it counts in the meaning of the whole.
	weight float32
}

// Class is an intent that is known only by a few examples. It mirrors engine/infer/train/learn/match.py.
type Class struct {
	examples []Prediction
	// The examples' means.
	vector, state, intents, speeches []float32
}

// NewClass needs at least one example.
func NewClass(examples []Prediction) Class {
	mean := func(part func(Prediction) []float32) []float32 {
		sum := make([]float32, len(part(examples[0])))
		for _, e := range examples {
			addScaled(sum, part(e), 1/float32(len(examples)))
		}
		return sum
	}
	return Class{
		examples: examples,
		vector:   unit(mean(func(p Prediction) []float32 { return p.Vector })),
		state:    unit(mean(func(p Prediction) []float32 { return p.state })),
		intents:  mean(func(p Prediction) []float32 { return p.Intents }),
		speeches: mean(func(p Prediction) []float32 { return p.Speeches }),
	}
}

// Match gives the probability that a text is of each class, and last that it is of none.
func (m *Model) Match(p Prediction, classes []Class) []float32 {
	scores := make([]float32, 0, len(classes)+1)
	for _, c := range classes {
		scores = append(scores, m.match.apply(c.likenesses(p))...)
	}
	return softmax(append(scores, m.stray.apply([]float32{slices.Max(p.Intents)})...))
}

// likenesses are the ways in which a text is like the class, each from about 0 to 1.
func (c Class) likenesses(p Prediction) []float32 {
	var nearest, akin, shared, all float32
	for _, e := range c.examples {
		nearest = max(nearest, dot(p.Vector, e.Vector))
	}
	for _, w := range p.words {
		var closest, same float32
		for _, e := range c.examples {
			for _, other := range e.words {
				if closest = max(closest, dot(w.meaning, other.meaning)*wordScale); w.key == other.key {
					same = 1
				}
			}
		}
		closest = max(closest, same)
		akin, shared, all = akin+w.weight*closest*closest, shared+w.weight*same, all+w.weight
	}
	all += 1e-6
	return []float32{nearest, dot(p.Vector, c.vector), dot(p.state, c.state), overlap(p.Intents, c.intents), overlap(p.Speeches, c.speeches),
		akin / all, shared / all}
}

// wordScale makes the product of two words' meanings their cosine.
const wordScale = 1.0 / meaningGain / meaningGain

// overlap is the Bhattacharyya coefficient of two sets of probabilities.
func overlap(p, q []float32) (sum float32) {
	for i := range p {
		sum += float32(math.Sqrt(float64(p[i] * q[i])))
	}
	return sum
}
