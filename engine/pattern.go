package engine

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Command is a parsed simple command, in the spellings that a pattern is tried on.
type Command struct {
	// Same holds the spellings that leave out nothing that matters. Only these
	// can meet an allow agreement.
	Same []string
	// Bare holds those without its assignments, wrappers, paths or global flags.
	Bare []string
	// Inner holds the bare spellings of the commands in its scripts that are not actions themselves.
	Inner []string `json:",omitempty"`
}

// PlainPattern returns a pattern as it would be typed on a plain keyboard, with
// single spaces. Input methods and word processors put in look-alikes unseen.
func PlainPattern(pattern string) string {
	pattern = strings.TrimSpace(pattern)
	for _, pair := range [...][2]string{{"“", "”"}, {"‘", "’"}, {"”", "”"}, {"’", "’"}} {
		// As plain quotes, the shell or YAML would have taken these off.
		if inner, ok := strings.CutPrefix(pattern, pair[0]); ok && strings.HasSuffix(inner, pair[1]) && strings.Count(inner, pair[1]) == 1 {
			pattern = strings.TrimSuffix(inner, pair[1])
		}
	}
	return plain(pattern)
}

func plain(s string) string {
	if !strings.Contains(s, "  ") && !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r >= utf8.RuneSelf }) {
		return s
	}
	return strings.Join(strings.Fields(strings.Map(plainRune, strings.ReplaceAll(s, "—", "--"))), " ")
}

func plainRune(r rune) rune {
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case '‘' <= r && r <= '‛':
		return '\''
	case '“' <= r && r <= '‟':
		return '"'
	case '‐' <= r && r <= '–', r == '−':
		return '-'
	case r == '∗':
		return '*'
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// fits reports whether s fits a pattern that restricts, however either was typed.
func fits(pattern, s string) bool { return glob(pattern, s) || glob(PlainPattern(pattern), plain(s)) }

// fitsStep is fits for any spelling of an action's command.
func fitsStep(pattern string, a *Action, asPath bool) bool {
	glob := glob
	if asPath {
		glob = globPath
	}
	if fitted := glob(pattern, a.Step) || glob(PlainPattern(pattern), plain(a.Step)); fitted || a.Command == nil {
		return fitted
	}
	pattern = unquoted(PlainPattern(pattern))
	fit := func(spelling string) bool { return glob(pattern, unquoted(plain(spelling))) }
	return slices.ContainsFunc(a.Command.Bare, fit) || slices.ContainsFunc(a.Command.Same, fit) || slices.ContainsFunc(a.Command.Inner, fit)
}

func unquoted(s string) string { return strings.ReplaceAll(strings.ReplaceAll(s, `"`, ""), "'", "") }

// glob differs from path.Match in that * crosses slashes and nothing else is
// special, which suits commands and addresses.
func glob(pattern, s string) bool {
	p, i, star, resume := 0, 0, -1, 0
	for i < len(s) {
		switch {
		case p < len(pattern) && pattern[p] == '*':
			star, resume = p, i
			p++
		case p < len(pattern) && lower(pattern[p]) == lower(s[i]):
			p++
			i++
		case star >= 0:
			resume++
			p, i = star+1, resume
		default:
			return false
		}
	}
	for p < len(pattern) && pattern[p] == '*' {
		p++
	}
	return p == len(pattern)
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// globNames is glob, except that a * after a slash stands for the rest of one
// name: "origin feat/*" is not "origin feat/x main" or "origin feat/x:main".
func globNames(pattern, s string) bool {
	if fitted := glob(pattern, s); !fitted || !strings.Contains(pattern, "/*") {
		return fitted
	}
	return globUntil(pattern, s, func(p, i int) bool {
		return p > 0 && pattern[p-1] == '/' && (strings.IndexByte(" \t\n:$`", s[i]) >= 0 || strings.HasPrefix(s[i:], ".."))
	})
}

// globPath is glob, except that only ** crosses a slash.
func globPath(pattern, s string) bool {
	return glob(pattern, s) && globUntil(pattern, s, func(p, i int) bool { return s[i] == '/' && !strings.HasPrefix(pattern[p:], "**") })
}

// globUntil is glob, where stops says whether the * at pattern[p] cannot stand for s[i].
func globUntil(pattern, s string, stops func(p, i int) bool) bool {
	// ends[i] says whether the pattern so far can end at s[:i].
	ends := make([]bool, len(s)+1)
	ends[0] = true
	for p := range len(pattern) {
		if pattern[p] != '*' {
			for i := len(s); i > 0; i-- {
				ends[i] = ends[i-1] && lower(s[i-1]) == lower(pattern[p])
			}
			ends[0] = false
			continue
		}
		for i := range len(s) {
			ends[i+1] = ends[i+1] || ends[i] && !stops(p, i)
		}
	}
	return ends[len(s)]
}
