package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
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
		c.unknownProgram()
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
		// Other ecosystems have other programs of the same names.
		if argv[0].text = knowledge.Classify("names/packages", name); argv[0].text == "" || knowledge.Fits("bundle|bundler", c.name) {
			argv[0].text = name[strings.LastIndexByte(name, '/')+1:]
		}
	}
	installed := word{text: "node_modules/.bin/" + argv[0].text}
	if knowledge.Lookup(programName(argv[0].text)) == nil && c.disk.exists(c.locate(installed, false)) {
		defer c.begin(argv, c.scope)()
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
		c.unknownProgram() // an interactive session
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
		sc.mounts = c.has("-v|--volume|--mount|--volumes-from")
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
