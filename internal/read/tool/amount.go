package tool

import (
	"cmp"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
)

// noCurrency is ISO 4217's code for none. No policy has a limit in it, so any such
// amount counts as large.
const noCurrency = "XXX"

// amount returns the largest sum that the arguments name. One that may be in cents
// is taken at its face value, which errs on the large side.
func (args arguments) amount() engine.Money {
	var largest engine.Money
	for _, a := range args {
		name, unit, _ := strings.Cut(a.name, "_")
		if name == "value" {
			name = a.parent
		}
		if !listed("amount total price cost", name) || unit != "" && !listed("cents amount price usd eur gbp jpy", unit) {
			continue
		}
		sum := parseMoney(a.value)
		if unit == "cents" {
			sum.Value /= 100
		} else if len(unit) == len(noCurrency) {
			sum.Currency = engine.Currency(strings.ToUpper(unit))
		}
		if sum.Value > largest.Value {
			largest = sum
		}
	}
	if largest.Value == 0 {
		return engine.Money{}
	}
	stated := strings.ToUpper(args.first("currency currency_code"))
	if len(stated) != len(noCurrency) {
		stated = noCurrency
	}
	largest.Currency = cmp.Or(largest.Currency, engine.Currency(stated))
	return largest
}

// parseMoney reads the first number of an argument. No number is no amount.
func parseMoney(s string) engine.Money {
	const longest = 64
	t := lang.Normalize(s[:min(len(s), longest)])
	if amounts := lang.Amounts(t, t.Whole()); len(amounts) > 0 {
		return amounts[0].Money
	}
	return engine.Money{}
}
