package brief

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/negotiation-gate/gate/internal/workspace"
)

// mostFiles bounds a look into one folder.
const mostFiles = 2000

// A project is the files that words are about. With no root there are none.
type project struct {
	root   string
	isRepo bool
	// branch is the one that is checked out, in lower case, and tracked the files that git knows.
	branch  func() string
	tracked func() []string
}

func projectAt(dir string) project {
	p := project{root: dir}
	if root, ok := workspace.Root(dir); ok && dir != "" {
		p.root, p.isRepo = root, true
	}
	p.branch = sync.OnceValue(func() string { return strings.ToLower(workspace.Branch(p.root)) })
	p.tracked = sync.OnceValue(func() []string { return workspace.Files(p.root) })
	return p
}

func (p project) exists(file string) bool {
	_, err := os.Lstat(filepath.Join(p.root, file))
	return p.root != "" && err == nil
}

// filesIn lists the files in a folder of the project.
func (p project) filesIn(folder string) (files []string) {
	folder = strings.TrimSuffix(folder, "/")
	if p.root == "" || !inProject(folder) {
		return nil
	}
	_ = fs.WalkDir(os.DirFS(p.root), folder, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case len(files) >= mostFiles:
			return fs.SkipAll
		case err == nil && !entry.IsDir() && file != folder:
			files = append(files, file)
		}
		return nil
	})
	return files
}
