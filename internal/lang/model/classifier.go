package model

import (
	"math"
	"slices"

	"github.com/negotiation-gate/gate/internal/lang"
)

func featuresOf(p lang.Phrase) []Feature {
	return slices.DeleteFunc(Features(p.Text, p.Span, p.Hits), func(f Feature) bool {
		return slices.ContainsFunc(p.Without, f.Span.Overlaps)
	})
}

// Classify implements [lang.Classifier].
func (m *Model) Classify(p lang.Phrase) (intents []lang.Likelihood, familiar float64) {
	const negligible = 0.004
	prediction := m.Predict(featuresOf(p))
	for class, chance := range prediction.P {
		if chance >= negligible {
			intents = append(intents, lang.Likelihood{Intent: m.Classes[class], P: float64(chance)})
		}
	}
	return intents, float64(prediction.Familiar)
}

// Support implements [lang.Classifier], by the weights of the linear model.
func (m *Model) Support(p lang.Phrase, intent string) []lang.Weight {
	class := slices.Index(m.Classes, intent)
	if class < 0 {
		return nil
	}
	var weights []lang.Weight
	for _, f := range featuresOf(p) {
		w := lang.Weight{Span: f.Span}
		r, _ := m.row(f.Key)
		for i := 0; i < len(r.links); i += 2 {
			if int(r.links[i]) == class {
				w.Weight = float32(r.rarity) * float32(int8(r.links[i+1]))
			}
		}
		weights = append(weights, w)
	}
	return weights
}

// Vector implements [lang.Classifier]. Each feature weighs its inverse document frequency.
func (m *Model) Vector(p lang.Phrase) lang.Vector {
	var v lang.Vector
	var squares float64
	for _, f := range featuresOf(p) {
		r, _ := m.row(f.Key)
		weight := float64(float32(r.rarity) * m.RarityScale)
		v, squares = append(v, lang.Component{Key: f.Key, Weight: weight}), squares+weight*weight
	}
	for i := range v {
		v[i].Weight /= math.Sqrt(squares)
	}
	return v
}
