package powershell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/posix"
)

// fileCommands gives the POSIX command for each cmdlet that handles files, and how
// many of its unnamed arguments are paths; zero is all.
var fileCommands = [...]struct {
	names, command string
	paths          int
}{
	{"remove-item ri rm del erase rd rmdir", "rm -rf --", 0},
	{"get-content gc cat type select-string sls import-csv", "cat --", 0},
	{"set-content out-file clear-content clc export-csv tee-object tee", "tee --", 1},
	{"add-content ac", "tee -a --", 1},
	{"copy-item copy cp cpi", "cp -r --", 0},
	{"move-item move mv mi", "mv --", 0},
	{"new-item ni", "touch --", 1},
	{"mkdir md", "mkdir -p --", 0},
	{"set-location cd chdir sl push-location pushd", "cd --", 1},
	{"pop-location popd", "cd --", 1},
}

// fileCommand returns the POSIX command that does what a cmdlet does to files, or "".
func fileCommand(name string, args []Word, piped bool) string {
	for _, c := range fileCommands {
		if !slices.Contains(strings.Fields(c.names), name) {
			continue
		}
		paths, line := posixPaths(args, c.paths), c.command
		has := func(text string) bool {
			return slices.ContainsFunc(args, func(w Word) bool { return strings.EqualFold(w.Text, text) })
		}
		switch {
		case line == "touch --" && has("directory"):
			line = "mkdir -p --"
		case line == "touch --" && has("-force"):
			line = "tee --"
		case line == "tee --" && has("-append"):
			line = "tee -a --"
		case piped && (line == "mv --" || line == "cp -r --"):
			paths = slices.Insert(paths, 0, posix.Unresolved)
		}
		if line == "cd --" && len(args) > 0 {
			last := args[len(args)-1]
			if path := posix.Folder(last.Text, last.Computed); strings.HasPrefix(path, posix.Unresolved) {
				paths = []string{path}
			}
		}
		if len(paths) == 0 && line != "cat --" {
			paths = []string{posix.Unresolved}
		}
		return line + " " + strings.Join(paths, " ")
	}
	return ""
}

// posixPaths returns a cmdlet's paths in POSIX, with the destination last.
func posixPaths(args []Word, most int) []string {
	const valued = "-value -encoding -itemtype -type -erroraction -ea -filter -include -exclude -pattern -totalcount -tail -inputobject"
	var named, unnamed, destination []string
	for i := 0; i < len(args); i++ {
		flag, _, joined := strings.Cut(strings.ToLower(args[i].Text), ":")
		isPath := slices.Contains(strings.Fields("-path -literalpath -filepath -lp"), flag)
		switch {
		case !args[i].Bare || !strings.HasPrefix(flag, "-"):
			unnamed = append(unnamed, posixPath(args[i]))
		case joined && !slices.Contains(strings.Fields("-confirm -recurse -force -erroraction"), flag):
			named = append(named, posix.Unresolved)
		case joined || i+1 == len(args):
		case isPath:
			i++
			named = append(named, posixPath(args[i]))
		case strings.HasPrefix(flag, "-des"):
			i++
			destination = append(destination, posixPath(args[i]))
		case slices.Contains(strings.Fields(valued), flag):
			i++
		}
	}
	if most > 0 {
		unnamed = unnamed[:min(len(unnamed), max(most-len(named), 0))]
	}
	return slices.Concat(named, unnamed, destination)
}

// arguments quotes the words for a POSIX shell, each after a space.
func arguments(args []Word) string {
	var line strings.Builder
	for _, w := range args {
		word := posix.Quote([]string{w.Text})
		if w.Computed {
			word = posix.Unresolved
		}
		line.WriteString(" " + word)
	}
	return line.String()
}

// redirections takes the redirections out of a statement, as commands of their own.
func redirections(words []Word) (rest []Word, line []string) {
	for i := 0; i < len(words); i++ {
		w := words[i]
		if !w.Bare || w.Text != ">" && w.Text != ">>" || i+1 == len(words) {
			rest = append(rest, w)
			continue
		}
		if i++; !strings.EqualFold(words[i].Text, "$null") {
			line = append(line, "echo "+w.Text+" "+posixPath(words[i]))
		}
	}
	return rest, line
}

func posixPath(w Word) string { return posix.Path(w.Text, w.Computed) }
