package shell

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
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
	var pattern strings.Builder
	for _, p := range e.pieces {
		for _, char := range []byte(p.text) {
			if !p.wild && strings.IndexByte(`*?[\`, char) >= 0 {
				pattern.WriteByte('\\')
			}
			pattern.WriteByte(char)
		}
	}
	if !strings.ContainsAny(w.text, "*?") && !strings.Contains(w.text, "]") {
		return []word{w}
	}
	if e.scope.dir == "" && !filepath.IsAbs(w.text) {
		return []word{unresolved(w.text)}
	}
	if found := e.disk.glob(e.scope.dir, pattern.String(), e.scope.dotglob); len(found) > 0 {
		return literals(found)
	}
	return []word{w}
}

// glob also sees the files that earlier steps would make. ** crosses folders, as it does in zsh.
func (d *disk) glob(dir, pattern string, dotfiles bool) []string {
	prefixes := []string{""}
	segments := strings.Split(pattern, "/")
	for i, segment := range segments {
		var next []string
		for _, prefix := range prefixes {
			switch last := i == len(segments)-1; {
			case segment == "**" && !last:
				next = d.foldersBelow(dir, prefix, next)
			case last:
				next = append(next, d.globIn(dir, prefix, segment, dotfiles)...)
			default:
				for _, match := range d.globIn(dir, prefix, segment, dotfiles) {
					if d.isDir(d.resolve(dir, match+"/", true)) {
						next = append(next, match+"/")
					}
				}
			}
		}
		prefixes = next
	}
	return prefixes
}

func (d *disk) globIn(dir, prefix, segment string, dotfiles bool) (matches []string) {
	if !strings.ContainsAny(segment, `*?[\`) {
		if d.spend(entryCost) && d.exists(d.resolve(dir, prefix+segment, false)) {
			return []string{prefix + segment}
		}
		return nil
	}
	for _, name := range d.list(d.resolve(dir, prefix, true)) {
		if (name[0] != '.' || segment[0] == '.' || dotfiles) && matchText(segment, name) != no {
			matches = append(matches, prefix+name)
		}
	}
	return matches
}

func (d *disk) foldersBelow(dir, prefix string, found []string) []string {
	found = append(found, prefix)
	folder := d.resolve(dir, prefix, true)
	for _, entry := range d.entries(folder) {
		if entry.IsDir() && entry.Name()[0] != '.' {
			found = d.foldersBelow(dir, prefix+entry.Name()+"/", found)
		}
	}
	return found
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
