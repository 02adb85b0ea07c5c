package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// command reads what subprocess.run, system and the like would start: one string, or a list of them.
func (s *scanner) command(args [][]token) {
	if name := written(args[0]); s.lists[name] != nil {
		list := s.lists[name]
		delete(s.lists, name)
		for _, item := range list {
			s.command(append([][]token{item}, args[1:]...))
		}
		s.lists[name] = list
		return
	}
	var argv []string
	sc := s.scope.process()
	for i, arg := range args {
		switch arg = s.substituted(arg); {
		case len(arg) == 0:
		case len(arg) > 2 && arg[0].is("cwd"):
			sc.dir = s.locate(s.path(arg[2:]), true)
		case len(arg) > 1 && arg[0].is("{") && slices.ContainsFunc(arg, func(t token) bool { return t.is("cwd") }):
			sc.dir = ""
		case len(arg) > 2 && arg[0].is("input"):
			sc.stdin = exactly(s.text(arg[2:]))
			sc.stdin.fed = true
		case arg[0].is("[") || i == 0 && s.lang == langPython && arg[0].is("(") && len(arguments(arg[1:])) > 1:
			argv = append(argv, s.elements(arg)...)
		case len(arg) > 3 && arg[0].is("{") && arg[1].is("args"):
			argv = append(argv, s.elements(arg[3:])...)
		case i == 0 || arg[0].class == quoted:
			argv = append(argv, s.text(arg))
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

// elements returns the text of each item of a list, and of the lists that are added to it.
func (s *scanner) elements(list []token) (items []string) {
	for i, t := range list {
		if i == 0 || t.is("[") && list[i-1].is("+") {
			for _, element := range arguments(list[i+1:]) {
				items = append(items, s.text(element))
			}
		}
	}
	return items
}

// evaluated reads eval and exec. A string is more code (or, in JavaScript, perhaps a command); decoded or fetched code is unseen.
func (s *scanner) evaluated(expr []token) {
	expr = s.substituted(expr)
	switch {
	case slices.ContainsFunc(expr, func(t token) bool { return t.is("*decode*|*urlopen|requests.get|atob|Buffer.from|*decompress") }):
		s.unseen(stream{})
	case s.typed && s.fileRead(expr) != "":
		code := s.textOrFile(expr)
		if s.scan(code, s.lang, s.fileRead(expr), false); s.lang != langPython {
			s.sqlText(code, false)
		}
	case len(expr) == 1 && expr[0].class == quoted:
		s.scan(expr[0].text, s.lang, "", s.inline)
		if s.lang != langPython {
			s.command([][]token{expr})
			s.sqlText(expr[0].text, false)
		}
	}
}

// serverCommand reads MongoDB's runCommand, whose first key names the command.
func (s *scanner) serverCommand(expr []token) {
	at := slices.IndexFunc(expr, func(t token) bool { return t.class != punctuation })
	switch name := strings.ToLower(expr[max(at, 0)].text); {
	case knowledge.Fits("drop*|delete*", name):
		s.note(losesData)
	case !knowledge.Fits("ping|hello|ismaster|find|count|distinct|explain|currentop|top|list*|get*|*status|*stats|*info", name):
		s.note(changesData)
	}
}
