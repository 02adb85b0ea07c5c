package engine

import (
	"fmt"
	"slices"
)

// Enum is any of the package's named scales, such as [Risk] or [Outcome].
// Each counts from one, so that the zero value means "not stated".
type Enum interface {
	~uint8
	fmt.Stringer
	names() []string
}

// Values lists every value of a scale in ascending order.
func Values[E Enum]() []E {
	values := make([]E, len(E(0).names()))
	for i := range values {
		values[i] = E(i + 1)
	}
	return values
}

// Parse returns the value whose String is name.
func Parse[E Enum](name string) (E, bool) {
	i := slices.Index(E(0).names(), name)
	return E(i + 1), i >= 0
}

func valid[E Enum](e E) bool { return e > 0 && int(e) <= len(e.names()) }

// orElse keeps an unset or out-of-range value from passing as a mild one.
func orElse[E Enum](e, fallback E) E {
	if valid(e) {
		return e
	}
	return fallback
}

func nameOf[E Enum](e E) string {
	if !valid(e) {
		return ""
	}
	return e.names()[e-1]
}

func unmarshal[E Enum](e *E, name []byte) error {
	value, ok := Parse[E](string(name))
	if !ok && len(name) > 0 {
		return fmt.Errorf("engine: %q is not one of %v", name, value.names())
	}
	*e = value
	return nil
}
