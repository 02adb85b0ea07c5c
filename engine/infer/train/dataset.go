package main

import (
	"maps"
	"math"
	"slices"

	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/lang/model"
)

// input is one feature of a sample, by its place in the vocabulary.
type input struct {
	feature int32
	value   float32
}

// sample is an example as the learners see it.
type sample struct {
	inputs []input
	// right are the classes that count as correct.
	right []int
}

// dataset is the examples with their features counted and weighed.
type dataset struct {
	classes     []string
	keys        []uint32 // the vocabulary, sorted
	counts      []int
	rarity      []uint8
	rarityScale float32
	samples     []sample
}

func featuresOf(text string) []model.Feature {
	t := lang.Normalize(text)
	return model.Features(t, t.Whole(), lang.Scan(t, nil))
}

func newDataset(examples []example) *dataset {
	features := make([][]model.Feature, len(examples))
	counts, classes := map[uint32]int{}, map[string]bool{}
	for i, e := range examples {
		features[i] = featuresOf(e.text)
		for _, f := range features[i] {
			counts[f.Key]++
		}
		for _, intent := range e.intents {
			classes[intent] = true
		}
	}
	// A feature seen once teaches only its own sentence.
	maps.DeleteFunc(counts, func(_ uint32, n int) bool { return n < 2 })
	rarity := func(count int) float64 {
		return math.Log(float64(len(examples)+1)/float64(count)) + 1
	}
	d := &dataset{classes: slices.Sorted(maps.Keys(classes)), keys: slices.Sorted(maps.Keys(counts))}
	d.rarityScale = float32(rarity(1) / model.UnseenRarity)
	place := make(map[uint32]int32, len(d.keys))
	for i, key := range d.keys {
		place[key] = int32(i)
		d.counts = append(d.counts, counts[key])
		d.rarity = append(d.rarity, uint8(rarity(counts[key])/float64(d.rarityScale)))
	}
	for i, e := range examples {
		d.samples = append(d.samples, sample{d.inputs(features[i], place), d.indexes(e.intents)})
	}
	return d
}

// inputs weighs features exactly as [model.Model.Predict] does.
func (d *dataset) inputs(features []model.Feature, place map[uint32]int32) []input {
	var inputs []input
	var squares float64
	for _, f := range features {
		x := float32(model.UnseenRarity)
		if at, ok := place[f.Key]; ok {
			x = float32(d.rarity[at])
			inputs = append(inputs, input{at, x})
		}
		squares += float64(x * x)
	}
	for i := range inputs {
		inputs[i].value /= float32(math.Sqrt(squares))
	}
	return inputs
}

func (d *dataset) indexes(intents []string) []int {
	var indexes []int
	for _, intent := range intents {
		if i, ok := slices.BinarySearch(d.classes, intent); ok {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
