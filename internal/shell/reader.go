package shell

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/negotiation-gate/gate/engine"
)

// Bounds on one reading. Passing any of them makes the command unreadable, which stops it.
const (
	maxNesting    = 100     // statements, scripts and wrappers inside one another
	maxFrames     = 4000    // the parser's own recursion
	maxScript     = 1 << 20 // bytes read from one file
	maxIterations = 256     // of one loop; the remaining items are read together
	maxStatements = 20_000  // one after another in one text

	// Work is counted in bytes of text handled.
	baseBudget    = 24 << 20
	budgetPerByte = 12
	callCost      = 512
	entryCost     = 24
)

// A reader holds the state of one reading.
type reader struct {
	command  string
	custom   []Custom
	disk     *disk
	steps    []*step
	budget   int
	nesting  int
	running  map[string]bool // the scripts being read, so that one that calls itself ends
	classes  map[[2]string]string
	weighing bool
	stakes   Stakes
}

func newReader(command string, env Env) *reader {
	r := &reader{
		command: command, custom: env.Custom, stakes: Reversible, running: map[string]bool{}, classes: map[[2]string]string{},
		budget: baseBudget + budgetPerByte*len(command),
	}
	r.disk = newDisk(env, r.spend)
	return r
}

func (r *reader) rootScope() *scope { return &scope{dir: r.disk.start, exported: map[string]bool{}} }

func (r *reader) top() {
	defer func() {
		// A fault in the reader or the parser is doubt, and doubt stops.
		if fault := recover(); fault != nil {
			r.steps = append(r.steps, unreadableStep(r.command, about("shellcard.fault", fmt.Sprint(fault))))
			r.stakes = Unrecoverable
		}
	}()
	if len(r.command) > MaxCommand {
		r.budget = -1
	} else {
		r.source(r.command, r.rootScope())
	}
	if r.budget < 0 {
		r.steps = append(r.steps, tooComplex(r.command))
		r.stakes = Unrecoverable
	}
}

func tooComplex(command string) *step {
	return unreadableStep(command, engine.Say("shellcard.too_complex"))
}

func unreadableStep(command string, why engine.Text) *step {
	return &step{text: shorten(command), program: "sh", findings: []finding{{kind: unreadable, card: why}}}
}

// spend reports whether the reading may go on.
func (r *reader) spend(work int) bool {
	r.budget -= work
	return r.budget >= 0
}

// enter must be paired with leave, whatever it reports.
func (r *reader) enter() bool {
	if r.nesting++; r.nesting > 3*maxNesting {
		r.budget = -1
	}
	return r.budget >= 0
}

func (r *reader) leave() { r.nesting-- }

// source reads shell text in a scope.
func (r *reader) source(text string, sc *scope) stream {
	if !r.spend(4 * len(text)) {
		return stream{}
	}
	file, err := parse(text)
	if errors.Is(err, errTooLong) {
		// The part that was parsed is still read, so that what it does is named.
		defer func() { r.budget = -1 }()
	} else if err != nil {
		c := r.newCall(shorten(text), sc)
		c.step.program = "sh"
		card := about("shellcard.syntax", err.Error())
		if errors.Is(err, errTooDeep) {
			card = engine.Say("shellcard.too_complex")
		}
		c.add(finding{kind: unreadable, card: card})
		return stream{}
	}
	outer := sc.text
	sc.text = text
	defer func() { sc.text = outer }()
	return r.statements(file.Stmts, sc)
}

// parse returns the first statements of a text that has too many, with errTooLong.
func parse(text string) (*syntax.File, error) {
	var file syntax.File
	in := &shallow{text: strings.NewReader(text)}
	for stmt, err := range syntax.NewParser().StmtsSeq(in) {
		switch {
		case in.err != nil:
			// The parser is left to wind down; what it makes of the cut is dropped.
		case err != nil:
			in.err = err
		case len(file.Stmts) == maxStatements:
			in.err = errTooLong
		default:
			file.Stmts = append(file.Stmts, stmt)
		}
	}
	return &file, in.err
}

var (
	errTooDeep = errors.New("nested too deeply")
	errTooLong = errors.New("too many statements")
)

// shallow ends the input once the parser has recursed too far. The parser has
// no limit of its own, and a stack overflow cannot be recovered from.
type shallow struct {
	text *strings.Reader
	// err, once set, ends the input.
	err error
}

func (s *shallow) Read(p []byte) (int, error) {
	if s.err != nil {
		return 0, s.err
	}
	var frame [1]uintptr
	if s.text.Len() > 0 && s.text.Size() > int64(len(p)) && runtime.Callers(maxFrames, frame[:]) > 0 {
		return 0, errTooDeep
	}
	return s.text.Read(p)
}
