package lang

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// currencies lists the signs and names of each currency. Katakana is written as hiragana, as in [Text.Kana].
var currencies = [...]struct {
	code  engine.Currency
	names []string
}{
	{"JPY", []string{"¥", "yen", "jpy", "円", "えん"}},
	{"USD", []string{"$", "us$", "usd", "dollar", "dollars", "us dollars", "buck", "bucks", "どる", "米どる"}},
	{"EUR", []string{"€", "eur", "euro", "euros", "ゆーろ"}},
	{"GBP", []string{"£", "gbp", "pound", "pounds", "quid", "ぽんど"}},
	{"CAD", []string{"c$", "cad", "canadian dollars", "かなだどる"}},
	{"AUD", []string{"a$", "aud", "australian dollars", "豪どる"}},
	{"CHF", []string{"chf", "francs", "swiss francs", "すいすふらん"}},
	{"CNY", []string{"cny", "rmb", "yuan", "人民元"}},
	{"KRW", []string{"₩", "krw", "won", "うぉん"}},
	{"INR", []string{"₹", "inr", "rupees", "るぴー"}},
	{"MXN", []string{"mxn", "pesos", "ぺそ"}},
	{"BTC", []string{"₿", "btc", "bitcoin", "bitcoins"}},
}

// CurrencyNamed returns the currency that a sign, a name or any three-letter code stands for.
func CurrencyNamed(name string) (engine.Currency, bool) {
	name = strings.TrimSpace(Normalize(name).Kana)
	for _, c := range currencies {
		if slices.Contains(c.names, name) {
			return c.code, true
		}
	}
	isCode := len(name) == len("JPY") && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz") == ""
	return engine.Currency(strings.ToUpper(name)), isCode
}
