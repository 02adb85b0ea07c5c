package shell

import (
	"maps"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/bash"
)

// spellings returns the ways in which a pattern might name a step.
func (s *step) spellings() *engine.Command {
	c := engine.Command{Inner: slices.Sorted(maps.Keys(s.inner))}
	for _, in := range s.calls {
		c.Bare = append(c.Bare, in.bare()...)
	}
	root := s.calls[0]
	c.Same = s.same()
	for in := root.outer; in != nil; in = in.outer {
		// A shell or ssh that only hands on its text has no action of its own to be matched.
		if len(in.step.findings) == 0 {
			c.Bare = append(c.Bare, in.lend().Bare...)
		}
		// To allow a script is to allow what is in it; but text for a shell could hold any number of commands.
		if in == in.step.calls[0] && (in.step.script != s.script || in.steps == 1) {
			c.Same = append(c.Same, in.lend().Same...)
		}
	}
	c.Same, c.Bare = slices.Compact(c.Same), slices.Compact(c.Bare)
	return &c
}

// lendOutward gives the spellings of a step that is no action, if it is in a script, to the step that runs the script.
func (s *step) lendOutward() {
	if s.script == "" || len(s.calls) == 0 || s.isAction() {
		return
	}
	runner := s.calls[0].outer
	for runner != nil && !runner.step.isAction() {
		runner = runner.outer
	}
	if runner == nil {
		return
	}
	if runner.step.inner == nil {
		runner.step.inner = map[string]bool{}
	}
	for _, in := range s.calls {
		for _, spelling := range in.bare() {
			runner.step.inner[spelling[:min(len(spelling), longestShared)]] = true
		}
	}
}

// lend returns the spellings that a program shares with the steps that it leads to.
func (in *invocation) lend() *engine.Command {
	if in.lent == nil {
		in.lent = &engine.Command{Same: slices.DeleteFunc(in.step.same(), func(s string) bool { return len(s) > longestShared })}
		for _, spelling := range in.bare() {
			in.lent.Bare = append(in.lent.Bare, spelling[:min(len(spelling), longestShared)])
		}
	}
	return in.lent
}

// same returns the spellings that leave out nothing that matters.
func (s *step) same() []string {
	root, last := s.calls[0], s.calls[len(s.calls)-1]
	for inner := root; inner.outer != nil; inner = inner.outer {
		if !inner.outer.transparent(inner) {
			return nil
		}
	}
	var all []string
	if !slices.ContainsFunc(last.assignments(false), func(set string) bool {
		name, _, _ := strings.Cut(set, "=")
		return !strings.Contains(s.text, name+"=")
	}) {
		all = append(all, s.text)
	}
	for i, in := range s.calls {
		if i > 0 && (in.outer != s.calls[i-1] || !in.outer.transparent(in)) {
			break
		}
		words := []string{in.program()}
		for j, w := range in.argv[1:] {
			if in.roles[j+1] != asDirectory || in.moved {
				words = append(words, w.text)
			}
		}
		for _, set := range [][]string{in.assignments(true), in.assignments(false)} {
			all = append(all, strings.Join(append(set, Quote(words)), " "))
		}
	}
	return all
}

// bare returns the program's name with its arguments: as they are, without the global flags, and with the flags gathered.
func (in *invocation) bare() []string {
	var operands, options, local []string
	for i, w := range in.argv[1:] {
		switch isOperand := in.roles[i+1] == asOperand; {
		case isOperand:
			operands = append(operands, w.text)
		case len(operands) > 0:
			options = append(options, w.text)
		default:
			continue
		}
		local = append(local, w.text)
	}
	path, args := in.argv[0].text, texts(in.argv[1:])
	base := path[strings.LastIndexByte(path, '/')+1:]
	line := func(name string, parts ...[]string) string {
		return strings.Join(append([]string{name}, slices.Concat(parts...)...), " ")
	}
	all := []string{line(path, args), line(base, args), line(in.name(), args)}
	if base != path {
		all = append(all, line("./"+base, args))
	}
	if len(operands) > 0 {
		all = append(all, line(base, local), line(base, operands, options), line(base, operands[:1], options, operands[1:]))
	}
	return slices.Compact(all)
}

// IsSimple reports whether text is one simple command or one redirection, which is all that a pattern is held against.
func IsSimple(text string) bool {
	file, err := bash.Parse(text)
	if err != nil || len(file.Stmts) != 1 {
		return false
	}
	stmt := file.Stmts[0]
	_, isCall := stmt.Cmd.(*syntax.CallExpr)
	return isCall && len(stmt.Redirs) == 0 || stmt.Cmd == nil && len(stmt.Redirs) == 1
}
