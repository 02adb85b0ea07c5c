package shell

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/internal/workspace"
)

// Trail is what is known of a session's calls.
type Trail interface {
	// Versions lists what a path in [Reading.Creates] or [Reading.Borrows] has held, oldest first,
	// each as Seal gives it, since anyone else last changed it.
	Versions(path string) (versions []string, followed bool)
	// Seal returns the stored form of a [workspace.Version].
	Seal(version string) string
	// Busy reports whether a call that is known to have been made was running at a time.
	Busy(at time.Time) bool
}

// asLeft returns what a path has held, if it is still as the session left it.
func (d *disk) asLeft(path string) []string {
	versions, _ := d.trail.Versions(path)
	if len(versions) == 0 || !d.spend(entryCost) || d.trail.Seal(workspace.Version(path)) != versions[len(versions)-1] {
		return nil
	}
	return versions
}

func startsFromNothing(versions []string) bool {
	return len(versions) > 1 && versions[0] == workspace.FromNothing
}

// sessionMade reports whether all that is at a path comes from this session.
func (d *disk) sessionMade(path string) bool {
	if d.fresh[path] || d.trail == nil {
		return d.fresh[path]
	}
	made, asked := d.own[path]
	if !asked {
		made = d.madeEarlier(path)
		d.own[path] = made
	}
	return made
}

func (d *disk) madeEarlier(path string) bool {
	versions, followed := d.trail.Versions(path)
	if !followed {
		return d.writtenInOwnFolder(path)
	}
	if !startsFromNothing(versions) {
		return false
	}
	// A program left running goes on writing its log.
	return outputName(filepath.Base(path), false) != no || d.asLeft(path) != nil
}

// writtenInOwnFolder answers for what no command names, such as a program's output: only its time can tell.
// A checkpoint is no substitute, as it cannot say whose a file is; one is taken in case the time misleads.
func (d *disk) writtenInOwnFolder(path string) bool {
	dir := filepath.Dir(path)
	if dir == path || !d.sessionMade(dir) || d.fresh[dir] {
		return false
	}
	info, err := os.Lstat(path)
	d.guessed[path] = err == nil && !info.IsDir() && d.trail.Busy(info.ModTime())
	return d.guessed[path] || err == nil && info.IsDir()
}

// keepInCase asks for a copy of a file that may go unasked because it is the session's. What a person saved
// while a call was changing the same file cannot be told from that call's work.
func (d *disk) keepInCase(path string) {
	const largest = 8 << 20 // A larger one is kept only if there is room to spare.
	switch info := d.stat(path); {
	case d.trail == nil || info == nil || !info.Mode().IsRegular() || info.Size() == 0:
	case d.guessed[path] || outputName(d.display(path), false) == yes:
	case info.Size() > largest:
		d.risk.around[path] = true
	default:
		d.risk.paths[path] = true
	}
}

// borrow records that a step changes a file, unless the file is the session's own.
func (d *disk) borrow(path string) {
	if len(d.borrowed) >= manyFiles {
		return // The rest count as changed by someone else, which only asks more.
	}
	if info := d.stat(path); d.trail != nil && info != nil && info.Mode().IsRegular() && !d.sessionMade(path) {
		d.borrowed[path] = true
	}
}

// creates returns [Reading.Creates].
func (d *disk) creates() map[string]string {
	all := map[string]string{}
	for path, own := range d.own {
		if versions, _ := d.trail.Versions(path); own && len(versions) > 0 && !d.borrowed[path] && !d.isDir(path) {
			all[path] = ""
		}
	}
	for path := range d.fresh {
		if p := d.planned[path]; d.exists(path) {
			if all[path] = ""; p.content.known && !p.isDir {
				all[path] = workspace.VersionOf(p.content.text)
			}
		}
	}
	return all
}

// onlySessionChanged reports whether every change to a file since the last commit is this session's.
func (d *disk) onlySessionChanged(path string) bool {
	if d.trail == nil || !d.isRepo || !d.inProject(path) || len(d.movedInto(path)) > 0 {
		return false
	}
	versions := d.asLeft(path)
	if versions == nil {
		return false
	}
	saved := d.tree.SavedVersion(d.root, d.relative(path))
	return saved != "" && slices.Contains(versions, d.trail.Seal(saved))
}

// compose notes an edit by hand: what a person types is never the session's.
func (c *call) compose(w word) {
	if path := c.change(w, edits); path != "" && c.disk.trail != nil {
		delete(c.disk.fresh, path)
		c.disk.borrowed[path], c.disk.own[path] = true, false
	}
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
		// Asking about a file is what lists it in Creates, if it is the session's.
		for _, name := range tree.New()[:min(len(tree.New()), most)] {
			c.disk.sessionMade(filepath.Join(c.disk.root, name))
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
