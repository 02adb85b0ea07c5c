// Package posix writes the words and paths of other shells for a POSIX one.
package posix

import (
	"path/filepath"
	"strings"
	"unicode"

	"mvdan.cc/sh/v3/syntax"
)

// Quote writes an argument list as a command that a POSIX shell splits back into the same list.
func Quote(argv []string) string {
	quoted := make([]string, len(argv))
	for i, arg := range argv {
		// In first place, these would be syntax rather than the name of a program.
		special := i == 0 && (strings.Contains(arg, "=") || syntax.IsKeyword(arg))
		if quoted[i] = arg; special || arg == "" || strings.ContainsFunc(arg, needsQuotes) {
			quoted[i] = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

func needsQuotes(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("_-+=./:,@%", r)
}

// Unresolved stands for a value that is known only when the script runs.
const Unresolved = `"$unresolved"`

// Path quotes all of a Windows path but its wildcards and a leading ~.
func Path(path string, computed bool) string {
	path = strings.ReplaceAll(path, `\`, "/")
	foreign := strings.Contains(path, ":") && !filepath.IsAbs(path) || strings.HasPrefix(path, "//")
	switch {
	case !computed && foreign && strings.IndexByte(path, ':') == 1:
		path = "/" + path // a drive that this system does not have
	case computed || foreign: // a share or the registry cannot be looked at
		return Unresolved + Quote([]string{"/" + filepath.Base(path)})
	}
	home := ""
	if rest, ok := strings.CutPrefix(path+"/", "~/"); ok {
		home, path = "~/", strings.TrimSuffix(rest, "/")
	}
	// On Windows, *.* matches a name with no dot too.
	parts := strings.Split(strings.ReplaceAll(path, "*.*", "*"), "*")
	for i, part := range parts {
		if part != "" {
			parts[i] = Quote([]string{part})
		}
	}
	return home + strings.Join(parts, "*")
}

// Folder is Path for a change of directory. Another system's drive is there, though it cannot be seen from here.
func Folder(path string, computed bool) string {
	return Path(path, computed || strings.Contains(path, ":") && !filepath.IsAbs(path))
}
