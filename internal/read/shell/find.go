package shell

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
)

// A visit is one file that find comes to.
type visit struct {
	name   string // as find would print it
	path   string
	mode   fs.FileMode
	pruned bool
}

// A findAction is -print, -delete or -exec, with the files that may reach it.
type findAction struct {
	verb  string
	argv  []word
	found []word
}

// A finder works out which files a find command may act on. Where in doubt, it includes them.
type finder struct {
	*call
	rest               []word
	roots              []word
	expr               test
	actions            []*findAction
	minDepth, maxDepth int
	depthFirst, follow bool
	names              []string // the patterns of -name
	walk               func()
}

func (c *call) find() {
	f := &finder{call: c, rest: c.args, maxDepth: -1}
	for ; len(f.rest) > 0 && knowledge.Fits("-H|-L|-P|-E|-O*|-x|-s", f.rest[0].text); f.rest = f.rest[1:] {
		f.follow = f.follow || f.rest[0].text == "-L" || f.rest[0].text == "-H"
	}
	for ; len(f.rest) > 0 && !knowledge.Fits("-*|(|!", f.rest[0].text); f.rest = f.rest[1:] {
		f.roots = append(f.roots, f.rest[0])
	}
	if len(f.roots) == 0 {
		f.roots = []word{{text: "."}}
	}
	c.step.object = shorten(joined(f.roots).text)
	f.expr = f.or()
	for len(f.rest) > 0 { // after a stray ")"
		f.rest = f.rest[1:]
		f.expr = either(f.expr, f.or())
	}
	if len(f.actions) == 0 {
		f.expr = both(f.expr, f.action("-print", nil))
	}
	f.walk = sync.OnceFunc(f.walkRoots)
	c.out = stream{}
	for _, a := range f.actions {
		f.perform(a)
	}
}

func (f *finder) perform(a *findAction) {
	list := func() []word {
		f.walk()
		return a.found
	}
	switch a.verb {
	case "-print", "-print0":
		f.out.names = list
	case "-delete":
		f.remove(orNothing(list()))
	case "-exec", "-execdir", "-ok", "-okdir":
		if len(a.argv) == 0 {
			return
		}
		if at := slices.IndexFunc(f.names, func(name string) bool { return isSecretPath(strings.TrimSuffix(name, "*")) }); at >= 0 &&
			knowledge.Fits("cat|head|tail|grep", a.argv[0].text) {
			f.show(word{text: strings.TrimSuffix(f.names[at], "*")})
		}
		f.fanOut(a.argv, "{}", list)
	}
}

func (f *finder) walkRoots() {
	for _, root := range f.roots {
		start := f.target(root, f.follow)
		info := f.disk.stat(start)
		switch {
		case start == "":
			f.include(unresolved(root.text + "/…"))
		case !f.disk.inProject(start) || info == nil || len(f.disk.movedInto(start)) > 0:
			f.include(somewhereUnder(start))
		default:
			f.descend(visit{name: root.text, path: start, mode: info.Mode()}, 0)
		}
	}
}

// include gives every action a word that stands for files which cannot be listed.
func (f *finder) include(w word) {
	for _, a := range f.actions {
		a.found = append(a.found, w)
	}
}

func (f *finder) descend(v visit, depth int) {
	if !f.spend(len(f.args)) {
		return
	}
	if depth >= f.minDepth {
		f.expr(&v, true)
	}
	if f.follow && v.mode&fs.ModeSymlink != 0 {
		f.include(somewhereUnder(f.disk.resolve("", v.path, true)))
	}
	if !v.mode.IsDir() || depth == f.maxDepth || v.pruned && !f.depthFirst {
		return
	}
	for _, entry := range f.disk.entries(v.path) {
		name := strings.TrimSuffix(v.name, "/") + "/" + entry.Name()
		f.descend(visit{name: name, path: filepath.Join(v.path, entry.Name()), mode: entry.Type()}, depth+1)
	}
}
