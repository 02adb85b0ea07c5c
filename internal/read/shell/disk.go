package shell

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// A disk is the file system as it would be after the steps read so far. Its paths are absolute, with links resolved.
type disk struct {
	start, home string
	root        string // of the project; "" if there is none, as in the home folder
	isRepo      bool
	trail       Trail
	own         map[string]bool // what sessionMade has answered
	protected   []string
	resolved    bool // whether the links in protected have been followed
	spend       func(int) bool

	tree      *workspace.Tree
	gitFailed bool
	base      string // the project's root, which stays as it is while root is that of another work tree
	worktrees []string
	trees     map[string]*workspace.Tree // of the work trees that are not entered

	named    map[string]bool // Reading.Files
	fresh    map[string]bool // Reading.Creates
	borrowed map[string]bool // Reading.Borrows
	risk     atRisk
	// unforeseen is set from when such a filter lets a file pass until its edit is noted.
	unforeseen bool
	noCopy     bool
	guessed    map[string]bool // the files that count as the session's only by their time

	planned   map[string]plan
	children  map[string][]string // the planned names in each folder
	links     map[string]string   // where each path that was asked about leads
	holds     map[string][]string // the files moved to somewhere in or below each path
	gone      map[string]bool
	madeFrom  map[string]lineage    // what each file that was written was made from
	revisions map[string][]revision // the edits of each file
	// disturbed means that an earlier step could have left files anywhere.
	disturbed bool
	// tested means that tests ran. They may have left files anywhere too, but only their own.
	tested bool
	// treeChanged means that an earlier step changed what git would count as unsaved.
	treeChanged bool
	// unstaged means that an earlier step took changes out of the index.
	unstaged bool
	// staged means that an earlier step may have put new files in the index, and in no commit.
	staged bool
}

// A plan is something that an earlier step puts at a path.
type plan struct {
	isDir   bool
	link    string
	content stream
	built   bool     // it is a program compiled by this command
	made    bool     // all that is in it comes from this command
	origins []string // it was moved from these paths
}

func newDisk(env Env, spend func(int) bool) *disk {
	d := &disk{
		protected: env.Protected, spend: spend,
		risk: atRisk{paths: map[string]bool{}, around: map[string]bool{}}, noCopy: env.NoCopy, guessed: map[string]bool{},
		trail: env.Trail, own: map[string]bool{}, borrowed: map[string]bool{}, madeFrom: map[string]lineage{},
		revisions: map[string][]revision{},
		named:     map[string]bool{}, fresh: map[string]bool{}, gone: map[string]bool{},
		links: map[string]string{}, planned: map[string]plan{}, children: map[string][]string{}, holds: map[string][]string{},
	}
	if env.Home != "" {
		d.home = d.absolute(env.Home)
	}
	d.start = d.absolute(env.Dir)
	if d.root, d.isRepo = workspace.Root(d.start); !d.isRepo || d.tooWide(d.root) {
		d.root, d.isRepo = d.start, false
	}
	if d.tooWide(d.root) {
		d.root = ""
	}
	d.base = d.root
	return d
}

func (d *disk) absolute(path string) string {
	path, err := filepath.Abs(path)
	if err != nil {
		return ""
	}
	return d.resolve("", path, true)
}

func (d *disk) tooWide(dir string) bool {
	return dir == filepath.Dir(dir) || within(d.home, dir) || isSystemFolder(dir)
}

func (d *disk) project() string {
	if d.root == "" {
		return d.start
	}
	return d.root
}

func (d *disk) expandHome(path string) string {
	if (path == "~" || strings.HasPrefix(path, "~/")) && d.home != "" {
		return d.home + path[1:]
	}
	return path
}

// within reports whether path is dir or lies below it.
func within(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && dir != "" && (rest == "" || os.IsPathSeparator(rest[0]) || os.IsPathSeparator(dir[len(dir)-1]))
}

func (d *disk) inProject(path string) bool { return within(path, d.root) }

// relative returns a path in the project as git writes it.
func (d *disk) relative(path string) string {
	if path == d.root {
		return "."
	}
	return filepath.ToSlash(path[len(d.root)+1:])
}

// display returns a path as a person would write it.
func (d *disk) display(path string) string {
	switch {
	case path == d.base && path != "":
		return "."
	case within(path, d.base):
		return filepath.ToSlash(path[len(d.base)+1:])
	case isOtherDrive(path):
		return path[1:]
	case within(path, d.home):
		return "~" + filepath.ToSlash(path[len(d.home):])
	}
	return path
}

// resolve follows a name from dir one part at a time, as the kernel does, so that "link/.." is right.
func (d *disk) resolve(dir, name string, followLast bool) string {
	const maxLinks, maxPath = 40, 4096
	name = filepath.ToSlash(name)
	for links := 0; name != ""; {
		if volume := filepath.VolumeName(name); strings.HasPrefix(name[len(volume):], "/") {
			dir, name = volume+string(filepath.Separator), strings.TrimLeft(name[len(volume):], "/")
		}
		part, rest, more := strings.Cut(name, "/")
		next := join(dir, part)
		if name = strings.TrimLeft(rest, "/"); len(next) > maxPath || next == "/dev" || next == "/proc" {
			return filepath.Join(next, name)
		}
		if (more || followLast) && links < maxLinks {
			if target := d.link(next); target != "" {
				links++
				name = filepath.ToSlash(target) + "/" + name
				continue
			}
		}
		dir = next
	}
	return dir
}

func (d *disk) link(path string) string {
	if p, ok := d.planned[path]; ok && (p.link != "" || d.gone[path]) {
		return p.link
	}
	if target, asked := d.links[path]; asked && d.spend(1+len(path)/16) {
		return target
	}
	if !d.spend(entryCost + len(path)/4) {
		return ""
	}
	d.links[path], _ = os.Readlink(path) // an error means that it is not a link
	return d.links[path]
}

// stat returns what is on the disk now and still will be, or nil.
func (d *disk) stat(path string) fs.FileInfo {
	if d.gone[path] {
		return nil
	}
	info, _ := os.Lstat(path)
	return info
}

func (d *disk) exists(path string) bool {
	_, planned := d.planned[path]
	return planned || d.stat(path) != nil
}

func (d *disk) isDir(path string) bool {
	if p, ok := d.planned[path]; ok {
		return p.isDir
	}
	info := d.stat(path)
	return info != nil && info.IsDir()
}

func (d *disk) entries(dir string) []fs.DirEntry {
	entries, _ := os.ReadDir(dir) // what cannot be listed cannot be matched by the shell either
	if !d.spend(entryCost * (len(entries) + 1)) {
		return nil
	}
	for _, entry := range entries {
		if entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) == 0 {
			d.links[filepath.Join(dir, entry.Name())] = ""
		}
	}
	return entries
}

// list returns the names in a folder, planned ones included.
func (d *disk) list(dir string) []string {
	names := slices.Clone(d.children[dir])
	d.spend(entryCost * len(names))
	for _, entry := range d.entries(dir) {
		names = append(names, entry.Name())
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// read returns the text of a regular file of a modest size.
func (d *disk) read(path string) (string, bool) {
	if path == "" {
		return "", false
	}
	d.named[path] = true
	p, isPlanned := d.planned[path]
	switch {
	case isPlanned && len(p.content.files) == 1:
		return d.readNow(p.content.files[0])
	case isPlanned || d.gone[path]:
		return p.content.text, p.content.known && d.spend(len(p.content.text))
	}
	return d.readNow(path)
}

// readNow reads a file as it is before the command runs.
func (d *disk) readNow(path string) (string, bool) {
	info, _ := os.Lstat(path)
	if info == nil || !info.Mode().IsRegular() || info.Size() > maxScript || !d.spend(int(info.Size())) {
		return "", false
	}
	file, err := os.Open(path)
	if err != nil {
		return "", false
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxScript))
	if err != nil {
		return "", false
	}
	decoded, err := text.Decode(data)
	return string(decoded), err == nil
}

// plan records that a step puts something at a path.
func (d *disk) plan(path string, p plan) {
	if !d.exists(path) && !d.gone[path] && p.made && len(d.movedInto(path)) == 0 {
		d.fresh[path] = true
	}
	if _, again := d.planned[path]; !again {
		dir := filepath.Dir(path)
		d.children[dir] = append(d.children[dir], filepath.Base(path))
	}
	d.planned[path] = p
	if len(p.origins) == 0 {
		return
	}
	delete(d.fresh, path)
	if d.trail != nil {
		d.borrowed[path] = true
	}
	for dir := path; dir != filepath.Dir(dir) && d.spend(entryCost*len(p.origins)); dir = filepath.Dir(dir) {
		d.holds[dir] = append(d.holds[dir], p.origins...)
	}
}

// movedInto returns the paths from which earlier steps moved files into path, or into a folder around it.
func (d *disk) movedInto(path string) []string {
	origins := slices.Clip(d.holds[path])
	for dir := filepath.Dir(path); len(d.holds) > 0 && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, origin := range d.planned[dir].origins {
			origins = append(origins, origin+path[len(dir):])
		}
	}
	return origins
}

// git returns the state of the work tree, or nil if git cannot tell. It runs git at most once.
func (d *disk) git() *workspace.Tree {
	if d.tree == nil && d.isRepo && !d.gitFailed {
		var err error
		d.tree, err = workspace.Load(d.root)
		d.gitFailed = err != nil
	}
	return d.tree
}

// join is filepath.Join for a clean folder and one name, without the cost of cleaning the whole again.
func join(dir, name string) string {
	if len(dir) < len("C:/a") || name == "" || name[0] == '.' {
		return filepath.Join(dir, name)
	}
	return dir + string(filepath.Separator) + name
}

// unsettled reports whether what is on the disk now may not be what this step finds.
func (d *disk) unsettled() bool { return d.disturbed || d.tested }
