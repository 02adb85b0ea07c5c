package lang

// Phrase is the part of a text that a [Classifier] is asked about.
type Phrase struct {
	Text *Text
	Span
	// Hits are the listed words inside it.
	Hits []Hit
	// Without are parts to leave out, such as quotations.
	Without []Span
}

// Classifier is a statistical model of what phrases mean.
type Classifier interface {
	// Classify returns the intents that are not negligible, and how like its training the phrase is, from 0 to 1.
	Classify(p Phrase) (intents []Likelihood, familiar float64)
	// Support says how much each piece of the phrase speaks for an intent. It is nil for an unknown intent.
	Support(p Phrase, intent string) []Weight
	// Vector places the phrase among others: the product of two is how alike they are.
	Vector(p Phrase) Vector
	// Knows tells a real word from a typing slip.
	Knows(word string) bool
}

// Likelihood is an intent with its calibrated probability.
type Likelihood struct {
	Intent string
	P      float64
}

// Weight is the support that one piece of a text gives.
type Weight struct {
	Span
	Weight float32
}

// Vector is sparse, sorted by key, and of length one.
type Vector []Component

// Component is one dimension of a [Vector].
type Component struct {
	Key    uint32
	Weight float64
}
