package shell

import (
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
