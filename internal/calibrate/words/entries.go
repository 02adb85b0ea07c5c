package words

import "strings"

// eachEntry walks a file of "[section]" headings and "name: a, b" lines.
func eachEntry(file string, visit func(section, name, entry string)) {
	section := ""
	for line := range strings.Lines(file) {
		line = strings.TrimSpace(line)
		name, entries, found := strings.Cut(line, ": ")
		switch {
		case strings.HasPrefix(line, "["):
			section = strings.Trim(line, "[]")
		case found && line[0] != '#':
			for entry := range strings.SplitSeq(entries, ", ") {
				visit(section, name, entry)
			}
		}
	}
}

// eachSpelling is eachEntry with the choices expanded.
func eachSpelling(file string, visit func(section, name, spelling string)) {
	eachEntry(file, func(section, name, entry string) {
		expand(entry, func(spelling string) { visit(section, name, spelling) })
	})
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
