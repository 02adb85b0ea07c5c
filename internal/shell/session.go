package shell

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/internal/shell/worktree"
)

// Trail is what is known of a session whose calls are seen to start and end.
type Trail interface {
	// Busy reports whether one of the session's calls was running at a time. That is
	// known only from its first call on.
	Busy(at time.Time) (busy, known bool)
	// Versions lists what a path in [Reading.Borrows] has held, oldest first, as
	// [worktree.Version] names it, since anyone else last changed it.
	Versions(path string) (versions []string, borrowed bool)
}

// sessionMade reports whether all that is at a path comes from this session.
func (d *disk) sessionMade(path string) bool {
	if d.fresh[path] {
		return true
	}
	busy, known := d.writtenInCall(path)
	if busy && d.inOwnFolder(path) {
		return true
	}
	// A program left running goes on writing its log between calls.
	takenOver := known && !busy && !d.isDir(path) && (d.inProject(path) || !d.isTemporary(path)) && outputName(filepath.Base(path), false) == no
	return !takenOver && d.created != nil && d.created(path)
}

func (d *disk) writtenInCall(path string) (busy, known bool) {
	if d.trail == nil {
		return false, false
	}
	info, err := os.Lstat(path)
	if err != nil {
		return false, false
	}
	busy, known = d.trail.Busy(info.ModTime())
	// A folder holds nothing itself: each of its files answers for itself.
	return busy || info.IsDir(), known
}

// inOwnFolder reports whether a path lies in a folder that the session made, and was not brought there from elsewhere.
func (d *disk) inOwnFolder(path string) bool {
	dir := filepath.Dir(path)
	if _, borrowed := d.trail.Versions(path); borrowed || dir == path || d.created == nil {
		return false
	}
	own, asked := d.ownFolders[dir]
	if !asked {
		own = d.created(dir) || d.inOwnFolder(dir)
		d.ownFolders[dir] = own
	}
	return own
}

// borrow records that a step changes a file which is not the session's own.
func (d *disk) borrow(path string) {
	if info := d.stat(path); d.trail != nil && info != nil && info.Mode().IsRegular() && !d.sessionMade(path) {
		d.borrowed[path] = true
	}
}

// onlySessionChanged reports whether every change to a file since the last commit is this session's.
func (d *disk) onlySessionChanged(path string) bool {
	if d.trail == nil || !d.isRepo || !d.inProject(path) || len(d.movedInto(path)) > 0 {
		return false
	}
	versions, _ := d.trail.Versions(path)
	if len(versions) == 0 {
		return false
	}
	now := worktree.Version(path)
	if now == "" || now != versions[len(versions)-1] {
		return false
	}
	saved := worktree.SavedVersion(d.root, d.relative(path))
	return saved != "" && slices.Contains(versions, saved)
}

// formats records the files that a formatter may change: those it is given, and any with unsaved changes.
func (c *call) formats(files []word) {
	if c.disk.trail == nil || c.scope.place != here {
		return
	}
	for _, w := range files {
		c.disk.borrow(c.locate(w, true))
	}
	if tree := c.disk.git(); tree != nil {
		const most = 200
		for _, name := range tree.Changed()[:min(len(tree.Changed()), most)] {
			c.disk.borrow(filepath.Join(c.disk.root, name))
		}
	}
}

// borrowManifests records the files in which a package manager notes what it installs.
func (c *call) borrowManifests() {
	if c.disk.trail == nil {
		return
	}
	for _, name := range []string{"package.json", "go.mod", "Cargo.toml", "pyproject.toml"} {
		c.disk.borrow(c.locate(word{text: name}, true))
	}
}
