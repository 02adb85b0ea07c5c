package shell

import (
	"encoding/base64"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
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
	if sc.dir != "" && !c.disk.isDir(sc.dir) && !c.disk.disturbed && sc.ifNoDir == "" {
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

func (c *call) echo() {
	args, escapes, end := c.args, false, "\n"
	for len(args) > 0 && len(args[0].text) > 1 && args[0].text[0] == '-' && strings.Trim(args[0].text[1:], "neE") == "" {
		if escapes = escapes || strings.Contains(args[0].text, "e"); strings.Contains(args[0].text, "n") {
			end = ""
		}
		args = args[1:]
	}
	text := joined(args).script()
	if escapes {
		text = unescape(text)
	}
	c.print(text + end)
}

func (c *call) printf() {
	if len(c.args) == 0 {
		return
	}
	if c.args[0].text == "-v" {
		c.forget(c.args[1:min(len(c.args), 2)])
		return
	}
	var out strings.Builder
	format, args := unescape(c.args[0].script()), c.args[1:]
	for again := true; again && c.spend(len(format)); {
		before := len(args)
		for rest := format; rest != ""; {
			text, directive, found := strings.Cut(rest, "%")
			out.WriteString(text)
			if rest = strings.TrimLeft(directive, "-+ #0123456789."); !found || rest == "" {
				break
			}
			if rest[0] == '%' {
				out.WriteByte('%')
			} else if len(args) > 0 {
				out.WriteString(args[0].script())
				args = args[1:]
			}
			rest = rest[1:]
		}
		again = len(args) > 0 && len(args) < before
	}
	c.print(out.String())
}

func (c *call) print(text string) {
	c.out = printed(text, c.args...)
	for _, arg := range c.args {
		// A secret file that a substitution read has a step of its own.
		if arg.secret && !strings.Contains(arg.text, "$(") && c.scope.script == "" {
			c.add(finding{kind: readsSecret, targets: []string{arg.text}, card: about("shellcard.secret_variable", arg.text)})
		}
	}
}

func (c *call) printenv(names []word) {
	c.out.secret = len(names) == 0
	for _, name := range names {
		if isSecretVariable(name.text) {
			c.out.secret = true
			c.add(finding{kind: readsSecret, targets: []string{name.text}, card: about("shellcard.secret_variable", name.text)})
		}
	}
}

func (c *call) pathPart(operands []word) {
	if len(operands) == 0 || joined(operands).open {
		return
	}
	name := operands[0].text
	switch c.name {
	case "dirname":
		name = path.Dir(strings.TrimSuffix(name, "/"))
	case "basename":
		if name = path.Base(name); len(operands) > 1 {
			name = strings.TrimSuffix(name, operands[1].text)
		}
	default:
		name = c.locate(operands[0], true)
	}
	if name != "" {
		c.out = exactly(name + "\n")
	}
}

func (c *call) seq(operands []word) {
	bounds := []int{1}
	for _, operand := range operands {
		n, err := strconv.Atoi(operand.text)
		if err != nil || len(operands) != len(c.args) {
			return
		}
		bounds = append(bounds, n)
	}
	if len(operands) == 1 || len(operands) == 2 {
		var out strings.Builder
		first, last := bounds[len(bounds)-2], bounds[len(bounds)-1]
		for i := 0; i <= maxIterations && first+i <= last; i++ {
			out.WriteString(strconv.Itoa(first+i) + "\n")
		}
		c.out = exactly(out.String())
	}
}

func (c *call) mktemp() {
	c.note(creates)
	if c.scope.place == here {
		name := filepath.Join(c.disk.absolute(os.TempDir()), scratchName+strconv.Itoa(len(c.steps)))
		c.disk.planned[name] = plan{made: true, isDir: c.has("-d|--directory"), content: exactly("")}
		c.out = exactly(name + "\n")
	}
}

func (c *call) decode(files []word) {
	in := c.cat(files)
	c.out = in.tainted()
	if text, ok := c.contents(in); ok {
		if plain, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), "")); err == nil {
			c.out.known, c.out.text = true, string(plain)
		}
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
		c.out = stream{secret: true}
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
	c.out.secret = true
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
