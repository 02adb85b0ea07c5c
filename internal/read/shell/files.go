package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// locate returns the path that a word names on this machine, or "" if that cannot be told.
func (c *call) locate(w word, follow bool) string {
	if w.open && !w.stamp || strings.Contains(w.text, placeholder) || c.scope.place != here || c.scope.dir == "" && !filepath.IsAbs(w.text) {
		return ""
	}
	return c.disk.resolve(c.scope.dir, w.text, follow)
}

// target is locate for a file that a yes is bound to.
func (c *call) target(w word, follow bool) string {
	path := c.locate(w, follow)
	if path != "" && !w.open && w.text != nothing && !isSink(path) {
		c.disk.named[path] = true
	}
	return path
}

func isSink(path string) bool {
	return knowledge.Fits("/dev/null|/dev/stdout|/dev/stderr|/dev/stdin|/dev/tty|/dev/zero|/dev/fd/*", filepath.ToSlash(path))
}

// show notes that a file's content is read.
func (c *call) show(w word) {
	path := c.target(w, true)
	name := c.nameOf(w, path)
	c.note(reads, name)
	if (isSecretPath(w.text) || path != "" && knowledge.Fits("secret|vault", pathClass(path)) || c.disk.holdsCopies(path)) &&
		!c.disk.planned[path].made && !c.isPlainSetup(path) && !c.showsOnlyNames(w, path) {
		c.out.secret = true
		c.add(finding{kind: readsSecret, targets: []string{name}, card: about("shellcard.secret_file", name)})
	}
}

// cat reads files, and returns their content as a stream.
func (c *call) cat(files []word) stream {
	if len(files) == 0 {
		files = []word{{text: "-"}}
	}
	var parts []stream
	var paths []string
	for _, w := range files {
		switch path := c.locate(w, true); {
		case w.piped != nil:
			parts = append(parts, *w.piped)
		case w.text == "-" || path == "/dev/stdin":
			parts = append(parts, c.scope.stdin)
		case path == "/dev/null":
			parts = append(parts, exactly(""))
		default:
			c.show(w)
			planned := c.disk.planned[path].content
			planned.keep(false)
			from := c.disk.madeFrom[path].and(lineage{open: []origin{{path: path}}})
			isSecret := c.out.secret || planned.secret
			parts = append(parts, stream{secret: isSecret, exposed: planned.exposed, downloaded: planned.downloaded, from: from})
			if path != "" {
				paths = append(paths, path)
			}
		}
	}
	out := concat(parts)
	if len(paths) == len(files) {
		out.files = paths
	}
	return out
}

// special handles a target that is not an ordinary file on this machine, and reports whether it was one.
func (c *call) special(w word, path string, replaces bool) bool {
	if path == "" {
		path = w.text
	}
	switch {
	case w.text == "-" || w.text == "" || w.piped != nil || isSink(path):
	case knowledge.Fits("/dev/tcp/*|/dev/udp/*", path):
		c.note(sends, path)
	case strings.HasPrefix(path, "/dev/") && !strings.HasPrefix(path, "/dev/shm/"):
		c.note(losesDisk, path)
	case knowledge.Fits("/proc/*|/sys/*", path):
		c.note(changesSystem, path)
	case c.scope.place == here:
		return false
	case !replaces && (c.scope.place == onRemote || !filepath.IsAbs(path)):
		c.note(edits, path)
	case !replaces:
		c.note(changesRemote, path)
	case c.scope.place == inContainer && !c.scope.mounts && !w.open && !strings.Contains(path, "..") &&
		(strings.HasPrefix(path, "/tmp/") || outputName(path, true) == yes):
		c.note(runs, path)
	case c.scope.place == inContainer && c.scope.script != "" && !w.open && filepath.IsLocal(path) &&
		(outputName(path, true) != no || outputName(path, false) != no):
		c.note(runs, path)
	default:
		c.note(losesRemote, path)
	}
	return true
}

// write notes that a file is replaced, or created.
func (c *call) write(w word, content stream) {
	path := c.target(w, true)
	if c.special(w, path, true) || c.rewrite(w, path, content) {
		return
	}
	c.guard(w, path, false)
	if path == "" {
		c.writeUnresolved(w)
		return
	}
	if _, planned := c.disk.planned[path]; path == c.missing && !planned && !c.disk.gone[path] && !c.disk.unsettled() &&
		c.disk.inProject(path) && c.disk.stat(path) != nil && c.disk.stat(path).Mode().IsRegular() {
		c.guardRepository(path)
		c.note(creates, c.disk.display(path)) // The file is there, so this branch will not run.
		return
	}
	c.replace(path)
	delete(c.disk.revisions, path)
	if c.disk.madeFrom[path] = content.from.settled(); !w.open {
		c.fill(path, plan{made: true, content: content})
	}
}

// writeWithFolders is write for a file tool, which also makes the folders on the way.
func (c *call) writeWithFolders(w word) {
	c.write(w, stream{})
	for dir := filepath.Dir(c.locate(w, true)); filepath.IsAbs(dir) && !c.disk.exists(dir) && c.spend(len(dir)); dir = filepath.Dir(dir) {
		c.disk.plan(dir, plan{made: true, isDir: true})
	}
}

func (c *call) writeUnresolved(w word) {
	switch {
	case w.under != "":
		c.replace(w.under)
	case c.namesNewFile(w):
		c.note(creates, w.text)
	case c.scope.script != "":
		c.note(unsure, w.text)
	default:
		c.add(finding{kind: losesUnknown, targets: []string{w.text}, card: c.doubt(w), effects: engine.EffectFileWrite})
	}
}

func (c *call) doubt(w word) engine.Text {
	if w.open {
		return about("shellcard.unresolved", w.text)
	}
	return about("shellcard.unknown_dir", w.text)
}

// replace notes the loss of whatever is at a path now.
func (c *call) replace(path string) {
	name := c.disk.display(path)
	s := c.disk.survey()
	c.guardRepository(path)
	if c.disk.borrow(path); c.disk.onlySessionChanged(path) {
		c.disk.keepInCase(path)
	} else {
		s.add(path)
	}
	switch {
	case c.disk.isNotes(path):
		c.add(finding{kind: edits, targets: []string{name}, effects: engine.EffectMemoryWrite})
	case s.loses():
		c.report(s, []string{name}, engine.EffectFileWrite)
	case !c.disk.mayWrite(path):
		c.outside(name)
	case c.disk.exists(path):
		c.note(replacesSaved, name)
	default:
		c.note(creates, name)
	}
}

// mayWrite reports whether a path is in the project, or is scratch space or the session's own.
func (d *disk) mayWrite(path string) bool {
	if d.isWork(path) || d.sessionMade(path) || d.inScratch(path) || d.isNotes(path) {
		return true
	}
	// A file that lies deeper in the temporary folder may belong to another project.
	return d.isTemporary(path) && (d.stat(path) == nil || !d.isTemporary(filepath.Dir(path)) && !d.isDir(path))
}

// isNotes reports whether a path is one of the plans and memories that the agent keeps for itself.
func (d *disk) isNotes(path string) bool { return within(path, d.home) && pathClass(path) == "notes" }

func (c *call) outside(name string) {
	c.add(finding{kind: changesOutside, targets: []string{name}, card: about("shellcard.outside", name)})
}

// fill plans a file's content. What comes from the disk is read only if it is
// needed; what comes from another planned file is taken now, as that may change.
func (c *call) fill(path string, p plan) {
	isPlanned := func(file string) bool { _, ok := c.disk.planned[file]; return ok }
	if p.content.names = nil; p.content.sparse {
		p.content = p.content.tainted()
	} else if files := p.content.files; len(files) == 1 && len(c.disk.revisions[files[0]]) > 0 {
		p.content.text, p.content.known = c.disk.read(files[0])
		p.content.files, c.disk.revisions[path] = nil, slices.Clip(c.disk.revisions[files[0]])
	} else if slices.ContainsFunc(p.content.files, isPlanned) {
		p.content.text, p.content.known = c.contents(p.content)
		p.content.files = nil
	}
	c.disk.plan(path, p)
}

// append notes that a file is added to, or created.
func (c *call) append(w word, content stream) {
	const longestFollowed = 16 << 10
	path := c.change(w, edits)
	if path == "" {
		return
	}
	c.disk.madeFrom[path] = c.disk.madeFrom[path].and(content.from.settled()).and(lineage{mixed: true})
	p, isPlanned := c.disk.planned[path]
	switch info := c.disk.stat(path); {
	case !c.disk.exists(path):
		p.made = true
	case !isPlanned && info.Size() > longestFollowed && content.known && !content.downloaded:
		c.disk.revise(path, revision{text: content.text})
		return
	case len(p.content.text) > longestFollowed || !isPlanned && info.Size() > longestFollowed:
		content = content.tainted()
	default:
		old := p.content.tainted()
		old.text, old.known = c.disk.read(path)
		content = concat([]stream{old, content})
	}
	c.fill(path, plan{made: p.made, content: content})
}

// edit notes that a part of a file is changed.
func (c *call) edit(w word) {
	// No task's checkpoint holds a file outside the project.
	if path := c.change(w, edits); path != "" && !c.disk.mayWrite(path) {
		c.disk.keep(path)
	}
}

// build notes a compiler's output, which may take the place of an earlier program but not of a source file.
func (c *call) build(w word) {
	path := c.locate(w, true)
	if c.disk.stat(path) != nil && !c.disk.isDir(path) && !isSink(path) && !isExecutable(path) {
		c.replace(path)
	}
	if c.edit(w); path != "" && !w.open && !isSink(path) && !c.disk.isDir(path) && !strings.HasSuffix(w.text, "/") {
		c.disk.plan(path, plan{made: !c.disk.exists(path), built: true})
	}
}

// create notes a file or a folder that is made if it is missing, and otherwise left as it is.
func (c *call) create(w word, isDir bool) {
	path := c.locate(w, true)
	if path != "" && c.disk.exists(path) && (isDir || c.disk.inProject(path)) {
		c.note(creates, c.disk.display(path))
		return
	}
	if path != "" && within(path, c.disk.home) && !c.disk.exists(path) && !c.guard(w, path, false) {
		c.note(creates, c.disk.display(path))
	} else {
		c.change(w, creates)
	}
	for ; path != "" && !w.open && !c.disk.exists(path) && path != filepath.Dir(path) &&
		c.spend(len(path)); path, isDir = filepath.Dir(path), true {
		c.disk.plan(path, plan{made: true, isDir: isDir, content: exactly("")})
	}
}

// change notes a change that keeps what a file holds, and returns its path if that is known.
func (c *call) change(w word, k kind) string {
	path := c.target(w, true)
	if c.special(w, path, false) {
		return ""
	}
	c.guard(w, path, false)
	c.disk.borrow(path)
	where, name := path, c.nameOf(w, path)
	if path == "" {
		where = w.under
	}
	c.guardRepository(where)
	switch {
	case where == "":
		c.add(finding{kind: unsure, targets: []string{name}, card: c.doubt(w)})
	case !c.disk.mayWrite(where):
		c.outside(name)
	case !c.disk.exists(where) && k == edits && c.name == "":
		c.note(creates, name)
	default:
		c.note(k, name)
		c.weigh(where)
	}
	return path
}

// weigh raises the stakes if git could not bring a path back.
func (c *call) weigh(path string) {
	if c.weighing {
		s := c.disk.survey()
		if s.add(path); s.loses() {
			c.stakes = Unrecoverable
		}
	}
}

// inScratch reports whether a path is in a folder that this command got from mktemp.
func (d *disk) inScratch(path string) bool { return strings.Contains(path, scratchName) }

// scratchName starts the name that stands for one chosen by mktemp.
const scratchName = "tmp.XXXXXX"
