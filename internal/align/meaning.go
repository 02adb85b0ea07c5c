package align

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/negotiation-gate/gate/internal/text"
)

// meaning is a value with its spelling taken away.
type meaning struct {
	dates []date
	// times are minutes after midnight.
	times    []int
	weekdays []string
	// minutes is the sum of its lengths of time.
	minutes  string
	amounts  []amount
	residual string
}

// date has a zero year when none was given.
type date struct{ year, month, day int }

// amount has no currency when it is a bare number.
type amount struct{ value, currency string }

// same lets a missing year or currency match any.
func (m meaning) same(o meaning) bool {
	return m.residual == o.residual && m.minutes == o.minutes && slices.Equal(m.times, o.times) &&
		(slices.Equal(m.weekdays, o.weekdays) || len(m.dates) > 0 && (len(m.weekdays) == 0 || len(o.weekdays) == 0)) &&
		slices.EqualFunc(m.dates, o.dates, func(a, b date) bool {
			return a.month == b.month && a.day == b.day && (a.year == b.year || a.year == 0 || b.year == 0)
		}) &&
		slices.EqualFunc(m.amounts, o.amounts, func(a, b amount) bool {
			return a.value == b.value && (a.currency == b.currency || a.currency == "" || b.currency == "")
		})
}

// A form is one way to write something. take reports whether the match is one.
type form struct {
	pattern *regexp.Regexp
	take    func(m *meaning, groups []string) bool
}

func newForm(pattern string, take func(*meaning, []string) bool) form {
	return form{regexp.MustCompile(pattern), take}
}

// forms are tried in order, and each removes what it takes.
var forms = sync.OnceValue(func() []form { return slices.Concat(dateForms(), timeForms(), amountForms()) })

func read(value string) meaning {
	var m meaning
	s := withDigits(text.Fold(value))
	for _, f := range forms() {
		var rest strings.Builder
		from := 0
		for _, at := range f.pattern.FindAllStringSubmatchIndex(s, -1) {
			if f.take(&m, groupsAt(s, at)) {
				rest.WriteString(s[from:at[0]] + " ")
				from = at[1]
			}
		}
		s = rest.String() + s[from:]
	}
	m.residual = residualOf(s, len(m.dates)+len(m.times)+len(m.weekdays) > 0)
	return m
}

func groupsAt(s string, at []int) []string {
	groups := make([]string, len(at)/2)
	for i := range groups {
		if at[2*i] >= 0 {
			groups[i] = s[at[2*i]:at[2*i+1]]
		}
	}
	return groups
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

const number = `(\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?)`

var currencies = sync.OnceValue(func() map[string]string {
	return map[string]string{
		"¥": "jpy", "円": "jpy", "yen": "jpy", "$": "usd", "us$": "usd", "ドル": "usd", "dollar": "usd", "dollars": "usd",
		"€": "eur", "ユーロ": "eur", "euro": "eur", "euros": "eur", "£": "gbp", "ポンド": "gbp", "pound": "gbp", "pounds": "gbp",
	}
})

func amountForms() []form {
	const codes = `jpy|usd|eur|gbp|cad|aud|chf|cny|krw`
	return []form{
		newForm(number+`\s*(hours?\b|hrs?\b|h\b|時間半|時間|minutes?\b|mins?\b|分間|分)`, takeLength),
		newForm(`(us\$|[¥$€£]|\b(?:`+codes+`))?\s*(\B-)?`+number+`(k\b)?\s*([¥$€£円]|ドル|ユーロ|ポンド|(?:yen|dollars?|euros?|pounds?|`+codes+`|people|persons?)\b|人|名)?`, takeAmount),
	}
}

func rational(s string) *big.Rat {
	r := new(big.Rat)
	// What fails to parse is zero, which is what an empty string should be.
	r.SetString(strings.ReplaceAll(s, ",", ""))
	return r
}

func takeLength(m *meaning, g []string) bool {
	length := rational(g[1])
	if g[2] == "時間半" {
		length.Add(length, big.NewRat(1, 2))
	}
	if strings.HasPrefix(g[2], "h") || strings.HasPrefix(g[2], "時間") {
		length.Mul(length, big.NewRat(60, 1))
	}
	m.minutes = length.Add(length, rational(m.minutes)).RatString()
	return true
}

func takeAmount(m *meaning, g []string) bool {
	value := rational(g[2] + g[3])
	if g[4] != "" {
		value.Mul(value, big.NewRat(1000, 1))
	}
	unit := g[1]
	if g[5] != "" {
		unit = g[5]
	}
	if code, known := currencies()[unit]; known {
		unit = code
	} else if slices.Contains([]string{"人", "名", "person", "persons"}, unit) {
		unit = "people"
	}
	m.amounts = append(m.amounts, amount{value.RatString(), unit})
	return true
}
