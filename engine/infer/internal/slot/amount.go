// Package slot finds the values in a request: amounts, recipients, times and objects.
package slot

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer/internal/lex"
)

// Amount is a sum of money in a text. Its currency is empty for a bare number.
type Amount struct {
	lex.Span
	engine.Money
}

// Larger sums are read as this one, which is over any limit and cannot overflow.
const largest = 1e14

var currencies = [...]struct {
	code engine.Currency
	cue  lex.Cue
}{
	{"JPY", "jpy"}, {"USD", "usd"}, {"EUR", "eur"}, {"GBP", "gbp"}, {"CAD", "cad"}, {"AUD", "aud"}, {"CHF", "chf"},
	{"CNY", "cny"}, {"KRW", "krw"}, {"INR", "inr"}, {"MXN", "mxn"}, {"BTC", "btc"},
}

// Amounts finds the sums in a span, and the bare numbers that could be sums.
func Amounts(t *lex.Text, in lex.Span) []Amount {
	var found []Amount
	s := t.Kana[:in.End]
	for at := in.Start; at < in.End; {
		amount, ok := amountAt(s, in.Start, at)
		if ok {
			found = append(found, amount)
		}
		_, size := utf8.DecodeRuneInString(s[at:])
		at = max(at+size, amount.End)
	}
	return found
}

// amountAt reads a sum at a position. Without one it still spans what to skip.
func amountAt(s string, start, at int) (Amount, bool) {
	before := s[start:at]
	if lex.IsLatin(lex.Last(before)) && (!isDigit(s, at) || isDigit(s, at-1)) || particle(before, s[at:]) {
		return Amount{}, false
	}
	value, length := number(s[at:])
	if length == 0 {
		return Amount{}, false
	}
	a := Amount{Span: lex.Span{Start: at, End: at + length}}
	before, after := strings.TrimSuffix(before, " "), strings.TrimPrefix(s[a.End:], " ")
	longest := 0
	for _, c := range currencies {
		if n := c.cue.Prefix(after); n > longest && !isDigit(after, n) {
			a.Currency, a.Span, longest = c.code, lex.Span{Start: at, End: len(s) - len(after) + n}, n
		}
		if n := signBefore(c.cue, before); n > longest && isDigit(s, at) {
			a.Currency, a.Span, longest = c.code, lex.Span{Start: start + len(before) - n, End: at + length}, n
		}
	}
	if n := lex.Cue("cents").Prefix(after); n > 0 && a.Currency == "" {
		a.Currency, a.End, value = "USD", len(s)-len(after)+n, value/100
	}
	a.Value = engine.Decimal(math.Round(min(value, largest) * float64(engine.Unit)))
	if a.Currency != "" {
		return a, true
	}
	return a, bare(&a, s[at:a.End], before, after)
}

// signBefore is the length of a currency sign or code that before ends with.
func signBefore(cue lex.Cue, before string) int {
	n := cue.Suffix(before)
	if lex.IsJapanese(lex.Last(before)) || n > len("us$") && lex.IsLatin(lex.Last(before)) {
		return 0
	}
	return n
}

// particle tells the に of ははにごせんえん, and the さん of a name, from numerals.
func particle(before, s string) bool {
	if before == "" || strings.ContainsRune(" 、にをへで", lex.Last(before)) {
		return false
	}
	return strings.HasPrefix(s, "に") || strings.HasPrefix(s, "さんに") || strings.HasPrefix(s, "さんへ")
}

// bare decides whether a number with no currency could be a sum.
func bare(a *Amount, words, before, after string) bool {
	counts := lex.Cue("counter").Prefix(after) > 0 || lex.Cue("before-count").Suffix(before) > 0
	switch {
	case counts || lex.IsHiragana(lex.First(words)) && !strings.Contains(words, "まん") || words == "a" || words == "one":
		return false
	case strings.HasSuffix(words, "grand"):
		a.Currency = "USD"
	case strings.ContainsAny(words, "万億") && len(words) > len("万") && words != "万一" || strings.HasSuffix(words, "まん") && len(words) > len("まん"):
		a.Currency = "JPY"
	case lex.IsKanji(lex.First(words)) && len(words) == len("一"):
		return false
	}
	return true
}

// Total adds up the sums in the currency of the first. With no currency named,
// the largest bare number is taken to be in fallback, if there is one.
func Total(amounts []Amount, fallback engine.Currency) (engine.Money, []Amount) {
	var total engine.Money
	var used []Amount
	for _, a := range amounts {
		if a.Currency != "" && (total.Currency == "" || total.Currency == a.Currency) {
			total = engine.Money{Value: min(total.Value+a.Value, largest*engine.Unit), Currency: a.Currency}
			used = append(used, a)
		}
	}
	if len(used) > 0 || fallback == "" {
		return total, used
	}
	for _, a := range amounts {
		if a.Value > total.Value {
			total = engine.Money{Value: a.Value, Currency: fallback}
			used = []Amount{{a.Span, total}}
		}
	}
	return total, used
}

// AsHits adds the sums that name a currency to hits, as money, in place of the
// listed words inside them.
func AsHits(hits []lex.Hit, amounts []Amount) []lex.Hit {
	var merged []lex.Hit
	for _, a := range amounts {
		if a.Currency == "" {
			continue
		}
		for ; len(hits) > 0 && hits[0].Start < a.End; hits = hits[1:] {
			if !hits[0].Overlaps(a.Span) {
				merged = append(merged, hits[0])
			}
		}
		merged = append(merged, lex.Hit{Span: a.Span, Thing: lex.Money})
	}
	return append(merged, hits...)
}
