package shell

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// variable returns a variable's value. The environment of the real shell is
// not known, so whatever the command does not set itself is unresolved.
func (r *reader) variable(name string, sc *scope) []word {
	if value, ok := sc.lookup(name); ok {
		return value
	}
	w := unresolved("$" + name)
	switch n, err := strconv.Atoi(name); {
	case name == "@" || name == "*":
		return sc.arguments()
	case name == "BASH_SOURCE" && len(sc.params) > 0:
		w = sc.params[0]
	case err == nil && n >= 0 && n < len(sc.params):
		w = sc.params[n]
	case err == nil && sc.params != nil:
		w = word{}
	case name == "HOME" && sc.place == here && r.disk.home != "":
		w = word{text: r.disk.home}
	case name == "PWD" && sc.dir != "":
		w = word{text: sc.dir}
	case name == "TMPDIR" && sc.place == here:
		set := r.inherited(name)
		w = word{text: cmp.Or(set, os.TempDir()), guessed: !filepath.IsAbs(set)}
	case name == "unresolved":
		w.text = "…"
	case name == "$" || name == "RANDOM":
		w.stamp = true
	default:
		w.secret = isSecretVariable(name)
	}
	return []word{w}
}

func (sc *scope) arguments() []word {
	if len(sc.params) == 0 {
		return []word{unresolved("$@")}
	}
	return sc.params[1:]
}

func (r *reader) parameter(p *syntax.ParamExp, sc *scope) []word {
	if p.Param != nil && !p.Excl && !p.Length && p.Slice == nil && p.Repl == nil {
		if value, ok := element(r.variable(p.Param.Value, sc), p); ok {
			if p.Exp == nil {
				return value
			}
			operand := r.single(p.Exp.Word, sc)
			w := applyOperator(joined(value), p.Exp.Op, operand, sc.written(p))
			if _, set := sc.lookup(p.Param.Value); !set && w.open && sc.place == here && choosesTool(p, operand) {
				w.program = cmp.Or(r.inherited(p.Param.Value), operand.text)
			}
			return []word{w}
		}
	}
	if p.Param != nil && p.Repl != nil && p.Index == nil && !p.Excl {
		value, old, with := joined(r.variable(p.Param.Value, sc)), r.single(p.Repl.Orig, sc), r.single(p.Repl.With, sc)
		if value.open || old.open || with.open || old.text == "" || strings.ContainsAny(old.text+with.text, `*?[#%&\`) ||
			!r.spend(len(value.text)*len(with.text)) {
			return []word{unresolved(sc.written(p))}
		}
		if p.Repl.All {
			return []word{value.with(strings.ReplaceAll(value.text, old.text, with.text))}
		}
		return []word{value.with(strings.Replace(value.text, old.text, with.text, 1))}
	}
	r.substitutions(p, sc)
	return []word{unresolved(sc.written(p))}
}

// choosesTool reports whether a variable is named after the program that it defaults to, and so only picks a version of it.
func choosesTool(p *syntax.ParamExp, fallback word) bool {
	name, _, _ := strings.Cut(strings.ToLower(p.Param.Value), "_")
	return !fallback.open && knowledge.Fits(":-|-|:=|=", p.Exp.Op.String()) &&
		(name != "" && strings.HasPrefix(programName(fallback.text), name) || name == "cc" || name == "cxx")
}

func element(value []word, p *syntax.ParamExp) ([]word, bool) {
	if p.Index == nil {
		return value, true
	}
	index, ok := p.Index.(*syntax.Word)
	if !ok {
		return nil, false
	}
	if n, err := strconv.Atoi(index.Lit()); err == nil && n >= 0 && n < len(value) {
		return value[n : n+1], true
	}
	return value, index.Lit() == "@" || index.Lit() == "*"
}

func applyOperator(value word, op syntax.ParExpOperator, operand word, written string) word {
	if value.open {
		w := unresolved(written)
		w.secret = value.secret && op != syntax.AlternateUnset && op != syntax.AlternateUnsetOrNull
		return w
	}
	switch op {
	case syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull:
		if value.text == "" || value.guessed {
			return operand
		}
		return value
	case syntax.ErrorUnset, syntax.ErrorUnsetOrNull:
		value.guessed = false
		return value
	case syntax.RemSmallSuffix, syntax.RemLargeSuffix, syntax.RemSmallPrefix, syntax.RemLargePrefix:
		const longest = 512 // trimming tries every cut
		if !operand.open && len(value.text)+len(operand.text) < longest {
			return word{text: trim(value.text, operand.text, op)}
		}
	}
	return unresolved(written)
}

func trim(text, pattern string, op syntax.ParExpOperator) string {
	for i := range len(text) + 1 {
		if op == syntax.RemSmallSuffix || op == syntax.RemLargePrefix {
			i = len(text) - i
		}
		removed, kept := text[:i], text[i:]
		if op == syntax.RemSmallSuffix || op == syntax.RemLargeSuffix {
			removed, kept = kept, removed
		}
		if matchText(pattern, removed) == yes {
			return kept
		}
	}
	return text
}

func (r *reader) declare(clause *syntax.DeclClause, sc *scope) stream {
	c := r.newCall(sc.written(clause), sc)
	c.step.program, c.out = clause.Variant.Value, exactly("")
	if file := exportedFile(sc.written(clause)); file != "" && isSecretPath(file) && sc.script == "" {
		// With nothing to set, export would list the environment.
		if c.loadSecrets(word{text: file}); len(c.sourced) == 0 {
			c.printenv(nil)
		}
		return c.out
	}
	c.listDeclared(clause)
	for _, assign := range clause.Args {
		if assign.Name != nil {
			sc.declare(clause.Variant.Value, assign.Name.Value)
		}
		if !assign.Naked {
			c.assign(assign, sc)
			continue
		}
		if name, value, ok := cutAssignment(r.single(assign.Value, sc)); ok {
			c.setVariable(sc, name, value)
		}
	}
	return c.out
}

// listDeclared reads the forms of export and declare that print variables instead of setting them.
func (c *call) listDeclared(clause *syntax.DeclClause) {
	var flags string
	var names []word
	for _, arg := range clause.Args {
		switch text := c.scope.written(arg); {
		case strings.HasPrefix(text, "-"):
			flags += text
		default:
			names = append(names, word{text: text})
		}
	}
	if !strings.ContainsAny(flags, "fF") && clause.Variant.Value != "local" &&
		(len(names) == 0 || strings.Contains(flags, "p") && clause.Variant.Value != "export") {
		c.printenv(names)
	}
}

func (sc *scope) declare(variant, name string) {
	_, hidden := sc.locals[name]
	if variant == "export" {
		sc.exported[name] = true
	} else if old, set := sc.lookup(name); set && sc.locals != nil && !hidden {
		sc.locals[name] = old
	}
}

func cutAssignment(w word) (name string, value word, ok bool) {
	name, text, ok := strings.Cut(w.text, "=")
	return name, w.with(text), ok && syntax.ValidName(name)
}

func (c *call) assign(assign *syntax.Assign, into *scope) {
	name := assign.Name.Value
	value := []word{c.single(assign.Value, into)}
	if assign.Array != nil {
		value = nil
		for _, element := range assign.Array.Elems {
			if element.Value != nil {
				value = append(value, c.fields([]*syntax.Word{element.Value}, into)...)
			}
		}
	}
	switch {
	case assign.Append && assign.Array != nil:
		old := c.variable(name, into)
		c.spend(len(old) * entryCost)
		value = slices.Concat(old, value)
	case assign.Append || assign.Index != nil:
		c.substitutions(assign, into)
		value = []word{unresolved("$" + name)}
	}
	c.setVariable(into, name, value...)
}

// setVariable also reads what the variable makes other programs do.
func (c *call) setVariable(into *scope, name string, value ...word) {
	into.set(name, value...)
	switch knowledge.Classify("names/variables", name) {
	case "settings":
		c.add(finding{kind: changesSettings, targets: []string{name}, card: about("shellcard.variable", name)})
	case "opaque":
		c.add(finding{kind: opaque, card: about("shellcard.injects", name)})
	case "shell":
		if command := joined(value); !command.open {
			c.source(command.text, into.child())
		}
	}
}

func isSecretVariable(name string) bool {
	return knowledge.Classify("names/variables", name) == "secret"
}
