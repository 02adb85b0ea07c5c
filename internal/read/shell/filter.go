package shell

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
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
	for _, file := range files {
		path := c.locate(file, true)
		if s == nil || path == "" && s([]string{"…"}) || path != "" && c.passes(s, path) {
			c.edit(file)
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

// sedFilter knows the plain commands that print, delete or overwrite whole lines.
func sedFilter(script string, quiet, extended bool) filter {
	script = strings.Trim(script, " ;\n")
	if quiet && !strings.ContainsAny(script, "pP") {
		return leavesNothing
	}
	if s, rest, ok := cutSubstitution(script); ok && rest == "" &&
		knowledge.Fits(".+|^.+|^.+$|.+$", strings.ReplaceAll(s.pattern, "*", "+")) &&
		!strings.ContainsAny(s.text, `&\`) {
		return leavesNothing
	}
	if script == "" {
		return nil
	}
	if knowledge.Fits(`c\*|c *`, script) {
		return leavesNothing
	}
	if commands := strings.FieldsFunc(script, func(r rune) bool { return r == ';' || r == '\n' }); len(commands) > 1 {
		if quiet || len(commands) > maxIterations || strings.ContainsAny(script, `{!\`) {
			return nil
		}
		return func(lines []string) bool {
			return !slices.ContainsFunc(commands, func(command string) bool {
				s := sedFilter(command, false, extended)
				return s != nil && !s(lines)
			})
		}
	}
	address, command := strings.TrimSpace(script[:len(script)-1]), script[len(script)-1]
	address, negated := strings.CutSuffix(address, "!")
	if command != 'd' && command != 'q' && command != 'Q' && (command != 'p' || !quiet) {
		return nil
	}
	deletes := (command == 'd') != negated
	if len(address) > 1 && address[0] == '/' && strings.Count(address, "/") == 2 && strings.HasSuffix(address, "/") && command|0x20 != 'q' {
		return matching(address[1:len(address)-1], extended, deletes)
	}
	first, last, ok := lineRange(strings.ReplaceAll(address, " ", ""))
	switch {
	case !ok:
		return nil
	case command == 'q' && address == "":
		return keeping(1)
	case command == 'q':
		return keeping(last)
	case command == 'Q':
		return keeping(first - 1)
	case last == math.MaxInt && deletes:
		return keeping(first - 1)
	case last == math.MaxInt:
		return dropping(first - 1)
	case deletes:
		// A block that is named by its lines is an edit, unless it is all there is.
		return func(lines []string) bool { return first > 1 || last < len(lines) || last <= fewLines }
	}
	return keeping(last - first + 1)
}

// lineRange reads "", "3", "3,9", "3,$" or "$".
func lineRange(address string) (first, last int, ok bool) {
	switch address {
	case "":
		return 1, math.MaxInt, true
	case "$":
		return math.MaxInt - 1, math.MaxInt - 1, true
	}
	from, to, isRange := strings.Cut(address, ",")
	first, err := strconv.Atoi(from)
	if !isRange || to == "$" {
		if last = first; isRange {
			last = math.MaxInt
		}
		return first, last, err == nil
	}
	last, lastErr := strconv.Atoi(to)
	return first, last, err == nil && lastErr == nil
}

// awkFilter knows the programs that print no line of their input, or only the first few.
func awkFilter(tokens []script.Token) filter {
	var main []script.Token // without BEGIN and END
	depth, inEdge, remembers := 0, false, false
	for _, t := range tokens {
		if inEdge = inEdge || depth == 0 && t.Is("BEGIN|END"); !inEdge && !t.Is("\n|;") {
			main = append(main, t)
		}
		remembers = remembers || inEdge && t.Is("for|while|printf|getline")
		if t.Is("{") {
			depth++
		} else if t.Is("}") {
			depth--
			inEdge = inEdge && depth > 0
		}
	}
	if len(main) == 0 && !remembers {
		return leavesNothing
	}
	condition, action, hasAction := strings.Cut(written(main), "{")
	bound, isBound := strings.CutPrefix(strings.TrimPrefix(condition, "F"), "NR")
	n, err := strconv.Atoi(strings.TrimLeft(bound, "<="))
	switch onlyRule := strings.Count(action, "}") <= 1 && (!hasAction || strings.HasSuffix(action, "}")); {
	case condition == "" && knowledge.Fits("next}*|exit}*", action) && !remembers:
		return leavesNothing
	case !onlyRule || remembers:
	case condition == "0" || condition == "false" || hasAction && !strings.Contains(action, "print"):
		return leavesNothing
	case isBound && err == nil && strings.HasPrefix(bound, "=="):
		return keeping(min(n, 1))
	case isBound && err == nil && strings.HasPrefix(bound, "<="):
		return keeping(n)
	case isBound && err == nil:
		return keeping(n - 1)
	}
	return nil
}

// jqFilter knows the programs that ignore their input, or pick one part of it.
func jqFilter(program word) filter {
	text := strings.TrimSpace(program.text)
	isPath := len(text) > 1 && text[0] == '.' && text != ".[]" && !strings.ContainsAny(text, "=|(+*, ")
	isConstant := knowledge.Fits(`empty|null|true|false|length|keys|type|{}|[]|""`, text)
	if !program.open && (isPath || isConstant) {
		return leavesNothing
	}
	return nil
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

// oneLinerFilter knows the loops of perl and ruby that print no line.
func (c *call) oneLinerFilter(code string) filter {
	bare := strings.Trim(strings.ReplaceAll(code, " ", ""), ";")
	if c.has("-p") && knowledge.Fits(`$_=""|$_=''|undef$_|s/.+//|s/.+//s|s/.+//g|s/.+//gs`, strings.ReplaceAll(bare, "*", "+")) ||
		!c.has("-p") && (!containsAny(code, "print say puts") || knowledge.Fits("printif0|printunless1|printiffalse", bare)) {
		return leavesNothing
	}
	return nil
}
