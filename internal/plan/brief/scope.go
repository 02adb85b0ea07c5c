package brief

import (
	"path"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// How many other files the work on a request may change before it is far past it.
const (
	smallSpread = 5
	namedSpread = 12
)

// passes reports whether a deed takes the work far past a task. It counts the deed's files as touched.
func (h *holder) passes(e engine.BriefEntry, d deed) bool {
	if d.onlyOutput() {
		return false
	}
	most, passed := namedSpread, false
	if len(terms(e, among(small))) > 0 {
		most = smallSpread
	}
	for _, file := range d.paths {
		if !inProject(file) || namesPath(namesOf(e), file) || slices.Contains(h.touched, file) {
			continue
		}
		h.touched = append(h.touched, file)
		if d.act == engine.ActDelete {
			// Whoever names what is to go means the rest to stay, and no small task needs a folder gone.
			passed = passed || e.Act == engine.ActDelete && h.exists(file) || len(h.filesIn(file)) > 0 && most == smallSpread ||
				len(h.filesIn(file)) > most
		}
		passed = passed || len(h.touched) > most
	}
	return passed
}

// onlyOutput reports whether all the files that a deed changes are build output or scratch files.
func (d deed) onlyOutput() bool {
	return len(d.paths) > 0 && d.Risk == engine.RiskLow && all(d.paths, func(file string) bool {
		parts := strings.SplitAfter(file, "/")
		return !inProject(file) || slices.ContainsFunc(append(parts, path.Base(file)+"/"), func(part string) bool {
			class := knowledge.Classify("names/output", part)
			return class == "always" || class == "ignored" && knowledge.Fits("dist/|build/|out/|target/|coverage/", part)
		})
	})
}
