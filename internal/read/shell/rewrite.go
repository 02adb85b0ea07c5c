package shell

import (
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/patch"
)

// A lineage lists the files that some output was made from.
type lineage struct {
	// open are being read as the output is written, so writing to one empties it first.
	open []origin
	// kept were read to the end beforehand, by way of another file.
	kept []origin
	// mixed means that something else was put with them.
	mixed bool
}

// An origin is a file, and the filters that it went through.
type origin struct {
	path    string
	sieves  []filter
	changes []revision
}

func (l lineage) and(other lineage) lineage {
	const most = 64 // a file that is forgotten only counts as replaced
	join := func(a, b []origin) []origin {
		if len(b) == 0 || len(a) >= most {
			return a
		}
		return slices.Concat(a, b[:min(len(b), most)])
	}
	return lineage{join(l.open, other.open), join(l.kept, other.kept), l.mixed || other.mixed}
}

// settled returns the lineage of output that has been written in full.
func (l lineage) settled() lineage {
	return lineage{kept: l.kept, mixed: l.mixed}.and(lineage{kept: l.open})
}

// through returns the lineage of a filter's output.
func (l lineage) through(s filter, changes ...revision) lineage {
	const mostFilters = 32
	pass := func(origins []origin) (passed []origin) {
		for _, o := range origins {
			if o.sieves = append(slices.Clip(o.sieves), s); len(o.sieves) > mostFilters {
				o.sieves = []filter{leavesNothing}
			}
			if len(changes) > 0 && len(o.changes) <= maxRevisions {
				o.changes = slices.Concat(o.changes, changes[:min(len(changes), maxRevisions+1)])
			}
			passed = append(passed, o)
		}
		return passed
	}
	return lineage{pass(l.open), pass(l.kept), l.mixed}
}

// rewrite notes an edit if a file of the project is replaced by what was made from most of it, and reports whether it is.
func (c *call) rewrite(w word, path string, content stream) bool {
	isFile := func(o origin) bool { return o.path == path }
	survives := func(o origin) bool {
		return isFile(o) && !slices.ContainsFunc(o.sieves, func(s filter) bool { return !c.passes(s, path) })
	}
	if slices.ContainsFunc(content.from.open, isFile) || !c.disk.inProject(path) || !slices.ContainsFunc(content.from.kept, survives) ||
		!c.disk.exists(path) {
		return false
	}
	c.rewritten(w)
	p := plan{made: c.disk.planned[path].made, content: content.tainted()}
	if from := content.from.kept; len(from) == 1 && len(from[0].changes) > 0 && !content.from.mixed && !content.downloaded {
		// All that changes is known, so a later step that runs the file can still be read.
		p.content.text, p.content.known = c.disk.read(path)
		c.disk.revise(path, from[0].changes...)
	}
	c.fill(path, p)
	return true
}

// patch asks for a copy of the files that a diff changes, looks for guarded ones among them, and notes what it adds to each.
func (c *call) patch(files []word) {
	if operands := c.operands(); c.name == "patch" && len(operands) > 0 {
		c.disk.keep(c.locate(operands[0], true))
	}
	diff, _ := c.superset(c.cat(files))
	for _, part := range strings.Split("\n"+diff, "\n+++ ")[1:] {
		header, body, _ := strings.Cut(part, "\n")
		name, _, _ := strings.Cut(strings.TrimSpace(header), "\t")
		_, stripped, _ := strings.Cut(name, "/")
		c.patched(word{text: name}, patch.Added(body))
		c.patched(word{text: stripped}, patch.Added(body))
	}
	for line := range strings.Lines(diff) {
		for _, mark := range []string{"--- ", "+++ ", "rename from ", "rename to "} {
			name, ok := strings.CutPrefix(strings.TrimSpace(line), mark)
			if !ok || !c.spend(entryCost) {
				continue
			}
			name, _, _ = strings.Cut(name, "\t")
			_, stripped, _ := strings.Cut(name, "/")
			for _, w := range []word{{text: stripped}, {text: name}} {
				if c.disk.keep(c.locate(w, true)); w.text != "" && c.guard(w, c.locate(w, true), false) {
					break
				}
			}
		}
	}
}
