package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/shell/knowledge"
)

// sqlText reads statements and a client's own commands. With strict, one that is not recognised is in doubt.
func (c *call) sqlText(text string, strict bool) {
	defer c.leave()
	if !c.enter() || !c.spend(4*len(text)) {
		return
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
			if k == unknown && (!strict || mysql) || k == changesData && !strict {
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
		case strings.HasPrefix(text, "/*") && !(mysql && strings.HasPrefix(text, "/*!")):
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
		if words[i+1] == "(" && strings.Contains(name, "_") && !knowledge.Fits("json*|array*|regexp*", strings.ToLower(name)) {
			if k, _ := soundsLike(name); k == risky {
				return true
			}
		}
	}
	return false
}

// query reads SQL or MongoDB code from the arguments or, failing those, from standard input.
func (c *call) query(dialect string, statements []word) {
	for _, w := range statements {
		if w.open && strings.TrimSpace(w.reread) == placeholder {
			c.add(finding{kind: opaque, card: about("shellcard.unresolved", w.text)})
		} else {
			c.queryText(dialect, w.script())
		}
	}
	if len(statements) > 0 {
		return
	}
	if text, ok := c.input(); ok {
		c.queryText(dialect, text)
	} else if !c.scope.stdin.fed {
		c.stranger() // an interactive session
	}
}

func (c *call) queryFiles(dialect string, files []word) {
	for _, file := range files {
		if text, ok := c.contents(c.cat([]word{file})); ok {
			c.queryText(dialect, text)
		} else {
			c.add(finding{kind: changesData, card: about("shellcard.unread_file", file.text)})
		}
	}
}

func (c *call) queryText(dialect, text string) {
	c.note(fetches)
	if dialect == "sql" {
		c.sqlText(text, true)
		return
	}
	s := scanner{call: c, lang: langMongo, tokens: tokenize(text, langMongo), vars: map[string][]token{}}
	for i, t := range s.tokens {
		if s.at(i); knowledge.Fits("$out|$merge", t.text) {
			c.note(losesData)
		}
	}
}

// sqlite reads a database that is a file: adding to one in the project is ordinary work, and one made for the occasion has nothing to lose.
func (c *call) sqlite() {
	operands := c.operands()
	if len(operands) == 0 {
		operands = []word{{text: ":memory:"}}
	}
	database := operands[0]
	path := c.target(database, true)
	disposable := database.text == ":memory:" || path != "" && c.disk.sessionMade(path)
	c.step.object = database.text
	c.rate = func(k kind, words []string) kind {
		if k != losesData && k != changesData || c.guard(database, path, false) {
			return k
		}
		adds := knowledge.Fits("create *|insert into", strings.ToLower(strings.Join(words[:min(len(words), 2)], " ")))
		if disposable || k == changesData && adds && c.disk.inProject(path) {
			return runs
		}
		return k
	}
	c.queryFiles("sql", c.values("-init"))
	c.query("sql", append(c.values("-cmd|-c"), operands[1:]...))
}

// redis reads a command from the arguments, or one a line from standard input.
func (c *call) redis() {
	if argv := c.tail(); len(argv) > 0 {
		c.redisCommand(argv)
		return
	}
	text, ok := c.input()
	if !ok && !c.scope.stdin.fed {
		c.stranger()
	}
	for _, line := range lines(text) {
		c.redisCommand(literals(strings.Fields(line)))
	}
}

func (c *call) redisCommand(argv []word) {
	if len(argv) > 0 && c.spend(callCost) {
		inner := *c
		inner.args = argv
		inner.apply(knowledge.Lookup("redis/commands"))
	}
}
