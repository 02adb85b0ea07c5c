// Package workspace asks git which files of a project it could bring back,
// without running any program that the repository's settings name.
package workspace

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// State is what git knows of a file. The zero value promises nothing.
type State uint8

// The states of a file.
const (
	Untracked State = iota // git has no copy
	Ignored                // git has no copy, on purpose
	Modified               // it differs from the index, or git was told not to look
	Staged                 // the index has it, but no commit does
	Saved                  // it is as the last commit has it
)

// A Tree is the state of a work tree at one moment. Its paths are relative to the root, with slashes.
type Tree struct {
	states  map[string]State
	changed []string
	unknown []string
	ignored []string
	deleted []string
	saved   map[string]string // the versions that the last commit has of changed files
	dirty   map[string]bool   // folders that hold a changed file
	tracked map[string]bool   // folders that hold a tracked file; filled on first use
	bases   map[string]bool   // the base names of tracked files; likewise

	hasStaged bool
}

// Root returns the top of the work tree that holds dir, without running git.
func Root(dir string) (string, bool) {
	for {
		if _, err := os.Lstat(filepath.Join(dir, ".git")); err == nil {
			return dir, true
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
}

// Load reads the state of the work tree at root.
func Load(root string) (*Tree, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	before := staging{recordedHead(root), indexSum(root)}
	var plain, unusual []string
	listed := make(chan error, 1)
	go func() {
		var err error
		plain, unusual, err = tracked(ctx, root)
		listed <- err
	}()
	changes, err := status(ctx, root)
	if err != nil {
		return nil, err
	}
	if err := <-listed; err != nil {
		return nil, err
	}
	t := parse(plain, unusual, changes)
	if !t.hasStaged && before.isKnown() {
		unstaged.Store(before)
	}
	return t, nil
}

// tracked lists the files of the index. The unusual ones are in conflict, or git status hides their changes.
func tracked(ctx context.Context, root string) (plain, unusual []string, err error) {
	if names, ok := recordedIndex(root); ok {
		return names, nil, nil
	}
	index, err := git(ctx, root, "ls-files", "-z", "-v")
	for record := range records(index) {
		if tag, name, _ := strings.Cut(record, " "); tag == "H" || tag == "S" && isAbsent(filepath.Join(root, name)) {
			plain = append(plain, name)
		} else {
			unusual = append(unusual, name)
		}
	}
	return plain, unusual, err
}

func parse(plain, unusual []string, changes string) *Tree {
	t := &Tree{states: make(map[string]State, len(plain)), dirty: map[string]bool{}, saved: map[string]string{}}
	for _, name := range plain {
		t.states[name] = Saved
	}
	for _, name := range unusual {
		t.change(name, Modified)
	}
	for record := range records(changes) {
		code, saved, name := parseChange(record)
		if saved != "" {
			t.saved[name] = saved
		}
		t.hasStaged = t.hasStaged || len(code) == 2 && code[0] != '.'
		switch {
		case name == "":
		case code == "?":
			t.states[name], t.unknown = Untracked, append(t.unknown, name)
		case code == "!":
			t.states[name], t.ignored = Ignored, append(t.ignored, name)
		case code == ".D" || code == "D.":
			t.deleted = append(t.deleted, name)
		case (code[1] == '.' || code[1] == 'D') && t.states[name] != Modified:
			t.change(name, Staged)
		default:
			t.change(name, Modified)
		}
	}
	slices.Sort(t.changed)
	t.changed = slices.Compact(t.changed)
	return t
}

// parseChange reads one record of git's status. saved is the file's version in the last commit, where the record tells.
func parseChange(record string) (code, saved, name string) {
	const ordinary, conflicted, savedAt = 9, 11, 6 // counts of fields, of which the name is the last
	switch kind, rest, _ := strings.Cut(record, " "); kind {
	case "?", "!":
		code, name = kind, rest
	case "1":
		if f := strings.SplitN(record, " ", ordinary); len(f) == ordinary && len(f[1]) == 2 {
			if code, name = f[1], f[ordinary-1]; strings.Trim(f[savedAt], "0") != "" {
				saved = f[savedAt]
			}
		}
	case "u":
		if f := strings.SplitN(record, " ", conflicted); len(f) == conflicted && len(f[1]) == 2 {
			code, name = f[1], f[conflicted-1]
		}
	}
	return code, saved, strings.TrimSuffix(name, "/")
}

func (t *Tree) change(name string, state State) {
	t.states[name] = state
	t.changed = append(t.changed, name)
	for dir := path.Dir(name); !t.dirty[dir]; dir = path.Dir(dir) {
		t.dirty[dir] = true
	}
}

func records(out string) iter.Seq[string] {
	return strings.FieldsFuncSeq(out, func(r rune) bool { return r == 0 })
}

// State returns the state of a file. What lies in a submodule is Untracked: this repository has no copy.
func (t *Tree) State(name string) State {
	if state, ok := t.states[name]; ok {
		return state
	}
	for dir := path.Dir(name); dir != "." && dir != "/"; dir = path.Dir(dir) {
		if t.states[dir] == Ignored {
			return Ignored
		}
	}
	return Untracked
}

// SavedVersion is like the function of that name. For a changed file it need not run git again.
func (t *Tree) SavedVersion(root, name string) string {
	if t != nil && t.saved[name] != "" {
		return t.saved[name]
	}
	return SavedVersion(root, name)
}

// Changed lists the Modified and Staged files in order.
func (t *Tree) Changed() []string { return t.changed }

// New lists the Untracked files outside submodules.
func (t *Tree) New() []string { return t.unknown }

// Ignored lists the ignored files, and the folders that are ignored as a whole.
func (t *Tree) Ignored() []string { return t.ignored }

// Deleted lists the files of the last commit that have been removed.
func (t *Tree) Deleted() []string { return t.deleted }

// HoldsTracked reports whether a folder holds a file that git tracks.
func (t *Tree) HoldsTracked(dir string) bool {
	if t.tracked == nil {
		t.tracked = map[string]bool{}
		for name, state := range t.states {
			for dir := path.Dir(name); state > Ignored && !t.tracked[dir]; dir = path.Dir(dir) {
				t.tracked[dir] = true
			}
		}
	}
	return t.tracked[dir]
}

// HoldsChanges reports whether a folder holds a Modified or Staged file.
func (t *Tree) HoldsChanges(dir string) bool { return t.dirty[dir] }

// isAbsent tells a file that a sparse checkout leaves out from one whose changes are hidden.
func isAbsent(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// HasNamesake reports whether git tracks a file with this base name.
func (t *Tree) HasNamesake(base string) bool {
	if t.bases == nil {
		t.bases = map[string]bool{}
		for name, state := range t.states {
			t.bases[path.Base(name)] = t.bases[path.Base(name)] || state > Ignored
		}
	}
	return t.bases[base]
}
