package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

// remove notes that files, or folders with all that they hold, are deleted.
func (c *call) remove(targets []word) {
	s := c.disk.survey()
	var names, paths []string
	for _, w := range targets {
		if w.stamp && w.open && c.namesNewFile(w) && !c.disk.inProject(c.locate(w, false)) {
			names = append(names, w.text) // It can only be what this command wrote to the temporary folder.
			continue
		}
		w.stamp = false
		path := c.target(w, false)
		if w.text == "" || c.scope.place != here && c.special(w, path, true) {
			continue
		}
		if path != "" {
			paths = append(paths, path)
		} else {
			path = w.under
		}
		c.guard(w, path, true)
		if name, inProject := c.removeOne(w, path, s); inProject {
			names = append(names, name)
		}
	}
	if s.loses() {
		c.report(s, names, engine.EffectFileDelete)
	} else {
		c.note(deletesSaved, names...)
	}
	for _, path := range paths {
		c.vacate(path)
	}
}

func (c *call) removeOne(w word, path string, s *survey) (name string, surveyed bool) {
	name = c.nameOf(w, path)
	lose := func(k kind, card engine.Text) { c.add(finding{kind: k, targets: []string{name}, card: card}) }
	switch d := c.disk; {
	case path == "":
		lose(losesUnknown, c.doubt(w))
	case d.isVacantScratch(path) && !d.inProject(path):
		return name, true
	case !d.isWork(path) && !d.sessionMade(path) && !d.planned[path].made && !d.inScratch(path):
		f := finding{kind: losesOutside, targets: []string{name}, card: about("shellcard.outside", name)}
		if d.keep(path); d.stat(path) != nil {
			d.risk.paths[path], f.loses = true, engine.LossFiles
		}
		c.add(f)
	case !d.exists(path) && !d.exists(d.start) && !d.gone[d.start] && !d.sessionMade(path) && outputName(name, true) == no:
		// A shell whose folder has gone runs the command in some other.
		lose(losesUnknown, about("shellcard.unknown_dir", name))
	case d.disturbed && !d.exists(path) && !d.sessionMade(path) && !d.inScratch(path) && w.text != nothing &&
		c.scope.script == "" && outputName(name, true) == no && outputName(name, false) == no:
		lose(losesUnknown, about("shellcard.may_appear", name))
	default:
		s.visible = w.visible
		s.add(path)
		return name, true
	}
	return name, false
}

// vacate records that nothing is left at a path, unless the step may not run.
func (c *call) vacate(path string) {
	if !c.scope.optional {
		c.disk.gone[path] = true
		delete(c.disk.planned, path)
		delete(c.disk.holds, path)
	}
	delete(c.disk.madeFrom, path)
}

// ownGlobs is for a program that expands patterns itself, quoted or not. A pattern
// stands for anything below its last plain folder.
func (c *call) ownGlobs(targets []word) []word {
	targets = slices.Clone(targets)
	for i, w := range targets {
		if wild := strings.IndexAny(w.text, "*?[{("); wild >= 0 && !w.open {
			folder := w.text[:strings.LastIndexByte(w.text[:wild], '/')+1] + "."
			targets[i] = somewhereUnder(c.locate(word{text: folder}, true))
		}
	}
	return targets
}
