package secret

import (
	"iter"
	"strings"
)

const digits = "0123456789"

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isUpper(c) || isLower(c) }
func isAlnum(c byte) bool  { return isLetter(c) || isDigit(c) }
func isQuote(c byte) bool  { return c == '"' || c == '\'' }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }

// isVisible is true of printable ASCII, so a word ends where Japanese begins.
func isVisible(c byte) bool { return ' ' < c && c <= '~' }

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

func isHex(s string) bool {
	return strings.Trim(s, digits+"abcdef") == "" || strings.Trim(s, digits+"ABCDEF") == ""
}

func count(s string, is func(byte) bool) (n int) {
	for i := range len(s) {
		if is(s[i]) {
			n++
		}
	}
	return n
}

// skip returns the first position from i on whose byte does not fit.
func skip(s string, i int, fits func(byte) bool) int {
	for i < len(s) && fits(s[i]) {
		i++
	}
	return i
}

// runs yields each longest stretch of bytes that fit.
func runs(s string, fits func(byte) bool) iter.Seq[span] {
	return func(yield func(span) bool) {
		for i := 0; i < len(s); i++ {
			if start := i; fits(s[i]) {
				if i = skip(s, i, fits); !yield(span{start, i}) {
					return
				}
			}
		}
	}
}

// syllables cuts a name where its case changes, and around digits: "myAPIKey2" is my, API, Key and 2.
func syllables(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(name); {
			end := skip(name, i, isUpper)
			switch {
			case isDigit(name[i]):
				end = skip(name, i, isDigit)
			case !isLetter(name[i]):
				i++
				continue
			case end <= i+1:
				end = skip(name, end, isLower)
			case end < len(name) && isLower(name[end]):
				end--
			}
			if !yield(name[i:end]) {
				return
			}
			i = end
		}
	}
}

// The lists below are words with a space between them, which need no setting up.

func listed(list, word string) bool {
	for at := 0; word != ""; at++ {
		i := strings.Index(list[min(at, len(list)):], word)
		if i < 0 {
			break
		}
		at += i
		if end := at + len(word); (at == 0 || list[at-1] == ' ') && (end == len(list) || list[end] == ' ') {
			return true
		}
	}
	return false
}

func anyOf(s, list string, fits func(s, entry string) bool) bool {
	for entry := range strings.SplitSeq(list, " ") {
		if fits(s, entry) {
			return true
		}
	}
	return false
}

func hasPrefix(s, list string) bool { return anyOf(s, list, strings.HasPrefix) }
func hasSuffix(s, list string) bool { return anyOf(s, list, strings.HasSuffix) }
func contains(s, list string) bool  { return anyOf(s, list, strings.Contains) }
