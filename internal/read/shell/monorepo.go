package shell

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/document"
)

// A member is one package of a monorepo.
type member struct{ dir, name string }

// members returns the project's packages. Runners differ in how they list them, so every folder with a manifest counts.
func (c *call) members() []member {
	const deepest = 4
	return remembered(c.reader, "members", c.disk.root, func() (all []member) {
		var walk func(dir string, depth int)
		walk = func(dir string, depth int) {
			for _, entry := range c.disk.entries(dir) {
				switch name, path := entry.Name(), filepath.Join(dir, entry.Name()); {
				case name == "package.json" || name == "project.json":
					var manifest struct{ Name string }
					text, _ := c.disk.readNow(path)
					_ = json.Unmarshal([]byte(text), &manifest) // It can still be chosen by its folder.
					all = append(all, member{dir, manifest.Name})
				case entry.IsDir() && depth < deepest && name[0] != '.' && outputName(name, true) != yes:
					walk(path, depth+1)
				}
			}
		}
		walk(c.disk.root, 0)
		return all
	})
}

// inMembers reads a step in each package that some selectors choose. One that is not understood chooses them all.
func (c *call) inMembers(selectors []word, read func(*call)) {
	var dirs, every []string
	understood := len(selectors) > 0
	for _, m := range c.members() {
		if m.dir != c.disk.root {
			every = append(every, m.dir)
		}
	}
	for _, w := range selectors {
		for selector := range strings.SplitSeq(w.text, ",") {
			before := len(dirs)
			for _, m := range c.members() {
				isFolder := matchText(c.locate(word{text: selector}, true), m.dir) == yes
				if isFolder || matchText(selector, m.name) == yes || strings.HasSuffix(m.name, "/"+selector) || filepath.Base(m.dir) == selector {
					dirs = append(dirs, m.dir)
				}
			}
			understood = understood && len(dirs) > before
		}
	}
	if !understood {
		dirs = append(every, c.scope.dir)
	}
	if c.scope.place != here {
		dirs = []string{c.scope.dir}
	}
	slices.Sort(dirs)
	program := c.step.program
	for _, dir := range slices.Compact(dirs) {
		inner := *c
		inner.scope, c.step.program = c.scope.child(), program
		inner.scope.dir = dir
		read(&inner)
	}
}

// memberTasks reads the tasks given to a monorepo's runner: "build", "web#build", or Nx's "web:build" and "build web".
func (c *call) memberTasks(tasks []word) {
	selectors := c.values("--filter|-F|--scope|--projects|-p")
	if c.name == "nx" && len(tasks) == 2 && len(selectors) == 0 && c.step.program == "nx" {
		tasks, selectors = tasks[:1], tasks[1:]
	}
	c.note(runs)
	for _, w := range tasks {
		for task := range strings.SplitSeq(w.text, ",") {
			chosen, mark := selectors, "#"
			if c.step.program == "nx run" {
				mark = ":"
			}
			if name, rest, ok := strings.Cut(task, mark); ok {
				chosen, task = []word{{text: name}}, rest
			}
			c.named(task, nil)
			c.inMembers(chosen, func(c *call) { c.memberTask(task, map[string]bool{}) })
		}
	}
}

// memberTask reads one task of a package, after those that the runner's settings put before it.
func (c *call) memberTask(task string, seen map[string]bool) {
	if seen[task] || !c.spend(callCost) {
		return
	}
	seen[task] = true
	type target struct {
		Command   string
		DependsOn []any
		Options   struct {
			Command, Cwd string
			Commands     []any
		}
	}
	for _, path := range []string{filepath.Join(c.scope.dir, "project.json"), filepath.Join(c.disk.root, "turbo.json"),
		filepath.Join(c.disk.root, "turbo.jsonc"), filepath.Join(c.disk.root, "nx.json")} {
		var settings struct{ Targets, Tasks, Pipeline, TargetDefaults map[string]target }
		text, _ := c.disk.readNow(path)
		_ = json.Unmarshal(document.Uncommented(text), &settings) // Whatever has the usual shape is still filled in.
		for _, t := range []target{settings.Targets[task], settings.Tasks[task], settings.Pipeline[task], settings.TargetDefaults[task]} {
			for _, need := range t.DependsOn {
				if name, ok := need.(string); ok {
					c.memberTask(name[strings.LastIndexAny(name, "^#")+1:], seen)
				}
			}
			for _, entry := range append(t.Options.Commands, t.Command, t.Options.Command) {
				if object, ok := entry.(map[string]any); ok {
					entry = object["command"]
				}
				if command, _ := entry.(string); command != "" {
					if sc, done := c.taskScope(path, task, c.disk.resolve(c.disk.root, t.Options.Cwd, true)); sc != nil {
						c.source(command, sc)
						done()
					}
				}
			}
		}
	}
	path, scripts := c.scripts()
	c.runScripts(path, scripts, task, nil)
}
