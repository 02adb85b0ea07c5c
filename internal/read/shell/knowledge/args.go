package knowledge

import (
	"slices"
	"strconv"
	"strings"
)

// An Arg is an operand or a flag's value, and the position of the argument it came from.
type Arg struct {
	Text  string
	Index int
}

type flag struct {
	name     string
	value    Arg
	hasValue bool
	off      bool // a switch written as --name=false
}

// Args is a command line split into flags and operands.
type Args struct {
	program  *Program
	count    int
	flags    []flag
	operands []Arg
	used     int // operands that the matching rule consumed
	dashes   int // operands before "--", or -1
}

// Split tells flags from operands as the program would.
func (p *Program) Split(args []string) *Args {
	a := &Args{program: p, count: len(args), dashes: -1}
	options := true
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case options && arg == "--":
			options, a.dashes = false, len(a.operands)
		case options && len(arg) > 1 && arg[0] == '-':
			if arg[1] == '-' || p.singleDash || slices.Contains(p.values, arg) {
				i = a.long(args, i)
			} else {
				i = a.short(args, i)
			}
			options = !slices.Contains(p.final, a.flags[len(a.flags)-1].name)
		default:
			a.operands = append(a.operands, Arg{arg, i})
			options = options && len(a.operands) != p.stop
		}
	}
	return a
}

// long takes one whole flag, and returns the last position that it used.
func (a *Args) long(args []string, i int) int {
	name, value, hasValue := strings.Cut(args[i], "=")
	if a.program.singleDash && strings.HasPrefix(name, "--") && len(name) > 2 {
		name = name[1:]
	}
	takesValue := slices.Contains(a.program.values, name)
	if takesValue && !hasValue && i+1 < len(args) && (!strings.HasPrefix(args[i+1], "-") || !slices.Contains(a.program.optional, name)) {
		i++
		value, hasValue = args[i], true
	}
	off := !takesValue && hasValue && Fits("false|none|no|0|f|off", strings.ToLower(value))
	a.flags = append(a.flags, flag{name, Arg{value, i}, hasValue, off})
	return i
}

// short takes a cluster such as -xzf, and returns the last position that it used.
func (a *Args) short(args []string, i int) int {
	cluster := args[i]
	for at := 1; at < len(cluster); at++ {
		f, rest := flag{name: "-" + cluster[at:at+1]}, cluster[at+1:]
		takesValue := slices.Contains(a.program.values, f.name)
		switch {
		case rest != "" && (takesValue || rest[0] == '=' || slices.Contains(a.program.attached, f.name)):
			f.value, f.hasValue = Arg{strings.TrimPrefix(rest, "="), i}, true
		case takesValue && i+1 < len(args):
			i++
			f.value, f.hasValue = Arg{args[i], i}, true
		}
		if a.flags = append(a.flags, f); f.hasValue {
			break
		}
	}
	return i
}

func (a *Args) is(f flag, name string) bool {
	return f.name == name || a.program.abbreviates && len(f.name) > 3 && strings.HasPrefix(name, f.name)
}

// Has reports whether one of the flags is given: "-f|--force", or "-X=POST|-X=PUT" to test a value.
func (a *Args) Has(flags string) bool {
	for alternative := range strings.SplitSeq(flags, "|") {
		name, value, withValue := strings.Cut(alternative, "=")
		for _, f := range a.flags {
			if a.is(f, name) && (withValue && Wildcard(value, strings.ToLower(f.value.Text)) || !withValue && !f.off) {
				return true
			}
		}
	}
	return false
}

// Values returns the values given to any of the flags, in order.
func (a *Args) Values(flags string) []Arg {
	var values []Arg
	for _, f := range a.flags {
		for name := range strings.SplitSeq(flags, "|") {
			if f.hasValue && a.is(f, name) {
				values = append(values, f.value)
				break
			}
		}
	}
	return values
}

// Directories returns the values of the flags that change the working directory.
func (a *Args) Directories() []Arg { return a.Values(strings.Join(a.program.chdir, "|")) }

// Members returns the packages of a monorepo that the flags choose, and whether any such flag is given.
func (a *Args) Members() ([]Arg, bool) {
	flags := strings.Join(a.program.members, "|")
	return a.Values(flags), flags != "" && a.Has(flags)
}

// Incidental returns the arguments that say nothing of what is acted on, such as a message or a process id.
func (a *Args) Incidental() []Arg {
	args := a.Values(strings.Join(a.program.incidental, "|"))
	for _, operand := range a.operands {
		// 0, 1 and negative numbers stand for many processes, or for the system.
		if n, _ := strconv.Atoi(operand.Text); n > 1 && slices.Contains(a.program.incidental, "@") {
			args = append(args, operand)
		}
	}
	return args
}

// Subcommand returns the operands that the matching rule consumed.
func (a *Args) Subcommand() []Arg { return a.operands[:a.used] }

// Operands returns the operands that the matching rule left.
func (a *Args) Operands() []Arg { return a.operands[a.used:] }

// BeforeDashes returns how many of Operands come before "--", and whether it was given.
func (a *Args) BeforeDashes() (int, bool) { return max(a.dashes-a.used, 0), a.dashes >= 0 }

// Rest returns the position from which the arguments belong to a subcommand.
func (a *Args) Rest() int {
	switch {
	case a.used > 0:
		return a.operands[a.used-1].Index + 1
	case a.program.stop == 0:
		return 0
	case len(a.operands) > 0:
		return a.operands[0].Index
	}
	return a.count
}

// Select returns the arguments that a step names: "@" the operands, "@2" one,
// "@2+" that one and those after it, "@last", "@-o|--output" a flag's values,
// "@of=" what follows that prefix. Other text stands for itself, with Index -1.
func (a *Args) Select(on string) []Arg {
	selector, selects := strings.CutPrefix(on, "@")
	operands := a.Operands()
	switch {
	case on == "":
		return nil
	case !selects:
		return []Arg{{on, -1}}
	case selector == "":
		return operands
	case selector == "last":
		return operands[max(len(operands)-1, 0):]
	case selector[0] == '-':
		return a.Values(selector)
	case strings.HasSuffix(selector, "="):
		var values []Arg
		for _, operand := range operands {
			if value, ok := strings.CutPrefix(operand.Text, selector); ok {
				values = append(values, Arg{value, operand.Index})
			}
		}
		return values
	}
	number, onwards := strings.CutSuffix(selector, "+")
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > len(operands) {
		return nil
	}
	if onwards {
		return operands[n-1:]
	}
	return operands[n-1 : n]
}
