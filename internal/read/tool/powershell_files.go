package tool

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell"
)

// psFileCommands gives the POSIX command for each cmdlet that handles files, and how
// many of its unnamed arguments are paths; zero is all.
var psFileCommands = [...]struct {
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

// psFileCommand returns "" for a command that is not one of psFileCommands.
func psFileCommand(name string, args []psWord, piped bool) string {
	for _, c := range psFileCommands {
		if !listed(c.names, name) {
			continue
		}
		paths, posix := psPaths(args, c.paths), c.posix
		has := func(text string) bool {
			return slices.ContainsFunc(args, func(w psWord) bool { return strings.EqualFold(w.text, text) })
		}
		switch {
		case posix == "touch --" && has("directory"):
			posix = "mkdir -p --"
		case posix == "touch --" && has("-force"):
			posix = "tee --"
		case posix == "tee --" && has("-append"):
			posix = "tee -a --"
		case piped && (posix == "mv --" || posix == "cp -r --"):
			paths = slices.Insert(paths, 0, unresolved)
		}
		if len(paths) == 0 && posix != "cat --" {
			paths = []string{unresolved}
		}
		return posix + " " + strings.Join(paths, " ")
	}
	return ""
}

// psPaths returns a cmdlet's paths in POSIX, with the destination last.
func psPaths(args []psWord, most int) []string {
	const valued = "-value -encoding -itemtype -type -erroraction -ea -filter -include -exclude -pattern -totalcount -tail -inputobject"
	var named, unnamed, destination []string
	for i := 0; i < len(args); i++ {
		flag, _, joined := strings.Cut(strings.ToLower(args[i].text), ":")
		isPath := listed("-path -literalpath -filepath -lp", flag)
		switch {
		case !args[i].bare || !strings.HasPrefix(flag, "-"):
			unnamed = append(unnamed, psPath(args[i]))
		case joined && !listed("-confirm -recurse -force -erroraction", flag):
			named = append(named, unresolved)
		case joined || i+1 == len(args):
		case isPath:
			i++
			named = append(named, psPath(args[i]))
		case strings.HasPrefix(flag, "-des"):
			i++
			destination = append(destination, psPath(args[i]))
		case listed(valued, flag):
			i++
		}
	}
	if most > 0 {
		unnamed = unnamed[:min(len(unnamed), max(most-len(named), 0))]
	}
	return slices.Concat(named, unnamed, destination)
}

// psPath quotes all of a path but its wildcards and a leading ~.
func psPath(w psWord) string {
	path := strings.ReplaceAll(w.text, `\`, "/")
	// A drive that this system does not have, a share or the registry cannot be looked at.
	foreign := strings.Contains(path, ":") && !filepath.IsAbs(path) || strings.HasPrefix(path, "//")
	if w.computed || foreign {
		return unresolved + shell.Quote([]string{"/" + filepath.Base(path)})
	}
	home := ""
	if rest, ok := strings.CutPrefix(path+"/", "~/"); ok {
		home, path = "~/", strings.TrimSuffix(rest, "/")
	}
	parts := each(strings.Split(path, "*"), func(part string) string {
		if part == "" {
			return ""
		}
		return shell.Quote([]string{part})
	})
	return home + strings.Join(parts, "*")
}

func psArguments(args []psWord) string {
	var line strings.Builder
	for _, w := range args {
		word := shell.Quote([]string{w.text})
		if w.computed {
			word = unresolved
		}
		line.WriteString(" " + word)
	}
	return line.String()
}

// psRedirections takes the redirections out of a statement, as commands of their own.
func psRedirections(words []psWord) (rest []psWord, posix []string) {
	for i := 0; i < len(words); i++ {
		w := words[i]
		if !w.bare || w.text != ">" && w.text != ">>" || i+1 == len(words) {
			rest = append(rest, w)
			continue
		}
		if i++; !strings.EqualFold(words[i].text, "$null") {
			posix = append(posix, "echo "+w.text+" "+psPath(words[i]))
		}
	}
	return rest, posix
}
