package shell

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/shell/knowledge"
)

// pathClass returns "secret", "settings" or another class from the table of paths.
func pathClass(path string) string {
	return knowledge.Classify("names/paths", "/"+filepath.ToSlash(path))
}

func isSecretPath(path string) bool { return pathClass(path) == "secret" }

func isSystemFolder(path string) bool {
	return knowledge.Fits("/etc|/etc/*|/usr|/usr/bin|/usr/lib|/usr/local|/usr/local/bin|/bin|/sbin|/lib|/boot|/var|/var/lib|/var/log|/opt|/srv|/home|/Users|/mnt|/private/etc", path)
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

// soundsLike returns the gravest kind that the words in some names suggest.
func soundsLike(names ...string) (found kind, cue string) {
	for _, name := range names {
		for _, part := range nameParts(name) {
			if k, ok := kindNamed(knowledge.Classify("names/words", part)); ok && k > found {
				found, cue = k, part
			}
		}
	}
	return found, cue
}

// nameParts splits a name at punctuation and at each capital that follows a small letter.
func nameParts(name string) (parts []string) {
	isLower := func(b byte) bool { return 'a' <= b && b <= 'z' }
	isUpper := func(b byte) bool { return 'A' <= b && b <= 'Z' }
	name = name[:min(len(name), 256)] + " "
	start := 0
	for i := range len(name) {
		isLetter := isLower(name[i]) || isUpper(name[i])
		if !isLetter || i > 0 && isUpper(name[i]) && isLower(name[i-1]) {
			if i > start {
				parts = append(parts, name[start:i])
			}
			if start = i; !isLetter {
				start++
			}
		}
	}
	return parts
}

// isCheck reports whether a script's name says that it tests or builds, so that its other words name only its subject.
func isCheck(name string) bool {
	parts := nameParts(name)
	isCue := func(part string) bool { return knowledge.Classify("names/words", part) == "check" }
	if slices.ContainsFunc(parts, func(part string) bool { return strings.EqualFold(part, "and") }) {
		return false
	}
	if len(parts) > 1 && parts[0] == "run" {
		parts = parts[1:]
	}
	return len(parts) > 0 && isCue(parts[0]) || knowledge.Fits("*_test.*|*.test.*|*.spec.*|*_spec.*", name)
}

// named notes a script or a task of the project's own, which runs unless its name or an argument sounds dangerous.
func (c *call) named(name string, args []word) {
	c.note(runs, name)
	if isCheck(filepath.Base(name)) {
		return
	}
	names := []string{filepath.Base(name)}
	for _, arg := range args {
		// Paths and sentences are the script's input, not an order to it.
		if !strings.ContainsAny(arg.text, "/. \n") {
			names = append(names, arg.text)
		}
	}
	if k, cue := soundsLike(names...); k != reads {
		c.add(finding{kind: k, card: about("shellcard.sounds", cue)})
	}
}

// stranger notes a program, or a use of one, about which nothing is known.
func (c *call) stranger() {
	c.add(finding{kind: unknown, card: about("shellcard.unknown", c.step.program)})
	names := []string{c.name}
	for _, arg := range c.args {
		if !strings.Contains(arg.text, "/") || strings.Contains(arg.text, " ") {
			names = append(names, arg.text)
		}
	}
	if c.scope.script != "" {
		names = names[:min(len(names), 3)] // a script's helpers are often given messages to print
		names = slices.DeleteFunc(names, func(name string) bool { return strings.Contains(name, " ") })
	}
	if k, cue := soundsLike(names...); k != reads {
		c.add(finding{kind: risky, card: about("shellcard.sounds", cue)})
	}
	c.suspect(c.args)
}
