package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// namedOutputs covers the long flags that mean "write to this file" in any program, where its rule does not speak of them.
func (c *call) namedOutputs(steps []knowledge.Step) {
	if knowledge.Classify("names/flags", firstVerb(steps)) != "plain" || c.scope.place != here {
		return
	}
	for i, arg := range c.args {
		flag, value, attached := strings.Cut(arg.text, "=")
		if !strings.HasPrefix(flag, "--") || knowledge.Classify("names/flags", flag) != "output" ||
			slices.ContainsFunc(steps, func(s knowledge.Step) bool { return strings.Contains(s.On, flag) }) {
			continue
		}
		file := arg.with(value)
		if !attached && i+1 < len(c.args) {
			file = c.args[i+1]
		}
		// Anything else is likely the name of a format, or a template.
		if filepath.Ext(file.text) != "" && !strings.ContainsAny(file.text, "={:") {
			c.generate(file)
		}
	}
}

// generate notes a tool's output. A folder is only added to, and a file that git ignores is taken for the last run's.
func (c *call) generate(w word) {
	d, path := c.disk, c.locate(w, true)
	switch {
	case path == "" || d.isDir(path):
		c.guard(w, path, false)
	case d.stat(path) != nil && d.inProject(path) && d.state(d.relative(path)) == workspace.Ignored &&
		knowledge.Classify("names/output", filepath.Base(path)) != "never":
		c.edit(w)
	default:
		c.write(w, stream{})
		if p, ok := d.planned[path]; ok {
			p.built = true // running it is running the project's own code
			d.planned[path] = p
		}
	}
}
