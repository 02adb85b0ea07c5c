// Package knowledge holds what is known about programs, as data: one file a
// family, one section a program, one rule a line. docs/contributing/command-rules.md gives the
// format. Only the sections that a command needs are ever parsed.
package knowledge

import (
	"bytes"
	"embed"
	"fmt"
	"io"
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
	optional    []string // flags whose value is the next argument, unless that is a flag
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

// A section is known by its place until it is needed, since most commands need two or three.
type section struct {
	start    int // of its names in the catalog
	file     io.ReaderAt
	from, to int // its body in the file
}

func (s section) body() string {
	body := make([]byte, s.to-s.from)
	_, _ = s.file.ReadAt(body, int64(s.from)) // embedded, so it cannot fail
	return string(body)
}

// A catalog finds a section by searching one string of all the names, which is far quicker to set up than a map.
type catalog struct {
	names    string // each with a space before and after
	sections []section
}

var index = sync.OnceValue(buildIndex)

// buildIndex passes every file through one buffer: in a new process, fresh memory costs more than the search.
func buildIndex() catalog {
	const buffer, manySections = 24 << 10, 512
	var all strings.Builder
	all.Grow(buffer)
	sections, text := make([]section, 0, manySections), bytes.NewBuffer(make([]byte, 0, buffer))
	entries, _ := families.ReadDir("families") // embedded, so none of this can fail
	for _, entry := range entries {
		file, _ := families.Open("families/" + entry.Name())
		text.Reset()
		_, _ = text.ReadFrom(file)
		data := text.Bytes()
		for at := nextHeader(data, 0); at < len(data); {
			header, _, _ := bytes.Cut(data[at:], []byte("\n"))
			from := at + len(header)
			at = nextHeader(data, from)
			sections = append(sections, section{all.Len(), file.(io.ReaderAt), from, at})
			all.WriteByte(' ')
			all.Write(bytes.TrimSuffix(bytes.TrimSpace(header[1:]), []byte("]")))
		}
	}
	all.WriteByte(' ')
	return catalog{all.String(), sections}
}

// nextHeader returns where the next line that opens a section starts, or the end.
func nextHeader(data []byte, from int) int {
	if at := bytes.Index(data[from:], []byte("\n[")); at >= 0 {
		return from + at + 1
	}
	return len(data)
}

var (
	found  sync.Map // name → *Program
	parsed sync.Map // a section's start → *Program, which all its names share
)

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
	program, ok := parsed.Load(s.start)
	if !ok {
		p, _ := parse(s.body()) // a test parses every section
		program, _ = parsed.LoadOrStore(s.start, p)
	}
	found.Store(strings.Clone(name), program)
	return program.(*Program)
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
	case "optional":
		p.optional, p.values = rest, append(p.values, rest...)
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
