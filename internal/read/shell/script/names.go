package script

import (
	"slices"
	"strings"
)

// FullNames returns what the name at a token may stand for, most exact first, going by imports and aliases.
func (s *Source) FullNames(i int) []string {
	name := s.Tokens[i].Text
	if module := required(s.Tokens[max(i-4, 0):i]); module != "" && strings.HasPrefix(name, ".") {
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
func required(expr []Token) string {
	if len(expr) > 0 && expr[0].Is("await") {
		expr = expr[1:]
	}
	if len(expr) != 4 || !expr[0].Is("require|import|__import__|*import_module") || expr[2].Class != Quoted {
		return ""
	}
	return moduleName(expr[2].Text)
}

func moduleName(path string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(path, "node:"), "/")
	return name
}

// destructured records the names of JavaScript's "{a, b} = require(MODULE)", given what follows the opening brace.
func (s *Source) destructured(rest []Token) {
	rest = rest[:min(len(rest), maxExpression)]
	end := slices.IndexFunc(rest, func(t Token) bool { return t.Is("}") })
	if end < 0 || end+2 >= len(rest) {
		return
	}
	module := required(Argument(rest[end+2:]))
	if rest[end+1].Is("from") {
		module = moduleName(rest[end+2].Text)
	}
	if module != "" {
		s.imported(module, rest[:end])
	}
}

// imported records names that come from a module, up to the end of the statement.
func (s *Source) imported(module string, names []Token) {
	for _, t := range names[:min(len(names), maxExpression)] {
		if t.Is(";|\n") {
			return
		}
		if t.Class == Identifier && t.Text != "as" {
			s.aliases[t.Text] = module + "." + t.Text
		}
	}
}

// Keyword returns the value of the argument written as NAME=VALUE, for one of some names.
func Keyword(args [][]Token, names string) []Token {
	at := slices.IndexFunc(args, func(arg []Token) bool { return len(arg) > 2 && arg[0].Is(names) && arg[1].Is("=") })
	if at < 0 {
		return nil
	}
	return args[at][2:]
}

// Positional puts a call's subject and mode first, if they are given by name.
func Positional(args [][]Token) [][]Token {
	if subject := Keyword(args, "file|filename|path|name|args|cmd|command"); subject != nil && len(args[0]) > 1 && args[0][1].Is("=") {
		others := slices.DeleteFunc(slices.Clone(args), func(arg []Token) bool { return len(arg) > 2 && &arg[2] == &subject[0] })
		args = append([][]Token{subject}, others...)
	}
	if mode := Keyword(args, "mode|filemode"); mode != nil && len(args) > 1 {
		args = slices.Concat(args[:1], [][]Token{mode}, args[1:])
	}
	return args
}
