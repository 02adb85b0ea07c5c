package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// gitVerb covers the git commands whose harm depends on the state of the work tree.
func (c *call) gitVerb(what string) bool {
	if what != "options" {
		defer c.disk.enter(c.scope.dir)()
	}
	switch what {
	case "delete_branch":
		c.deleteBranches()
	case "drop_stash":
		c.dropStashes()
	case "remove_worktree":
		c.removeWorktree()
	case "push":
		c.skippedHooks("pre-push")
	case "options":
		c.gitOptions()
	case "discard":
		c.discard(nil, true)
	case "checkout":
		c.checkout()
	case "restore":
		c.discard(c.pathspecs(c.operands()), c.has("-S|--staged|-s|--source"))
	case "clean":
		c.gitClean()
	case "rm":
		c.gitRemove()
	case "show":
		for _, object := range c.operands() {
			if _, file, _ := strings.Cut(object.text, ":"); isSecretPath(file) {
				c.show(object.with(file))
			}
		}
	case "top":
		if c.disk.isRepo && c.disk.inProject(c.scope.dir) {
			c.out = exactly(c.disk.root + "\n")
		}
	case "clone":
		c.gitClone()
	case "stage":
		c.stagedSecrets()
		c.disk.staged = true
	case "commit":
		c.skippedHooks("pre-commit", "commit-msg")
		c.committedSecrets()
		c.disk.staged = false
	case "unstage":
		c.disk.unstaged = true
	case "unsettle":
		c.disk.treeChanged, c.disk.disturbed = true, true
	default:
		return false
	}
	return true
}

// gitOptions reads the options before the subcommand, which can move the work tree or name a program.
func (c *call) gitOptions() {
	_, otherDir := c.scope.lookup("GIT_DIR")
	_, otherTree := c.scope.lookup("GIT_WORK_TREE")
	if otherDir || otherTree || c.has("--git-dir|--work-tree") {
		c.scope = c.scope.child()
		c.scope.dir = ""
	}
	for _, setting := range c.values("-c") {
		key, value, _ := strings.Cut(setting.text, "=")
		class := knowledge.Classify("names/git", key)
		if class == "expiry" && !knowledge.Fits("never|false", value) {
			c.note(losesHistory)
		}
		if class != "shell" {
			continue
		}
		if command, isShell := strings.CutPrefix(value, "!"); isShell || !strings.HasPrefix(key, "alias.") {
			c.shellText(setting.with(command), c.scope.branch())
		} else {
			c.source("git "+value, c.scope.branch())
		}
	}
}

// workTree returns the state of the project's work tree if the command acts on that one, and otherwise notes a loss.
func (c *call) workTree() *workspace.Tree {
	d, dir := c.disk, c.scope.dir
	var card engine.Text
	root := ""
	if dir != "" {
		root, _ = workspace.Root(dir)
	}
	switch {
	case c.scope.place != here:
		c.note(losesRemote)
		return nil
	case dir != "" && !d.inProject(dir) && (d.inScratch(dir) ||
		d.isVacantScratch(dir) && (d.planned[dir].made || c.scope.ifNoDir != "" && !c.scope.optional)):
		c.note(changesLocal) // Whatever is there by then, this command made.
		return nil
	case dir == "":
		card = engine.Say("shellcard.unknown_tree")
	case !d.isRepo || root != d.root:
		card = about("shellcard.other_tree", d.display(dir))
	case d.treeChanged:
		card = engine.Say("shellcard.tree_changes")
	case d.git() == nil:
		card = engine.Say("shellcard.no_status")
	default:
		return d.tree
	}
	c.add(finding{kind: losesUnknown, card: card, effects: engine.EffectFileWrite})
	return nil
}

// A pathspec is an absolute path, or a pattern for such paths.
type pathspec string

func (p pathspec) covers(path string) bool {
	return within(path, string(p)) || strings.ContainsAny(string(p), "*?[") &&
		max(matchText(string(p), path), matchText(string(p)+"/*", path)) != no
}

// pathspecs returns nil, which stands for the whole tree, unless every one of them can be told.
func (c *call) pathspecs(words []word) []pathspec {
	specs := make([]pathspec, 0, len(words))
	for _, w := range words {
		path := c.target(w, false)
		if path == "" || strings.HasPrefix(w.text, ":") {
			return nil
		}
		specs = append(specs, pathspec(path))
	}
	if len(specs) == 0 {
		return nil
	}
	return specs
}

// specNames calls the whole tree by its folder's name.
func (c *call) specNames(specs []pathspec) []string {
	if specs == nil || slices.Contains(specs, pathspec(c.disk.root)) {
		return []string{filepath.Base(c.disk.root) + "/"}
	}
	names := make([]string, len(specs))
	for i, spec := range specs {
		names[i] = c.disk.display(string(spec))
	}
	return names
}

func (c *call) covered(specs []pathspec, path string) bool {
	return !c.spend(len(specs)) || specs == nil || slices.ContainsFunc(specs, func(p pathspec) bool { return p.covers(path) })
}

// discard notes that tracked files go back to what the index has or, with staged, to what a commit has.
func (c *call) discard(specs []pathspec, staged bool) {
	tree := c.workTree()
	if tree == nil {
		return
	}
	for _, spec := range specs {
		c.guard(word{}, string(spec), false)
	}
	var lost []string
	for _, name := range tree.Changed() {
		path := filepath.Join(c.disk.root, name)
		switch {
		case !staged && !c.disk.unstaged && tree.State(name) != workspace.Modified || !c.covered(specs, path):
		case c.disk.sessionMade(path):
			c.disk.keepInCase(path)
		default:
			lost, c.disk.named[path] = append(lost, name), true
			c.step.touches = append(c.step.touches, c.disk.display(path))
			c.guard(word{}, path, false)
		}
	}
	s := c.disk.survey()
	if staged && c.disk.staged {
		s.only = func(state workspace.State) bool { return state == workspace.Untracked }
		s.spared = func(name string) bool {
			path := filepath.Join(c.disk.root, name)
			return !c.disk.isDir(path) && !c.covered(specs, path)
		}
		s.add(c.disk.root)
		s.only, s.spared = nil, nil
	}
	for path, p := range c.disk.planned {
		if len(p.origins) > 0 && c.covered(specs, path) && c.disk.inProject(path) && tree.State(c.disk.relative(path)) > workspace.Ignored {
			s.add(path)
		}
	}
	if s.unsaved = append(s.unsaved, lost...); s.loses() {
		c.report(s, c.specNames(specs), engine.EffectFileWrite)
	} else {
		c.note(replacesSaved, c.specNames(specs)...)
	}
	c.disk.disturbed = true
}

// checkout tells "git checkout BRANCH", which git refuses if it would lose anything, from "git checkout PATH".
func (c *call) checkout() {
	operands := c.operands()
	commits, dashes := c.split.BeforeDashes()
	if !dashes && len(operands) > 0 {
		first := operands[0]
		isPath := first.open || strings.ContainsAny(first.text, "*?[:") || c.disk.exists(c.locate(first, false)) ||
			c.locate(first, false) == "" && knowledge.Fits(".|./*|*/|*.*", first.text)
		if !isPath {
			commits = 1
		}
	}
	if len(operands) == commits && !c.has("-p|--patch|--pathspec-from-file") {
		c.note(changesLocal)
		c.disk.disturbed = true
		return
	}
	c.discard(c.pathspecs(operands[commits:]), commits > 0)
}

func (c *call) gitClean() {
	tree := c.workTree()
	if tree == nil {
		return
	}
	s := c.disk.survey()
	rewritten := c.ignoresMayChange(tree)
	ignoredToo := c.has("-x|-X") || rewritten
	s.only = func(state workspace.State) bool {
		return state == workspace.Untracked && (!c.has("-X") || rewritten) || state == workspace.Ignored && ignoredToo ||
			c.disk.unstaged && (state == workspace.Staged || state == workspace.Modified)
	}
	s.spared = func(name string) bool {
		return slices.ContainsFunc(c.values("-e|--exclude"), func(w word) bool {
			pattern := strings.TrimSuffix(w.text, "/")
			return !c.has("-X") && !w.open && max(matchText(pattern, name), matchText(pattern, filepath.Base(name))) == yes
		})
	}
	roots := []pathspec{pathspec(c.scope.dir)}
	if operands := c.operands(); len(operands) > 0 {
		roots = c.pathspecs(operands)
	} else if !c.has("-d") {
		s.skip = func(dir string) bool { return !tree.HoldsTracked(dir) && dir != c.disk.relative(c.scope.dir) }
	}
	if roots == nil || slices.ContainsFunc(roots, func(p pathspec) bool { return strings.ContainsAny(string(p), "*?[") }) {
		roots = []pathspec{pathspec(c.disk.root)}
	}
	for _, root := range roots {
		s.add(string(root))
	}
	for _, name := range s.alone {
		c.guard(word{}, filepath.Join(c.disk.root, name), false)
	}
	if s.loses() {
		c.report(s, c.specNames(roots), engine.EffectFileDelete)
	} else {
		c.note(deletesSaved, c.specNames(roots)...)
	}
}

// gitRemove reads "git rm", which refuses to lose unsaved changes unless it is forced.
func (c *call) gitRemove() {
	for _, w := range c.operands() {
		c.guard(w, c.target(w, false), true)
	}
	if c.has("-f|--force") {
		c.discard(c.pathspecs(c.operands()), true)
	}
	var names []string
	for _, w := range c.operands() {
		names = append(names, c.nameOf(w, c.locate(w, false)))
	}
	c.note(deletesSaved, names...)
}

// gitClone notes the folder that a clone is told to make.
func (c *call) gitClone() {
	operands := c.operands()
	if len(operands) != 2 || operands[1].open {
		return
	}
	path := c.locate(operands[1], true)
	if c.guard(operands[1], path, true); path != "" && !c.disk.exists(path) {
		c.disk.plan(path, plan{made: true, isDir: true})
	}
}
