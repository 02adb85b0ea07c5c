// Package model is the statistical intent classifier: a sparse linear model and
// a one-layer network over the same hashed features, with their scores added.
package model

import (
	"math"
	"slices"
)

// Prediction is the model's opinion of one text.
type Prediction struct {
	// P is the calibrated probability of each class.
	P []float32
	// Familiar is the share of the text's features that training had seen.
	Familiar float32
}

// Predict classifies the features of a text.
func (m *Model) Predict(features []Feature) Prediction {
	width := int(m.Width)
	scores, hidden := make([]float32, len(m.Classes)), make([]float32, width)
	var squares, seen float32
	for _, f := range features {
		r, ok := m.row(f.Key)
		// Unseen features count towards the length, so strange text scores low.
		x := float32(r.rarity) * m.RarityScale
		squares += x * x
		if !ok {
			continue
		}
		seen++
		for i := 0; i < len(r.links); i += 2 {
			scores[r.links[i]] += x * float32(int8(r.links[i+1]))
		}
		if r.embedding != "" {
			x *= float32(r.embedding[0])
			for i, pair := range []byte(r.embedding[1:]) {
				hidden[2*i] += x * float32(int8(pair<<4)>>4)
				hidden[2*i+1] += x * float32(int8(pair)>>4)
			}
		}
	}
	unit := 1 / float32(math.Sqrt(float64(squares)+1e-9))
	for i := range hidden {
		hidden[i] = max(0, hidden[i]*unit*m.EmbeddingScale+m.output[i])
	}
	for c := range scores {
		weights := m.output[width+c*(1+width):][:1+width]
		scores[c] = m.Sharpness * (scores[c]*unit*m.LinkScale + weights[0] + Dot(weights[1:], hidden))
	}
	Softmax(scores)
	return Prediction{P: scores, Familiar: seen / float32(max(1, len(features)))}
}

// Knows reports whether training saw a word.
func (m *Model) Knows(word string) bool {
	_, ok := m.row(seedWord.addString(word).key())
	return ok
}

// Softmax turns scores into probabilities, in place.
func Softmax(scores []float32) {
	top := slices.Max(scores)
	var sum float32
	for i, s := range scores {
		scores[i] = 0
		if s > top-16 {
			scores[i] = float32(math.Exp(float64(s - top)))
		}
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}

// Dot is the inner product of two vectors whose length is a multiple of four.
func Dot(a, b []float32) float32 {
	var s0, s1, s2, s3 float32
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0 += a[0] * b[0]
		s1 += a[1] * b[1]
		s2 += a[2] * b[2]
		s3 += a[3] * b[3]
	}
	return s0 + s1 + s2 + s3
}
