package shell

import (
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// manifests are the files in which a project lists the tools that it uses.
const manifests = "pyproject.toml setup.cfg Pipfile requirements.txt requirements-dev.txt dev-requirements.txt " +
	"requirements/dev.txt tox.ini " +
	"Gemfile go.mod tools.go Cargo.toml mise.toml .mise.toml .config/mise.toml .tool-versions .pre-commit-config.yaml " +
	"devbox.json Brewfile aqua.yaml pixi.toml environment.yml .config/dotnet-tools.json"

// isDeclared reports whether the project says that a program is one of its tools.
func (c *call) isDeclared() bool {
	if c.scope.ownTools {
		return true
	}
	for dir := c.scope.dir; c.scope.place == here && c.disk.inProject(dir); dir = filepath.Dir(dir) {
		for _, folder := range []string{"node_modules/.bin", ".venv/bin", "venv/bin", "vendor/bin", "cmd"} {
			if c.disk.stat(filepath.Join(dir, folder, c.name)) != nil {
				return true
			}
		}
		if remembered(c.reader, "tools", dir, func() map[string]bool { return c.disk.toolsIn(dir) })[strings.ToLower(c.name)] {
			return true
		}
	}
	return false
}

// toolsIn returns the names of the programs that the manifests of one folder stand for.
func (d *disk) toolsIn(dir string) map[string]bool {
	tools := map[string]bool{}
	declare := func(name string) {
		scope, _, _ := strings.Cut(strings.TrimPrefix(name, "@"), "/")
		name = strings.ToLower(name[strings.LastIndexAny(name, "/:")+1:])
		if name == "cli" {
			name = scope
		}
		tools[name], tools[strings.TrimSuffix(name, "-cli")] = true, true
	}
	for _, file := range []string{"package.json", "composer.json"} {
		text, _ := d.readNow(filepath.Join(dir, file))
		for _, table := range []string{"dependencies", "devDependencies", "optionalDependencies", "bin", "require", "require-dev"} {
			for name := range scriptsOf(text, table) {
				declare(name)
			}
		}
	}
	for file := range strings.FieldsSeq(manifests) {
		text, _ := d.readNow(filepath.Join(dir, file))
		for _, match := range declaration().FindAllStringSubmatch(text, -1) {
			if name := match[1] + match[2]; !knowledge.Fits("name|version|description|source|repo|module|require|group|run|env|license", name) {
				declare(name)
			}
		}
	}
	return tools
}

// A declaration is the first name on a line, or a name in a list of strings.
var declaration = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t]*(?:\[tool\.|(?:gem|brew|tool|_|- id:|-) +)?["']?([\w@][\w./:-]*)|[\[,] *["']([\w-]+)[^ "']*["']`)
})
