package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// command reads what subprocess.run, system and the like would start: one string, or a list of them.
func (s *scanner) command(args [][]script.Token) {
	if s.Each(args[0], func(item []script.Token) { s.command(append([][]script.Token{item}, args[1:]...)) }) {
		return
	}
	var argv []string
	sc := s.scope.process()
	for i, arg := range args {
		switch arg = s.Value(arg); {
		case len(arg) == 0:
		case len(arg) > 2 && arg[0].Is("cwd"):
			sc.dir = s.locate(s.path(arg[2:]), true)
		case len(arg) > 1 && arg[0].Is("{") && slices.ContainsFunc(arg, func(t script.Token) bool { return t.Is("cwd") }):
			sc.dir = ""
		case len(arg) > 2 && arg[0].Is("input"):
			sc.stdin = exactly(s.Text(arg[2:]))
			sc.stdin.fed = true
		case arg[0].Is("[") || i == 0 && s.Lang == script.Python && arg[0].Is("(") && len(script.Arguments(arg[1:])) > 1:
			argv = append(argv, s.Elements(arg)...)
		case len(arg) > 3 && arg[0].Is("{") && arg[1].Is("args"):
			argv = append(argv, s.Elements(arg[3:])...)
		case i == 0 || arg[0].Class == script.Quoted:
			argv = append(argv, s.Text(arg))
		}
	}
	if len(argv) == 1 {
		if parses(argv[0]) {
			s.source(argv[0], sc)
		}
		return
	}
	words := literals(argv)
	s.newCall(joined(words).text, s.scope).exec(words, sc)
}

// evaluated reads eval and exec. A string is more code (or, in JavaScript, perhaps a command); decoded or fetched code is unseen.
func (s *scanner) evaluated(expr []script.Token) {
	expr = s.Value(expr)
	switch {
	case slices.ContainsFunc(expr, func(t script.Token) bool { return t.Is("*decode*|*urlopen|requests.get|atob|Buffer.from|*decompress") }):
		s.unseen(stream{})
	case s.typed && s.FileRead(expr) != "":
		code := s.textOrFile(expr)
		if s.scan(code, s.Lang, s.FileRead(expr), false); s.Lang != script.Python {
			s.sqlText(code, false)
		}
	case len(expr) == 1 && expr[0].Class == script.Quoted:
		s.scan(expr[0].Text, s.Lang, "", s.inline)
		if s.Lang != script.Python {
			s.command([][]script.Token{expr})
			s.sqlText(expr[0].Text, false)
		}
	}
}

// serverCommand reads MongoDB's runCommand, whose first key names the command.
func (s *scanner) serverCommand(expr []script.Token) {
	at := slices.IndexFunc(expr, func(t script.Token) bool { return t.Class != script.Punctuation })
	switch name := strings.ToLower(expr[max(at, 0)].Text); {
	case knowledge.Fits("drop*|delete*", name):
		s.note(losesData)
	case !knowledge.Fits("ping|hello|ismaster|find|count|distinct|explain|currentop|top|list*|get*|*status|*stats|*info", name):
		s.note(changesData)
	}
}
