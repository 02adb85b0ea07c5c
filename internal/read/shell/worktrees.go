package shell

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/negotiation-gate/gate/internal/workspace"
)

// treeOf returns the root of the innermost work tree of the project's repository that holds a path, or "".
func (d *disk) treeOf(path string) (found string) {
	if d.worktrees == nil && d.isRepo {
		d.worktrees = append(slices.DeleteFunc(workspace.Worktrees(d.base), d.tooWide), d.base)
	}
	for _, root := range d.worktrees {
		if within(path, root) && len(root) > len(found) {
			found = root
		}
	}
	return found
}

// isWork reports whether a path is in the project, or in another of its work trees.
func (d *disk) isWork(path string) bool { return d.inProject(path) || d.treeOf(path) != "" }

// enter makes the work tree that holds a path stand for the project, until the function that it returns is called.
func (d *disk) enter(path string) (leave func()) {
	root := d.treeOf(path)
	if root == "" || root == d.root {
		return func() {}
	}
	old := d.root
	d.switchTo(root)
	return func() { d.switchTo(old) }
}

func (d *disk) switchTo(root string) {
	if d.trees == nil {
		d.trees = map[string]*workspace.Tree{}
	}
	d.trees[d.root] = d.tree
	d.root, d.tree = root, d.trees[root]
}

// isVacantScratch reports whether a path in the temporary folder has nothing at it.
func (d *disk) isVacantScratch(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist) && d.isTemporary(path) && len(d.movedInto(path)) == 0
}

// removeWorktree reads "git worktree remove --force".
func (c *call) removeWorktree() {
	for _, w := range c.operands() {
		path := c.target(w, true)
		if d := c.disk; path == "" || d.treeOf(path) != path || d.treeChanged {
			c.add(finding{kind: losesUnknown, targets: []string{w.text}, card: about("shellcard.other_tree", w.text)})
		} else {
			c.remove([]word{w})
		}
	}
}

// isLinkToKept reports whether a path is the .git file of a linked work tree, whose commits some branch holds.
func (d *disk) isLinkToKept(path string, isDir bool) bool {
	if isDir || filepath.Dir(path) != d.root || d.root == d.base {
		return false
	}
	n, _, err := workspace.Commits(d.root, "HEAD", "--not", "--branches", "--tags", "--remotes")
	return err == nil && n == 0
}
