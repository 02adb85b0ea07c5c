package brief

import (
	"path"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// fromRoot begins a name that was found at that very place in the project.
const fromRoot = "./"

// isName reports whether a term is spelt as a path is.
func isName(term string) bool {
	return strings.ContainsAny(term, "/.*") && !isFlag(term) && term != "e.g" && term != "i.e"
}

func isFileName(term string) bool { return isName(term) && path.Ext(term) != "" && term[0] != '*' }

func isFlag(term string) bool { return strings.HasPrefix(term, "-") }

func isNumber(term string) bool {
	return term != "" && strings.Trim(strings.TrimPrefix(term, "v"), "0123456789.") == ""
}

// singular need not be right, as long as a word and its plural come out the same.
func singular(word string) string {
	if stem, ok := strings.CutSuffix(word, "ies"); ok {
		return stem + "y"
	}
	if len(word) > 3 && !strings.HasSuffix(word, "ss") {
		return strings.TrimSuffix(word, "s")
	}
	return word
}

// termFitsPath reports whether a file is the one that a term names, or lies in it.
func termFitsPath(term, file string) bool {
	slashed := "/" + strings.Trim(strings.ToLower(file), "/") + "/"
	name := strings.Trim(term, "/")
	switch {
	case isKind(term) && !picksFiles(term):
		return slices.ContainsFunc(strings.Fields(kinds()[term].words), func(word string) bool { return termFitsPath(word, file) })
	case isKind(term):
		return knowledge.Fits(kinds()[term].paths, slashed)
	case strings.HasPrefix(term, fromRoot):
		return strings.HasPrefix(slashed, name[1:]+"/") && !path.IsAbs(file)
	case strings.Contains(term, "*"):
		return knowledge.Wildcard("*/"+name+"/*", slashed)
	case strings.HasPrefix(term, ".") && !strings.Contains(name, "/") && strings.HasSuffix(slashed, name+"/"):
		return true
	case strings.Contains(slashed, "/"+name+"/"):
		return true
	case isName(term):
		return false
	case lang.IsJapanese(lang.First(term)):
		return strings.Contains(slashed, term)
	}
	// A word may be written as one name or as several: userService, user_service.
	words, joined := lang.SplitName(file), strings.Join(lang.SplitName(term), "")
	for i := range words {
		for j := i + 1; j <= min(i+3, len(words)); j++ {
			if singular(strings.Join(words[i:j], "")) == singular(joined) {
				return true
			}
		}
	}
	return false
}

// termFitsCommand reports whether a term names some part of a command, which is in lower case.
func termFitsCommand(term, command string) bool {
	if k := kinds()[term]; k != nil && k.commands == "" {
		return slices.ContainsFunc(strings.Fields(k.words),
			func(word string) bool { return holdsWord(command, word) || holdsWord(command, word+"s") })
	} else if k != nil {
		return knowledge.Fits(k.commands, " "+command+" ")
	}
	term = strings.TrimPrefix(term, fromRoot)
	if isNumber(term) {
		term = strings.TrimPrefix(term, "v")
		return holdsWord(command, term) || holdsWord(command, "v"+term)
	}
	return holdsWord(command, strings.TrimSuffix(term, "/"))
}

// holdsWord reports whether word stands in s, and is not just a part of a longer name.
func holdsWord(s, word string) bool {
	inName := func(r rune) bool { return r == '-' || r == '_' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' }
	for at := 0; word != ""; at++ {
		i := strings.Index(s[at:], word)
		if i < 0 {
			break
		}
		at += i
		after := s[at+len(word):]
		if !inName(lang.Last(s[:at])) && !inName(lang.First(strings.TrimPrefix(after, "."))) {
			return true
		}
	}
	return false
}

func all[T any](items []T, fits func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !fits(item) })
}

func namesPath(things []engine.Thing, file string) bool {
	return slices.ContainsFunc(things, func(t engine.Thing) bool { return all(t, func(term string) bool { return termFitsPath(term, file) }) })
}

func namesCommand(things []engine.Thing, command string) bool {
	return slices.ContainsFunc(things, func(t engine.Thing) bool {
		return all(t, func(term string) bool { return termFitsCommand(term, command) })
	})
}

// terms lists every term of an entry that passes a test.
func terms(e engine.BriefEntry, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Concat(slices.Concat(e.Things, e.Places)...), func(term string) bool { return !keep(term) })
}

func among(sort ...string) func(string) bool {
	return func(term string) bool { return slices.Contains(sort, term) }
}
