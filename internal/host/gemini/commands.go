package gemini

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/negotiation-gate/gate/internal/format/document"
)

const argsMark = "{{args}}"

// A hole is where a custom command puts its arguments, a program's output or a file.
var hole = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{args\}\}|[!@]\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`)
})

// typed returns what the person typed of a prompt. The host hands over a custom command with its file's text filled in,
// and of that only the arguments are theirs.
func typed(prompt, dir string) string {
	for _, template := range templates(dir) {
		if args, ok := argumentsOf(prompt, template); ok {
			return args
		}
	}
	return prompt
}

// templates returns the prompts of the project's, the person's and the extensions' custom commands.
func templates(dir string) (prompts []string) {
	folders, _ := filepath.Glob(filepath.Join(home(), "extensions", "*", "commands")) // The pattern is sound.
	for _, folder := range append(folders, filepath.Join(dir, ".gemini", "commands"), filepath.Join(home(), "commands")) {
		// What cannot be read is no command to the host either.
		_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, _ fs.DirEntry, _ error) error {
			if filepath.Ext(path) == ".toml" {
				var command struct{ Prompt string }
				data, _ := document.ReadFile(path)
				if toml.Unmarshal(data, &command) == nil {
					prompts = append(prompts, command.Prompt)
				}
			}
			return nil
		})
	}
	return prompts
}

// argumentsOf reports whether a prompt is a template filled in, and with which arguments.
func argumentsOf(prompt, template string) (args string, ok bool) {
	template = strings.TrimSpace(strings.ReplaceAll(template, "\r\n", "\n"))
	texts, holes := hole().Split(template, -1), hole().FindAllString(template, -1)
	// With no words of its own, it would fit whatever the person types.
	if strings.TrimSpace(strings.Join(texts, "")) == "" {
		return "", false
	}
	pattern := `(?s)^\s*` + regexp.QuoteMeta(texts[0])
	for i, h := range holes {
		if h == argsMark {
			pattern += "(.*?)"
		} else {
			pattern += ".*"
		}
		pattern += regexp.QuoteMeta(texts[i+1])
	}
	// A template that does not place the arguments gets the whole line after it.
	re, err := regexp.Compile(pattern + `\s*(?:\n/\S+ (.*))?$`)
	if err != nil {
		return "", false
	}
	if match := re.FindStringSubmatch(strings.ReplaceAll(prompt, "\r\n", "\n")); match != nil {
		return match[1], true
	}
	return "", false
}
