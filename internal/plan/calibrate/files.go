package calibrate

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/home"
)

// Workspace is the files that a plan would be carried out on. Paths have slashes
// and are relative to the plan's directory.
type Workspace interface {
	// Weigh reads a command, and never runs it.
	Weigh(command string) (Stakes, []engine.Action)
	// Exists reports whether a path or a pattern names anything.
	Exists(path string) bool
	// Named lists the files with a name, in any folder. It may stop short in a large tree.
	Named(name string) []string
	// Dir is the plan's directory, if it has one.
	Dir() string
	// Relative shortens a path that lies within the directory.
	Relative(path string) string
}

// OnDisk returns the real files under dir, with the real state of git.
func OnDisk(dir string) Workspace {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	// With no home folder, paths under ~ are simply not found.
	userHome, _ := os.UserHomeDir()
	own := home.Find()
	d := &disk{env: shell.Env{Dir: dir, Home: userHome, Protected: []string{own.Policy(), own.Journal()}}}
	d.files = sync.OnceValue(d.walk)
	return d
}

type disk struct {
	env   shell.Env
	files func() map[string][]string
}

func (d *disk) Weigh(command string) (Stakes, []engine.Action) {
	return Stakes(shell.Weigh(command, d.env)), shell.Read(command, d.env).Actions
}

func (d *disk) Exists(path string) bool {
	if rest, found := strings.CutPrefix(path, "~/"); found {
		path = filepath.Join(d.env.Home, rest)
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(d.env.Dir, path)
	}
	if _, err := os.Lstat(path); err == nil {
		return true
	}
	matches, _ := filepath.Glob(path)
	return len(matches) > 0
}

func (d *disk) Relative(path string) string {
	if rest, found := strings.CutPrefix(filepath.ToSlash(path), filepath.ToSlash(d.env.Dir)+"/"); found {
		return rest
	}
	return path
}

func (d *disk) Named(name string) []string { return d.files()[name] }

func (d *disk) Dir() string { return d.env.Dir }

func (d *disk) walk() map[string][]string {
	files := map[string][]string{}
	const most = 5000
	seen := 0
	// A folder that cannot be read only makes the list shorter.
	_ = fs.WalkDir(os.DirFS(d.env.Dir), ".", func(path string, entry fs.DirEntry, _ error) error {
		switch seen++; {
		case seen > most || entry == nil:
			return fs.SkipAll
		case !entry.IsDir():
			files[entry.Name()] = append(files[entry.Name()], path)
		case slices.Contains([]string{".git", "node_modules", "vendor", ".venv"}, entry.Name()):
			return fs.SkipDir
		}
		return nil
	})
	return files
}

// Nowhere returns a workspace with no files, for a plan that belongs to no project.
func Nowhere() Workspace {
	return nowhere{&disk{env: shell.Env{Dir: filepath.Join(os.DevNull, "project")}}}
}

type nowhere struct{ *disk }

func (nowhere) Exists(string) bool    { return false }
func (nowhere) Named(string) []string { return nil }
func (nowhere) Dir() string           { return "" }
