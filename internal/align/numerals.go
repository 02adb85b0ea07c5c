package align

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var numerals = sync.OnceValue(func() (p struct{ kanji, part, english *regexp.Regexp }) {
	// A counter must follow, or 千葉 and 六本木 would be numbers too.
	p.kanji = regexp.MustCompile(`[0-9.,〇一二三四五六七八九十百千万億]*[〇一二三四五六七八九十百千万億][0-9,]*(時|分|年|月|日|円|人|名|ドル|ユーロ|番|階|$)`)
	p.part = regexp.MustCompile(number + `|.`)
	p.english = regexp.MustCompile(`\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b`)
	return p
})

// withDigits rewrites numbers that are spelt out, such as 二時, 1万5千円 and "two".
func withDigits(s string) string {
	p := numerals()
	s = p.english.ReplaceAllStringFunc(s, func(word string) string {
		names := strings.Fields("one two three four five six seven eight nine ten eleven twelve")
		return big.NewInt(int64(slices.Index(names, word) + 1)).String()
	})
	return p.kanji.ReplaceAllStringFunc(s, func(match string) string {
		counter := p.kanji.FindStringSubmatch(match)[1]
		value := kanjiNumber(p.part.FindAllString(strings.TrimSuffix(match, counter), -1))
		digits, _ := value.FloatPrec()
		return value.FloatString(digits) + counter
	})
}

func kanjiNumber(parts []string) *big.Rat {
	total, group, digits := new(big.Rat), new(big.Rat), ""
	for _, part := range parts {
		unit := big.NewRat(map[string]int64{"十": 10, "百": 100, "千": 1e3, "万": 1e4, "億": 1e8}[part], 1)
		switch digit := strings.Index("〇一二三四五六七八九", part); {
		case digit >= 0:
			digits += string(rune('0' + digit/len("一")))
		case unit.Sign() == 0:
			digits += part
		case part == "万" || part == "億":
			if group.Add(group, rational(digits)).Sign() == 0 {
				group.SetInt64(1)
			}
			total.Add(total, group.Mul(group, unit))
			group, digits = new(big.Rat), ""
		default:
			if digits != "" {
				unit.Mul(unit, rational(digits))
			}
			group, digits = group.Add(group, unit), ""
		}
	}
	return total.Add(total, group.Add(group, rational(digits)))
}
