package model

import (
	"errors"
	"math"
	"testing"

	"github.com/negotiation-gate/gate/internal/lang"
)

func TestDamagedWeightsAreRefused(t *testing.T) {
	if len(weights) > 8_000_000 {
		t.Errorf("the weights take %d bytes", len(weights))
	}
	for _, data := range []string{"", magic, weights[:len(weights)-1], weights + "x", magic + "\x02" + weights[len(magic)+1:]} {
		if _, err := Open(data); !errors.Is(err, ErrFormat) {
			t.Errorf("%d bytes: got %v", len(data), err)
		}
	}
}

func FuzzPredict(f *testing.F) {
	for _, seed := range []string{"", "what's the weather", "明日の7時に起こして", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lexed := lang.Normalize(text)
		var sum float64
		for _, p := range Current().Predict(Features(lexed, lexed.Whole(), lang.Scan(lexed, nil))).P {
			sum += float64(p)
		}
		if !(math.Abs(sum-1) < 1e-3) {
			t.Errorf("%q: the probabilities add up to %v", text, sum)
		}
	})
}
