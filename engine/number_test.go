package engine_test

import (
	"testing"

	"github.com/negotiation-gate/gate/engine"
)

func TestConfidenceIsAnExactDecimal(t *testing.T) {
	for in, want := range map[string]string{
		"0.8": "0.8", ".5": "0.5", "1.000": "1", "0": "0", "8e-1": "0.8", "0.79999999999": "0.799999", "1e-99": "0",
		"1.0000001": "", "-0.1": "", "NaN": "", "": "", ".": "", "1e400": "", "0.1.2": "", "0x1": "",
	} {
		c, err := engine.ParseConfidence(in)
		if (err != nil) != (want == "") || err == nil && c.String() != want {
			t.Errorf("%q: %v, %v; want %q", in, c, err, want)
		}
	}
}

func TestMoneyReadsAndWrites(t *testing.T) {
	for _, c := range []struct {
		value    string
		currency engine.Currency
		want     string
	}{
		{"5000", "JPY", "¥5,000"}, {"1234567.5", "USD", "$1,234,567.50"}, {"999", "CHF", "999 CHF"}, {"0.00001", "EUR", "€0.0001"},
	} {
		value, err := engine.ParseDecimal(c.value)
		if got := (engine.Money{Value: value, Currency: c.currency}).String(); err != nil || got != c.want {
			t.Errorf("%s %s: %s, %v", c.value, c.currency, got, err)
		}
	}
}

func FuzzParseDecimal(f *testing.F) {
	for _, seed := range []string{"0", "12.5", "1e3", "99999999999999999999", "1e-9", "-1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		d, err := engine.ParseDecimal(s)
		if err != nil {
			return
		}
		if again, err := engine.ParseDecimal(d.String()); d < 0 || err == nil && again != d {
			t.Errorf("%q read as %v, then %v", s, d, again)
		}
	})
}
