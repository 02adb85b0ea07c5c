package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// unknownProgram notes a program, or a use of one, about which nothing is known.
func (c *call) unknownProgram() {
	c.add(finding{kind: unknown, card: about("shellcard.unknown", c.step.program)})
	c.judgeByWords(c.args)
}

// judgeByWords looks for signs of danger in the name of a program and in some of its arguments.
func (c *call) judgeByWords(args []word) {
	names := []string{c.name}
	for _, arg := range withoutRandomSeed(args) {
		if !strings.Contains(arg.text, "/") || strings.Contains(arg.text, " ") {
			names = append(names, arg.text)
		}
	}
	if c.scope.script != "" {
		names = names[:min(len(names), 3)] // a script's helpers are often given messages to print
		names = slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, " ") })
	}
	switch k, cue := soundsLike(names...); {
	case k == reads:
	case k == changesData && c.migratesLocally(names):
	default:
		c.add(finding{kind: risky, card: about("shellcard.sounds", cue)})
	}
	c.suspect(args)
}

// unfamiliar reads a use of a program that no rule covers, by whatever else can be found out.
func (c *call) unfamiliar() {
	if c.asksAboutItself() {
		c.note(reads)
		return
	}
	at, sure := c.wrappedAt()
	if !sure && c.isOrdinaryTool() {
		return
	}
	if at < 0 && c.onlyReads() {
		c.note(reads)
		c.suspect(c.args)
		return
	}
	own := c.args
	if sure {
		own = c.args[:at]
	}
	if c.scope.script == "" && c.split == nil && c.isDeclared() {
		c.note(runs)
	} else {
		c.add(finding{kind: unknown, card: about("shellcard.unknown", c.step.program)})
		c.step.readings = c.readings(at, sure)
	}
	if c.judgeByWords(own); at < 0 {
		return
	}
	if argv := c.args[at:]; strings.Contains(argv[0].text, " ") {
		c.out = c.shellText(argv[0], c.scope.process())
	} else {
		c.out = c.newCall(joined(argv).text, c.scope).exec(argv, c.scope)
	}
}

// asksAboutItself reports a request for help or a version. A program with an alarming name may ignore one.
func (c *call) asksAboutItself() bool {
	args := texts(c.args)
	if k, _ := soundsLike(c.name); k != reads || len(args) == 0 || c.split != nil {
		return false
	}
	onlySubcommands := func(words []string) bool {
		return !slices.ContainsFunc(words, func(w string) bool { return !isSubcommand(w) })
	}
	switch last := len(args) - 1; {
	case args[0] == "help":
		return onlySubcommands(args)
	case args[last] == "--help":
		return onlySubcommands(args[:last])
	case args[last] == "-h":
		k, _ := soundsLike(args...)
		return onlySubcommands(args[:last]) && k == reads
	}
	return knowledge.Fits("version|--version|-version|-V|-help|/?|-?", args[0]) &&
		(len(args) == 1 || len(args) == 2 && knowledge.Fits("--json|--short", args[1]))
}

// onlyReads reports whether the command has one of the forms that are documented to read.
func (c *call) onlyReads() bool {
	argv := c.caller.argv
	if joined(argv).open {
		return false
	}
	k, _ := soundsLike(slices.DeleteFunc(texts(argv[1:]),
		func(arg string) bool { return strings.Contains(arg, "/") && !strings.Contains(arg, " ") })...)
	name, args := c.caller.name(), texts(argv[1:])
	return k == reads && (knowledge.Reads(name, args) || c.split == nil && knowledge.HasSubcommands(name) && asksToSee(args))
}

// wrappedAt returns where a known command starts among the arguments, or -1. It is not sure if that may be a subcommand.
func (c *call) wrappedAt() (at int, sure bool) {
	const furthest = 12
	for i := 0; c.split == nil && i < min(len(c.args), furthest); i++ {
		name, rest, isText := strings.Cut(c.args[i].text, " ")
		if knowledge.Lookup(programName(name)) == nil || strings.Contains(name, "/") && !isInstalled(name) {
			continue
		}
		class := knowledge.Classify("names/ambiguous", name)
		switch {
		case i > 0 && c.args[i-1].text == "--":
			return i, true
		case class == "word", isText && (c.scope.script != "" || rest == "" || !parses(c.args[i].script())), !isText && i == len(c.args)-1:
		case class == "":
			return i, !isText || i == len(c.args)-1
		case c.scope.script == "":
			return i, false
		}
	}
	return -1, false
}

// readings returns what a yes would settle: the wrapper, or else the program with the words that say what it does.
func (c *call) readings(wrappedAt int, sure bool) []string {
	in := c.caller
	var all []string
	if !sure {
		words, operands := []string{in.program()}, 0
		for _, w := range in.argv[1:] {
			flag, _, _ := strings.Cut(w.text, "=")
			switch {
			case w.open && operands == 0:
				return nil
			case knowledge.Classify("names/cautions", flag) != "", strings.Contains(w.text, "://"), namesStage(w.text):
				words = append(words, withoutPassword(w.text))
			case isSubcommand(w.text) && operands < 3 && !c.disk.exists(c.locate(w, false)):
				words, operands = append(words, w.text), operands+1
			}
		}
		all = append(all, strings.Join(words, " "))
	}
	if wrappedAt >= 0 {
		all = append(all, in.essence(wrappedAt+1)+" COMMAND")
	}
	return all
}
