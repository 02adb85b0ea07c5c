package knowledge

import (
	_ "embed" // for the table of forms
	"slices"
	"strconv"
	"strings"
)

// forms has a line for each program, made by ./tldr. It is searched as it is, so it costs nothing at start-up.
//
//go:embed reading.txt
var forms string

// A Form is the shape of a command line.
type Form struct {
	// Words are the plain words that come first, and Flags the names of the flags that matter, sorted.
	Words, Flags []string
	// Operands counts whatever else there is.
	Operands int
}

// viewFlags only choose how something is shown.
const viewFlags = "--json|--verbose|--quiet|--no-color|--color|--no-pager|--long|--wide|--human-readable"

// FormOf returns the shape of a program's arguments.
func FormOf(args []string) (f Form) {
	for i, arg := range args {
		switch name, _, _ := strings.Cut(arg, "="); {
		case len(arg) > 1 && arg[0] == '-':
			if !Fits(viewFlags, name) {
				f.Flags = append(f.Flags, name)
			}
		case i == len(f.Words) && arg != "" && strings.Trim(arg, "abcdefghijklmnopqrstuvwxyz-:") == "" && !strings.ContainsAny(arg, "_/. "):
			f.Words = append(f.Words, arg)
		default:
			f.Operands++
		}
	}
	slices.Sort(f.Flags)
	f.Flags = slices.Compact(f.Flags)
	return f
}

// String writes a form as the table has it.
func (f Form) String() string {
	return strings.Join(slices.Concat(f.Words, f.Flags, []string{strconv.Itoa(f.Operands)}), " ")
}

// Subcommands stands among a program's forms if it has subcommands that read, and handles no secrets.
const Subcommands = "SUBCOMMANDS"

// HasSubcommands reports whether a program is marked with [Subcommands].
func HasSubcommands(program string) bool {
	_, line, _ := strings.Cut(forms, "\n"+program+"\t")
	line, _, _ = strings.Cut(line, "\n")
	return slices.Contains(strings.Split(line, "|"), Subcommands)
}

// Reads reports whether a use of a program has a form that is documented only to read.
func Reads(program string, args []string) bool {
	_, line, listed := strings.Cut(forms, "\n"+program+"\t")
	if !listed {
		return false
	}
	line, _, _ = strings.Cut(line, "\n")
	given := FormOf(args)
	for form := range strings.SplitSeq(line, "|") {
		terms := strings.Fields(form)
		last, terms := terms[len(terms)-1], terms[:len(terms)-1]
		switch last {
		case "*": // these words, and then anything
			if len(given.Words) >= len(terms) && slices.Equal(given.Words[:len(terms)], terms) {
				return true
			}
		case "+": // any operands, and any of these flags
			if !slices.ContainsFunc(given.Flags, func(flag string) bool { return !slices.Contains(terms, flag) }) {
				return true
			}
		default:
			if form == given.String() {
				return true
			}
		}
	}
	return false
}
