package shell

import (
	"regexp"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/sql"
)

var sqlKinds = [...]kind{sql.Unknown: unknown, sql.Reads: fetches, sql.Changes: changesData, sql.Suspect: risky, sql.Loses: losesData}

// sqlText reads statements and a client's own commands. With strict, one that is not recognised is in doubt.
func (c *call) sqlText(text string, strict bool) {
	defer c.leave()
	if !c.enter() || !c.spend(4*len(text)) {
		return
	}
	if strict {
		c.exports(text)
	}
	var statements strings.Builder
	for line := range strings.Lines(text) {
		if !strict || !c.clientCommand(strings.TrimSpace(line)) {
			statements.WriteString(line)
		}
	}
	// Dialects disagree on backslashes in strings and on # comments, so both readings count.
	for _, mysql := range []bool{false, true} {
		if mysql && !strings.ContainsAny(text, `\#!`) {
			break
		}
		for _, words := range sql.Split(statements.String(), mysql) {
			k := sqlKinds[words.Class()]
			// In a script's strings, only what is plainly a statement counts.
			routine := k == changesData && !knowledge.Fits("update|alter|grant|revoke", strings.ToLower(words[0]))
			if k == unknown && (!strict || mysql) || routine && !strict {
				continue
			}
			if c.rate != nil {
				k = c.rate(k, words)
			}
			if k == changesData && knowledge.Fits("create|insert", strings.ToLower(words[0])) && c.caller != nil && c.caller.isClient() &&
				c.rate == nil && c.migratesLocally(nil) {
				continue
			}
			f := finding{kind: k}
			if k >= unknown {
				f.card = about("shellcard.statement", strings.Join(words[:min(len(words), 8)], " "))
			}
			c.add(f)
		}
	}
}

var exportsTo = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:\bcopy\b[^;]*\sto|\\g|\\gx|\\w)[ \t]+'?([^\s';]*[./][^\s';]+)`)
})

// exports notes the files that a query's result is saved to.
func (c *call) exports(text string) {
	if !containsAny(strings.ToLower(text), `copy \g \w`) {
		return
	}
	for _, match := range exportsTo().FindAllStringSubmatch(text, maxIterations) {
		c.write(literal(c.disk.expandHome(match[1])), stream{})
	}
}

// clientCommand reads a line such as psql's \dt or SQLite's .tables, and reports whether it was one.
func (c *call) clientCommand(line string) bool {
	name, rest, _ := strings.Cut(line, " ")
	if !knowledge.Fits(`\*|.*|source|system`, strings.ToLower(name)) {
		return false
	}
	file := word{text: strings.Trim(rest, `"'; `)}
	switch verb := knowledge.Classify("calls/client", name); verb {
	case "shell":
		c.source(rest, c.scope.branch())
	case "sql_file":
		c.queryFiles("sql", []word{file})
	case "sql":
		c.sqlText(line[1:], true)
	case "write":
		c.write(file, stream{})
	default:
		k, _ := kindNamed(verb)
		c.note(k)
		if _, more, found := strings.Cut(rest, ";"); found {
			c.sqlText(more, true)
		}
	}
	return true
}
