package shell

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/syntax"
)

// A truth is an answer that may be in doubt.
type truth uint8

const (
	no truth = iota
	maybe
	yes
)

func truthOf(b bool) truth {
	if b {
		return yes
	}
	return no
}

// matchText matches a shell pattern in which * also crosses slashes.
func matchText(pattern, text string) truth {
	pattern = strings.ReplaceAll(strings.ReplaceAll(pattern, "/", "\x00"), "[!", "[^")
	matched, err := path.Match(pattern, strings.ReplaceAll(text, "/", "\x00"))
	if err != nil || strings.Contains(pattern, "[:") {
		return maybe
	}
	return truthOf(matched)
}

// matches expands the globs in the current field. One that matches nothing stays as it is, as in the shell.
func (e *expansion) matches(w word) []word {
	isWild := func(p piece) bool { return p.wild }
	if w.open || e.scope.place != here || !slices.ContainsFunc(e.pieces, isWild) {
		return []word{w}
	}
	pattern := &syntax.Word{}
	for _, p := range e.pieces {
		if p.wild {
			pattern.Parts = append(pattern.Parts, &syntax.Lit{Value: p.text})
		} else {
			pattern.Parts = append(pattern.Parts, &syntax.SglQuoted{Value: p.text})
		}
	}
	if !strings.ContainsAny(w.text, "*?") && !strings.Contains(w.text, "]") {
		return []word{w}
	}
	if e.scope.dir == "" && !filepath.IsAbs(w.text) {
		return []word{unresolved(w.text)}
	}
	if found := e.disk.glob(e.scope.dir, pattern, e.scope.dotglob); len(found) > 0 {
		return literals(found)
	}
	return []word{w}
}

// glob also sees the files that earlier steps would make. ** crosses folders, as it does in zsh.
func (d *disk) glob(dir string, pattern *syntax.Word, dotfiles bool) []string {
	config := expand.Config{Env: expand.ListEnviron("PWD=" + dir), ReadDir2: d.readDir, GlobStar: true, DotGlob: dotfiles, NullGlob: true}
	// An empty quotation in front keeps a leading ~ from being expanded a second time.
	pattern.Parts = slices.Insert(pattern.Parts, 0, syntax.WordPart(&syntax.SglQuoted{}))
	found, _ := expand.Fields(&config, pattern) // A bad pattern matches nothing, as in the shell.
	return found
}

// readDir lists a folder as it would be after the earlier steps.
func (d *disk) readDir(path string) ([]fs.DirEntry, error) {
	dir := d.resolve("/", path, true)
	switch {
	case !d.spend(entryCost) || !d.exists(dir):
		return nil, fs.ErrNotExist
	case !d.isDir(dir):
		return nil, syscall.ENOTDIR
	}
	var entries []fs.DirEntry
	for _, name := range d.list(dir) {
		entries = append(entries, entry{disk: d, dir: dir, name: name})
	}
	return entries, nil
}

// entry is a name in a folder. Globbing asks only for its name and type.
type entry struct {
	fs.DirEntry
	disk      *disk
	dir, name string
}

func (e entry) Name() string { return e.name }

func (e entry) Type() fs.FileMode {
	if e.disk.isDir(e.disk.resolve(e.dir, e.name, true)) {
		return fs.ModeDir
	}
	return 0
}

// representatives returns the items for which a loop's body is read: the first
// of them, then one that stands for all the others. With none, the body is still read once.
func (d *disk) representatives(items []word, dir string) []word {
	if len(items) == 0 {
		return []word{{text: nothing}}
	}
	if len(items) <= maxIterations {
		return items
	}
	rest := somewhereUnder(d.root)
	for _, item := range items[maxIterations:] {
		if item.open || dir == "" || !d.inProject(d.resolve(dir, item.text, false)) {
			rest = unresolved("…")
			break
		}
	}
	return append(items[:maxIterations:maxIterations], rest)
}

// nothing is the name given to a command in place of an empty list of files.
const nothing = "∅"
