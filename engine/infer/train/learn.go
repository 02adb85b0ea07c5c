package main

import (
	"cmp"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/negotiation-gate/gate/internal/lang/model"
)

// schedule is how one learner goes through the data.
type schedule struct {
	epochs  int
	rate    float32 // falls in a straight line to zero
	dropout float32 // the share of features hidden at each step
}

// steps yields the samples in random order, each with some features hidden, and
// the learning rate for that step.
func (s schedule) steps(d *dataset, random *rand.Rand) iter.Seq2[sample, float32] {
	return func(yield func(sample, float32) bool) {
		var kept []input
		left := s.epochs * len(d.samples)
		for range s.epochs {
			for _, i := range random.Perm(len(d.samples)) {
				next := d.samples[i]
				kept = kept[:0]
				for _, in := range next.inputs {
					if random.Float32() >= s.dropout {
						kept = append(kept, input{in.feature, in.value / (1 - s.dropout)})
					}
				}
				next.inputs, left = kept, left-1
				if !yield(next, s.rate*float32(left)/float32(s.epochs*len(d.samples))) {
					return
				}
			}
		}
	}
}

// Errors smaller than this are not worth a pass over the weights.
const negligible = 0.002

// blame turns scores into the gradient of the loss, in place, and lists the
// classes whose share of it matters.
func (s sample) blame(scores []float32, classes []int) []int {
	model.Softmax(scores)
	var right float32
	for _, c := range s.right {
		right += scores[c] + 1e-6
	}
	for _, c := range s.right {
		scores[c] -= (scores[c] + 1e-6) / right
	}
	classes = classes[:0]
	for c, g := range scores {
		if g > negligible || g < -negligible {
			classes = append(classes, c)
		}
	}
	return classes
}

// addScaled adds scale times from to to; the length is a multiple of four.
func addScaled(to, from []float32, scale float32) {
	for ; len(to) >= 4 && len(from) >= 4; to, from = to[4:], from[4:] {
		to[0] += scale * from[0]
		to[1] += scale * from[1]
		to[2] += scale * from[2]
		to[3] += scale * from[3]
	}
}

// matrix is rows of equal width in one slice.
type matrix struct {
	width int
	cells []float32
}

func newMatrix(rows, width int, spread float32, random *rand.Rand) matrix {
	m := matrix{width, make([]float32, rows*width)}
	if spread > 0 {
		for i := range m.cells {
			m.cells[i] = spread * (2*random.Float32() - 1)
		}
	}
	return m
}

func (m matrix) row(i int) []float32 { return m.cells[i*m.width:][:m.width] }

// learnLinear fits logistic regression: a weight for each feature and class.
func learnLinear(d *dataset, s schedule, random *rand.Rand) matrix {
	weights := newMatrix(len(d.keys), (len(d.classes)+3)&^3, 0, random)
	scores := make([]float32, weights.width)
	var blamed []int
	for next, rate := range s.steps(d, random) {
		clear(scores)
		for _, in := range next.inputs {
			addScaled(scores, weights.row(int(in.feature)), in.value)
		}
		blamed = next.blame(scores[:len(d.classes)], blamed)
		for _, in := range next.inputs {
			row := weights.row(int(in.feature))
			for _, c := range blamed {
				row[c] -= rate * in.value * scores[c]
			}
		}
	}
	return weights
}

// network is a sum of feature embeddings, one rectified layer, and a score for each class.
type network struct {
	rows                   []int // by feature: its embedding, or -1
	embeddings, output     matrix
	hiddenBias, outputBias []float32
}

// newNetwork gives embeddings to the commonest features.
func newNetwork(d *dataset, width, embeddings int, random *rand.Rand) *network {
	order := make([]int, len(d.keys))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(d.counts[b], d.counts[a]) })
	order = order[:min(len(order), embeddings)]
	n := &network{
		rows:       slices.Repeat([]int{-1}, len(d.keys)),
		embeddings: newMatrix(len(order), width, 0.02, random),
		output:     newMatrix(len(d.classes), width, float32(3/math.Sqrt(float64(width))), random),
		hiddenBias: slices.Repeat([]float32{0.1}, width),
		outputBias: make([]float32, len(d.classes)),
	}
	for row, feature := range order {
		n.rows[feature] = row
	}
	return n
}

func (n *network) learn(d *dataset, s schedule, random *rand.Rand) {
	const hiddenDropout = 0.35
	// Every step moves the dense layer, so it moves more slowly than the embeddings.
	const denseRate = 0.04
	hidden, back := make([]float32, len(n.hiddenBias)), make([]float32, len(n.hiddenBias))
	scores := make([]float32, len(d.classes))
	var blamed []int
	for next, rate := range s.steps(d, random) {
		next.inputs = slices.DeleteFunc(next.inputs, func(in input) bool { return n.rows[in.feature] < 0 })
		copy(hidden, n.hiddenBias)
		for _, in := range next.inputs {
			addScaled(hidden, n.embeddings.row(n.rows[in.feature]), in.value)
		}
		for i := range hidden {
			if hidden[i] = max(0, hidden[i]) / (1 - hiddenDropout); random.Float32() < hiddenDropout {
				hidden[i] = 0
			}
		}
		for c := range scores {
			scores[c] = n.outputBias[c] + model.Dot(n.output.row(c), hidden)
		}
		if blamed = next.blame(scores, blamed); len(blamed) == 0 {
			continue
		}
		clear(back)
		for _, c := range blamed {
			addScaled(back, n.output.row(c), scores[c])
			addScaled(n.output.row(c), hidden, -rate*denseRate*scores[c])
			n.outputBias[c] -= rate * denseRate * scores[c]
		}
		for i := range back {
			if hidden[i] == 0 {
				back[i] = 0
			}
		}
		addScaled(n.hiddenBias, back, -rate*denseRate/10)
		for _, in := range next.inputs {
			addScaled(n.embeddings.row(n.rows[in.feature]), back, -rate*in.value)
		}
	}
}
