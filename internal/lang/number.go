package lang

import (
	"slices"
	"strconv"
	"strings"
)

// numeral is a word or sign of a number, in digits, English, kanji or kana.
type numeral struct {
	word  string
	value float64
}

var numerals = [...]numeral{
	{"〇", 0}, {"一", 1}, {"二", 2}, {"三", 3}, {"四", 4}, {"五", 5}, {"六", 6}, {"七", 7}, {"八", 8}, {"九", 9},
	{"十", 10}, {"百", 100}, {"千", 1e3}, {"万", 1e4}, {"億", 1e8}, {"兆", 1e12},
	{"いち", 1}, {"いっ", 1}, {"に", 2}, {"さん", 3}, {"よん", 4}, {"ご", 5}, {"ろく", 6}, {"ろっ", 6}, {"なな", 7}, {"はち", 8},
	{"はっ", 8}, {"きゅう", 9}, {"じゅう", 10}, {"ひゃく", 100}, {"びゃく", 100}, {"ぴゃく", 100}, {"せん", 1e3}, {"ぜん", 1e3},
	{"まん", 1e4}, {"おく", 1e8},
	{"one", 1}, {"two", 2}, {"three", 3}, {"four", 4}, {"five", 5}, {"six", 6}, {"seven", 7}, {"eight", 8}, {"nine", 9},
	{"ten", 10}, {"eleven", 11}, {"twelve", 12}, {"thirteen", 13}, {"fourteen", 14}, {"fifteen", 15}, {"sixteen", 16},
	{"seventeen", 17}, {"eighteen", 18}, {"nineteen", 19}, {"twenty", 20}, {"thirty", 30}, {"forty", 40}, {"fifty", 50},
	{"sixty", 60}, {"seventy", 70}, {"eighty", 80}, {"ninety", 90}, {"a couple", 2}, {"half a", 0.5}, {"a", 1},
	{"hundred", 100}, {"thousand", 1e3}, {"grand", 1e3}, {"k", 1e3}, {"million", 1e6}, {"mil", 1e6}, {"m", 1e6}, {"billion", 1e9},
}

// part reads one numeral or run of digits at the start of s.
func part(s string) (n numeral, digits bool) {
	end := 0
	for end < len(s) && (isDigit(s, end) || end > 0 && (s[end] == '.' || s[end] == ',') && isDigit(s, end+1)) {
		end++
	}
	if end > 0 {
		return numeral{s[:end], digitsValue(s[:end])}, true
	}
	i := slices.IndexFunc(numerals[:], func(n numeral) bool {
		return strings.HasPrefix(s, n.word) && (n.word[0] > 'z' || !IsLatin(First(s[len(n.word):])))
	})
	if i < 0 {
		return numeral{}, false
	}
	return numerals[i], false
}

func isDigit(s string, i int) bool { return i < len(s) && '0' <= s[i] && s[i] <= '9' }

// digitsValue reads 1,200.50, and the European 1.200,50 and 12,50.
func digitsValue(s string) float64 {
	if comma := strings.LastIndexByte(s, ','); comma >= 0 && comma >= len(s)-3 && comma > strings.LastIndexByte(s, '.') {
		s = strings.ReplaceAll(s[:comma], ".", "") + "." + s[comma+1:]
	} else if strings.Count(s, ".") > 1 {
		s = strings.ReplaceAll(s, ".", "")
	}
	value, _ := strconv.ParseFloat(strings.ReplaceAll(s, ",", ""), 64) // too large is +Inf, which callers cap
	return value
}

// number reads the number that s starts with, and how many bytes it takes.
func number(s string) (value float64, length int) {
	if value, length = positional(s); length > len("一") {
		return value, length
	}
	length = 0
	var total, group, units float64
	for at := 0; ; {
		n, digits := part(s[at:])
		english := !digits && n.word != "" && n.word[0] <= 'z'
		scales := !digits && (n.value >= 100 || n.value == 10 && !english)
		// "a" only starts a number, "k" and "m" only follow one, and に may be the particle.
		misplaced := len(n.word) == 1 && !digits && (n.word == "a") != (at == 0) || n.word == "に" && at > 0 && !scalesNext(s[at+len(n.word):])
		follows := scales || units == 0 || english && units >= 20 && n.value < 10
		switch {
		case n.word == "" || misplaced || !follows:
			return total + group + units, length
		case !scales:
			units += n.value
		case n.value >= 1e4 || english && n.value >= 1e3:
			total, group, units = total+orOne(group+units)*n.value, 0, 0
		default:
			group, units = group+orOne(units)*n.value, 0
		}
		length = at + len(n.word)
		at = length + gap(s[length:], scales && english)
	}
}

// positional reads kanji written digit by digit, as in 二〇〇〇.
func positional(s string) (value float64, length int) {
	for _, r := range s {
		digit := strings.IndexRune("〇一二三四五六七八九", r)
		if digit < 0 {
			break
		}
		value, length = value*10+float64(digit/len("一")), length+len("一")
	}
	if scalesNext(s[length:]) {
		return 0, 0 // 二三万 is "twenty or thirty thousand"
	}
	return value, length
}

func scalesNext(s string) bool {
	n, digits := part(s)
	return !digits && n.value >= 10
}

// gap is the length of what may stand between two parts of a number.
func gap(s string, afterScale bool) int {
	switch {
	case afterScale && strings.HasPrefix(s, " and "):
		return len(" and ")
	case (strings.HasPrefix(s, " ") || strings.HasPrefix(s, "-")) && !isDigit(s, 1):
		return 1
	}
	return 0
}

func orOne(n float64) float64 {
	if n == 0 {
		return 1
	}
	return n
}
