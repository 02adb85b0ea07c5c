package shell

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// sqlText reads statements and a client's own commands. With strict, one that is not recognised is in doubt.
func (c *call) sqlText(text string, strict bool) {
	defer c.leave()
	if !c.enter() || !c.spend(4*len(text)) {
		return
	}
	if strict {
		c.exports(text)
	}
	var sql strings.Builder
	for line := range strings.Lines(text) {
		if !strict || !c.clientCommand(strings.TrimSpace(line)) {
			sql.WriteString(line)
		}
	}
	// Dialects disagree on backslashes in strings and on # comments, so both readings count.
	for _, mysql := range []bool{false, true} {
		if mysql && !strings.ContainsAny(text, `\#!`) {
			break
		}
		for _, words := range sqlStatements(sql.String(), mysql) {
			k := sqlKind(words)
			if k == unknown && (!strict || mysql) || k == changesData && !strict && !knowledge.Fits("update|alter|grant|revoke", strings.ToLower(words[0])) {
				continue
			}
			if c.rate != nil {
				k = c.rate(k, words)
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

// sqlStatements returns the words of each statement, without strings and comments.
func sqlStatements(text string, mysql bool) (statements [][]string) {
	var words []string
	for text != "" {
		switch b := text[0]; {
		case b == ';':
			statements, words, text = append(statements, words), nil, text[1:]
		case strings.HasPrefix(text, "--") || b == '#' && mysql:
			text = text[lineEnd(text):]
		case strings.HasPrefix(text, "/*") && (!mysql || !strings.HasPrefix(text, "/*!")):
			_, text, _ = strings.Cut(text[2:], "*/")
		case (b == '\'' || b == '"') && mysql:
			words, text = append(words, "…"), skipDelimited(text[1:], b)
		case b == '\'' || b == '"' || b == '`':
			_, text, _ = strings.Cut(text[1:], text[:1])
			words = append(words, "…")
		case b == '$' || b == '\\' && len(words) > 0 && !strings.HasPrefix(text, `\gexec`):
			text = text[1:]
		case isNameByte(b) || b == '\\':
			end := 1
			for end < len(text) && (isNameByte(text[end]) && text[end] != '$' || text[end] == '.') {
				end++
			}
			if len(words) > 0 || b > '9' {
				words = append(words, text[:end])
			}
			text = text[end:]
		case b == '(' && len(words) > 0:
			words, text = append(words, "("), text[1:]
		default:
			text = text[1:]
		}
	}
	return slices.DeleteFunc(append(statements, words), func(words []string) bool { return len(words) == 0 })
}

func sqlKind(words []string) kind {
	has := func(alternatives string) bool {
		for i, w := range words {
			// A function such as replace() or truncate(), or "FOR UPDATE" and "ON DELETE", is not the statement.
			if knowledge.Fits(alternatives, strings.ToLower(w)) && (i+1 == len(words) || words[i+1] != "(") &&
				(i == 0 || !knowledge.Fits("for|on|key|do", strings.ToLower(words[i-1]))) {
				return true
			}
		}
		return false
	}
	calls := func(alternatives string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return knowledge.Fits(alternatives, strings.ToLower(w)) })
	}
	switch class := knowledge.Classify("calls/sql", words[0]); {
	case class == "show" || class == "explain" && !has("analyze|analyse"):
		return fetches
	case class == "lose_data" || class != "grant" && has("drop|truncate|delete") || has("update") && !has("where|grant|revoke"):
		if class == "" {
			return risky
		}
		return losesData
	case class == "data" || class == "grant":
		return changesData
	case class == "copy" && has("from") && !has("to") || class == "pragma" && !knowledge.Fits("*_info|*_xinfo|*_list|*_check", strings.ToLower(words[min(1, len(words)-1)])) && len(words) > 2:
		return changesData
	case class == "":
		return unknown
	case callsRisky(words):
		return risky
	case has("insert|update|merge|into|global|persist|program") || calls(`pg_terminate_backend|pg_cancel_backend|pg_drop_*|pg_reload_conf|pg_promote|setval|lo_unlink|dblink_exec|\gexec`):
		return changesData
	}
	return fetches
}

// callsRisky reports whether a query calls a function with a name such as purge_old_rows.
func callsRisky(words []string) bool {
	for i, name := range words[:len(words)-1] {
		if words[i+1] == "(" && !knowledge.Fits("truncate|delete", strings.ToLower(name)) && !knowledge.Fits("json*|array*|regexp*|*_get_*", strings.ToLower(name)) {
			if k, _ := soundsLike(name); k == risky {
				return true
			}
		}
	}
	return false
}
