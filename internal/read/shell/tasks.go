package shell

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/read/shell/script"
)

// nearestPath returns the first of the named files in the working directory or, with upwards, above it in the project.
func (c *call) nearestPath(upwards bool, names ...string) string {
	for dir := c.scope.dir; dir != "" && c.scope.place == here; dir = filepath.Dir(dir) {
		for _, name := range names {
			if path := c.disk.resolve(dir, name, true); c.disk.exists(path) || len(c.disk.revisions[path]) > 0 {
				return path
			}
		}
		if !upwards || !c.disk.inProject(filepath.Dir(dir)) {
			break
		}
	}
	return ""
}

// nearest reads the file of tasks that nearestPath finds. A container that is started from the project is taken to hold the same.
func (c *call) nearest(upwards bool, names ...string) (path, text string) {
	from := c
	if in := c.localCaller(); in != nil && c.scope.place == inContainer {
		from = &call{reader: c.reader, scope: in.scope}
	}
	path = from.nearestPath(upwards, names...)
	text, readable := c.disk.read(path)
	if p, isPlanned := c.disk.planned[path]; isPlanned && (p.content.downloaded || !readable && len(p.origins) == 0 && p.link == "") {
		c.unseen(p.content)
	}
	return path, text
}

// manifest names the file that holds a package manager's scripts.
func (c *call) manifest() string {
	if c.name == "composer" || c.name == "deno" {
		return c.name + ".json"
	}
	return "package.json"
}

// scripts returns each text that each script of the nearest manifest may have by now. Under "" is what may be in any.
func (c *call) scripts() (path string, scripts map[string][]string) {
	names, table := []string{c.manifest()}, "scripts"
	if c.name == "deno" {
		names = append(names, "deno.jsonc", "package.json")
	}
	path, text := c.nearest(true, names...)
	if strings.HasPrefix(filepath.Base(path), "deno.") {
		table = "tasks"
	}
	now, added := c.revised(path, text)
	scripts = map[string][]string{}
	for _, version := range slices.Compact([]string{text, now}) {
		for name, command := range scriptsOf(version, table) {
			scripts[name] = append(scripts[name], command)
		}
	}
	for _, r := range added {
		commands := []revision{r}
		if r.script == "" && strings.Contains(r.text, `":`) { // a piece of JSON
			commands = stringsIn(script.Tokenize(r.text, script.JS))
		}
		for _, command := range commands {
			if r.script != "" || parses(command.text) {
				scripts[r.script] = append(scripts[r.script], command.text)
			}
		}
	}
	return path, scripts
}

// taskScope returns the scope in which a task of a file runs, or nil if that task is already being read.
func (c *call) taskScope(path, task, dir string) (sc *scope, done func()) {
	key := path + "\x00" + task
	if c.running[key] {
		return nil, nil
	}
	c.running[key] = true
	sc = c.scope.process()
	if sc.script, sc.params = c.disk.display(path)+" ("+task+")", nil; sc.place == here {
		sc.dir = dir
	}
	return sc, func() { delete(c.running, key) }
}

// packageScript reads "npm run NAME" and its kin, with the scripts that run before and after it.
func (c *call) packageScript(names []word) {
	if len(names) == 0 {
		c.note(reads)
		return
	}
	name, args := names[0].text, c.operands()
	if len(args) > 0 && args[0].text == name {
		args = args[1:]
		c.step.program += " " + shorten(name)
		c.describe(args)
	}
	if names[0].open {
		c.unknownProgram()
	}
	path, scripts := c.scripts()
	if _, defined := scripts[name]; !defined && c.name != "npm" && knowledge.Lookup(name) != nil &&
		!knowledge.Fits("test|start|install|link|sync|reset", name) && len(c.tail()) > 0 {
		c.projectTool(c.tail()) // yarn and pnpm fall back on the installed programs
		return
	}
	c.named(name, args)
	// These hand the script its flags too, with no "--" before them.
	if tail := c.tail(); knowledge.Fits("pnpm|yarn|bun", c.name) && len(tail) > 0 && tail[0].text == name {
		args = slices.DeleteFunc(slices.Clone(tail[1:]), func(w word) bool { return w.text == "--" })
	}
	c.runScripts(path, scripts, name, args)
}

// packageScripts reads the scripts whose names fit a pattern, as npm-run-all takes it.
func (c *call) packageScripts(pattern word) {
	if !strings.Contains(pattern.text, "*") {
		c.packageScript([]word{pattern})
		return
	}
	c.note(runs)
	_, scripts := c.scripts()
	for _, name := range slices.Sorted(maps.Keys(scripts)) {
		if knowledge.Wildcard(pattern.text, name) {
			c.packageScript([]word{{text: name}})
		}
	}
}

// packageHooks reads the project's own scripts that run around an install.
func (c *call) packageHooks() {
	path, scripts := c.scripts()
	c.runScripts(path, scripts, "install", nil)
	c.runScripts(path, scripts, "prepare", nil)
}

func (c *call) runScripts(path string, scripts map[string][]string, name string, args []word) {
	for _, task := range []string{"pre" + name, name, "post" + name} {
		commands := scripts[task]
		if task == name {
			commands = slices.Concat(commands, scripts[""])
		}
		for _, command := range commands {
			if sc, done := c.taskScope(path, task, filepath.Dir(path)); sc != nil {
				if task == name && len(args) > 0 && command != "" {
					sc.params, command = slices.Concat([]word{{text: "sh"}}, args), command+` "$@"`
				}
				c.source(command, sc)
				done()
			}
		}
	}
}

// scriptsOf returns a manifest's scripts. Composer also allows a list of commands, where "@name" is another script,
// and Deno an object that names the tasks to run first.
func scriptsOf(manifest, table string) map[string]string {
	var tables map[string]json.RawMessage
	var entries map[string]json.RawMessage
	if json.Unmarshal(document.Uncommented(manifest), &tables) != nil || json.Unmarshal(tables[table], &entries) != nil {
		return nil // the package manager would refuse it too
	}
	scripts := make(map[string]string, len(entries))
	for name, entry := range entries {
		commands := make([]string, 1)
		var task struct {
			Command      string
			Dependencies []string
		}
		if json.Unmarshal(entry, &task) == nil {
			commands[0] = task.Command
			for _, other := range task.Dependencies {
				commands = append(commands, "deno task "+other)
			}
		} else if json.Unmarshal(entry, &commands[0]) != nil && json.Unmarshal(entry, &commands) != nil {
			continue
		}
		for i, command := range commands {
			if other, ok := strings.CutPrefix(command, "@"); ok && strings.HasPrefix(other, "php ") {
				commands[i] = other
			} else if ok {
				commands[i] = "composer run " + other
			}
		}
		scripts[name] = strings.Join(commands, "\n")
	}
	return scripts
}
