package shell

import (
	"path/filepath"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A taskFile is a Makefile or a justfile, as far as it can be read without running anything.
type taskFile struct {
	*call
	path    string
	isJust  bool
	first   string
	vars    map[string]string
	recipes map[string]*recipe
	seen    map[string]bool
}

type recipe struct{ needs, lines []string }

func (c *call) make() {
	names := []string{"GNUmakefile", "makefile", "Makefile"}
	if files := c.values("-f|--file|--makefile"); len(files) > 0 {
		names = texts(files)
	}
	c.runTasks(false, names)
}

func (c *call) just() {
	c.runTasks(true, append(texts(c.values("-f|--justfile")), "justfile", "Justfile", ".justfile"))
}

func (c *call) runTasks(isJust bool, files []string) {
	path, text := c.nearest(isJust, files...)
	now, added := c.revised(path, text)
	program := c.step.program
	if now != text {
		c.runTasksIn(isJust, path, text, nil)
	}
	c.step.program = program
	c.runTasksIn(isJust, path, now, added)
}

// runTasksIn reads one version of the file. What was added to it in an unknown place is taken as a part of every goal.
func (c *call) runTasksIn(isJust bool, path, text string, added []revision) {
	b := &taskFile{call: c, path: path, isJust: isJust, recipes: map[string]*recipe{}, seen: map[string]bool{},
		vars: map[string]string{"MAKE": "make", "RM": "rm -f", "CURDIR": "$$PWD", "PWD": "$$PWD"}}
	b.parse(text)
	var goals []string
	for _, operand := range c.operands() {
		if name, value, ok := cutAssignment(operand); ok {
			b.vars[name] = strings.ReplaceAll(value.script(), "$", "$$")
		} else {
			goals = append(goals, operand.text)
		}
	}
	if len(goals) == 0 {
		goals = []string{b.first}
	} else {
		c.step.program, c.step.object = c.step.program+" "+shorten(goals[0]), strings.Join(goals[1:], " ")
	}
	for i, goal := range goals {
		if isJust && i > 0 && b.recipes[goal] == nil && b.recipes[goals[0]] != nil && isCheck(goals[0]) {
			continue // It says what to test.
		}
		c.named(goal, nil)
		if goal == "install" && len(b.recipes) == 0 || goal == "uninstall" {
			c.note(changesSystem)
		}
		for _, r := range added {
			b.parse(goal + ":\n\t" + r.text)
		}
		b.run(goal)
	}
}

func (b *taskFile) parse(text string) {
	var current []*recipe
	for line := range strings.Lines(strings.ReplaceAll(text, "\\\n", " ")) {
		line = strings.TrimRight(line, "\r\n")
		if strings.HasPrefix(line, "\t") || b.isJust && strings.HasPrefix(line, " ") {
			for _, r := range current {
				r.lines = append(r.lines, line)
			}
			b.spend(len(current))
			continue
		}
		line, _, _ = strings.Cut(line, "#")
		at := strings.IndexAny(line, ":=")
		if colon := strings.Index(line, ":"); b.isJust && colon >= 0 {
			at = colon
		}
		switch {
		case at < 0:
		case strings.HasPrefix(strings.TrimLeft(line[at:], ":"), "="):
			b.define(line[:at], strings.TrimLeft(line[at:], ":")[1:])
		default:
			current = b.rule(line[:at], strings.TrimLeft(line[at:], ":"))
		}
	}
}

func (b *taskFile) define(left, value string) {
	fields := strings.Fields(strings.TrimRight(left, "?+! \t"))
	if len(fields) == 0 {
		return
	}
	name, value := fields[len(fields)-1], strings.TrimSpace(value)
	switch {
	case b.isJust:
		value = strings.Trim(value, `"'`)
	case strings.HasSuffix(left, "+"):
		value = b.vars[name] + " " + value
	case strings.HasSuffix(left, "!"):
		value = "$(shell " + value + ")"
	}
	if b.spend(len(value)) {
		b.vars[name] = value
	}
}

func (b *taskFile) rule(left, right string) (current []*recipe) {
	needs, command, hasCommand := strings.Cut(right, ";")
	targets := strings.Fields(strings.TrimPrefix(left, "@"))
	if b.isJust {
		targets = targets[:min(len(targets), 1)] // the rest are its parameters
	}
	for _, target := range targets {
		if b.first == "" && !strings.HasPrefix(target, ".") {
			b.first = target
		}
		if b.recipes[target] == nil {
			b.recipes[target] = &recipe{}
		}
		r := b.recipes[target]
		if r.needs = append(r.needs, needs); hasCommand {
			r.lines = append(r.lines, command)
		}
		current = append(current, r)
	}
	return current
}

func (b *taskFile) run(target string) {
	defer b.leave()
	r := b.recipes[target]
	if !b.enter() || r == nil || b.seen[target] {
		return
	}
	b.seen[target] = true
	for _, needs := range r.needs {
		for need := range strings.FieldsSeq(b.expand(needs, 0)) {
			b.run(need)
		}
	}
	dir := b.scope.dir
	if b.isJust {
		dir = filepath.Dir(b.path)
	}
	sc, done := b.taskScope(b.path, target, dir)
	if sc == nil {
		return
	}
	defer done()
	b.vars["@"] = target
	for _, line := range r.lines {
		line = strings.TrimLeft(b.expand(line, 0), "@+- \t")
		// A line that does not parse alone leans on a feature of make that is not followed here.
		if parses(line) {
			b.source(line, sc.child())
		}
	}
}

// expand replaces variables; one that cannot be told becomes an unresolved variable of the shell.
func (b *taskFile) expand(text string, depth int) string {
	const maxDepth = 16
	if depth > maxDepth || !b.spend(len(text)+entryCost) {
		return placeholder
	}
	mark := "$"
	if b.isJust {
		mark = "{{"
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, mark)
		if out.WriteString(before); !found || rest == "" {
			return out.String()
		}
		name := rest[:1]
		text = rest[1:]
		if b.isJust {
			name, text, _ = strings.Cut(rest, "}}")
		} else if name == "(" || name == "{" {
			name, text = cutBalanced(rest)
		}
		out.WriteString(b.value(strings.TrimSpace(name), depth))
	}
}

func (b *taskFile) value(name string, depth int) string {
	if value, ok := b.vars[name]; ok {
		return b.expand(value, depth+1)
	}
	switch function, argument, _ := strings.Cut(name, " "); {
	case name == "$":
		return "$"
	case function == "shell":
		return "$(" + b.expand(argument, depth+1) + ")"
	case function == "wildcard":
		return b.expand(argument, depth+1)
	case strings.HasSuffix(name, ".o") && strings.Contains(name, ":"), function == "patsubst" && strings.Contains(argument, "%.o"):
		return "*.o"
	case syntax.ValidName(name):
		return "${" + name + "}"
	}
	return placeholder
}

// cutBalanced splits "(a(b))c" into "a(b)" and "c".
func cutBalanced(text string) (inside, rest string) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(', '{':
			depth++
		case ')', '}':
			if depth--; depth == 0 {
				return text[1:i], text[i+1:]
			}
		}
	}
	return text[1:], ""
}
