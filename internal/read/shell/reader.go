package shell

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/bash"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// Bounds on one reading. Passing any of them makes the command unreadable, which stops it.
const (
	maxNesting    = 100     // statements, scripts and wrappers inside one another
	maxScript     = 1 << 20 // bytes read from one file
	maxIterations = 256     // of one loop; the remaining items are read together
	maxSteps      = 25_000  // in all

	// Work is counted in bytes of text handled.
	baseBudget    = 24 << 20
	budgetPerByte = 12
	callCost      = 512
	entryCost     = 24
)

// A reader holds the state of one reading.
type reader struct {
	command    string
	custom     []Custom
	disk       *disk
	steps      []*step
	budget     int
	nesting    int
	running    map[string]bool // the scripts being read, so that one that calls itself ends
	classes    map[[2]string]string
	environ    []string
	caller     *invocation // the program whose arguments are being read
	lookUps    int         // how many steps have had their whereabouts looked up
	condensed  map[string]string
	exposures  []*exposure
	started    func(name string) (time.Time, bool)
	starts     map[string]bool   // Reading.Starts
	sourced    map[string]string // the variables of the .env files that were loaded
	looked     map[[2]string]any // what remembered has worked out
	background bool
	openInput  bool
	weighing   bool
	stakes     Stakes
	// missing is the path at which a test has found no file, while the branch that depends on that is read.
	missing string
}

func newReader(command string, env Env) *reader {
	r := &reader{
		command: command, custom: env.Custom, stakes: Reversible, running: map[string]bool{}, classes: map[[2]string]string{},
		started: env.Started, starts: map[string]bool{}, sourced: map[string]string{}, looked: map[[2]string]any{},
		environ: env.Environ, openInput: env.OpenInput, condensed: map[string]string{},
		budget: baseBudget + budgetPerByte*len(command),
	}
	r.disk = newDisk(env, r.spend)
	r.background = env.Background
	return r
}

func (r *reader) rootScope() *scope {
	return &scope{dir: r.disk.start, exported: map[string]bool{}, background: r.background}
}

// remembered works a fact out once in a reading.
func remembered[T any](r *reader, topic, subject string, work func() T) T {
	key := [2]string{topic, subject}
	fact, ok := r.looked[key].(T)
	if !ok {
		fact = work()
		r.looked[key] = fact
	}
	return fact
}

// inherited returns a variable of the environment that the command would get.
func (r *reader) inherited(name string) string {
	for _, line := range r.environ {
		if value, ok := strings.CutPrefix(line, name+"="); ok {
			return value
		}
	}
	return ""
}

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
		r.noteExposures()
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
	file, err := bash.Parse(text)
	// To cmd, a backslash before the last quote ends a folder's name.
	if start, ok := strings.CutSuffix(text, `\"`); ok && err != nil && knowledge.Fits("cmd *|cmd.exe *", text) {
		text = start + `\\"`
		file, err = bash.Parse(text)
	}
	if errors.Is(err, bash.ErrTooLong) {
		// The start is still read, so that what it does is named.
		file.Stmts = file.Stmts[:min(len(file.Stmts), maxActions/2)]
		defer func() { r.budget = -1 }()
	} else if err != nil {
		c := r.newCall(shorten(text), sc)
		c.step.program = "sh"
		card := about("shellcard.syntax", err.Error())
		if errors.Is(err, bash.ErrTooDeep) {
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
