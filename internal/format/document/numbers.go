package document

import (
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/lang"
)

// numeral returns the value with full-width forms folded and all spaces dropped.
func (n *Node) numeral() string {
	return strings.ReplaceAll(strings.Join(strings.Fields(text.Fold(n.word())), ""), "\u2212", "-")
}

// ungroup drops commas that group thousands. Any other comma is left, and reported.
func ungroup(s string) (string, bool) {
	whole, fraction, _ := strings.Cut(s, ".")
	groups := strings.Split(whole, ",")
	grouped := !strings.Contains(fraction, ",")
	for _, group := range groups[1:] {
		grouped = grouped && len(group) == 3 && len(groups[0]) <= 3 && strings.Trim(groups[0], "0") != ""
	}
	if !grouped {
		return s, false
	}
	return strings.ReplaceAll(s, ",", ""), true
}

// Confidence returns a number from 0 to 1, which may be written as a percentage.
func (n *Node) Confidence() engine.Confidence {
	if n == nil {
		return 0
	}
	// Below one, a comma can only be a decimal point.
	s := strings.Replace(n.numeral(), ",", ".", 1)
	if percent, ok := strings.CutSuffix(s, "%"); ok {
		s = percent + "e-2"
	}
	c, err := engine.ParseConfidence(s)
	if err != nil {
		n.reject("input.want_confidence")
	}
	return c
}

// Decimal returns a sum of money of zero or more.
func (n *Node) Decimal() engine.Decimal {
	if n == nil {
		return 0
	}
	if said, ok := n.spoken(); ok && said.Currency == "" {
		return said.Value
	}
	return n.decimal(n.numeral())
}

// spoken reads a sum that has a word of magnitude, such as 200万円 or $2 million, as the input line does.
func (n *Node) spoken() (engine.Money, bool) {
	// Plain digits are read exactly, and by stricter rules.
	rest := strings.Join(strings.FieldsFunc(n.numeral(), func(r rune) bool { return strings.ContainsRune("0123456789-.,", r) }), "")
	if _, isCurrency := lang.CurrencyNamed(rest); rest == "" || isCurrency {
		return engine.Money{}, false
	}
	t := lang.Normalize(n.word())
	found := lang.Numbers(t, t.Whole())
	if len(found) != 1 || found[0].Span != t.Whole() {
		return engine.Money{}, false
	}
	value, err := engine.ParseDecimal(strconv.FormatFloat(found[0].Value, 'f', 4, 64))
	return engine.Money{Value: value, Currency: found[0].Currency}, err == nil
}

func (n *Node) decimal(numeral string) engine.Decimal {
	s, plain := ungroup(numeral)
	d, err := engine.ParseDecimal(s)
	switch {
	case strings.HasPrefix(s, "-"):
		n.reject("input.negative")
	case !plain:
		n.reject("input.ambiguous_comma")
	case err != nil:
		n.reject("input.want_number")
	}
	return d
}

// Currency returns a three-letter currency code.
func (n *Node) Currency() engine.Currency {
	if n == nil {
		return ""
	}
	return n.currency(n.numeral())
}

func (n *Node) currency(name string) engine.Currency {
	// Shift_JIS has one byte for \ and ¥.
	code, known := lang.CurrencyNamed(strings.Replace(name, `\`, "¥", 1))
	if !known {
		n.reject("input.want_currency")
	}
	return code
}

// Money returns {value, currency}, or one value such as "5000 JPY" or "¥5,000".
func (n *Node) Money() engine.Money {
	if n == nil {
		return engine.Money{}
	}
	if n.kind == scalarKind {
		if said, ok := n.spoken(); ok && said.Currency != "" {
			return said
		}
		s := n.numeral()
		number := strings.TrimFunc(s, func(r rune) bool { return !strings.ContainsRune("0123456789-.", r) })
		if code := strings.Replace(s, number, "", 1); number != "" && code != "" {
			return engine.Money{Value: n.decimal(number), Currency: n.currency(code)}
		}
		n.Fail(i18n.Msg("input.missing", i18n.Arg("name", "currency")))
	}
	n.Fields("value", "currency")
	return engine.Money{Value: n.Need("value").Decimal(), Currency: n.Need("currency").Currency()}
}
