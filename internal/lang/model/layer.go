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
		addProducts((*[4]float32)(y[i:]), l.weight[i*n:][:4*n], x)
	}
	for ; i < len(y); i++ {
		y[i] += dot(l.weight[i*n:][:n], x)
	}
	return y
}

// addProductsPlainly adds to each sum the product of x and one of four rows.
func addProductsPlainly(sums *[4]float32, rows, x []float32) {
	n := len(x)
	a, b, c, d := rows[:n], rows[n:][:n], rows[2*n:][:n], rows[3*n:][:n]
	p, q, r, s := sums[0], sums[1], sums[2], sums[3]
	for j, v := range x {
		p, q, r, s = p+a[j]*v, q+b[j]*v, r+c[j]*v, s+d[j]*v
	}
	*sums = [4]float32{p, q, r, s}
}

// twoWay is an LSTM that reads in both directions.
type twoWay struct{ forward, backward layer }

func (l twoWay) read(inputs [][]float32) [][]float32 {
	reversed := slices.Clone(inputs)
	slices.Reverse(reversed)
	states, behind := l.forward.recur(inputs), l.backward.recur(reversed)
	for t := range states {
		states[t] = slices.Concat(states[t], behind[len(behind)-1-t])
	}
	return states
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

// unit scales x to length one.
func unit(x []float32) []float32 {
	length := max(float32(math.Sqrt(float64(dot(x, x)))), 1e-12)
	for i := range x {
		x[i] /= length
	}
	return x
}

func sigmoid(x float32) float32 { return 0.5 + 0.5*tanh(0.5*x) }

// tanh is Lambert's continued fraction, good to four places. math.Exp would take a third of the network's time.
func tanh(x float32) float32 {
	const flat = 4.97
	if x > flat {
		return 1
	} else if x < -flat {
		return -1
	}
	s := x * x
	return x * (135135 + s*(17325+s*(378+s))) / (135135 + s*(62370+s*(3150+28*s)))
}

func tanhOf(x []float32) []float32 {
	for i, v := range x {
		x[i] = tanh(v)
	}
	return x
}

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
