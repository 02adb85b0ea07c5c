package lang

import "testing"

func TestStepsFromForty(t *testing.T) {
	for words, want := range map[string]float64{
		"double it": 80, "half that": 20, "3倍にして": 120, "add another 10": 50, "$5 less": 35, "一人減った": 39, "あと2千円足して": 2040,
		// These name the result, or a time.
		"add up to 10": 0, "4箱に増やして": 0, "half an hour later": 0, "an extra trip, so $95": 0, "no more than 5": 0,
	} {
		step, ok := StepIn(Normalize(words))
		if ok != (want != 0) || ok && step.From(40) != want {
			t.Errorf("%s: want %v, got %v (%v)", words, want, step.From(40), ok)
		}
	}
}
