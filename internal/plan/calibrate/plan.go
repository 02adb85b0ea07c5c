package calibrate

import (
	"slices"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/plan/calibrate/words"
)

const (
	maxItems = 1000
	maxItem  = 16 << 10
)

// item is one line of a plan, read.
type item struct {
	text string
	// clauses are those of its prose, and terms all that it names, commands included.
	clauses  []words.Clause
	terms    words.Terms
	commands []string
	// steps are its unrecoverable ones.
	steps []step
}

func parsePlan(plan string) ([]item, error) {
	var items []item
	fenced, number := false, 0
	for line := range strings.Lines(plan) {
		number++
		line, _ = words.CutListMark(line)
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
		if it := readItem(line, fenced); !it.isHeading() {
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
	grave := slices.ContainsFunc(it.clauses, func(c words.Clause) bool { return c.Act.Destroys() || c.Act.GoesOut() })
	return marked && !grave && len(it.commands) == 0 && len(it.terms) <= 2
}

func readItem(line string, fenced bool) item {
	it := item{text: line, terms: words.TermsOf(line)}
	if fenced {
		line = "`" + strings.TrimPrefix(line, "$ ") + "`"
	}
	prose := it.takeCommands(markBareCommand(strings.NewReplacer("```", "`", "``", "`", "｀", "`").Replace(line)))
	for _, sentence := range words.Read(strings.TrimLeft(prose, "#> ")) {
		it.clauses = append(it.clauses, sentence.Clauses...)
	}
	for i := range it.clauses {
		c := &it.clauses[i]
		// In a plan, "I will" and "before" still say what is going to be done.
		if c.Mood != words.Forbid || !words.WordingOf(c.Text).Has("refrains") {
			c.Mood = words.Order
		}
		if i > 0 && it.clauses[i-1].Act == words.Look && isListedGerund(c.Text) {
			c.Act = words.Look
		}
		if c.Act.In("", words.Run) && reachesPeople(*c) {
			c.Act = words.Send
		}
		if i > 0 && len(c.Terms.Strong()) == 0 && (c.Pronoun || c.Act.Destroys()) {
			c.Terms = append(c.Terms, it.clauses[i-1].Terms.As(words.Object, words.Place)...)
		}
	}
	return it
}

// isListedGerund reports whether a clause is like the end of "compare leasing and buying".
func isListedGerund(clause string) bool {
	fields := strings.Fields(clause)
	return len(fields) > 1 && (fields[0] == "and" || fields[0] == "or") && strings.HasSuffix(fields[1], "ing") && fields[1] != "ping"
}

// reachesPeople reports whether a verb that the lexicon lacks is aimed at other people.
func reachesPeople(c words.Clause) bool {
	others := c.Terms.As(words.Goal).Of(words.Who).Where(func(t words.Term) bool { return t.Key != "user" || c.Terms.Has("all") })
	return len(others) > 0 && (c.Act == "" || len(c.Terms.Of(words.Thing)) == 0) && len(c.Terms.Of(words.Code, words.Literal)) == 0 &&
		!words.WordingOf(c.Text).Has("only_addressed")
}

// takeCommands collects the commands of a line and returns its prose. Other text
// in back-ticks, such as a file's name, stays in the prose.
func (it *item) takeCommands(line string) string {
	parts := strings.Split(line, "`")
	named := words.WordingOf(line).Has("names_command")
	var prose strings.Builder
	for i, part := range parts {
		if i%2 == 0 {
			prose.WriteString(part)
			continue
		}
		before, after := parts[i-1], ""
		if i+1 < len(parts) {
			after = parts[i+1]
		}
		around := words.WordingOf(before + "`x`" + after)
		if named && around.Has("names_command") || around.Has("refrains_from_command") || !isCommand(part, around) {
			mark := "`"
			if strings.Contains(part, " ") && !isSQL(part) {
				mark = `"`
			}
			prose.WriteString(mark + part + mark)
			continue
		}
		it.commands = append(it.commands, strings.TrimPrefix(strings.TrimSpace(part), "$ "))
	}
	return prose.String()
}

// isCommand tells a command from a name or a piece of source code.
func isCommand(code string, around words.Wording) bool {
	fields := strings.Fields(code)
	switch {
	case len(fields) == 0:
		return false
	case around.Has("runs_command"):
		return true
	case len(fields) == 1:
		return strings.HasPrefix(code, "./") && strings.HasSuffix(code, ".sh") && !around.Has("edits_code")
	case isProgram(fields[0]) || fields[0] == ">" || fields[0] == "$":
		return true
	}
	return !around.Has("edits_code") && !strings.ContainsAny(fields[0], "(){}<:,") && !isSQL(code) && !unicode.IsUpper(rune(code[0])) ||
		strings.Contains(fields[0], "=") && !around.Has("edits_code")
}

func isProgram(word string) bool {
	return word == strings.ToLower(word) && words.WordingOf(word).Has("program")
}

func isSQL(code string) bool { return words.WordingOf(code).Has("sql") }

// markBareCommand puts back-ticks round a command that was written without them.
func markBareCommand(line string) string {
	if strings.Contains(line, "`") {
		return line
	}
	at, previous := 0, ""
	for _, word := range strings.Split(line, " ") {
		opens := previous == "" || strings.EqualFold(previous, "run") || strings.HasSuffix(previous, ":")
		if opens && isProgram(word) && words.WordingOf(word).Has("only_program") {
			command := line[at:]
			if end := strings.IndexFunc(command, func(r rune) bool { return r > unicode.MaxASCII }); end >= 0 {
				command = command[:end]
			}
			for _, prose := range [...]string{" to ", " and ", ", ", " then "} {
				command, _, _ = strings.Cut(command, prose)
			}
			return line[:at] + "`" + command + "`" + line[at+len(command):]
		}
		at, previous = at+len(word)+1, word
	}
	return line
}
