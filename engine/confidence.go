package engine

import "math"

// Confidence is how sure a reading is, in millionths, so that thresholds
// compare as decimals do: 0.6 − 0.2 is exactly 0.4.
type Confidence int32

// Units of confidence: write 0.72 as 72 * Percent.
const (
	Percent Confidence = 10_000
	Certain            = 100 * Percent
)

const confidencePlaces = 6

// ConfidenceOf converts a probability, clamped to the range 0 to 1.
func ConfidenceOf(p float64) Confidence {
	if math.IsNaN(p) {
		return 0
	}
	return Confidence(math.Round(min(max(p, 0), 1) * float64(Certain)))
}

// ParseConfidence reads a decimal from 0 to 1. It rounds down, so a value just
// under a threshold stays under it.
func ParseConfidence(s string) (Confidence, error) {
	n, inexact, err := parseFixed(s, confidencePlaces)
	if err != nil {
		return 0, err
	}
	if n > int64(Certain) || n == int64(Certain) && inexact {
		return 0, errRange
	}
	return Confidence(n), nil
}

// Float returns c as a number from 0 to 1.
func (c Confidence) Float() float64 { return float64(c) / float64(Certain) }

// Percent returns c in whole percent, rounded down like [ParseConfidence].
func (c Confidence) Percent() int { return int(c / Percent) }

func (c Confidence) String() string { return formatFixed(int64(c), confidencePlaces) }

// MarshalJSON writes c as an exact decimal number.
func (c Confidence) MarshalJSON() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalJSON reads a decimal number from 0 to 1.
func (c *Confidence) UnmarshalJSON(number []byte) (err error) {
	*c, err = ParseConfidence(string(number))
	return err
}
