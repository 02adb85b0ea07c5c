package shell

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

func (c *call) fd() {
	at := slices.IndexFunc(c.args, func(w word) bool { return knowledge.Fits("-x|--exec|-X|--exec-batch", w.text) })
	own := *c
	if at >= 0 {
		own.args = c.args[:at]
		own.split = knowledge.Lookup(c.name).Split(texts(own.args))
	}
	operands := own.operands()
	roots := c.namesBelow(operands[min(1, len(operands)):])
	c.out = stream{names: sync.OnceValue(func() []word { return own.foundByName(roots.names()) })}
	if at >= 0 && at+1 < len(c.args) {
		argv, mark := c.args[at+1:], ""
		if strings.Contains(joined(argv).text, "{}") {
			mark = "{}"
		}
		c.fanOut(argv, mark, c.out.names)
	}
}

// foundByName narrows the folders that fd searches to the files that it may find there.
func (c *call) foundByName(roots []word) (found []word) {
	pattern, err := regexp.Compile("(?i)" + lastOr(c.operands()[:min(len(c.operands()), 1)], ""))
	if err != nil || joined(c.operands()).open || c.disk.unsettled() || len(c.disk.planned) > 0 ||
		c.has("-g|--glob|-p|--full-path|-F|--fixed-strings|-L|--follow|--search-path|--base-directory") {
		return roots
	}
	extensions := c.values("-e|--extension")
	fits := func(name string) bool {
		return pattern.MatchString(name) && (len(extensions) == 0 || slices.ContainsFunc(extensions, func(w word) bool {
			return w.open || strings.HasSuffix(strings.ToLower(name), strings.ToLower(w.text))
		}))
	}
	onlyFiles := c.has("-t=f|-t=file|--type=f|--type=file") && len(c.values("-t|--type")) == 1
	var walk func(dir string)
	walk = func(dir string) {
		for _, entry := range c.disk.entries(dir) {
			switch name, path := entry.Name(), filepath.Join(dir, entry.Name()); {
			case name[0] == '.' && !c.has("-H|--hidden|-u|--unrestricted"):
			case !c.has("-I|--no-ignore|--no-ignore-vcs|-u|--unrestricted") && c.disk.state(c.disk.relative(path)) == workspace.Ignored:
			case fits(name) && (!onlyFiles || !entry.IsDir()):
				found = append(found, word{text: path})
			case entry.IsDir():
				walk(path)
			}
		}
	}
	for _, root := range roots {
		if c.disk.inProject(root.under) {
			walk(root.under)
		} else {
			found = append(found, root)
		}
	}
	return found
}
