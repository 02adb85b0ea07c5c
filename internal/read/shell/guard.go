package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// pathClass returns "secret", "settings" or another class from the table of paths.
func pathClass(path string) string {
	return knowledge.Classify("names/paths", "/"+filepath.ToSlash(path))
}

func isSecretPath(path string) bool { return pathClass(path) == "secret" }

func isSystemFolder(path string) bool {
	return knowledge.Fits("/etc|/etc/*|/usr|/usr/bin|/usr/lib|/usr/local|/usr/local/bin|/bin|/sbin|/lib|"+
		"/boot|/var|/var/lib|/var/log|/opt|/srv|/home|/Users|/mnt|/private/etc", path)
}

// isTemporary reports whether a path is in the machine's scratch space.
func (d *disk) isTemporary(path string) bool {
	if within(path, d.home) && d.home != os.TempDir() {
		return false
	}
	return knowledge.Fits("/tmp/*|/var/tmp/*|/private/tmp/*|/dev/shm/*", path) || within(filepath.Dir(path), d.absolute(os.TempDir()))
}

// isSettings reports whether changing a path changes the Gate or the agent. With below, a folder that holds such a file counts.
func (d *disk) isSettings(path string, below bool) bool {
	if !d.resolved {
		d.protected, d.resolved = slices.DeleteFunc(slices.Clone(d.protected), func(p string) bool { return p == "" }), true
		for i, protected := range d.protected {
			d.protected[i] = d.absolute(protected)
		}
	}
	for _, protected := range d.protected {
		if within(path, protected) || below && within(protected, path) && d.exists(protected) {
			return true
		}
	}
	class := pathClass(path)
	return class == "settings" || below && class == "holder"
}

// guard notes a change to the Gate's or the agent's settings, under the name given or the one that links lead to.
func (c *call) guard(w word, path string, below bool) bool {
	guarded := pathClass(w.text) == "settings" || below && pathClass(strings.TrimSuffix(w.text, "/")) == "holder" ||
		strings.Contains(w.text, "$GATE_HOME") || path != "" && c.disk.isSettings(path, below)
	if guarded {
		name := c.nameOf(w, path)
		c.add(finding{kind: changesSettings, targets: []string{name}, card: about("shellcard.settings", name)})
	}
	return guarded
}

// guardRepository notes a change that is made to git's own records without git.
func (c *call) guardRepository(path string) {
	if knowledge.Classify("names/repository", filepath.ToSlash(path)) != "records" || c.disk.inScratch(path) {
		return
	}
	c.note(changesRepository, c.disk.display(path))
}

// ownSettings notes when the Gate itself is made to judge under another policy or journal.
func (c *call) ownSettings() {
	others := texts(c.values("--policy"))
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"} {
		if _, set := c.scope.lookup(name); set {
			others = append(others, name)
		}
	}
	if len(others) > 0 {
		c.add(finding{kind: changesSettings, targets: others, card: about("shellcard.variable", listed(others))})
	}
}

func (c *call) nameOf(w word, path string) string {
	if path == "" {
		return w.text
	}
	return c.disk.display(path)
}

// suspect looks at the arguments of a program whose use of them is not known.
func (c *call) suspect(args []word) {
	for _, arg := range args {
		if _, value, ok := strings.Cut(arg.text, "="); ok {
			arg = arg.with(value)
		}
		if strings.HasPrefix(arg.text, "-") || !strings.ContainsAny(arg.text, "./") || len(arg.text) > 1024 {
			continue
		}
		path := c.locate(arg, true)
		if !c.guard(arg, path, false) && isSecretPath(arg.text) {
			c.show(arg)
		}
	}
}
