package powershell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell"
)

// fileCommands gives the POSIX command for each cmdlet that handles files, and how
// many of its unnamed arguments are paths; zero is all.
var fileCommands = [...]struct {
	names, posix string
	paths        int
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

// FileCommand returns the POSIX command that does what a cmdlet does to files, or "".
func FileCommand(name string, args []Word, piped bool) string {
	for _, c := range fileCommands {
		if !slices.Contains(strings.Fields(c.names), name) {
			continue
		}
		paths, posix := posixPaths(args, c.paths), c.posix
		has := func(text string) bool {
			return slices.ContainsFunc(args, func(w Word) bool { return strings.EqualFold(w.Text, text) })
		}
		switch {
		case posix == "touch --" && has("directory"):
			posix = "mkdir -p --"
		case posix == "touch --" && has("-force"):
			posix = "tee --"
		case posix == "tee --" && has("-append"):
			posix = "tee -a --"
		case piped && (posix == "mv --" || posix == "cp -r --"):
			paths = slices.Insert(paths, 0, Unresolved)
		}
		if len(paths) == 0 && posix != "cat --" {
			paths = []string{Unresolved}
		}
		return posix + " " + strings.Join(paths, " ")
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
			named = append(named, Unresolved)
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

// posixPath quotes all of a path but its wildcards and a leading ~.
func posixPath(w Word) string {
	path := strings.ReplaceAll(w.Text, `\`, "/")
	// A drive that this system does not have, a share or the registry cannot be looked at.
	foreign := strings.Contains(path, ":") && !filepath.IsAbs(path) || strings.HasPrefix(path, "//")
	if w.Computed || foreign {
		return Unresolved + shell.Quote([]string{"/" + filepath.Base(path)})
	}
	home := ""
	if rest, ok := strings.CutPrefix(path+"/", "~/"); ok {
		home, path = "~/", strings.TrimSuffix(rest, "/")
	}
	parts := strings.Split(path, "*")
	for i, part := range parts {
		if part != "" {
			parts[i] = shell.Quote([]string{part})
		}
	}
	return home + strings.Join(parts, "*")
}

// Arguments quotes the words for a POSIX shell, each after a space.
func Arguments(args []Word) string {
	var line strings.Builder
	for _, w := range args {
		word := shell.Quote([]string{w.Text})
		if w.Computed {
			word = Unresolved
		}
		line.WriteString(" " + word)
	}
	return line.String()
}

// Redirections takes the redirections out of a statement, as commands of their own.
func Redirections(words []Word) (rest []Word, posix []string) {
	for i := 0; i < len(words); i++ {
		w := words[i]
		if !w.Bare || w.Text != ">" && w.Text != ">>" || i+1 == len(words) {
			rest = append(rest, w)
			continue
		}
		if i++; !strings.EqualFold(words[i].Text, "$null") {
			posix = append(posix, "echo "+w.Text+" "+posixPath(words[i]))
		}
	}
	return rest, posix
}

// Unresolved stands, in POSIX, for a value that is known only when the script runs.
const Unresolved = `"$value"`
