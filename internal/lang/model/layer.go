package model

import (
	"math"
	"slices"
)

// layer is a matrix, one row for each output, and a bias.
type layer struct{ weight, bias []float32 }

func (l layer) apply(x []float32) []float32 {
	y := slices.Clone(l.bias)
	n, i := len(x), 0
	for ; i+4 <= len(y); i += 4 { // four rows at once keep the multiplier busy
		a, b, c, d := l.weight[i*n:][:n], l.weight[(i+1)*n:][:n], l.weight[(i+2)*n:][:n], l.weight[(i+3)*n:][:n]
		var p, q, r, s float32
		for j, v := range x {
			p, q, r, s = p+a[j]*v, q+b[j]*v, r+c[j]*v, s+d[j]*v
		}
		y[i], y[i+1], y[i+2], y[i+3] = y[i]+p, y[i+1]+q, y[i+2]+r, y[i+3]+s
	}
	for ; i < len(y); i++ {
		y[i] += dot(l.weight[i*n:][:n], x)
	}
	return y
}

// recur runs the layer as an LSTM, whose gates are in PyTorch's order, and returns its state after each input.
func (l layer) recur(inputs [][]float32) [][]float32 {
	n := len(l.bias) / 4
	state, cell := make([]float32, n), make([]float32, n)
	states := make([][]float32, len(inputs))
	var joined []float32
	for t, x := range inputs {
		joined = append(append(joined[:0], x...), state...)
		gates := l.apply(joined)
		state = make([]float32, n)
		for i := range state {
			cell[i] = sigmoid(gates[n+i])*cell[i] + sigmoid(gates[i])*tanh(gates[2*n+i])
			state[i] = sigmoid(gates[3*n+i]) * tanh(cell[i])
		}
		states[t] = state
	}
	return states
}

func dot(a, b []float32) (sum float32) {
	for i, v := range b {
		sum += a[i] * v
	}
	return sum
}

func addScaled(sum, x []float32, scale float32) {
	for i, v := range x {
		sum[i] += scale * v
	}
}

func sigmoid(x float32) float32 { return float32(1 / (1 + math.Exp(float64(-x)))) }
func tanh(x float32) float32    { return 2*sigmoid(2*x) - 1 }

func softmax(scores []float32) []float32 {
	top, sum := slices.Max(scores), float32(0)
	p := make([]float32, len(scores))
	for i, score := range scores {
		p[i] = float32(math.Exp(float64(score - top)))
		sum += p[i]
	}
	for i := range p {
		p[i] /= sum
	}
	return p
}
