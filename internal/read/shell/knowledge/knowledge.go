// Package knowledge holds what is known about programs, as data: one file a
// family, one section a program, one rule a line. docs/commands.md gives the
// format. Only the sections that a command needs are ever parsed.
package knowledge

import (
	"embed"
	"fmt"
	"sort"
	"strconv"
	"strings"
	"sync"
)

//go:embed families/*.rules
var families embed.FS

// A Program is one section: how to split its arguments, and its rules in order.
type Program struct {
	values      []string // flags that take a value
	attached    []string // short flags whose value is optional, and so never the next argument
	final       []string // flags after whose value the options end
	chdir       []string // flags that name the working directory
	members     []string // flags that choose the packages of a monorepo
	incidental  []string // flags whose values a standing yes is not bound to; "@" for operands that are numbers
	stop        int      // options end at this operand, counted from 1; 0 if they never do
	singleDash  bool     // -name is one flag, not four
	abbreviates bool     // --fo stands for --force
	rules       []Rule

	tabulated sync.Once
	entries   []entry // the rules, for Classify
}

// A Rule says what a program does when its arguments fit a pattern.
type Rule struct {
	pattern []string
	Steps   []Step
}

// A Step is one thing that a program does, and the arguments it does it to.
type Step struct {
	Verb string
	On   string
}

type section struct {
	start   int // of its names in the catalog
	body    string
	once    sync.Once
	program *Program
}

// A catalog finds a section by searching one string of all the names, which is far quicker to set up than a map.
type catalog struct {
	names    string // each with a space before and after
	sections []*section
}

var index = sync.OnceValue(buildIndex)

func buildIndex() catalog {
	var c catalog
	var all strings.Builder
	eachSection(func(names, body string) {
		c.sections = append(c.sections, &section{start: all.Len(), body: body})
		all.WriteByte(' ')
		all.WriteString(names)
	})
	c.names = all.String() + " "
	return c
}

func eachSection(visit func(names, body string)) {
	files, _ := families.ReadDir("families") // embedded, so it cannot fail
	for _, file := range files {
		data, _ := families.ReadFile("families/" + file.Name())
		for _, text := range strings.Split(string(data), "\n[")[1:] {
			header, body, _ := strings.Cut(text, "\n")
			visit(strings.TrimSuffix(strings.TrimSpace(header), "]"), body)
		}
	}
}

var found sync.Map // name → *Program

// Lookup returns what is known of a program, or nil.
func Lookup(name string) *Program {
	if program, ok := found.Load(name); ok {
		return program.(*Program)
	}
	c := index()
	at := strings.Index(c.names, " "+name+" ")
	if at < 0 || name == "" || strings.Contains(name, " ") {
		return nil
	}
	s := c.sections[sort.Search(len(c.sections), func(i int) bool { return c.sections[i].start > at })-1]
	s.once.Do(func() { s.program, _ = parse(s.body) }) // a test parses every section
	found.Store(strings.Clone(name), s.program)
	return s.program
}

// Names lists every section. A name with a slash is not a program: other sections refer to it.
func Names() []string { return strings.Fields(index().names) }

// Rules lists the program's rules in the order in which they are tried.
func (p *Program) Rules() []Rule { return p.rules }

func parse(body string) (*Program, error) {
	p := &Program{}
	for line := range strings.Lines(body) {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == '#' {
			continue
		}
		var err error
		if pattern, steps, isRule := strings.Cut(line, "=>"); isRule {
			err = p.addRule(pattern, steps)
		} else {
			err = p.set(strings.Fields(line))
		}
		if err != nil {
			return nil, fmt.Errorf("%q: %w", line, err)
		}
	}
	return p, nil
}

func (p *Program) addRule(pattern, steps string) error {
	rule := Rule{pattern: strings.Fields(pattern)}
	for step := range strings.SplitSeq(steps, ",") {
		verb, on, _ := strings.Cut(strings.TrimSpace(step), " ")
		if verb == "" {
			return fmt.Errorf("step %d is empty", len(rule.Steps)+1)
		}
		rule.Steps = append(rule.Steps, Step{verb, on})
	}
	p.rules = append(p.rules, rule)
	return nil
}

func (p *Program) set(fields []string) (err error) {
	switch name, rest := fields[0], fields[1:]; name {
	case "values":
		p.values = append(p.values, rest...)
	case "attached":
		p.attached = rest
	case "final":
		p.final, p.values = rest, append(p.values, rest...)
	case "chdir":
		p.chdir, p.values = rest, append(p.values, rest...)
	case "incidental":
		p.incidental, p.values = rest, append(p.values, rest...)
	case "members":
		p.members = rest
	case "stop":
		p.stop, err = strconv.Atoi(strings.Join(rest, " "))
	case "single-dash":
		p.singleDash = true
	case "abbreviates":
		p.abbreviates = true
	default:
		err = fmt.Errorf("unknown setting %q", name)
	}
	return err
}
