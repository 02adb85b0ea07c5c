// Package model runs the reader's network: each word's meaning, distilled from a pretrained multilingual encoder,
// and its spelling, under two layers of two-way LSTM. It mirrors engine/infer/train/learn/student.py.
package model

import (
	"math"
	"slices"
)

// Model is a trained network. It is safe for concurrent use.
type Model struct {
	// Intents, Speeches and Acts name the probabilities of a [Prediction].
	Intents, Speeches, Acts []string
	// Words is the vocabulary, for [Tokens].
	Words Vocabulary

	features            Keys
	meanings, spellings part

	input        layer
	lower, upper twoWay
	// A token's tags come from its own part in the text, and from the gist of the whole.
	gist, part, tags layer
	// follows scores each [Tag] after each other.
	follows []float32
	// deep answers from the LSTM, and wide from the bare words. Their sum is steadier than either.
	shift, deep, wide layer
	// match weighs the likenesses to a [Class], and stray the signs that a text is of none.
	match, stray layer
}

// Joint is how a token stands to the clauses of its sentence.
type Joint uint8

// The joints.
const (
	Inside  Joint = iota
	Opens         // the first token of a later clause
	Between       // "and then", それと
	joints
)

// Prediction is all that the network says of some tokens. Its probabilities are calibrated.
type Prediction struct {
	Intents, Speeches, Acts []float32
	// Stakes is the probability that the words, or any part of them, ask for something that is hard to undo.
	Stakes float32
	// Roles are in the order of the text.
	Roles []Role
	// Joints has for each token the probability of each [Joint].
	Joints [][]float32
	// Vector is the meaning, of length one.
	Vector []float32

	// For each token: its spelling, its score for each [Tag], and the word that it is.
	spelt, tags [][]float32
	words       []word
	// state is what the network has made of the whole, before it names an intent.
	state []float32
}

// The scales of the tables of bytes, and how many of a spelling's numbers go to the LSTM.
const (
	meaningScale  = 1.0 / 254
	spellingScale = 1.0 / 127
	meaningGain   = 8
	deepSpelling  = 64
)

// Predict reads at least one token.
func (m *Model) Predict(tokens []Token) Prediction {
	var p Prediction
	var meanings, inputs [][]float32
	bag := make([]float32, m.spellings.columns-deepSpelling)
	for _, token := range tokens {
		meaning, spelling := m.embed(token)
		x := tanhOf(m.input.apply(slices.Concat(meaning, spelling[:deepSpelling])))
		meanings, inputs, p.spelt = append(meanings, meaning), append(inputs, x), append(p.spelt, spelling[deepSpelling:])
		addScaled(bag, spelling[deepSpelling:], float32(1/math.Sqrt(float64(len(tokens)))))
	}
	lower := m.lower.read(inputs)
	states := m.upper.read(lower)
	peak, mean := slices.Repeat([]float32{-math.MaxFloat32}, len(states[0])), make([]float32, len(states[0]))
	for t, state := range states {
		addScaled(state, lower[t], 1)
		for i, v := range state {
			peak[i] = max(peak[i], v)
		}
		addScaled(mean, state, 1/float32(len(tokens)))
	}
	whole := slices.Concat(peak, mean)
	gist := m.gist.apply(whole)
	p.Vector = make([]float32, m.meanings.columns)
	for t, state := range states {
		part := m.part.apply(state)
		addScaled(part, gist, 1)
		tags := m.tags.apply(slices.Concat(state, tanhOf(part))) // the word's weight in the meaning, its joint, its role
		p.words = append(p.words, word{tokens[t].Features[0], meanings[t], sigmoid(tags[0])})
		addScaled(p.Vector, meanings[t], p.words[t].weight/float32(len(tokens)))
		p.Joints, p.tags = append(p.Joints, softmax(tags[1:1+joints])), append(p.tags, tags[1+joints:])
	}
	p.Roles, p.state = m.roles(tokens, p.tags, 0), unit(slices.Clone(whole))
	addScaled(p.Vector, m.shift.apply(mean), 1)
	unit(p.Vector)

	scores := m.deep.apply(whole)
	addScaled(scores, m.wide.apply(slices.Concat(bag, p.Vector)), 1)
	next := func(n int) []float32 {
		head := softmax(scores[:n])
		scores = scores[n:]
		return head
	}
	p.Intents, p.Speeches, p.Acts, p.Stakes = next(len(m.Intents)), next(len(m.Speeches)), next(len(m.Acts)), next(2)[1]
	return p
}

func (m *Model) embed(token Token) (meaning, spelling []float32) {
	meaning, spelling = make([]float32, m.meanings.columns), make([]float32, m.spellings.columns)
	if token.Word >= 0 {
		m.meanings.addRow(meaning, token.Word, meaningGain*meaningScale)
	}
	scale := float32(spellingScale / math.Sqrt(float64(len(token.Features))))
	for _, feature := range token.Features {
		if row := m.features.row(feature); row >= 0 {
			m.spellings.addRow(spelling, row, scale)
		}
	}
	return meaning, spelling
}

// Support says how much each token speaks for an intent or a speech act. It is nil for a label that the model lacks.
func (m *Model) Support(p Prediction, label string) []float32 {
	row := slices.Index(slices.Concat(m.Intents, m.Speeches), label)
	if row < 0 {
		return nil
	}
	weights := m.wide.weight[row*len(m.wide.weight)/len(m.wide.bias):]
	support := make([]float32, len(p.spelt))
	for t, spelling := range p.spelt {
		support[t] = dot(weights, spelling)
	}
	return support
}
