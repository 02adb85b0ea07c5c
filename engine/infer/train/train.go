package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/negotiation-gate/gate/internal/lang/model"
)

const (
	sizeLimit = 8_000_000 // bytes
	// One sentence in this many is held back from a first fit, to calibrate on.
	calibrationPart = 8
)

// recipe is every setting of a training run.
type recipe struct {
	linear, network          schedule
	width, embeddings, links int
}

func standard() recipe {
	return recipe{
		linear:  schedule{epochs: 8, rate: 2.5, dropout: 0.65},
		network: schedule{epochs: 14, rate: 0.4, dropout: 0.6},
		width:   96, embeddings: 62_000, links: 760_000,
	}
}

// seeded returns one of a run's fixed streams of random numbers.
func seeded(stream uint64) *rand.Rand { return rand.New(rand.NewPCG(1, stream)) }

func (r recipe) fit(examples []example) learned {
	d := newDataset(examples)
	l := learned{dataset: d, links: r.links, linearShare: 0.5}
	var wg sync.WaitGroup
	wg.Go(func() { l.linear = learnLinear(d, r.linear, seeded(1)) })
	l.network = newNetwork(d, r.width, r.embeddings, seeded(2))
	l.network.learn(d, r.network, seeded(3))
	wg.Wait()
	return l
}

// calibrated fits twice: without a slice of the examples, to learn from that slice
// how sharp the probabilities should be, and then on all of them.
func (r recipe) calibrated(examples []example) ([]byte, error) {
	var rest, slice []example
	for _, e := range examples {
		if !e.inPart(calibrationPart) {
			rest = append(rest, e)
		} else if e.source == massive && !e.variant {
			slice = append(slice, e)
		}
	}
	first, err := model.Open(string(r.fit(rest).encode(1)))
	if err != nil {
		return nil, err
	}
	return r.fit(examples).encode(sharpness(first, slice)), nil
}

// sharpness is the factor on the scores at which the mean confidence equals the accuracy.
func sharpness(m *model.Model, examples []example) float32 {
	features := make([][]model.Feature, len(examples))
	for i, e := range examples {
		features[i] = featuresOf(e.text)
	}
	low, high := float32(0.5), float32(2)
	for range 10 {
		m.Sharpness = (low + high) / 2
		var excess float32
		for i, e := range examples {
			p := m.Predict(features[i]).P
			top := slices.Index(p, slices.Max(p))
			if excess += p[top]; slices.Contains(e.intents, m.Classes[top]) {
				excess--
			}
		}
		if math.Signbit(float64(excess)) {
			low = m.Sharpness
		} else {
			high = m.Sharpness
		}
	}
	return m.Sharpness
}

// examples gathers everything to train on, with its variants.
func (o options) examples(s speller) ([]example, error) {
	c := corpus{dir: o.data}
	examples := c.training()
	own, err := readPhrases(os.DirFS(filepath.Join(o.root, "engine", "infer", "train", "phrases")), seeded(4))
	examples = append(examples, own...)
	return append(examples, variants(examples, s, seeded(5))...), errors.Join(c.err, err)
}

func (o options) train(out io.Writer) error {
	s, err := newSpeller()
	if err != nil {
		return err
	}
	if err := o.refreshReadings(s); err != nil {
		return err
	}
	examples, err := o.examples(s)
	if err != nil {
		return err
	}
	weights, err := standard().calibrated(examples)
	if err != nil {
		return err
	}
	if len(weights) > sizeLimit {
		return fmt.Errorf("the weights take %d bytes, over the limit of %d", len(weights), sizeLimit)
	}
	m, _ := model.Open(string(weights))
	fmt.Fprintf(out, "%d examples, %d intents, sharpness %.2f, %d bytes\n", len(examples), len(m.Classes), m.Sharpness, len(weights))
	return os.WriteFile(filepath.Join(o.root, "internal", "lang", "model", "weights.bin"), weights, 0o644)
}

// refreshReadings keeps the kana spellings in step with the word lists. They are
// compiled into this program, so a change takes a second run.
func (o options) refreshReadings(s speller) error {
	path := filepath.Join(o.root, "internal", "lang", "words", "ja-readings.txt")
	old, err := os.ReadFile(path)
	if err != nil || string(old) == s.readings() {
		return err
	}
	if err := os.WriteFile(path, []byte(s.readings()), 0o644); err != nil {
		return err
	}
	return fmt.Errorf("%s was out of date and is rewritten; run again to train with it", path)
}
