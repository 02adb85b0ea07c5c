package engine

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

var (
	errNotNumber = errors.New("engine: not a decimal number")
	errRange     = errors.New("engine: number out of range")
)

// parseFixed reads a non-negative decimal, with an optional exponent, as a
// count of 10^-places. inexact reports that smaller digits were dropped.
func parseFixed(s string, places int) (n int64, inexact bool, err error) {
	mantissa, power, hasPower := strings.Cut(strings.ToLower(strings.TrimPrefix(s, "+")), "e")
	whole, fraction, _ := strings.Cut(mantissa, ".")
	digits := whole + fraction
	if digits == "" || strings.Trim(digits, "0123456789") != "" {
		return 0, false, errNotNumber
	}
	kept := len(whole) + places
	if hasPower {
		exponent, err := strconv.ParseInt(power, 10, 16)
		if err != nil {
			return 0, false, errNotNumber
		}
		kept += int(exponent)
	}
	for i := range kept {
		if n > (math.MaxInt64-9)/10 {
			return 0, false, errRange
		}
		n *= 10
		if i < len(digits) {
			n += int64(digits[i] - '0')
		}
	}
	dropped := digits[min(max(kept, 0), len(digits)):]
	return n, strings.Trim(dropped, "0") != "", nil
}

func formatFixed(n int64, places int) string {
	digits, negative := strings.CutPrefix(strconv.FormatInt(n, 10), "-")
	digits = strings.Repeat("0", max(0, places+1-len(digits))) + digits
	point := len(digits) - places
	s := strings.TrimSuffix(digits[:point]+"."+strings.TrimRight(digits[point:], "0"), ".")
	if negative {
		return "-" + s
	}
	return s
}
