package shell

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/internal/workspace"
)

// A filter reports whether a filter leaves enough of some lines for its output to count
// as an edit of them. A nil filter always does. It is asked only if the output replaces its input.
type filter func(lines []string) bool

// fewLines may be dropped from a file of any length.
const fewLines = 10

func leavesNothing([]string) bool { return false }

// keeping is the filter of an excerpt, which must be at least half of the whole.
func keeping(n int) filter {
	return func(lines []string) bool { return n > 0 && n >= (len(lines)+1)/2 }
}

func dropping(n int) filter {
	return func(lines []string) bool { return n <= max(fewLines, len(lines)/2) }
}

// passes reports whether what a filter leaves of a file is an edit of it.
func (c *call) passes(s filter, path string) bool {
	if s == nil {
		return true
	}
	text, ok := c.disk.read(path)
	if !ok {
		text = strings.Repeat("…\n", 100*fewLines) // too long to read, or made by an earlier step
	}
	return c.spend(len(text)) && s(lines(text))
}

// filtered returns what a filter makes of a stream.
func (s stream) filtered(leaves filter, changes ...revision) stream {
	s = s.tainted()
	s.from = s.from.through(leaves, changes...)
	return s
}

// printOrEdit notes a filter that prints, unless it has the in-place flag, whose value names a backup.
func (c *call) printOrEdit(inPlace string, cat func([]word) stream, files []word, leaves filter, changes []revision) {
	if !c.has(inPlace) {
		c.out = cat(files).filtered(leaves, changes...)
		return
	}
	if len(c.values(inPlace)) > 0 {
		leaves = nil // it keeps a copy
	}
	c.editThrough(files, leaves, changes)
}

// editThrough notes a filter that works in place.
func (c *call) editThrough(files []word, s filter, changes []revision) {
	var saved []string
	defer func() {
		if len(saved) > 0 {
			c.note(edits, saved...)
		}
	}()
	for _, file := range files {
		path := c.locate(file, true)
		if len(files) > manyFiles && c.disk.isPlainlySaved(path) {
			saved = append(saved, c.disk.display(path))
			c.disk.revise(path, changes...)
		} else if s == nil || path == "" && s([]string{"…"}) || path != "" && c.passes(s, path) {
			c.rewritten(file)
			c.disk.revise(path, changes...)
		} else {
			c.write(file, stream{})
		}
	}
}

// excerpt is the filter of head or tail.
func (c *call) excerpt() filter {
	count := lastOr(c.values("-n|--lines|-c|--bytes"), "10")
	for _, arg := range c.args[:min(len(c.args), 1)] {
		if _, err := strconv.Atoi(arg.text); err == nil && strings.ContainsAny(arg.text, "+-") { // the old form, as in "head -5"
			count = strings.TrimPrefix(arg.text, "-")
		}
	}
	n, err := strconv.Atoi(strings.TrimLeft(count, "+-"))
	drops := strings.HasPrefix(count, "+") && c.name == "tail" || strings.HasPrefix(count, "-") && c.name == "head"
	switch {
	case err != nil:
		return nil
	case c.has("-c|--bytes"):
		return func(lines []string) bool {
			half := len(strings.Join(lines, "\n")) / 2
			return drops && n <= max(half, fewLines) || !drops && n > half
		}
	case drops:
		return dropping(n)
	}
	return keeping(n)
}

// compile translates a POSIX expression, or returns nil.
func compile(pattern string, extended bool) *regexp.Regexp {
	const longest = 1024
	if len(pattern) > longest || strings.Contains(pattern, placeholder) {
		return nil
	}
	if !extended {
		swaps := []string{`\\`, `\\`}
		for _, char := range strings.Split("(){}|+?", "") {
			swaps = append(swaps, `\`+char, char, char, `\`+char)
		}
		pattern = strings.NewReplacer(swaps...).Replace(pattern)
	}
	re, _ := regexp.Compile(pattern) // nil says that it is not understood
	return re
}

// matching is the filter that keeps the lines which fit any of some patterns or, with inverted, the others.
func matching(patterns string, extended, inverted bool) filter {
	return func(lines []string) bool {
		var all []*regexp.Regexp
		for pattern := range strings.SplitSeq(patterns, "\n") {
			re := compile(pattern, extended)
			if re == nil || len(all) == fewLines {
				return true
			}
			all = append(all, re)
		}
		kept := func(line string) bool {
			return inverted != slices.ContainsFunc(all, func(re *regexp.Regexp) bool { return re.MatchString(line) })
		}
		if inverted && len(lines) <= fewLines {
			// A short file may hold only what is being taken out, so the question is whether anything could pass.
			lines = []string{"a", "Z", "0", "{"}
		}
		return slices.ContainsFunc(lines, kept)
	}
}

func (c *call) searchFilter(pattern word) filter {
	if counts := c.values("-m|--max-count"); len(counts) > 0 {
		if n, err := strconv.Atoi(counts[0].text); err == nil {
			return keeping(n)
		}
	}
	if c.has("-o|--only-matching") {
		return leavesNothing
	}
	if c.has("-F|--fixed-strings|-i|--ignore-case|-x|--line-regexp|-f|--file") && pattern.text != "" || c.name == "fgrep" {
		return nil
	}
	return matching(pattern.text, c.name != "grep" || c.has("-E|-P|--extended-regexp"), c.has("-v|--invert-match"))
}

// unforeseen is the filter of a program of sed, awk, jq, perl or ruby, whose result is not worked out. Plain substitutions
// are an edit. Anything else must pass its selection, and is then worth a notice, if a checkpoint holds the file.
func (c *call) unforeseen(substitutions string, selection filter) filter {
	switch {
	case onlySubstitutes(substitutions):
		return nil
	case c.disk.noCopy || c.scope.place != here:
		return leavesNothing
	}
	return func(lines []string) bool {
		c.disk.unforeseen = selection(lines)
		return c.disk.unforeseen
	}
}

// onlySubstitutes reports whether a program is one or more s/…/…/, none of which matches just any line.
func onlySubstitutes(program string) bool {
	for {
		r, rest, ok := cutSubstitution(strings.TrimLeft(program, " ;\n"))
		if !ok || blanksAnyLine(r) {
			return false
		}
		if program = strings.TrimLeft(rest, " ;\n"); program == "" {
			return true
		}
	}
}

// translateFilter knows when tr deletes every letter.
func (c *call) translateFilter() filter {
	set := joined(c.operands()).text
	hasLetters := containsAny(set, `a-z [:print:] [:graph:] [:alnum:] [:alpha:] [:lower:] -~ -\176 -\177 -\377`)
	if c.has("-d|--delete") && hasLetters != c.has("-c|-C|--complement") {
		return leavesNothing
	}
	return nil
}

// manyFiles is how many files of one call are followed one by one. Past that, those that git can bring back are only listed.
const manyFiles = 500

// isPlainlySaved reports whether a path is an ordinary file of the project, as the last commit has it.
func (d *disk) isPlainlySaved(path string) bool {
	_, planned := d.planned[path]
	return !planned && d.inProject(path) && !d.treeChanged && d.state(d.relative(path)) == workspace.Saved && !d.isSettings(path, false)
}
