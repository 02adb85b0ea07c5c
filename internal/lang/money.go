package lang

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/negotiation-gate/gate/engine"
)

// Amount is a sum of money in a text. Its currency is empty for a bare number.
type Amount struct {
	Span
	engine.Money
}

// Larger sums are read as this one, which is over any limit and cannot overflow.
const largest = 1e14

// Number is a number in a text, with its currency if it names one.
type Number struct {
	Span
	Value    float64
	Currency engine.Currency
}

// Numbers finds the numbers in a span, whether in digits or spelt out.
func Numbers(t *Text, in Span) []Number {
	var found []Number
	s := t.Kana[:in.End]
	for at := in.Start; at < in.End; {
		n := numberAt(s, in.Start, at)
		if n.End > 0 && (n.Currency != "" || !isWord(s[n.Start:n.End])) {
			found = append(found, n)
		}
		_, size := utf8.DecodeRuneInString(s[at:])
		at = max(at+size, n.End)
	}
	return found
}

// isWord reports whether what reads as a number is more likely some other word.
func isWord(words string) bool {
	return words == "a" || IsHiragana(First(words)) && !strings.Contains(words, "まん")
}

// Amounts finds the sums in a span, and the bare numbers that could be sums.
func Amounts(t *Text, in Span) []Amount {
	var found []Amount
	for _, n := range Numbers(t, in) {
		value := engine.Decimal(math.Round(min(n.Value, largest) * float64(engine.Unit)))
		a := Amount{n.Span, engine.Money{Value: value, Currency: n.Currency}}
		before, after := strings.TrimSuffix(t.Kana[in.Start:n.Start], " "), strings.TrimPrefix(t.Kana[n.End:in.End], " ")
		if a.Currency != "" || bare(&a, t.Kana[n.Start:n.End], before, after) {
			found = append(found, a)
		}
	}
	return found
}

// numberAt reads the number at a position, or returns the zero Number.
func numberAt(s string, start, at int) Number {
	before := s[start:at]
	if IsLatin(Last(before)) && (!isDigit(s, at) || isDigit(s, at-1)) || particle(before, s[at:]) {
		return Number{}
	}
	value, length := number(s[at:])
	if length == 0 {
		return Number{}
	}
	found := Number{Span: Span{at, at + length}, Value: value}
	before, after := strings.TrimSuffix(before, " "), strings.TrimPrefix(s[found.End:], " ")
	longest := 0
	for _, c := range currencies {
		if n := longestPrefix(c.names, after); n > longest && !isDigit(after, n) {
			found.Currency, found.Span, longest = c.code, Span{at, len(s) - len(after) + n}, n
		}
		if n := signBefore(c.names, before); n > longest && isDigit(s, at) {
			found.Currency, found.Span, longest = c.code, Span{start + len(before) - n, at + length}, n
		}
	}
	if n := longestPrefix([]string{"cents", "cent", "せんと"}, after); n > 0 && found.Currency == "" {
		found.Currency, found.End, found.Value = "USD", len(s)-len(after)+n, value/100
	}
	return found
}

// signBefore is the length of a currency sign or code that before ends with.
func signBefore(names []string, before string) int {
	n := longestSuffix(names, before)
	if IsJapanese(Last(before)) || n > len("us$") && IsLatin(Last(before)) {
		return 0
	}
	return n
}

// particle tells the に of ははにごせんえん, and the さん of a name, from numerals.
func particle(before, s string) bool {
	if before == "" || strings.ContainsRune(" 、にをへで", Last(before)) {
		return false
	}
	return strings.HasPrefix(s, "に") || strings.HasPrefix(s, "さんに") || strings.HasPrefix(s, "さんへ")
}

// bare decides whether a number with no currency could be a sum.
func bare(a *Amount, words, before, after string) bool {
	counts := Cue("counter").Prefix(after) > 0 || Cue("before-count").Suffix(before) > 0
	switch {
	case counts || words == "one":
		return false
	case strings.HasSuffix(words, "grand"):
		a.Currency = "USD"
	case strings.ContainsAny(words, "万億") && len(words) > len("万") && words != "万一" ||
		strings.HasSuffix(words, "まん") && len(words) > len("まん"):
		a.Currency = "JPY"
	case IsKanji(First(words)) && len(words) == len("一"):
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
func AsHits(hits []Hit, amounts []Amount) []Hit {
	var merged []Hit
	for _, a := range amounts {
		if a.Currency == "" {
			continue
		}
		for ; len(hits) > 0 && hits[0].Start < a.End; hits = hits[1:] {
			if !hits[0].Overlaps(a.Span) {
				merged = append(merged, hits[0])
			}
		}
		merged = append(merged, Hit{Span: a.Span, Thing: Money})
	}
	return append(merged, hits...)
}
