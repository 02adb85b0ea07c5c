package shell

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/negotiation-gate/gate/internal/lang"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// alarms gives the kind that each sense of a word suggests in the name of a script or a program.
var alarms = map[lang.NameSense]kind{
	lang.NameSends: sends, lang.NamePays: sends, lang.NamePublishes: publishes, lang.NameDeploys: deploys,
	lang.NameMigrates: changesData, lang.NameDisrupts: risky, lang.NameDestroys: risky,
}

// soundsLike returns the gravest kind that the words in some names suggest.
func soundsLike(names ...string) (found kind, cue string) {
	for _, name := range names {
		parts := nameParts(name)
		for i, part := range parts {
			// In "generate_release_notes", the release only says which notes.
			describes := i > 0 && i < len(parts)-1 && !slices.Contains(parts, "and") && !strings.Contains(name, " ") &&
				knowledge.Fits("notes|note|changelog|report|docs", parts[i+1]) && lang.InName(parts[0]).Sense != lang.NameChanges
			if w := lang.InName(part); !w.Routine && (!w.Noun || !describes) && alarms[w.Sense] > found {
				found, cue = alarms[w.Sense], part
			}
		}
	}
	return found, cue
}

// nameParts drops the numbers that scripts are told apart by, as in "wipe2".
func nameParts(name string) []string {
	return lang.SplitName(strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return ' '
		}
		return r
	}, name))
}

// isCheck reports whether a script's name says that it tests or builds, so that its other words name only its subject.
func isCheck(name string) bool {
	parts := nameParts(name)
	if slices.Contains(parts, "and") {
		return false
	}
	if len(parts) > 1 && parts[0] == "run" {
		parts = parts[1:]
	}
	return len(parts) > 0 && lang.InName(parts[0]).Checks || knowledge.Fits("*_test.*|*.test.*|*.spec.*|*_spec.*", name)
}

// withoutRandomSeed drops "--seed 42", which starts a random generator and fills no database.
func withoutRandomSeed(args []word) (rest []word) {
	for i, arg := range args {
		flag, value, attached := strings.Cut(arg.text, "=")
		if !attached && i+1 < len(args) {
			value = args[i+1].text
		}
		if _, err := strconv.Atoi(value); err != nil || !knowledge.Fits("--seed|-seed|--random*seed", flag) {
			rest = append(rest, arg)
		}
	}
	return rest
}

// goal notes a task of a build tool, which may follow the path of its module, as in ":app:assembleRelease".
func (c *call) goal(name string) {
	task := name
	if knowledge.Fits("gradle*", c.name) {
		task = name[strings.LastIndexByte(name, ':')+1:]
	}
	switch knowledge.Classify("names/goals", task) {
	case "plain":
		c.note(runs, name)
	case "send":
		c.note(sends, name)
	default:
		c.named(task, nil)
	}
}

// named notes a script or a task of the project's own, which runs unless its name or an argument sounds dangerous.
func (c *call) named(name string, args []word) {
	c.note(runs, name)
	if isCheck(filepath.Base(name)) {
		return
	}
	names := []string{filepath.Base(name)}
	for _, arg := range withoutRandomSeed(args) {
		if c.scope.script == "" && strings.Contains(arg.text, ".") && len(arg.text) < 1024 && !strings.Contains(arg.text, " ") {
			c.guard(arg, c.locate(arg, true), false)
		}
		// Paths and sentences are the script's input, not an order to it.
		if !strings.ContainsAny(arg.text, "/. \n") && !knowledge.Fits("--*filter=*|--grep=*", arg.text) {
			names = append(names, arg.text)
		}
	}
	if k, cue := soundsLike(names...); k != reads && (k != changesData || !c.migratesLocally(names)) {
		c.add(finding{kind: k, card: about("shellcard.sounds", cue)})
	}
}
