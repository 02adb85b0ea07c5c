package shell

import (
	"maps"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// An invocation is one program with its arguments, kept so that agreements can be held against it.
type invocation struct {
	outer *invocation // the wrapper, shell or script runner that started it
	step  *step
	argv  []word
	roles []role // of each word of argv
	steps int    // how many further steps it led to
	first int    // how many steps had been read before it

	scope     *scope
	dir       string            // once its own flags have moved it
	moved     bool              // whether they did
	variables map[string]string // those that the command sets for it
	// passed holds the flags, each with its value, that a program which it starts takes as incidental.
	passed map[[2]string]bool

	// What its steps all need of it is worked out once.
	asCaller string
	lent     *engine.Command
}

// A role is what an argument is to its program.
type role uint8

const (
	asOperand    role = iota
	asOption          // a flag or its value
	asDirectory       // a flag that names the working directory, or its value
	asIncidental      // a value that says nothing of what is acted on
)

// begin notes that a program is being read, until the function that it returns is called.
func (c *call) begin(argv []word, sc *scope) (end func()) {
	in := &invocation{
		outer: c.caller, step: c.step, argv: argv, roles: make([]role, len(argv)), first: len(c.steps), scope: sc, dir: sc.dir,
	}
	c.step.calls, c.caller = append(c.step.calls, in), in
	for i := 1; i < len(argv) && knowledge.Lookup(in.name()) == nil; i++ {
		if strings.HasPrefix(argv[i].text, "-") {
			in.roles[i] = asOption
		}
	}
	return func() {
		c.caller, in.steps = in.outer, len(c.steps)-in.first
		if len(c.step.findings)+len(c.step.customs)+in.steps > 0 {
			in.variables = c.steering(sc)
		}
	}
}

func (in *invocation) name() string { return programName(in.argv[0].text) }

// noteSplit records the roles that a section of the knowledge files gave to the last of the arguments.
func (in *invocation) noteSplit(c *call) {
	if in == nil || len(c.args) == 0 || &c.args[len(c.args)-1] != &in.argv[len(in.argv)-1] {
		return
	}
	roles := in.roles[len(in.argv)-len(c.args):]
	for i := range roles {
		roles[i] = asOption
	}
	for _, operand := range slices.Concat(c.split.Subcommand(), c.split.Operands()) {
		roles[operand.Index] = asOperand
	}
	for _, dir := range c.split.Directories() {
		if roles[dir.Index] = asDirectory; c.args[dir.Index].text == dir.Text {
			roles[dir.Index-1] = asDirectory
		}
		in.dir, in.moved = c.scope.dir, c.scope.dir != in.scope.dir || c.scope.dir == ""
	}
	for _, value := range c.split.Incidental() {
		if strings.HasPrefix(value.Text, "@") || addresses(value.Text) {
			continue
		}
		roles[value.Index] = asIncidental
		at := len(in.argv) - len(c.args) + value.Index
		for outer := in.outer; outer != nil; outer = outer.outer {
			if outer.passed == nil {
				outer.passed = map[[2]string]bool{}
			}
			outer.passed[in.flagged(at)] = true
		}
	}
}

// flagged returns an argument with the flag before it, unless it is a flag itself.
func (in *invocation) flagged(i int) [2]string {
	if text := in.argv[i].text; i == 0 || strings.HasPrefix(text, "-") {
		return [2]string{"", text}
	}
	return [2]string{in.argv[i-1].text, in.argv[i].text}
}

// steering returns the variables that a command has set and that could change what a program does.
// Where there are too many to follow, the whole command stands for them.
func (r *reader) steering(sc *scope) map[string]string {
	const most = 200
	var found map[string]string
	for seen, at := 0, sc; at != nil; at = at.parent {
		if seen += len(at.vars); seen > most {
			return map[string]string{"…": r.condense(r.command)}
		}
		for name := range at.vars {
			// One that the shell inherited is exported already.
			if !sc.exported[name] && name != "PATH" && knowledge.Classify("names/steering", name) == "" {
				continue
			}
			if value, set := sc.lookup(name); set {
				if found == nil {
					found = map[string]string{}
				}
				found[name] = r.condense(joined(value).text)
			}
		}
	}
	return found
}

// assignments returns the variables as the words that would set them; without all, only those that matter.
func (in *invocation) assignments(all bool) []string {
	var words []string
	for _, name := range slices.Sorted(maps.Keys(in.variables)) {
		if all || knowledge.Classify("names/steering", name) != "incidental" {
			words = append(words, name+"="+in.variables[name])
		}
	}
	return words
}

// program returns the program's name, with its folder unless that is where programs usually are.
func (in *invocation) program() string {
	path := in.argv[0].text
	folder := path[:strings.LastIndexByte(path, '/')+1]
	const usual = "/bin/|/sbin/|/usr/bin/|/usr/sbin/|/usr/local/bin/|/opt/homebrew/bin/|node_modules/.bin/|./node_modules/.bin/"
	if knowledge.Fits(usual, folder) {
		return path[len(folder):]
	}
	return path
}

// own returns how many of the words are a wrapper's own, and not those of the program that it runs.
func (in *invocation) own(inner *invocation) int {
	if n := len(in.argv) - len(inner.argv); n > 0 && inner.step == in.step && slices.Equal(texts(in.argv[n+1:]), texts(inner.argv[1:])) {
		return n
	}
	return len(in.argv)
}

// transparent reports whether a wrapper changes neither what its program does nor where.
func (in *invocation) transparent(inner *invocation) bool {
	class := knowledge.Classify("names/wrappers", in.program())
	return !in.moved && (class == "plain" || class == "bare" && in.own(inner) == 1)
}
