package shell

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// The functions here give the [filter] of a program of sed, awk, jq, perl or ruby from its outline; none is run.
// A program that prints by default passes unless it plainly drops everything. One that prints only what it is
// told to must plainly print some of its input.

type outlines struct {
	sedAddress, lineRange, pattern, mostLines *regexp.Regexp
	awkPrints, awkSkips, awkPlain             *regexp.Regexp
	perlPrints, perlBlanks, jqExtracts        *regexp.Regexp
}

var outline = sync.OnceValue(func() outlines {
	const slashed = `/(?:[^/\\]|\\.)*/`
	const address = `(?:[+~]?\d+(?:~\d+)?|\$|` + slashed + `I?|` + placeholder + `)`
	return outlines{
		sedAddress: regexp.MustCompile(`^[\s;]*(` + address + `(?:\s*,\s*` + address + `)?)?\s*(!?)\s*`),
		lineRange:  regexp.MustCompile(`^(\d+)(?:\s*,\s*(\d+|\$))?$`),
		pattern:    regexp.MustCompile(`^(` + slashed + `)$`),
		mostLines:  regexp.MustCompile(`^(?:NF|(?:F?NR|\$\.)\s*(?:>=?\s*\d|!=\s*\d+)|\$\w+\s*(?:!=|!~|ne\b).*)$`),
		awkPrints:  regexp.MustCompile(`[};\n]\s*1\s*;?$|(?:^|\})\s*\{(?:[^{}]|\{[^{}]*\})*\bprint`),
		awkSkips:   regexp.MustCompile(`(?:^|\})\s*\{\s*(?:next|exit)\b`),
		awkPlain:   regexp.MustCompile(`^([^{]*?)\s*(?:\{\s*print(?:\s+\$0)?\s*;?\s*\})?\s*;?$`),
		perlPrints: regexp.MustCompile(`(?:^|[;}\n])\s*(?:print(?:\s*\$_)?|puts\s*\$_)\s*(?:(if|unless)\b\s*([^;]*?))?\s*(?:;|$)`),
		perlBlanks: regexp.MustCompile(`(?:^|;)\s*(?:\$_\s*=\s*(?:""|''|undef|nil)|undef\s*\$_)\s*(?:;|$)`),
		jqExtracts: regexp.MustCompile(`^(?:empty|null|\{\}|\[\]|""|keys|length|(?:\.[\w-]+|\.?\[[^]]*\])+)$`),
	}
})

func leavesAll([]string) bool { return true }

// lineMatching is the filter that keeps the lines which fit a /pattern/ or, with inverted, the others.
func lineMatching(slashed string, extended, inverted bool) filter {
	return func(lines []string) bool {
		re := compile(strings.ReplaceAll(slashed[1:len(slashed)-1], `\/`, "/"), extended)
		if re == nil {
			return inverted
		}
		return slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" && re.MatchString(line) != inverted })
	}
}

// addressed is the filter that keeps the lines at an address of sed's or, with inverted, the others.
func addressed(address string, extended, inverted bool) filter {
	if outline().pattern.MatchString(address) {
		return lineMatching(address, extended, inverted)
	}
	span := outline().lineRange.FindStringSubmatch(address)
	if span == nil {
		return func([]string) bool { return inverted == (address != "") }
	}
	first, _ := strconv.Atoi(span[1]) // One too large is past the end either way.
	last, _ := strconv.Atoi(span[2])
	switch n := max(last-first, 0) + 1; {
	case span[2] == "$" && inverted:
		return leavesNothing
	case span[2] == "$":
		return dropping(first - 1)
	case inverted:
		return dropping(n)
	default:
		return keeping(n)
	}
}

// sedSelection reads the commands outside braces. quiet is for -n.
func sedSelection(program string, extended, quiet bool) filter {
	const mostCommands = 64 // Each may go through the whole file.
	return func(lines []string) bool {
		prints, depth := !quiet, 0
		for rest, read := program, 0; ; read++ {
			start := outline().sedAddress.FindStringSubmatch(rest)
			if rest = rest[len(start[0]):]; rest == "" || read == mostCommands {
				return prints
			}
			address, inverted, command := start[1], start[2] == "!", rest[0]
			r, after, substitutes := cutSubstitution(rest)
			switch {
			case command == '{':
				depth++
			case command == '}':
				depth--
			case depth > 0:
			case substitutes && address == "" && blanksAnyLine(r),
				(command == 'd' || command == 'c') && !addressed(address, extended, !inverted)(lines),
				(command == 'q' || command == 'Q') && (address == "" || outline().lineRange.MatchString(address)):
				return false
			case command == 'p':
				prints = prints || addressed(address, extended, inverted)(lines)
			}
			switch {
			case substitutes:
				rest = after
			case strings.IndexByte("aicrRwW#", command) >= 0:
				rest = rest[script.LineEnd(rest):]
				for text := program[:len(program)-len(rest)]; strings.HasSuffix(text, `\`) && rest != ""; text = program[:len(program)-len(rest)] {
					rest = rest[1+script.LineEnd(rest[1:]):]
				}
			case command == '{' || command == '}':
				rest = rest[1:]
			default:
				rest = rest[1+strings.IndexAny(rest[1:]+";", ";}\n"):]
			}
		}
	}
}

// blanksAnyLine reports whether a substitution fits every line whole, and keeps nothing of it.
func blanksAnyLine(r revision) bool {
	return strings.Contains(r.pattern, ".") && strings.Trim(r.pattern, "^$.*+") == "" && !strings.ContainsAny(r.text, `&\`)
}

// conditional is the filter that keeps the lines for which a condition of awk, perl or ruby holds or, with inverted, the others.
// One that says what to leave out passes, unless it can be seen to leave out everything.
func conditional(condition string, inverted bool) filter {
	if rest, negated := strings.CutPrefix(condition, "!"); negated {
		condition, inverted = strings.TrimSpace(rest), !inverted
	}
	switch {
	case outline().pattern.MatchString(condition):
		return lineMatching(condition, true, inverted)
	case inverted == (condition == "1" || outline().mostLines.MatchString(condition)):
		return leavesNothing
	}
	return leavesAll
}

func awkSelection(program string) filter {
	return func(lines []string) bool {
		program := strings.TrimSpace(program)
		if outline().awkPrints.MatchString(program) {
			return !outline().awkSkips.MatchString(program)
		}
		rule := outline().awkPlain.FindStringSubmatch(program)
		return rule != nil && conditional(rule[1], false)(lines)
	}
}

// perlSelection is also for ruby. printing is for -p.
func perlSelection(code string, printing bool) filter {
	return func(lines []string) bool {
		if r, _, ok := cutSubstitution(strings.TrimSpace(code)); ok && blanksAnyLine(r) && !strings.Contains(r.text, "$") ||
			outline().perlBlanks.MatchString(code) {
			return false
		}
		return printing || slices.ContainsFunc(outline().perlPrints.FindAllStringSubmatch(code, -1), func(statement []string) bool {
			return statement[1] == "" || conditional(statement[2], statement[1] == "unless")(lines)
		})
	}
}

// jqSelection fails a program that only takes a part of its input, or none.
func jqSelection(program string) filter {
	return func([]string) bool { return !outline().jqExtracts.MatchString(strings.TrimSpace(program)) }
}
