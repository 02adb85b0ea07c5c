package engine

import (
	"math"
	"strings"
)

// Decimal is a sum of money in ten-thousandths of its currency's unit.
type Decimal int64

// Unit is one yen, dollar or euro: write 500 as 500 * Unit.
const Unit Decimal = 10_000

const decimalPlaces = 4

// ParseDecimal reads a non-negative decimal. It rounds up, so no sum is lost.
func ParseDecimal(s string) (Decimal, error) {
	n, inexact, err := parseFixed(s, decimalPlaces)
	if inexact {
		n++
	}
	return Decimal(n), err
}

func (d Decimal) String() string { return formatFixed(int64(d), decimalPlaces) }

// MarshalJSON writes d as an exact decimal number.
func (d Decimal) MarshalJSON() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalJSON reads a non-negative decimal number.
func (d *Decimal) UnmarshalJSON(number []byte) (err error) {
	*d, err = ParseDecimal(string(number))
	return err
}

// plus saturates, so that a huge total cannot wrap round to a small one.
func (d Decimal) plus(other Decimal) Decimal {
	if sum := d + other; sum >= d {
		return sum
	}
	return math.MaxInt64
}

// Currency is an ISO 4217 code such as "JPY".
type Currency string

// Money is a sum in a currency. The zero Money is no amount at all.
type Money struct {
	Value    Decimal  `json:"value"`
	Currency Currency `json:"currency"`
}

// IsZero reports whether no amount is stated.
func (m Money) IsZero() bool { return m == Money{} }

// String writes m as a price tag would: ¥5,000, $12.50 or 30 CHF.
func (m Money) String() string {
	if m.IsZero() {
		return ""
	}
	number, fraction, hasFraction := strings.Cut(m.Value.String(), ".")
	for i := len(number) - 3; i > 0 && number[i-1] != '-'; i -= 3 {
		number = number[:i] + "," + number[i:]
	}
	if hasFraction {
		number += "." + fraction + strings.Repeat("0", max(0, 2-len(fraction)))
	}
	switch m.Currency {
	case "JPY":
		return "¥" + number
	case "USD":
		return "$" + number
	case "EUR":
		return "€" + number
	case "GBP":
		return "£" + number
	}
	return number + " " + string(m.Currency)
}

// Text writes m for a sentence, in which Japanese has 5,000円.
func (m Money) Text() Text {
	if figure, yen := strings.CutPrefix(m.String(), "¥"); yen {
		return Say("role.yen").With("figure", Verbatim(figure))
	}
	return Verbatim(m.String())
}
