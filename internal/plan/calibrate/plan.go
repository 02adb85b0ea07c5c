package calibrate

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/plan/brief"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

const (
	maxItems = 1000
	maxItem  = 16 << 10
)

// item is one line of a plan, read.
type item struct {
	text string
	// prose is the line without its commands, and sayings its clauses.
	prose    string
	sayings  []brief.Saying
	commands []string
	terms    []string
}

var listMark = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:\s*(?:[-*+–]\s|[－•・･●○■□☐①-⑳]|\[[ xX]\]|(?:Step |手順)?[(（]?[0-9０-９]+(?:[)．）、:：]|\.\s)))+`)
})

func parsePlan(r brief.Reader, plan string) ([]item, error) {
	var items []item
	fenced, number := false, 0
	for line := range strings.Lines(plan) {
		number++
		line = strings.TrimSpace(listMark().ReplaceAllString(strings.ReplaceAll(line, "\u00a0", " "), ""))
		switch {
		case strings.HasPrefix(line, "```") && strings.Count(line, "```") == 1:
			fenced = !fenced
			continue
		case !strings.ContainsFunc(line, unicode.IsLetter):
			continue
		case len(line) > maxItem:
			return nil, i18n.Fail(engine.Say("calibrate.long_item").With("line", engine.Count(number)))
		case len(items) == maxItems:
			return nil, i18n.Fail(i18n.Msg("calibrate.many_items", i18n.N(maxItems)))
		}
		if it := readItem(r, line, fenced); !it.isHeading() {
			items = append(items, it)
		}
	}
	if len(items) == 0 {
		return nil, i18n.Fail(engine.Say("calibrate.empty_plan"))
	}
	return items, nil
}

// isHeading reports whether the line only names a part of the plan, as "## Steps" does.
func (it item) isHeading() bool {
	marked := strings.HasPrefix(it.text, "#") || strings.HasSuffix(it.text, ":") || strings.HasSuffix(it.text, "：")
	return marked && len(it.commands) == 0 && len(it.terms) <= 2 && !learnt().says(destroys, it.features()) &&
		!learnt().says(goesOut, it.features())
}

func readItem(r brief.Reader, line string, fenced bool) item {
	it := item{text: line, terms: brief.Terms(line)}
	if fenced {
		line = "`" + strings.TrimPrefix(line, "$ ") + "`"
	}
	line = strings.NewReplacer("```", "`", "``", "`", "｀", "`").Replace(markBareCommand(strings.TrimLeft(line, "#> ")))
	for i, part := range strings.Split(line, "`") {
		if i%2 == 1 && (fenced || isCommand(part)) {
			it.commands, it.prose = append(it.commands, strings.TrimPrefix(strings.TrimSpace(part), "$ ")), it.prose+" "
		} else {
			it.prose += part
		}
	}
	if it.prose = strings.Trim(it.prose, " :：()（）.。"); it.prose == "" {
		it.sayings = brief.Sayings(r, strings.Join(it.commands, "\n"))
		return it
	}
	it.sayings = brief.Sayings(r, it.prose)
	return it
}

// refrains reports whether an item only says what will not be done.
func (it item) refrains() bool {
	const sure = 0.9
	return it.prose != "" && len(it.sayings) > 0 && !learnt().says(changes, it.features()) &&
		!slices.ContainsFunc(it.sayings, func(s brief.Saying) bool { return s.Speech != infer.Prohibition || s.SpeechConfidence < sure })
}

// isCommand tells a command from a name or a piece of source code.
func isCommand(code string) bool {
	switch fields := strings.Fields(code); {
	case len(fields) == 0:
		return false
	case len(fields) == 1:
		return strings.HasPrefix(code, "./")
	case isProgram(fields[0]) || fields[0] == ">" || fields[0] == "$":
		return true
	default:
		return !strings.ContainsAny(fields[0], "(){}<:,") && !isSQL(code) &&
			(!unicode.IsUpper(rune(code[0])) || strings.Contains(fields[0], "=")) &&
			code[0] < unicode.MaxASCII && !slices.Contains(fields, "=")
	}
}

func isProgram(word string) bool {
	return word == strings.ToLower(word) && knowledge.Lookup(word) != nil
}

func isSQL(code string) bool {
	first, _, _ := strings.Cut(code, " ")
	return knowledge.Classify("calls/sql", first) != ""
}

// bareCommand matches a command with no back-ticks: git and a word, or a program and a flag or a path.
var bareCommand = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|: |[Rr]un )((?:git [a-z]|(?:npm|yarn|pnpm|cargo|gh|kubectl|terraform|docker|rm) |` +
		`([a-z][a-z0-9-]*) -)[ -~]*)`)
})

// markBareCommand puts back-ticks round a command that was written without them.
func markBareCommand(line string) string {
	m := bareCommand().FindStringSubmatchIndex(line)
	if m == nil || strings.Contains(line, "`") || m[4] >= 0 && !isProgram(line[m[4]:m[5]]) {
		return line
	}
	command := line[m[2]:m[3]]
	for _, prose := range [...]string{" to ", " and ", ", ", " then "} {
		command, _, _ = strings.Cut(command, prose)
	}
	return line[:m[2]] + "`" + command + "`" + line[m[2]+len(command):]
}
