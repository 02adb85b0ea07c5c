package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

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
		c.unknownProgram() // an interactive session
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
	s := scanner{call: c, Source: script.Parse(text, script.Mongo, c.spend)}
	s.readCalls()
	if slices.ContainsFunc(s.Tokens, func(t script.Token) bool { return t.Text == "$out" || t.Text == "$merge" }) {
		c.note(losesData)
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
	newScratch := func() bool {
		return !c.disk.exists(path) && !c.disk.unsettled() && !c.disk.inProject(path) && c.disk.mayWrite(path)
	}
	disposable := database.text == ":memory:" || path != "" && (c.disk.sessionMade(path) || newScratch())
	c.step.object = database.text
	c.rate = func(k kind, words []string) kind {
		disposable = disposable && !strings.EqualFold(words[0], "attach")
		if k != losesData && k != changesData || c.guard(database, path, false) {
			return k
		}
		adds := knowledge.Fits("create *|insert into|analyze*|reindex*|vacuum", strings.ToLower(strings.Join(words[:min(len(words), 2)], " ")))
		if disposable || strings.EqualFold(words[0], "attach") || k == changesData && adds && c.disk.inProject(path) {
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
		c.unknownProgram()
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
