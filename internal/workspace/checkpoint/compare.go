package checkpoint

import (
	"cmp"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// Comparison is how the present differs from a checkpoint. Files made since are no part of it, and are never removed.
type Comparison struct {
	*Checkpoint
	Changes []Change
	// Orphans are commits that a branch, a tag or the stash led to then, and none does now.
	Orphans []workspace.Ref
	// NoGit is set when git could not say what has become of the committed and staged files.
	NoGit bool
}

// Change is one path that would come back.
type Change struct {
	Path  Path
	State State
	// file and staged are what would come back to the disk and to the index.
	file, staged *File
}

// State is what has become of a path.
type State string

// The states.
const (
	Missing     State = "missing"
	Changed     State = "changed"
	ModeChanged State = "mode"
	Unstaged    State = "unstaged"
	// Blocked means that a folder is in a file's place, or something else in a folder's. That is never replaced.
	Blocked State = "blocked"
)

// Compare returns what would come back from a checkpoint.
func (s *Store) Compare(id string) (*Comparison, error) {
	c, err := s.Get(id)
	if err != nil {
		return nil, err
	}
	root, changes := string(c.Project), map[Path]Change{}
	var saved []File
	var index map[string]workspace.Blob
	var savedErr, indexErr error
	found := &Comparison{Checkpoint: c}
	switch {
	case len(c.Scope)+len(c.Staged)+len(c.Refs) == 0:
	case !isRepository(root):
		// Git would answer for some repository further up.
		indexErr = fs.ErrNotExist
	default:
		saved, savedErr = c.savedFiles()
		index, indexErr = workspace.Index(root)
		found.Orphans = workspace.Orphaned(root, c.Refs)
	}
	found.NoGit = savedErr != nil || indexErr != nil
	parents := map[Path]bool{}
	for _, f := range slices.Concat(c.Kept, saved) {
		parents[Path(filepath.Dir(string(f.Path)))] = true
	}
	for _, f := range slices.Concat(c.Kept, saved) {
		// A folder comes back with its files.
		if state := c.stateOf(f); state != "" && (f.Kind != Folder || state == ModeChanged || !parents[f.Path]) {
			changes[f.Path] = Change{Path: f.Path, State: state, file: &f}
		}
	}
	for _, f := range c.Staged {
		if now := index[f.Path.From(c.Project)]; indexErr == nil && (now.ID != f.GitID || now.Mode != f.GitMode) {
			change := changes[f.Path]
			changes[f.Path] = Change{Path: f.Path, State: cmp.Or(change.State, Unstaged), file: change.file, staged: &f}
		}
	}
	found.Changes = slices.SortedFunc(maps.Values(changes), func(a, b Change) int { return cmp.Compare(a.Path, b.Path) })
	return found, nil
}

// Latest compares a project's latest checkpoint. It passes over a few from which nothing would come back,
// since a task that begins after a loss takes a checkpoint too.
func (s *Store) Latest(project string) (*Comparison, error) {
	const mostPassed = 20
	all, err := s.List()
	if err != nil {
		return nil, err
	}
	own := slices.DeleteFunc(slices.Clone(all), func(c Summary) bool { return string(c.Project) != project })
	if len(own) == 0 {
		// Outside git, a folder below the project cannot tell that it is part of one.
		own = slices.DeleteFunc(all, func(c Summary) bool { return !within(project, string(c.Project)) || isRepository(project) })
	}
	if len(own) == 0 {
		return nil, i18n.Fail(i18n.Msg("undo.none_here", i18n.Arg("name", project)))
	}
	for _, summary := range own[:min(len(own), mostPassed)] {
		if c, err := s.Compare(summary.ID); err != nil || len(c.Changes)+len(c.Orphans) > 0 {
			return c, err
		}
	}
	return s.Compare(own[0].ID)
}

// Among returns the changes in or below some paths, or all if there are none.
func (c *Comparison) Among(paths []string) ([]Change, error) {
	wanted := pathSet{}
	dir, _ := os.Getwd() // Without it only a whole path is found.
	dir, _ = filepath.EvalSymlinks(dir)
	for _, name := range paths {
		path := filepath.Clean(name)
		if !filepath.IsAbs(name) {
			path = filepath.Join(dir, name)
		}
		if wanted[path] = true; !slices.ContainsFunc(c.Changes, func(change Change) bool { return within(string(change.Path), path) }) {
			return nil, i18n.Fail(i18n.Msg("undo.not_among", i18n.Arg("id", c.ID), i18n.Arg("name", name)))
		}
	}
	unwanted := func(change Change) bool { return len(paths) > 0 && !wanted.covers(string(change.Path)) }
	return slices.DeleteFunc(slices.Clone(c.Changes), unwanted), nil
}

// savedFiles returns those that were left to git, and may have changed.
func (c *Checkpoint) savedFiles() (files []File, err error) {
	if len(c.Scope) == 0 {
		return nil, nil
	}
	var names []string
	for _, path := range c.Scope {
		names = append(names, path.From(c.Project))
	}
	unlike := map[Path]bool{}
	for _, path := range c.Unlike {
		unlike[path] = true
	}
	blobs, err := workspace.TouchedSince(string(c.Project), c.Head, names)
	for _, b := range blobs {
		f := File{Path: Path(filepath.Join(string(c.Project), b.Name)), Mode: 0o644, GitMode: b.Mode, GitID: b.ID}
		if _, kept := c.find(f.Path); kept || unlike[f.Path] {
			continue
		}
		if info, err := os.Lstat(string(f.Path)); err == nil && info.Mode().IsRegular() {
			f.Mode = info.Mode().Perm()
		}
		switch b.Mode {
		case workspace.ModeProgram:
			f.Mode |= f.Mode & 0o444 >> 2
		case workspace.ModeLink:
			target, err := workspace.CheckedOut(string(c.Project), b)
			if err != nil {
				return files, err
			}
			f.Kind, f.Link = Link, Path(target)
		default:
			f.Mode &^= 0o111
		}
		files = append(files, f)
	}
	return files, err
}

// stateOf returns "" for a file that is as it was.
func (c *Checkpoint) stateOf(f File) State {
	path := string(f.Path)
	info, err := os.Lstat(path)
	switch {
	case isDiverted(filepath.Dir(path)):
		return Blocked
	case err != nil:
		return Missing
	}
	switch now, ok := fileOf(path, info); {
	case !ok || (now.Kind == Folder) != (f.Kind == Folder):
		return Blocked
	case now.Kind != f.Kind || !c.sameContent(f, info):
		return Changed
	case f.Kind != Link && now.Mode != f.Mode:
		return ModeChanged
	}
	return ""
}

// isDiverted reports whether a folder, or one above it, is now a file or a link that leads elsewhere.
func isDiverted(dir string) bool {
	info, err := os.Lstat(dir)
	if err != nil {
		return dir != filepath.Dir(dir) && isDiverted(filepath.Dir(dir))
	}
	resolved, err := filepath.EvalSymlinks(dir)
	return !info.IsDir() || err == nil && !strings.EqualFold(resolved, dir)
}

func (c *Checkpoint) sameContent(f File, info fs.FileInfo) bool {
	switch path := string(f.Path); {
	case f.Kind == Folder:
		return true
	case f.Kind == Link:
		target, _ := os.Readlink(path)
		return Path(target) == f.Link
	case f.Hash != "":
		return info.Size() == f.Size && hasHash(path, f.Hash)
	case workspace.Version(path) == f.GitID:
		return true
	}
	saved, err := c.fromGit(f)
	hash, _ := hashOf(strings.NewReader(saved))
	return err == nil && hasHash(string(f.Path), hash)
}

func hasHash(path, hash string) bool {
	now, err := hashFile(path)
	return err == nil && now == hash
}

func (c *Checkpoint) blobOf(f File) workspace.Blob {
	return workspace.Blob{Name: f.Path.From(c.Project), Mode: f.GitMode, ID: f.GitID}
}

func (c *Checkpoint) fromGit(f File) (string, error) {
	return workspace.CheckedOut(string(c.Project), c.blobOf(f))
}

// Diff shows what restoring would do to a file, as a unified diff. It is empty unless both sides are text of a modest size.
func (s *Store) Diff(c *Checkpoint, change Change) string {
	f := cmp.Or(change.file, change.staged)
	if change.State == Blocked || f.Kind == Folder {
		return ""
	}
	then, now, thenOK, nowOK := string(f.Link)+"\n", "", true, true
	if f.Kind != Link {
		then, thenOK = textOf(s.open(c, *f))
	}
	if target, err := os.Readlink(string(f.Path)); err == nil {
		now = target + "\n"
	} else if change.State != Missing {
		now, nowOK = textOf(openRegular(string(f.Path)))
	}
	if !thenOK || !nowOK {
		return ""
	}
	return udiff.Unified("now", "then", now, then)
}

func textOf(content io.ReadCloser, err error) (string, bool) {
	const longest = 256 << 10
	if err != nil {
		return "", false
	}
	defer content.Close()
	data, err := io.ReadAll(io.LimitReader(content, longest+1))
	return string(data), err == nil && len(data) <= longest && utf8.Valid(data) && !slices.Contains(data, 0)
}
