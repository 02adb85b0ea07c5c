package shell

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/store/home"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// atRisk gathers [engine.AtRisk].
type atRisk struct {
	paths, around map[string]bool
	git, relied   bool
}

func (r atRisk) list() engine.AtRisk {
	return engine.AtRisk{
		Paths: slices.Sorted(maps.Keys(r.paths)), Around: slices.Sorted(maps.Keys(r.around)), Git: r.git, Relied: r.relied,
	}
}

// keep asks for a copy of a file that is there now, or will have been moved there.
func (d *disk) keep(path string) {
	if path == "" {
		return
	}
	for _, file := range append(d.movedInto(path), path) {
		if info := d.stat(file); file != path || info != nil && info.Mode().IsRegular() {
			d.risk.paths[file] = true
		}
	}
}

// rewritten notes an edit by a filter. The file is copied first, as the result is not worked out.
func (c *call) rewritten(w word) {
	d, path, s := c.disk, c.locate(w, true), c.disk.survey()
	unforeseen := d.unforeseen
	d.unforeseen = false
	if d.keep(path); path == "" && c.scope.place == here {
		path = w.under
	}
	if unforeseen && path != "" && !d.onlySessionChanged(path) {
		s.add(path)
	}
	if c.edit(w); s.loses() {
		s.roots, d.risk.relied = nil, true
		s.keep()
		c.add(finding{kind: filtersUnsaved, targets: []string{d.display(path)}, loses: engine.LossFiles})
	}
}

// keep asks for a copy of what a survey found, and of what goes with it.
func (s *survey) keep() {
	risk := s.disk.risk
	for _, path := range s.lost {
		risk.paths[path] = true
	}
	for _, name := range s.unsaved {
		risk.paths[filepath.Join(s.disk.root, name)] = true
	}
	for _, path := range s.roots {
		if !risk.paths[path] {
			risk.around[path] = true
		}
	}
}

// onlyOwnEdits reports whether all that a survey found is the session's own changes to committed files.
func (s *survey) onlyOwnEdits() bool {
	const most = 200 // git is asked about each
	others := func(name string) bool { return !s.disk.onlySessionChanged(filepath.Join(s.disk.root, name)) }
	return len(s.alone)+len(s.history)+len(s.hidden) == 0 && len(s.unsaved) <= most && !slices.ContainsFunc(s.unsaved, others)
}

// lossOf says what a finding takes away, and notes when the repository's branches and index should be kept.
func (c *call) lossOf(f finding) engine.Loss {
	ownGit := false
	if c.name == "git" && c.disk.isRepo && c.scope.place == here && c.scope.dir != "" && (f.loses != 0 || f.kind >= rewrites) {
		root, _ := workspace.Root(c.scope.dir)
		ownGit = root == c.disk.base
	}
	dropping := f.kind == dropsCommits || f.kind == losesHistory
	c.disk.risk.git = c.disk.risk.git || ownGit && (f.loses != 0 || dropping || f.kind == rewrites)
	switch {
	case f.loses != 0 && c.disk.root != c.disk.base:
		return f.loses | engine.LossOther // the index of another work tree is not kept
	case f.loses != 0:
		return f.loses
	case dropping && ownGit:
		return engine.LossCommits
	case f.kind == losesData:
		return engine.LossData
	case f.kind == losesRemote || f.kind == overwritesRemote:
		return engine.LossRemote
	case f.kind >= losesUnknown && f.kind != unreadable:
		return engine.LossOther
	}
	return 0
}

// loses returns [engine.Action.Loses]. A step that also does what is not understood may lose anything.
func (s *step) loses() (all engine.Loss) {
	unseen := len(s.customs) > 0
	for _, f := range s.findings {
		all |= f.loses
		unseen = unseen || f.loses == 0 && f.kind >= unknown && f.kind != readsSecret
	}
	if all == engine.LossFiles && unseen {
		all |= engine.LossOther
	}
	return all
}

// Project returns the folder that counts as the project in a place, or "" if there is none.
func Project(env Env) string { return newDisk(env, func(int) bool { return true }).root }

// IsOutput reports whether a build or an install would make a file of a project again.
func IsOutput(project, name string, isDir, ignored bool) bool {
	found := outputName(name, isDir)
	return found == yes || ignored && (found == maybe || !isDir && isExecutable(filepath.Join(project, name)))
}

// holdsCopies reports whether a path is the Gate's own folder with checkpoints in it, which may hold any secret.
func (d *disk) holdsCopies(path string) bool {
	return path != "" && slices.ContainsFunc(d.protected, func(own string) bool {
		return filepath.Base(own) == filepath.Base(path) && d.stat(home.Folders{Data: path}.Checkpoints()) != nil
	})
}
