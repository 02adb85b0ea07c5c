package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// A call is a step being read: one program with its arguments.
type call struct {
	*reader
	scope *scope
	step  *step
	name  string
	args  []word // without the program
	split *knowledge.Args
	out   stream
	// explained means that the knowledge files have already read the arguments.
	explained bool
	// partial means that the code being read is one file of a larger program.
	partial bool
	// rate, if set, adjusts the kind of each SQL statement.
	rate func(k kind, words []string) kind
}

func (r *reader) newCall(text string, sc *scope) *call {
	s := &step{text: text, script: sc.script, host: sc.host}
	if len(r.steps) == maxSteps {
		r.budget = -1
	}
	if r.spend(callCost) {
		r.steps = append(r.steps, s)
	}
	return &call{reader: r, scope: sc, step: s}
}

func (c *call) note(k kind, targets ...string) { c.add(finding{kind: k, targets: targets}) }

func (c *call) add(f finding) {
	switch harmless := !f.kind.onlyReads() && f.kind < unknown; {
	case harmless && c.scope.place == onRemote:
		f.kind = changesRemote
	case c.scope.asRoot && c.scope.place == here && (f.kind == installs || f.kind == runs || f.kind == unknown):
		f.kind = changesSystem
	case f.kind == reads && c.scope.place != here:
		f.kind = fetches
	}
	if f.kind == fetches {
		c.out.downloaded = true
	}
	f.loses = c.lossOf(f)
	c.stakes = max(c.stakes, kinds[f.kind].stakes)
	// Inside the project's own script, only a sign of danger is worth an action.
	if c.scope.script == "" || f.effects.Has(engine.EffectDBUpdate) || f.kind >= changesOutside {
		c.step.findings = append(c.step.findings, f)
		if c.scope.host != "" {
			c.step.host = c.scope.host
		}
	}
}

func (r *reader) simple(expr *syntax.CallExpr, sc *scope) stream {
	argv := r.fields(expr.Args, sc)
	c := r.newCall(sc.written(expr), sc)
	c.step.program = "sh"
	if len(expr.Assigns) > 0 && len(argv) > 0 && !knowledge.Fits("cd|read|source|.|eval", argv[0].text) {
		c.scope = sc.child()
	}
	for _, assign := range expr.Assigns {
		c.assign(assign, c.scope)
		sc.exported[assign.Name.Value] = sc.exported[assign.Name.Value] || len(argv) > 0
	}
	if len(argv) == 0 {
		return exactly("")
	}
	if f, ok := sc.function(argv[0].text); ok {
		return r.invoke(f, argv, c.scope)
	}
	out := c.exec(argv, c.scope)
	if slices.ContainsFunc(c.step.findings, func(f finding) bool { return f.kind.disturbs() }) && !c.step.inert {
		r.disk.tested, r.disk.disturbed = r.disk.tested || c.step.tests, r.disk.disturbed || !c.step.tests
	}
	return out
}

func (r *reader) invoke(f function, argv []word, sc *scope) stream {
	text, params, locals := sc.text, sc.params, sc.locals
	sc.text, sc.params, sc.locals = f.text, slices.Clone(argv), map[string][]word{}
	if len(params) > 0 {
		sc.params[0] = params[0]
	}
	defer func() {
		for name, value := range sc.locals {
			sc.set(name, value...)
		}
		sc.text, sc.params, sc.locals = text, params, locals
	}()
	return r.statement(f.body, sc)
}

// exec reads a program with its arguments as a part of c's step: the command itself, or what a wrapper runs.
func (c *call) exec(argv []word, sc *scope) stream {
	defer c.leave()
	if !c.enter() || len(argv) == 0 || !c.spend(callCost/2+len(argv)) {
		return stream{}
	}
	if chosen := strings.Fields(argv[0].program); len(chosen) > 0 {
		argv = append(literals(chosen), argv[1:]...)
	}
	inner := &call{reader: c.reader, scope: sc, step: c.step, name: programName(argv[0].text), args: argv[1:], out: sc.stdin.tainted()}
	inner.out.from = lineage{} // only a filter passes its input on
	c.step.program, c.step.object = shorten(inner.name), ""
	firstFinding, firstStep := len(c.step.findings), len(c.steps)
	defer c.begin(argv, sc)()
	if sc.ownTools && knowledge.Lookup(inner.name) != nil {
		inner.scope = sc.child()
		inner.scope.ownTools = false // what that program starts in turn may be anyone's
	}
	inner.program(argv[0])
	inner.noteStart()
	inner.noteTestDatabase()
	if len(sc.stdin.exposed) > 0 && inner.split != nil && inner.dropsValues() {
		sc.stdin.keep(true)
	}
	inner.customize(argv, firstFinding, firstStep)
	return inner.out
}

// programName drops the folder, the version and Windows' suffix from a program's name.
func programName(path string) string {
	name := strings.TrimSuffix(path[strings.LastIndexByte(path, '/')+1:], ".exe")
	if knowledge.Lookup(name) != nil {
		return name
	}
	plain := strings.TrimRight(name, "0123456789.-")
	if knowledge.Fits("python|pypy|pip|php|ruby|perl|node|lua|gcc|g++|clang|clang++", plain) {
		return plain
	}
	if family := knowledge.Classify("names/toolchains", plain); family != "" {
		return family
	}
	if base := strings.TrimSuffix(strings.TrimSuffix(name, ".cmd"), ".bat"); knowledge.Fits("npm|npx|pnpm|yarn|gradlew|mvnw|mvn|az|gcloud",
		base) {
		return base
	}
	if strings.HasPrefix(name, "mkfs.") || strings.HasPrefix(name, "fsck.") {
		return name[:4]
	}
	return name
}

func (c *call) program(program word) {
	known := knowledge.Lookup(c.name)
	isScript := known == nil && knowledge.Fits("*.bat|*.cmd|*.ps1", strings.ToLower(program.text))
	switch isFile := (isScript || strings.Contains(program.text, "/")) && !isInstalled(program.text); {
	case program.open && (known == nil || !strings.Contains(program.text, "/")):
		c.hidden(program)
	case isFile && known == nil:
		c.runFile(program, c.args, "")
	case known == nil:
		c.describe(c.args)
		c.unfamiliar()
	default:
		c.apply(known)
		// A file that has a known program's name may be a script of its own.
		if isFile && !program.open && c.scope.place == here &&
			(c.disk.inProject(c.locate(program, false)) || !strings.Contains(program.text, "bin/")) {
			c.explained = true
			c.runFile(program, c.args, "")
		}
	}
}

// isInstalled reports whether a path leads into one of the folders where programs are installed.
func isInstalled(path string) bool {
	return knowledge.Classify("names/programs", "/"+filepath.ToSlash(path)) == "installed"
}

// hidden notes a command whose very name is unresolved.
func (c *call) hidden(program word) {
	c.step.program = shorten(program.text)
	if c.scope.script != "" && !program.downloaded {
		c.name = ""
		c.unknownProgram()
		return
	}
	c.add(finding{kind: opaque, card: about("shellcard.unresolved", program.text)})
}

func (c *call) describe(operands []word) {
	operands = slices.DeleteFunc(slices.Clone(operands[:min(len(operands), 2*namesShown)]), func(w word) bool {
		return strings.HasPrefix(w.text, "-")
	})
	c.step.object = shorten(joined(operands).text)
}

// apply reads the arguments by a section of the knowledge files.
func (c *call) apply(program *knowledge.Program) {
	if !c.spend(entryCost * len(c.args)) {
		return
	}
	c.split = program.Split(texts(c.args))
	steps := c.split.Match()
	for _, sub := range c.split.Subcommand() {
		if isSubcommand(sub.Text) && strings.Count(c.step.program, " ") < 3 && !knowledge.Fits("exec|on|in|run_on", firstVerb(steps)) {
			c.step.program += " " + sub.Text
		}
	}
	c.describe(c.operands())
	for _, dir := range c.split.Directories() {
		c.scope = c.scope.child()
		c.scope.dir = c.locate(c.word(dir), true)
	}
	c.caller.noteSplit(c)
	switch {
	case c.asksForHelp(steps):
		c.note(reads)
	case steps == nil:
		c.unfamiliar()
	default:
		perform := func(c *call) {
			for _, s := range steps {
				c.perform(s)
			}
		}
		if selectors, chooses := c.split.Members(); chooses {
			c.inMembers(c.words(selectors), perform)
		} else {
			perform(c)
		}
		c.namedOutputs(steps)
		if len(c.step.findings) == 0 && c.scope.script == "" && !delegates(steps) {
			c.note(reads)
		}
	}
}

func firstVerb(steps []knowledge.Step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[0].Verb
}

// delegates reports whether the steps only hand text to a shell, whose commands are steps of their own.
func delegates(steps []knowledge.Step) bool {
	return knowledge.Fits("shell|sh|eval|on|in", firstVerb(steps))
}

func isSubcommand(text string) bool {
	return len(text) < 40 && text != "" && text[0] >= 'a' && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789-:_") == ""
}

// asksForHelp is wary of "rm -rf dir --help", since some versions of such programs take a late flag for a file.
func (c *call) asksForHelp(steps []knowledge.Step) bool {
	if len(c.args) == 1 && knowledge.Fits("--version|--help|-version|-help", c.args[0].text) && !strings.Contains(c.step.program, " ") {
		return true
	}
	if steps == nil && len(c.args) == 1 && knowledge.Fits("-v|-V|-h|help|version", c.args[0].text) {
		return true
	}
	if !c.has("--help|-help") {
		return false
	}
	_, isKind := kindNamed(firstVerb(steps))
	return isKind || steps == nil || len(c.operands()) == 0
}

func (c *call) has(flags string) bool { return c.split.Has(flags) }

func (c *call) word(arg knowledge.Arg) word {
	if arg.Index < 0 {
		return word{text: arg.Text}
	}
	return c.args[arg.Index].with(arg.Text)
}

func (c *call) words(args []knowledge.Arg) []word {
	words := make([]word, len(args))
	for i, arg := range args {
		words[i] = c.word(arg)
	}
	return words
}

func (c *call) operands() []word           { return c.words(c.split.Operands()) }
func (c *call) values(flags string) []word { return c.words(c.split.Values(flags)) }

// tail returns every argument from the first operand on.
func (c *call) tail() []word {
	if operands := c.split.Operands(); len(operands) > 0 {
		return c.args[operands[0].Index:]
	}
	return nil
}
