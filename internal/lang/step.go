package lang

import (
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// Step is a number that is given by way of another: "twice that", "$5 more", 一人減った.
type Step struct {
	Factor, Added float64
	// Currency is that of Added, if it is money.
	Currency engine.Currency
}

// From takes the step from a number.
func (s Step) From(n float64) float64 { return n*s.Factor + s.Added }

// StepIn reads a text that is about one step. "Up to five" and 5人に増やして name the result, and are none.
func StepIn(t *Text) (Step, bool) {
	numbers, says := Numbers(t, t.Whole()), func(c Cue) bool { return c.In(t, t.Whole()) }
	switch {
	case len(Whens(t, t.Whole())) > 0, len(numbers) > 1:
		return Step{}, false
	case len(numbers) == 1 && (strings.HasPrefix(t.Norm[numbers[0].End:], "倍") || strings.HasPrefix(t.Norm[numbers[0].End:], " times")):
		return Step{Factor: numbers[0].Value}, true
	case len(numbers) == 0 && says("doubles") != says("halves"):
		if says("halves") {
			return Step{Factor: 0.5}, true
		}
		return Step{Factor: 2}, true
	case len(numbers) == 0, says("names-result"), strings.HasSuffix(t.Norm[:numbers[0].Start], "to "):
		return Step{}, false
	}
	// The word for the step stands beside its number. In "an extra hour, so $95" it is about something else.
	n := numbers[0]
	after := Span{n.End, len(t.Norm)}
	if at := strings.IndexAny(t.At(after), ",、"); at >= 0 {
		after.End = after.Start + at
	}
	beside := func(c Cue) bool { return c.Suffix(strings.TrimSpace(t.Norm[:n.Start])) > 0 || c.In(t, after) }
	step := Step{Factor: 1, Added: n.Value, Currency: n.Currency}
	if beside("less") {
		step.Added = -step.Added
	}
	return step, beside("more") != beside("less")
}
