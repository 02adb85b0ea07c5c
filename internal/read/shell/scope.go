package shell

import (
	"slices"

	"mvdan.cc/sh/v3/syntax"
)

// A place is the machine that a command runs on.
type place uint8

const (
	here place = iota
	inContainer
	onRemote
)

// A scope is the shell's state at one point of a command.
type scope struct {
	parent *scope
	vars   map[string][]word // more than one word for an array
	funcs  map[string]function
	text   string // the source that the syntax nodes point into

	exported  map[string]bool   // shared by all the scopes of a reading
	locals    map[string][]word // the outer values of the running function's local variables
	isProcess bool

	dir     string   // "" when it cannot be told
	stack   []string // of pushd
	ifNoDir string   // where the shell stays if the last cd fails, as it will
	params  []word   // $0, $1, …; nil when they cannot be told
	stdin   stream
	dotglob bool

	place      place
	host       string
	script     string // the project's own script that is being read, if any
	mounts     bool   // the container may have folders of this machine in it
	asRoot     bool
	optional   bool // this part of the command may not run
	background bool // it is left running
	ownTools   bool // the project's environment supplies the program
}

type function struct {
	body *syntax.Stmt
	text string
}

// child returns a scope whose changes do not reach sc.
func (sc *scope) child() *scope {
	c := *sc
	c.isProcess = false
	c.parent, c.vars, c.funcs, c.stack = sc, nil, nil, slices.Clip(sc.stack)
	return &c
}

// branch returns the scope of a part that may or may not run; join ends it.
func (sc *scope) branch() *scope {
	c := sc.child()
	c.optional = true
	return c
}

// join forgets whatever a branch may have changed, and reports whether there was any.
func (sc *scope) join(branch *scope) (changed bool) {
	for name, value := range branch.vars {
		if old, set := sc.lookup(name); !slices.Equal(old, value) {
			sc.set(name, unresolved("$"+name))
			changed = changed || set && len(old) > 0 && !old[0].open
		}
	}
	for name, f := range branch.funcs {
		sc.define(name, f)
	}
	if branch.dir != sc.dir && sc.dir != "" {
		sc.dir, sc.ifNoDir, changed = "", "", true
	}
	if !slices.Equal(sc.params, branch.params) && sc.params != nil {
		sc.params, changed = nil, true
	}
	sc.dotglob = sc.dotglob || branch.dotglob
	return changed
}

// elsewhere returns the scope of a command that runs on another machine or in a container.
func (sc *scope) elsewhere(p place, host string) *scope {
	return &scope{place: max(p, sc.place), host: host, script: sc.script, stdin: sc.stdin, text: sc.text, exported: sc.exported}
}

func (sc *scope) lookup(name string) ([]word, bool) {
	for inherited := false; sc != nil; sc = sc.parent {
		if value, ok := sc.vars[name]; ok && (!inherited || sc.exported[name]) {
			return value, true
		}
		inherited = inherited || sc.isProcess
	}
	return nil, false
}

// process returns the scope of a new shell, which sees only the exported variables.
func (sc *scope) process() *scope {
	c := sc.child()
	c.isProcess, c.locals = true, nil
	return c
}

func (sc *scope) set(name string, value ...word) {
	if sc.vars == nil {
		sc.vars = map[string][]word{}
	}
	sc.vars[name] = value
}

func (sc *scope) function(name string) (function, bool) {
	for ; sc != nil; sc = sc.parent {
		if f, ok := sc.funcs[name]; ok {
			return f, true
		}
	}
	return function{}, false
}

func (sc *scope) define(name string, f function) {
	if sc.funcs == nil {
		sc.funcs = map[string]function{}
	}
	sc.funcs[name] = f
}

// written returns a node as the command has it.
func (sc *scope) written(node syntax.Node) string {
	start, end := int(node.Pos().Offset()), min(int(node.End().Offset()), len(sc.text))
	return sc.text[min(start, end):end]
}
