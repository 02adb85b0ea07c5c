package lang

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// WhenKind is what a [When] says.
type WhenKind uint8

// The kinds of When.
const (
	Date   WhenKind = iota + 1 // Month and Day, and Year if it was given; either of the first may be zero too
	Period                     // Name: a weekday, or a time relative to now
	Clock                      // Minutes after midnight
	Length                     // Minutes long
)

// When is one date, time of day or length of time in a text.
type When struct {
	Span
	Kind             WhenKind
	Year, Month, Day int
	// Name is in English whatever the text's language: "fri", "tomorrow", "next week", "evening".
	Name    string
	Minutes float64
	// Open is set for a time of day that did not say am or pm, and so is only the likelier of the two.
	Open bool
}

// Whens finds every date, time of day and length of time in a span, in order.
func Whens(t *Text, in Span) []When {
	s, origin := withDigits(t, in)
	japanese := strings.ContainsFunc(s, IsJapanese)
	var found []When
	for _, form := range timeForms {
		if form.japanese && !japanese {
			continue
		}
		for _, at := range form.pattern().FindAllStringSubmatchIndex(s, -1) {
			w, ok := form.read(groupsAt(s, at))
			if !ok {
				continue
			}
			if after := form.pattern().SubexpIndex("after"); after > 0 {
				at[1] = at[2*after] // What only has to follow is no part of it.
			}
			w.Span = Span{origin[at[0]].Start, origin[at[0]+len(strings.TrimRight(s[at[0]:at[1]], " "))-1].End}
			found = append(found, w)
			// What one form has taken is blanked, so that no later one reads it again.
			s = s[:at[0]] + strings.Repeat("\x00", at[1]-at[0]) + s[at[1]:]
		}
	}
	slices.SortFunc(found, func(a, b When) int { return a.Start - b.Start })
	return found
}

// withDigits rewrites the numbers of a span that are spelt out, such as 二時 and "two".
// origin gives, for each byte, the part of the text that it came from.
func withDigits(t *Text, in Span) (s string, origin []Span) {
	var out []byte
	for at := in.Start; at < in.End; {
		rest := t.Norm[at:in.End]
		r, size := utf8.DecodeRuneInString(rest)
		piece := rest[:size]
		if startsWord := 'b' <= r && r <= 'z' && !IsLatin(Last(t.Norm[:at])); startsWord || IsKanji(r) {
			// Without a counter after them, 千葉 and 六本木 would be numbers too.
			value, length := number(rest)
			if nth, n := ordinal(rest); n > 0 && (strings.HasSuffix(t.Norm[:at], "the ") ||
				beforeMonth().MatchString(rest[n:]) || afterMonth().MatchString(t.Norm[max(at-10, 0):at])) {
				piece, size = strconv.Itoa(nth)+"th", n
			} else if length > 0 && value >= 1 && (startsWord || strings.ContainsRune("時分秒年月日週泊かヶ", First(rest[length:]))) {
				piece, size = strconv.FormatFloat(value, 'f', -1, 64), length
			}
		}
		for out = append(out, piece...); len(origin) < len(out); {
			origin = append(origin, Span{at, at + size})
		}
		at += size
	}
	return string(out), origin
}

var (
	afterMonth  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(monthName + ` $`) })
	beforeMonth = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^ of ` + monthName) })
)

// ordinal reads a day of the month that s starts with, such as "twenty-first", where no noun follows it.
func ordinal(s string) (day, length int) {
	rest := s
	for i, tens := range []string{"twenty", "thirty"} {
		if after, ok := strings.CutPrefix(s, tens); ok && len(after) > 1 {
			day, rest = 20+10*i, after[1:]
		}
	}
	for i, word := range strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth " +
		"thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth") {
		after, ok := strings.CutPrefix(rest, word)
		next, _, _ := strings.Cut(strings.TrimLeft(after, " "), " ")
		if ok && (!IsLatin(First(next)) || slices.Contains([]string{"of", "at", "for", "instead", "please", "and", "to"}, next)) {
			return day + i + 1, len(s) - len(after)
		}
	}
	return 0, 0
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

// timeForm is one way to write a [When]. read reports whether the match is one.
type timeForm struct {
	pattern  func() *regexp.Regexp
	japanese bool
	read     func(groups []string) (When, bool)
}
