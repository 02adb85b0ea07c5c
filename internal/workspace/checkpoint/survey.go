package checkpoint

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// Bounds on one checkpoint, which a call waits for.
const (
	mostNeeded = 20_000 // files that a known loss takes
	mostSpare  = 5_000  // other files
	mostWalked = 100_000
	// mostInOutput is how far a folder of build output is looked into, as it may hold a database or a key.
	mostInOutput = 200
)

// The shares of the store's room that one checkpoint may take.
func (s *Store) roomForNeeded() int64 { return s.Room / 2 }
func (s *Store) roomForSpare() int64  { return s.Room / 8 }

// A survey finds the files to copy. Those that are needed must all be kept; spare ones are kept as far as they fit.
type survey struct {
	*Store
	own           string // the store's folder, with its links resolved
	needed, spare map[Path]File
	left          []Path
	walked        int
}

func (s *Store) survey() *survey {
	own, _ := filepath.EvalSymlinks(filepath.Dir(s.Dir))
	own = cmp.Or(own, filepath.Dir(s.Dir))
	return &survey{Store: s, own: filepath.Join(own, filepath.Base(s.Dir)), needed: map[Path]File{}, spare: map[Path]File{}}
}

// Cover says how much of a loss a checkpoint would hold.
type Cover struct {
	// TooLarge and Unreadable name what it would not.
	TooLarge, Unreadable []Path
}

// Whole reports whether a checkpoint would hold everything.
func (c Cover) Whole() bool { return len(c.TooLarge)+len(c.Unreadable) == 0 }

// Cover looks at some paths and copies nothing.
func (s *Store) Cover(paths []string) Cover { return s.survey().need(paths) }

func fileOf(path string, info fs.FileInfo) (f File, ok bool) {
	f = File{Path: Path(path), Mode: info.Mode() & modeBits, Time: info.ModTime().UTC()}
	switch {
	case info.IsDir():
		f.Kind = Folder
	case info.Mode()&fs.ModeSymlink != 0:
		f.Kind = Link
	default:
		f.Size = info.Size()
	}
	return f, f.Kind != Regular || info.Mode().IsRegular()
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// need takes in paths, each whole or not at all. The smallest come first, so that one vast file costs no other its copy.
func (v *survey) need(paths []string) (c Cover) {
	type group struct {
		path  Path
		files []File
		bytes int64
	}
	var groups []group
	for _, path := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		switch files, err := v.walk(path); {
		case errors.Is(err, errVast):
			c.TooLarge = append(c.TooLarge, Path(path))
		case err != nil:
			c.Unreadable = append(c.Unreadable, Path(path))
		default:
			groups = append(groups, group{Path(path), files, bytesOf(files)})
		}
	}
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(a.bytes, b.bytes) })
	room := v.roomForNeeded()
	for _, g := range groups {
		if room -= g.bytes; room < 0 || len(v.needed)+len(g.files) > mostNeeded {
			c.TooLarge = append(c.TooLarge, g.path)
			continue
		}
		for _, f := range g.files {
			v.needed[f.Path] = f
		}
	}
	v.left = slices.Concat(v.left, c.TooLarge, c.Unreadable)
	return c
}

func bytesOf(files []File) (n int64) {
	for _, f := range files {
		n += f.Size
	}
	return n
}

var errVast = errors.New("too many files")

// walk lists all that is at a path. Pipes and sockets hold nothing, and are passed over.
func (v *survey) walk(root string) (files []File, err error) {
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		var info fs.FileInfo
		if err == nil {
			info, err = entry.Info()
		}
		switch v.walked++; {
		case isAbsent(err):
			return nil
		case err != nil:
			return err
		case len(files) == mostNeeded || v.walked > mostWalked:
			return errVast
		case within(path, v.own), info.Mode()&fs.ModeDevice != 0:
			return fs.ErrInvalid
		}
		f, ok := fileOf(path, info)
		if ok {
			files = append(files, f)
		}
		if !ok || f.Kind != Regular {
			return nil
		}
		opened, err := openRegular(path)
		if err != nil {
			return err
		}
		return opened.Close()
	})
	return files, err
}

// A project is a folder whose files are told apart by git, if it has a tree, and by their names.
type project struct {
	root string
	tree *workspace.Tree
}

func loadProject(root string) project {
	p := project{root: root}
	if _, err := os.Lstat(filepath.Join(root, ".git")); err == nil && root != "" {
		p.tree, _ = workspace.Load(root) // If git fails, no file counts as saved.
	}
	return p
}

func (p project) state(path string) workspace.State {
	if p.tree == nil || !within(path, p.root) {
		return workspace.Untracked
	}
	return p.tree.State(Path(path).From(Path(p.root)))
}

// around takes in what exists nowhere else at a path. For a whole repository git says where to look.
func (v *survey) around(p project, path string) {
	if p.tree == nil || path != p.root {
		v.search(p, path)
		return
	}
	for _, name := range slices.Concat(p.tree.Changed(), p.tree.New(), workspace.Submodules(p.root), p.tree.Ignored()) {
		v.search(p, filepath.Join(p.root, name))
	}
}

// search goes through a folder level by level, so that a vast part of it hides nothing nearer the top.
func (v *survey) search(p project, top string) {
	inOutput := 0
	for queue := []string{top}; len(queue) > 0; queue = queue[1:] {
		path := queue[0]
		if v.walked++; v.walked > mostWalked {
			v.left = append(v.left, Path(top))
			return
		}
		info, err := os.Lstat(path)
		if err != nil || within(path, v.own) || filepath.Base(path) == ".git" {
			continue
		}
		f, ok := fileOf(path, info)
		name, state := Path(path).From(Path(p.root)), p.state(path)
		isOutput := func(ignored bool) bool {
			return v.IsOutput != nil && within(path, p.root) && state <= workspace.Ignored && v.IsOutput(p.root, name, info.IsDir(), ignored)
		}
		switch output := isOutput(state == workspace.Ignored); {
		case !ok, output && (!info.IsDir() || isOutput(false)):
		case !info.IsDir():
			// Git would not bring back a private file's mode.
			if state != workspace.Saved || f.Mode&0o044 != 0o044 {
				v.spare[f.Path] = f
			}
		case path != p.root && isRepository(path):
			v.around(loadProject(path), path)
		default:
			entries, err := os.ReadDir(path)
			if output {
				entries = entries[:min(len(entries), mostInOutput-inOutput)]
				inOutput += len(entries)
			} else if v.spare[f.Path] = f; err != nil {
				v.left = append(v.left, f.Path)
			}
			for _, entry := range entries {
				queue = append(queue, filepath.Join(path, entry.Name()))
			}
		}
	}
}

func isRepository(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil
}

// spareThatFit picks the spare files that there is room for: small before large and, among the small, the latest first.
func (v *survey) spareThatFit() (files []File) {
	const small = 64 << 10
	all := slices.SortedFunc(maps.Values(v.spare), func(a, b File) int {
		return cmp.Or(cmp.Compare(max(a.Size, small), max(b.Size, small)), b.Time.Compare(a.Time), cmp.Compare(a.Path, b.Path))
	})
	room := v.roomForSpare()
	for _, f := range all {
		switch _, needed := v.needed[f.Path]; {
		case needed:
		case f.Size > room || len(files) == mostSpare:
			v.left = append(v.left, f.Path)
		default:
			files, room = append(files, f), room-f.Size
		}
	}
	return files
}

// foldersAbove returns the folders that hold some files and are not among them, so that they come back with their modes.
func foldersAbove(files []File, project string) (folders []File) {
	seen := map[string]bool{project: true}
	for _, f := range files {
		seen[string(f.Path)] = true
	}
	for _, f := range files {
		for dir := filepath.Dir(string(f.Path)); !seen[dir] && within(dir, project); dir = filepath.Dir(dir) {
			seen[dir] = true
			if info, err := os.Lstat(dir); err == nil && info.IsDir() {
				folder, _ := fileOf(dir, info)
				folders = append(folders, folder)
			}
		}
	}
	return folders
}

// pathSet tells quickly whether a path is in or below any of some others.
type pathSet map[string]bool

func setOf(paths []string) pathSet {
	set := pathSet{}
	for _, path := range paths {
		set[path] = true
	}
	return set
}

func (set pathSet) covers(path string) bool {
	for ; !set[path]; path = filepath.Dir(path) {
		if path == filepath.Dir(path) {
			return false
		}
	}
	return true
}

// Order is what to take a checkpoint of.
type Order struct {
	engine.AtRisk
	Reason Reason
	// Project is the folder that the checkpoint is listed under, and a repository's root if it is one.
	Project       string
	Request, Call string
}
