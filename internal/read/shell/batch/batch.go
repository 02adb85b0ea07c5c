// Package batch puts the commands of a Windows batch file into POSIX.
package batch

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/read/shell/posix"
)

// computed marks the place of a value that is known only when the script runs.
const computed = "\x01"

var (
	variable = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`%~dp0|%%(?:~[a-z]*)?\w|%~?[a-z]*[0-9*]|%[^%\s]+%|![\w]+!`)
	})
	token = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\d?>&\d|\d?>>?|[&|()]|(?:"[^"]*"?|\^.|[^\s"&|()>,;])+`)
	})
)

type translator struct {
	values map[string]string
	lines  []string
	script string // in lower case
	sets   int
}

// mostSets bounds the variables that are followed, since each takes a search of the script.
const mostSets = 200

// POSIX translates a script, which lies in dir if that is not "". Every branch is taken.
func POSIX(script, dir string) string {
	t := translator{values: map[string]string{"%temp%": os.TempDir(), "%tmp%": os.TempDir(), "%userprofile%": "~", "%cd%": "."}}
	if dir != "" {
		t.values["%~dp0"] = dir + "/"
	}
	t.script = strings.ToLower(script)
	for line := range strings.Lines(strings.NewReplacer("^\r\n", "", "^\n", "").Replace(script)) {
		line = strings.TrimLeft(strings.TrimSpace(line), "@")
		if strings.HasPrefix(line, ":") || strings.HasPrefix(strings.ToLower(line)+" ", "rem ") {
			continue
		}
		line = variable().ReplaceAllStringFunc(line, func(name string) string { return cmp.Or(t.values[strings.ToLower(name)], computed) })
		t.line(token().FindAllString(line, -1))
	}
	return strings.Join(t.lines, "\n")
}

func (t *translator) line(tokens []string) {
	var words []string
	plain := strings.NewReplacer(`"`, "", "^", "")
	for i := 0; i < len(tokens); i++ {
		switch text := tokens[i]; {
		case text == "(" && len(words) > 0 && strings.EqualFold(words[len(words)-1], "in"):
			// A loop's list is data, unless it is a command in single quotes.
			if i+1 < len(tokens) && !strings.HasPrefix(tokens[i+1], "'") {
				i += max(slices.Index(tokens[i:], ")"), 0)
			}
			words = nil
		case len(text) == 1 && strings.Contains("&|()", text):
			t.command(words)
			words = nil
		case strings.Contains(text, ">&") && len(text) <= len("2>&1"):
		case strings.HasSuffix(text, ">") && len(text) <= len("2>>") && i+1 < len(tokens):
			if i++; !strings.EqualFold(tokens[i], "nul") {
				t.lines = append(t.lines, "echo "+strings.TrimLeft(text, "012")+" "+path(plain.Replace(tokens[i])))
			}
		default:
			words = append(words, strings.Trim(plain.Replace(text), "'"))
		}
	}
	t.command(words)
}

func path(text string) string { return posix.Path(text, strings.Contains(text, computed)) }

// withoutControl drops the words that only decide whether a command runs.
func withoutControl(words []string) []string {
	for len(words) > 0 {
		skip := 1
		switch first := strings.ToLower(strings.TrimLeft(words[0], "@")); {
		case first == "if":
			for skip < len(words) && slices.Contains([]string{"not", "/i"}, strings.ToLower(words[skip])) {
				skip++
			}
			switch condition := strings.ToLower(strings.Join(words[skip:min(skip+1, len(words))], "")); {
			case condition == "exist" || condition == "defined" || condition == "errorlevel":
				skip += 2
			case strings.Contains(condition, "=="):
				skip++
			default:
				skip += 3
			}
		case !slices.Contains([]string{"else", "do", "call", "start", "/b", "/wait", "/min", ""}, first):
			return words
		}
		words = words[min(skip, len(words)):]
	}
	return nil
}

func (t *translator) command(words []string) {
	if words = withoutControl(words); len(words) == 0 {
		return
	}
	// A switch may follow a built-in command with no space, as in rd/s/q.
	name, attached, _ := strings.Cut(strings.ToLower(strings.TrimLeft(words[0], "@")), "/")
	switches, operands, paths := "/"+attached+"/", []string{}, ""
	for _, w := range words[1:] {
		if isSwitch().MatchString(w) {
			switches += strings.ToLower(w) + "/"
		} else {
			operands, paths = append(operands, w), paths+" "+path(w)
		}
	}
	var line string
	switch name {
	case "echo", "echo.", "pause", "exit", "goto", "setlocal", "endlocal", "title", "cls", "color",
		"shift", "dir", "where", "timeout", "chcp", "for", "rem":
	case "set":
		t.set(words[1:])
	case "del", "erase":
		if line = "rm -rf --" + paths; strings.Contains(switches, "/s/") {
			line = deleteBelow(operands)
		}
	case "rd", "rmdir":
		if line = "rmdir --" + paths; strings.Contains(switches, "/s/") {
			line = "rm -rf --" + paths
		}
	case "cd", "chdir", "pushd", "popd":
		folder := cmp.Or(strings.Join(operands, " "), computed)
		line = "cd -- " + posix.Folder(folder, strings.Contains(folder, computed))
	case "copy", "move", "ren", "rename", "md", "mkdir", "type":
		line = cmp.Or(map[string]string{"copy": "cp", "md": "mkdir -p", "mkdir": "mkdir -p", "type": "cat"}[name], "mv") + " --" + paths
	case "format":
		line = "format.com" + paths
	default:
		line = program(words)
	}
	t.lines = append(t.lines, line)
}

var isSwitch = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:/{1,2}-?[A-Za-z](?::[\w-]*)?)+$`) })

// deleteBelow translates del /s, which looks for each name in every folder below its own.
func deleteBelow(patterns []string) string {
	var lines []string
	for _, pattern := range patterns {
		at := strings.LastIndexAny(pattern, `\/`) + 1
		name := strings.ReplaceAll(pattern[at:], "*.*", "*")
		if lines = append(lines, "rm -rf -- "+path(pattern)); !strings.Contains(name, computed) {
			lines = append(lines, "find "+path(pattern[:at]+".")+" -not -path '*/.git/*' -type f -iname "+posix.Quote([]string{name})+" -delete")
		}
	}
	return strings.Join(lines, "\n")
}

// set keeps the value of a variable that the script sets in one place only.
func (t *translator) set(words []string) {
	const longest = 4096
	name, value, _ := strings.Cut(strings.Join(words, " "), "=")
	name = strings.ToLower(name[strings.LastIndexByte(name, ' ')+1:])
	t.sets++
	if strings.HasPrefix(strings.Join(words, ""), "/") || len(value) > longest || t.sets > mostSets || strings.Count(t.script, name+"=") > 1 {
		value = computed
	}
	t.values["%"+name+"%"] = value
}

func program(words []string) string {
	if strings.HasPrefix(words[0], ":") {
		return "" // a label of this script, whose lines are read where they stand
	}
	quoted := make([]string, len(words))
	for i, w := range words {
		if i == 0 {
			w = strings.ReplaceAll(strings.TrimLeft(w, "@"), `\`, "/")
		}
		if quoted[i] = posix.Quote([]string{w}); strings.Contains(w, computed) {
			quoted[i] = posix.Unresolved
		}
	}
	return strings.Join(quoted, " ")
}
