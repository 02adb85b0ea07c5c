package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/shell/knowledge"
)

// wrapped reads the command that a wrapper runs.
func (c *call) wrapped(argv []word, sc *scope) {
	if len(argv) > 0 && argv[0].text == "--" {
		argv = argv[1:]
	}
	if len(argv) > 0 {
		c.out = c.exec(argv, sc)
	}
}

// projectTool reads what npx and its kin run: a package, perhaps with a scope and a version.
func (c *call) projectTool(argv []word) {
	if len(argv) == 0 {
		c.stranger()
		return
	}
	if strings.HasSuffix(argv[0].text, ".py") {
		argv = slices.Concat([]word{{text: "python"}}, argv)
	}
	argv = slices.Clone(argv)
	if name := argv[0].text; !argv[0].open && !strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "/") {
		if at := strings.LastIndexAny(name, "@="); at > 0 {
			name = strings.TrimRight(name[:at], "=")
		}
		argv[0].text = name[strings.LastIndexByte(name, '/')+1:]
	}
	installed := word{text: "node_modules/.bin/" + argv[0].text}
	if knowledge.Lookup(programName(argv[0].text)) == nil && c.disk.exists(c.locate(installed, false)) {
		c.step.program = argv[0].text
		c.named(argv[0].text, argv[1:])
		return
	}
	c.wrapped(argv, c.scope)
}

// destination returns the operand that the rule consumed last, which names a host or a container.
func (c *call) destination() string {
	if consumed := c.split.Subcommand(); len(consumed) > 0 {
		return shorten(consumed[len(consumed)-1].Text)
	}
	return c.name
}

// onHost reads what runs on another machine: the operands as "text" for a shell there, or as "argv".
func (c *call) onHost(form string) {
	sc := c.scope.elsewhere(onRemote, c.destination())
	command := c.tail()
	if strings.HasPrefix(form, "@") {
		command = c.words(c.split.Select(form))
	}
	switch before, dashes := c.split.BeforeDashes(); {
	case form == "argv" && dashes:
		c.wrapped(c.operands()[before:], sc)
	case form == "argv":
		c.wrapped(command, sc)
	case len(command) > 0:
		c.out = c.shellText(joined(command), sc)
	case sc.stdin.fed:
		c.shellInput(sc)
	}
	if len(command) == 0 && !sc.stdin.fed {
		c.stranger() // an interactive session
	}
	if c.scope.stdin.secret {
		c.note(sendsSecret)
	}
	c.out.downloaded = true
}

// inContainer reads what runs in a container on this machine. A "new" one runs its image's own program if none is given.
func (c *call) inContainer(form string) {
	sc := c.scope.elsewhere(inContainer, c.destination())
	argv := append(c.values("--entrypoint"), c.tail()...)
	if form == "new" {
		c.note(runs)
		if len(argv) > 0 && knowledge.Lookup(programName(argv[0].text)) == nil {
			// The arguments are for the image's own program, which usually has the image's name.
			image, _, _ := strings.Cut(programName(sc.host), ":")
			if knowledge.Lookup(image) == nil || knowledge.Fits("python|node|ruby|php|perl|bash", image) {
				c.named(argv[0].text, argv[1:])
				return
			}
			argv = append([]word{{text: image}}, argv...)
		}
	}
	c.wrapped(argv, sc)
}

func (c *call) xargs() {
	argv := c.tail()
	if len(argv) == 0 {
		return
	}
	in := c.scope.stdin
	if files := c.values("-a|--arg-file"); len(files) > 0 {
		in = c.cat(files)
	}
	mark, split := "", unquotedFields
	if c.has("-i|--replace") {
		mark = "{}"
	}
	if marks := c.values("-I|-J|-i|--replace"); len(marks) > 0 {
		mark = marks[0].text
	}
	if mark != "" || c.has("-0|--null|-d|--delimiter") {
		split = lines
	}
	c.fanOut(argv, mark, func() []word {
		if items, ok := c.items(in, split); ok {
			return items
		}
		item := unresolved("…")
		item.downloaded = in.downloaded
		return []word{item}
	})
}

// unquotedFields splits as xargs does, but leaves text with quotes in it unresolved.
func unquotedFields(text string) []string {
	if strings.ContainsAny(text, `'"\`) {
		return []string{placeholder}
	}
	return strings.Fields(text)
}

// parallel reads GNU parallel, whose template is a shell command.
func (c *call) parallel() {
	argv := c.tail()
	items, ok := c.items(c.scope.stdin, lines)
	if at := slices.IndexFunc(argv, func(w word) bool { return w.text == ":::" }); at >= 0 {
		argv, items, ok = argv[:at], argv[at+1:], true
	}
	if !ok {
		items = []word{unresolved("…")}
	}
	template := joined(argv).script()
	for _, item := range c.disk.representatives(items, c.scope.dir) {
		sc := c.scope.branch()
		sc.set("item", item)
		switch {
		case len(argv) == 0:
			c.shellText(item, sc)
		case strings.Contains(template, "{}"):
			c.source(strings.ReplaceAll(template, "{}", `"$item"`), sc)
		default:
			c.source(template+` "$item"`, sc)
		}
	}
}

// fanOut reads a command that is run on a list of items. They take the place of mark, or go at the end if mark is "".
func (c *call) fanOut(argv []word, mark string, list func() []word) {
	sc := c.scope.branch()
	sc.stdin = stream{}
	isMarked := func(w word) bool { return mark != "" && strings.Contains(w.text, mark) }
	switch at := slices.IndexFunc(argv, isMarked); {
	case knowledge.Classify("names/programs", programName(argv[0].text)) == "looks":
		// Listing the items could be slow, and would change nothing.
		c.out = c.exec(append(slices.Clip(argv), unresolved("…")), sc)
	case mark == "":
		c.out = c.exec(slices.Concat(argv, orNothing(list())), sc)
	case at == len(argv)-1 && argv[at].text == mark && !knowledge.Fits("mv|cp|ln|*sh", programName(argv[0].text)):
		c.out = c.exec(slices.Concat(argv[:at], orNothing(list())), sc)
	default:
		for _, item := range c.disk.representatives(list(), sc.dir) {
			c.exec(substitute(argv, mark, item), sc)
		}
	}
}

func orNothing(items []word) []word {
	if len(items) == 0 {
		return []word{{text: nothing}}
	}
	return items
}

func substitute(argv []word, mark string, item word) []word {
	argv = slices.Clone(argv)
	for i, w := range argv {
		if w.text == mark {
			argv[i] = item
		} else if strings.Contains(w.text, mark) {
			argv[i] = word{
				text: strings.ReplaceAll(w.text, mark, item.text), open: w.open || item.open,
				reread: strings.ReplaceAll(w.script(), mark, item.script()), downloaded: w.downloaded || item.downloaded,
			}
		}
	}
	return argv
}
