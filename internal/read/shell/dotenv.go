package shell

import (
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// dotenvOf returns the variables that the text of a .env file sets.
func dotenvOf(text string) map[string]string {
	all := map[string]string{}
	for line := range strings.Lines(text) {
		key, value, ok := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "export "), "=")
		value, _, _ = strings.Cut(value, " #")
		if key = strings.TrimSpace(key); ok && !strings.HasPrefix(key, "#") {
			all[key] = strings.Trim(value, `"' `)
		}
	}
	return all
}

// loadSecrets reads "source .env". That prints nothing, so the secrets count only where a later step uses them.
func (c *call) loadSecrets(file word) {
	path := c.target(file, true)
	text, readable := c.disk.read(path)
	if !readable || !c.disk.isWork(path) || containsAny(c.command, "-x -ax -ex -eux -av xtrace") && strings.Contains(c.command, "set -") {
		c.show(file)
		return
	}
	variables := dotenvOf(text)
	runsCode := func(line string) bool {
		line = strings.TrimPrefix(strings.TrimSpace(line), "export ")
		_, _, isAssignment := cutAssignment(word{text: line})
		return line != "" && line[0] != '#' && (!isAssignment || containsAny(line, "$( ` ; |"))
	}
	if slices.ContainsFunc(lines(text), runsCode) {
		c.show(file)
	}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		w, line := unresolved("$"+name), name+"="+variables[name]
		w.secret = isSecretVariable(name) || secret.Mask(line) != line
		c.setVariable(c.scope, name, w)
		c.scope.exported[name], c.sourced[name] = true, variables[name]
	}
	c.note(changesLocal, file.text)
	c.out = exactly("")
}

var exportsFile = sync.OnceValue(func() *regexp.Regexp {
	const uncommented = `e?grep -E?vE? ['"]\^?(?:\\s\*)?#['"]`
	return regexp.MustCompile(`^export \$\((?:cat|xargs <|` + uncommented + `) ?([\w./-]+)(?: ?\| ?` + uncommented + `)?(?: ?\| ?xargs)?\)$`)
})

// exportedFile returns the file in "export $(cat .env | xargs)" and its kin, which only load it.
func exportedFile(command string) string {
	if !strings.HasPrefix(command, "export $(") {
		return ""
	}
	if match := exportsFile().FindStringSubmatch(command); match != nil {
		return match[1]
	}
	return ""
}

// holdsSecret reports whether a file with the name of a secret one has more than plain settings in it.
func holdsSecret(text string) bool {
	variables := dotenvOf(text)
	for name, value := range variables {
		if isSecretVariable(name) && value != "" && !strings.HasPrefix(value, "$") {
			return true
		}
	}
	return secret.Mask(text) != text || len(variables) == 0 && strings.TrimSpace(text) != ""
}

// showsOnlyNames reports whether a filter leaves nothing of a .env file but the names of its variables, and harmless comments.
func (c *call) showsOnlyNames(file word, path string) bool {
	if !knowledge.Fits("cut|awk|gawk|sed", c.name) || !knowledge.Fits(".env|.env.*", filepath.Base(path)) || c.disk.unsettled() {
		return false
	}
	filter := *c
	filter.args = slices.DeleteFunc(slices.Clone(c.args), func(w word) bool { return w.text == file.text })
	filter.split = knowledge.Lookup(c.name).Split(texts(filter.args))
	_, planned := c.disk.planned[path]
	text, readable := c.disk.readNow(path)
	return readable && !planned && filter.dropsValues() && !slices.ContainsFunc(lines(text), func(line string) bool {
		line = strings.TrimPrefix(strings.TrimSpace(line), "export ")
		_, value, isAssignment := cutAssignment(word{text: line})
		isComment := strings.HasPrefix(line, "#") && secret.Mask(line) == line
		runsOn := (strings.Count(value.text, `"`)+strings.Count(value.text, "'"))%2 == 1
		return line != "" && !isComment && (!isAssignment || runsOn)
	})
}

// isPlainSetup reports whether a file with the name of a secret one plainly holds none. The names of variables may not give
// a secret away, so such a file must also be one that the project has committed.
func (c *call) isPlainSetup(path string) bool {
	if _, planned := c.disk.planned[path]; planned || c.disk.unsettled() || len(c.disk.revisions[path]) > 0 {
		return false
	}
	text, readable := c.disk.readNow(path)
	committed := func() bool { return c.disk.isPlainlySaved(path) }
	switch name := filepath.Base(path); {
	case !readable:
		return false
	case name == ".envrc" && !strings.Contains(text, "="):
		return secret.Mask(text) == text
	case name == ".npmrc":
		return committed() && !slices.ContainsFunc(lines(text), func(line string) bool {
			key, value, _ := strings.Cut(line, "=")
			return !knowledge.Fits("${*}", strings.TrimSpace(value)) && (containsAny(key, "_auth _password key") || secret.Mask(line) != line)
		})
	case knowledge.Fits(".env.*|*.env|.envrc", name):
		return !holdsSecret(text) && committed()
	case strings.HasSuffix(name, ".pem"):
		public := strings.Count(text, "-----BEGIN CERTIFICATE-----") + strings.Count(text, "-----BEGIN PUBLIC KEY-----")
		return public > 0 && public == strings.Count(text, "-----BEGIN")
	}
	isTemplate := knowledge.Fits("*/templates/secret*.y*ml", filepath.ToSlash(path)) && strings.Contains(text, "{{")
	return isTemplate && !secret.Evident(text) && committed()
}
