package shell

import (
	"slices"
	"strings"
)

// A lineage lists the files that some output was made from.
type lineage struct {
	// open are being read as the output is written, so writing to one empties it first.
	open []string
	// kept were read to the end beforehand, by way of another file.
	kept []string
}

func (l lineage) and(other lineage) lineage {
	const most = 64 // a file that is forgotten only counts as replaced
	join := func(a, b []string) []string {
		if len(b) == 0 || len(a) >= most {
			return a
		}
		return slices.Concat(a, b[:min(len(b), most)])
	}
	return lineage{join(l.open, other.open), join(l.kept, other.kept)}
}

// settled returns the lineage of output that has been written in full.
func (l lineage) settled() lineage { return lineage{kept: l.kept}.and(lineage{kept: l.open}) }

// rewrite notes an edit if a file of the project is replaced by what was made from it, and reports whether it is.
func (c *call) rewrite(w word, path string, content stream) bool {
	if !slices.Contains(content.from.kept, path) || slices.Contains(content.from.open, path) || !c.disk.inProject(path) || !c.disk.exists(path) {
		return false
	}
	c.edit(w)
	c.fill(path, plan{made: c.disk.planned[path].made, content: content.tainted()})
	return true
}

// patch looks for guarded files among those that a diff changes.
func (c *call) patch(files []word) {
	diff, _ := c.superset(c.cat(files))
	for line := range strings.Lines(diff) {
		for _, mark := range []string{"--- ", "+++ ", "rename from ", "rename to "} {
			name, ok := strings.CutPrefix(strings.TrimSpace(line), mark)
			if !ok || !c.spend(entryCost) {
				continue
			}
			name, _, _ = strings.Cut(name, "\t")
			_, stripped, _ := strings.Cut(name, "/")
			for _, w := range []word{{text: stripped}, {text: name}} {
				if w.text != "" && c.guard(w, c.locate(w, true), false) {
					break
				}
			}
		}
	}
}
