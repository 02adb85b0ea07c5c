package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// builtin covers the commands that change the shell's state, or whose output can be worked out.
func (c *call) builtin(verb string, on []word) bool {
	switch verb {
	case "cd":
		c.cd(on)
	case "popd":
		c.popd()
	case "echo":
		c.echo()
	case "printf":
		c.printf()
	case "pwd":
		if c.scope.dir != "" {
			c.out = exactly(c.scope.dir + "\n")
		}
	case "path":
		c.pathPart(on)
	case "mktemp":
		c.mktemp()
	case "stamp":
		c.out = stream{stamp: true}
	case "seq":
		c.seq(on)
	case "gate":
		c.ownSettings()
	case "silent":
		c.out = exactly("")
	case "decode":
		c.decode(on)
	case "forget":
		c.forget(on)
	case "set":
		c.set()
	case "env":
		c.env()
	case "printenv":
		c.printenv(on)
	case "sudo":
		sc := c.scope.child()
		sc.asRoot = true
		c.wrapped(c.assignments(c.tail(), sc), sc)
	case "eval":
		c.out = c.shellText(joined(c.args), c.scope)
	case "source":
		c.include()
	case "alias":
		for _, definition := range on {
			if _, command, ok := strings.Cut(definition.text, "="); ok {
				c.shellText(definition.with(command), c.scope.branch())
			}
		}
	case "later":
		for _, command := range on {
			if name, ok := strings.CutPrefix(command.text, "npm:"); ok && c.name == "concurrently" {
				c.packageScripts(command.with(name))
				continue
			}
			c.shellText(command, c.scope.branch())
		}
	default:
		return false
	}
	return true
}

func (c *call) cd(operands []word) {
	sc, old := c.scope, c.scope.dir
	c.out = exactly("")
	if c.name == "pushd" {
		sc.stack = append(sc.stack, old)
	}
	if len(operands) == 0 {
		operands = c.variable("HOME", sc)
	} else if operands[0].text == "-" {
		operands = c.variable("OLDPWD", sc)
	}
	sc.dir = c.locate(joined(operands), true)
	if old != "" {
		sc.set("OLDPWD", word{text: old})
	}
	if sc.dir != "" && !c.disk.isDir(sc.dir) && !c.disk.unsettled() && sc.ifNoDir == "" {
		sc.ifNoDir = old
	}
}

func (c *call) popd() {
	sc := c.scope
	sc.dir, c.out = "", exactly("")
	if last := len(sc.stack) - 1; last >= 0 && len(c.args) == 0 {
		sc.dir, sc.stack = sc.stack[last], slices.Clip(sc.stack[:last])
	}
}

// forget covers read, unset and the like, after which a variable's value is not known.
func (c *call) forget(names []word) {
	c.out = exactly("")
	for _, name := range names {
		if syntax.ValidName(name.text) {
			c.setVariable(c.scope, name.text, unresolved("$"+name.text))
		}
	}
}

func (c *call) set() {
	sc := c.scope
	c.out = exactly("")
	switch operands := c.operands(); {
	case c.name == "shopt":
		sc.dotglob = sc.dotglob || slices.Contains(texts(operands), "dotglob")
	case c.name == "shift" && len(operands) == 0 && len(sc.params) > 1 && !sc.params[1].open:
		sc.params = slices.Concat(sc.params[:1], sc.params[2:])
	case c.name == "shift":
		sc.params = nil
	case len(c.args) == 0:
		c.out = stream{}
		c.listVariables()
	case len(operands) > 0:
		sc.params = slices.Concat(c.variable("0", sc)[:1], operands)
	}
}

func (c *call) env() {
	sc := c.scope.child()
	for _, name := range c.values("-u|--unset") {
		c.setVariable(sc, name.text, word{})
	}
	argv := c.assignments(c.tail(), sc)
	if split := c.values("-S|--split-string"); len(split) > 0 {
		c.out = c.shellText(joined(append(split, argv...)), sc)
		return
	}
	if len(argv) == 0 && !c.has("-i|--ignore-environment") {
		c.listVariables()
	}
	c.wrapped(argv, sc)
}

// assignments takes the NAME=VALUE words from the front of a command.
func (c *call) assignments(argv []word, into *scope) []word {
	for ; len(argv) > 0; argv = argv[1:] {
		name, value, ok := cutAssignment(argv[0])
		if !ok {
			break
		}
		c.setVariable(into, name, value)
		into.exported[name] = true
	}
	return argv
}
