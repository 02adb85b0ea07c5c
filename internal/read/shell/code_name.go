package shell

import (
	"slices"
	"strings"
)

// fullNames returns what the name at a token may stand for, most exact first, going by imports and aliases.
func (s *scanner) fullNames(i int) []string {
	name := s.tokens[i].text
	if module := required(s.tokens[max(i-4, 0):i]); module != "" && strings.HasPrefix(name, ".") {
		return []string{module + name, name}
	}
	names := []string{name}
	for range 2 { // "from os import remove as r" takes two
		last := names[len(names)-1]
		if head, _, _ := strings.Cut(last, "."); s.aliases[head] != "" {
			names = append(names, s.aliases[head]+last[len(head):])
		}
	}
	slices.Reverse(names)
	return names
}

// required returns the module of an expression such as require("node:fs/promises"), or "".
func required(expr []token) string {
	if len(expr) > 0 && expr[0].is("await") {
		expr = expr[1:]
	}
	if len(expr) != 4 || !expr[0].is("require|import|__import__|*import_module") || expr[2].class != quoted {
		return ""
	}
	return moduleName(expr[2].text)
}

func moduleName(path string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(path, "node:"), "/")
	return name
}

// destructured records the names of JavaScript's "{a, b} = require(MODULE)", given what follows the opening brace.
func (s *scanner) destructured(rest []token) {
	rest = rest[:min(len(rest), maxExpression)]
	end := slices.IndexFunc(rest, func(t token) bool { return t.is("}") })
	if end < 0 || end+2 >= len(rest) {
		return
	}
	module := required(argument(rest[end+2:]))
	if rest[end+1].is("from") {
		module = moduleName(rest[end+2].text)
	}
	if module != "" {
		s.imported(module, rest[:end])
	}
}

// imported records names that come from a module, up to the end of the statement.
func (s *scanner) imported(module string, names []token) {
	for _, t := range names[:min(len(names), maxExpression)] {
		if t.is(";|\n") {
			return
		}
		if t.class == identifier && t.text != "as" {
			s.aliases[t.text] = module + "." + t.text
		}
	}
}

// keyword returns the value of the argument written as NAME=VALUE, for one of some names.
func keyword(args [][]token, names string) []token {
	at := slices.IndexFunc(args, func(arg []token) bool { return len(arg) > 2 && arg[0].is(names) && arg[1].is("=") })
	if at < 0 {
		return nil
	}
	return args[at][2:]
}

// positional puts a call's subject and mode first, if they are given by name.
func positional(args [][]token) [][]token {
	if subject := keyword(args, "file|filename|path|name|args|cmd|command"); subject != nil && len(args[0]) > 1 && args[0][1].is("=") {
		others := slices.DeleteFunc(slices.Clone(args), func(arg []token) bool { return len(arg) > 2 && &arg[2] == &subject[0] })
		args = append([][]token{subject}, others...)
	}
	if mode := keyword(args, "mode|filemode"); mode != nil && len(args) > 1 {
		args = slices.Concat(args[:1], [][]token{mode}, args[1:])
	}
	return args
}
