package words

import (
	"strings"

	"github.com/negotiation-gate/gate/internal/lang"
)

// eachSpelling visits the entries of a word file, with their choices expanded.
func eachSpelling(file string, visit func(section, name, spelling string)) {
	for e := range lang.Entries(file) {
		expand(e.Item, func(spelling string) { visit(e.Section, e.Label, spelling) })
	}
}

// expand visits every spelling that an entry with (a|b) choices stands for.
func expand(entry string, visit func(string)) {
	seen := map[string]bool{}
	var walk func(string)
	walk = func(s string) {
		if seen[s] {
			return
		}
		seen[s] = true
		end := strings.IndexByte(s, ')')
		if end < 0 {
			visit(strings.TrimSpace(s))
			return
		}
		start := strings.LastIndexByte(s[:end], '(')
		for choice := range strings.SplitSeq(s[start+1:end], "|") {
			walk(s[:start] + choice + s[end+1:])
		}
	}
	walk(entry)
}
