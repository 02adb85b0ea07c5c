// Package linear is logistic regression on named features: the small learnt judgments that calibrate makes on top of the reader's.
package linear

import (
	"encoding/binary"
	"hash/fnv"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
)

// Feature is one thing known of an example, by the digest of its name.
type Feature struct {
	Key   uint32
	Value float32
}

// Features describe one example.
type Features []Feature

// Add adds a feature.
func (f *Features) Add(name string, value float64) {
	h := fnv.New32a()
	h.Write([]byte(name))
	*f = append(*f, Feature{h.Sum32(), float32(value)})
}

// Flag adds a feature if it holds.
func (f *Features) Flag(name string, holds bool) {
	if holds {
		f.Add(name, 1)
	}
}

// Model gives the probability of one yes-or-no judgment.
type Model map[uint32]float32

// Probability judges an example.
func (m Model) Probability(features Features) float64 {
	var sum float32
	for _, f := range features {
		sum += m[f.Key] * f.Value
	}
	return 1 / (1 + math.Exp(-float64(sum)))
}

// Example is a labelled one.
type Example struct {
	Features Features
	Yes      bool
}

// Learn fits a model. The same examples always give the same one.
func Learn(examples []Example) Model {
	const passes, rate, decay, negligible = 30, 0.25, 1e-4, 0.02
	m, random := Model{}, rand.New(rand.NewPCG(1, 1))
	for pass := range passes {
		step := float32(rate * (1 - float64(pass)/passes))
		for _, i := range random.Perm(len(examples)) {
			miss := -float32(m.Probability(examples[i].Features))
			if examples[i].Yes {
				miss++
			}
			for _, f := range examples[i].Features {
				m[f.Key] += step * (miss*f.Value - decay*m[f.Key])
			}
		}
	}
	maps.DeleteFunc(m, func(_ uint32, w float32) bool { return w > -negligible && w < negligible })
	return m
}

// A weight is stored as its key and a count of these steps.
const weightBytes, weightStep = 6, 1.0 / 1024

// Encode returns a model as it is stored.
func (m Model) Encode() (data []byte) {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		steps := int16(min(max(m[key]/weightStep, math.MinInt16), math.MaxInt16))
		data = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint32(data, key), uint16(steps))
	}
	return data
}

// Decode reads what [Model.Encode] wrote.
func Decode(data []byte) Model {
	m := make(Model, len(data)/weightBytes)
	for ; len(data) >= weightBytes; data = data[weightBytes:] {
		m[binary.LittleEndian.Uint32(data)] = float32(int16(binary.LittleEndian.Uint16(data[4:]))) * weightStep
	}
	return m
}
