package shell

import (
	"encoding/base64"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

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
		text = script.Unescape(text)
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
	format, args := script.Unescape(c.args[0].script()), c.args[1:]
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
	if c.out = (stream{}); len(names) == 0 {
		c.listVariables()
	}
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
