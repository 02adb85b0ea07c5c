package align

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
)

// meaning is a value with its spelling taken away.
type meaning struct {
	dates []lang.When
	// times are minutes after midnight, and minutes is the sum of its lengths of time.
	times   []float64
	minutes float64
	periods []string
	amounts []amount
	// residual is the words that are left.
	residual string
}

// amount has no unit when it is a bare number.
type amount struct {
	value string
	unit  engine.Currency
}

// same lets a missing year or unit match any, and a weekday be left out beside a date.
func (m meaning) same(o meaning) bool {
	sameDate := func(a, b lang.When) bool {
		return a.Month == b.Month && a.Day == b.Day && (a.Year == b.Year || a.Year == 0 || b.Year == 0)
	}
	sameAmount := func(a, b amount) bool {
		return a.value == b.value && (a.unit == b.unit || a.unit == "" || b.unit == "")
	}
	samePeriods := slices.Equal(m.periods, o.periods) || len(m.dates) > 0 && (len(m.periods) == 0 || len(o.periods) == 0)
	return m.residual == o.residual && m.minutes == o.minutes && slices.Equal(m.times, o.times) && samePeriods &&
		slices.EqualFunc(m.dates, o.dates, sameDate) && slices.EqualFunc(m.amounts, o.amounts, sameAmount)
}

func read(value string) meaning {
	var m meaning
	t := lang.Normalize(value)
	rest := []byte(t.Norm)
	take := func(s lang.Span) { copy(rest[s.Start:s.End], strings.Repeat(" ", s.End-s.Start)) }
	for _, w := range lang.Whens(t, t.Whole()) {
		switch take(w.Span); w.Kind {
		case lang.Date:
			m.dates = append(m.dates, w)
		case lang.Period:
			m.periods = append(m.periods, w.Name)
		case lang.Clock:
			m.times = append(m.times, w.Minutes)
		case lang.Length:
			m.minutes += w.Minutes
		}
	}
	slices.Sort(m.times)
	t = lang.Normalize(string(rest))
	rest = []byte(t.Norm)
	for _, n := range lang.Numbers(t, t.Whole()) {
		a, span := amountOf(t, n)
		m.amounts = append(m.amounts, a)
		take(span)
	}
	m.residual = residualOf(string(rest), len(m.dates)+len(m.times)+len(m.periods) > 0)
	return m
}

// amountOf takes a number with its sign, and with a word for people as its unit.
func amountOf(t *lang.Text, n lang.Number) (amount, lang.Span) {
	a := amount{strconv.FormatFloat(n.Value, 'f', -1, 64), n.Currency}
	// A reference number may have more digits than a float holds.
	if digits := t.At(n.Span); strings.Trim(digits, "0123456789") == "" && n.Value > 0 {
		a.value = strings.TrimLeft(digits, "0")
	}
	if before, signed := strings.CutSuffix(t.Norm[:n.Start], "-"); signed && !lang.IsLatin(lang.Last(before)) {
		a.value = "-" + a.value
	}
	after := strings.TrimPrefix(t.Norm[n.End:], " ")
	for _, word := range []string{"people", "persons", "person", "人", "名"} {
		if rest, counted := strings.CutPrefix(after, word); counted {
			return amount{a.value, "people"}, lang.Span{Start: n.Start, End: len(t.Norm) - len(rest)}
		}
	}
	return a, n.Span
}

// residualOf keeps the words that are left, without articles, spaces or punctuation.
func residualOf(s string, dated bool) string {
	parts := strings.FieldsFunc(s, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsPunct(r) && !strings.ContainsRune("#%", r) || r == '~'
	})
	parts = slices.DeleteFunc(parts, func(word string) bool {
		return word == "the" || dated && slices.Contains([]string{"at", "on", "from", "to", "until", "の", "に", "から", "まで"}, word)
	})
	residual := strings.Join(parts, "")
	switch residual {
	case "true", "はい":
		return "yes"
	case "false", "いいえ":
		return "no"
	}
	return residual
}
