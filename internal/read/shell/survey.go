package shell

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/read/shell/knowledge"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// A survey counts what would be lost with some files of the project.
type survey struct {
	disk *disk
	root string // of the work tree that its names start from
	// only, if set, leaves out the files that the command spares.
	only func(workspace.State) bool
	// spared and skip, if set, leave out files and folders by name.
	spared, skip func(name string) bool
	// visible is set when the files come from a listing, which leaves git's own folder out.
	visible bool

	seen    map[string]bool
	total   int
	unsaved []string // tracked, with changes that no commit has
	alone   []string // git has no copy at all
	history []string // repositories
	hidden  []string // folders that could not be listed
	// lost holds the paths of the files that were counted, and roots those that the survey began at, if it spares nothing there.
	lost, roots []string
	guessed     bool
}

func (d *disk) survey() *survey { return &survey{disk: d, root: d.root, seen: map[string]bool{}} }

func (s *survey) loses() bool {
	return len(s.unsaved)+len(s.alone)+len(s.history)+len(s.hidden) > 0
}

// add counts a path as it would be after the earlier steps.
func (s *survey) add(path string) {
	for _, origin := range s.disk.movedInto(path) {
		s.onDisk(origin)
	}
	if !s.disk.planned[path].made && !s.disk.gone[path] || s.disk.planned[path].isDir {
		s.onDisk(path)
	}
}

func (s *survey) onDisk(path string) {
	defer s.disk.enter(path)()
	info, err := os.Lstat(path)
	if err == nil && s.only == nil {
		s.roots = append(s.roots, path)
	}
	defer func() {
		// A file's time can be wrong about whose it is.
		if s.guessed {
			s.disk.risk.around[path], s.guessed = true, false
		}
	}()
	switch {
	case errors.Is(err, fs.ErrPermission):
		s.hidden = append(s.hidden, s.disk.display(path))
	case err != nil:
	case !s.disk.inProject(path):
		s.outside(path, info.IsDir())
	case strings.Contains("/"+s.disk.relative(path), "/.git/"):
		if !knowledge.Fits("*.lock|*/COMMIT_EDITMSG", filepath.ToSlash(path)) && len(s.history) == 0 {
			s.history = append(s.history, s.disk.display(path))
		}
	default:
		s.visit(path, info.IsDir())
	}
}

// outside stops at the first file that this session did not make: one is enough to ask, and the folder may be vast.
func (s *survey) outside(path string, isDir bool) {
	if !s.disk.sessionMade(path) {
		s.alone, s.lost = append(s.alone, s.disk.display(path)), append(s.lost, path)
		return
	}
	s.passOver(path)
	if isDir && outputName(filepath.Base(path), true) != yes {
		for _, entry := range s.disk.entries(path) {
			s.outside(filepath.Join(path, entry.Name()), entry.IsDir())
		}
	}
}

// passOver notes a file that is not counted because it is the session's.
func (s *survey) passOver(path string) {
	s.guessed = s.guessed || s.disk.guessed[path]
	s.disk.keepInCase(path)
}

func (d *disk) allSessionMade(path string, isDir bool) bool {
	s := d.survey()
	s.outside(path, isDir)
	return !s.loses()
}

func (s *survey) visit(path string, isDir bool) {
	if s.seen[path] || !s.disk.spend(entryCost) {
		return
	}
	s.seen[path] = true
	if isDir && s.only == nil {
		defer s.disk.enter(path)()
	}
	name := s.disk.relative(path)
	switch {
	case name == ".git" && (s.visible || s.disk.isLinkToKept(path, isDir)):
	case filepath.Base(path) == ".git":
		if (s.only == nil || name != ".git") && (name == ".git" || !s.disk.allSessionMade(path, isDir)) {
			s.history = append(s.history, name)
		}
	case s.spared != nil && s.spared(name), isDir && s.skip != nil && s.skip(name):
	case !isDir:
		s.file(path, name)
	case !s.disk.isOutput(name, true):
		entries, err := os.ReadDir(path)
		if err != nil {
			s.hidden = append(s.hidden, name)
		}
		for _, entry := range entries {
			s.visit(filepath.Join(path, entry.Name()), entry.IsDir())
		}
	}
}

func (s *survey) file(path, name string) {
	if s.only != nil && !s.only(s.disk.state(name)) {
		return
	}
	s.total++
	switch {
	case s.disk.tree != nil && s.disk.state(name) == workspace.Saved:
		return
	case s.disk.sessionMade(path):
		s.passOver(path)
		return
	case s.disk.isOutput(name, false):
		return
	}
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() && info.Size() == 0 && s.disk.state(name) <= workspace.Ignored &&
		!s.disk.unsettled() {
		return
	}
	state := s.disk.state(name)
	if other, err := filepath.Rel(s.root, path); err == nil && s.root != s.disk.root {
		name = filepath.ToSlash(other)
	}
	switch state {
	case workspace.Saved:
		return
	case workspace.Ignored:
		if isExecutable(path) {
			return
		}
		s.alone = append(s.alone, name)
	case workspace.Modified, workspace.Staged:
		s.unsaved = append(s.unsaved, name)
	default:
		s.alone = append(s.alone, name)
	}
	s.disk.named[path], s.lost = true, append(s.lost, path)
}

func (d *disk) state(name string) workspace.State {
	if tree := d.git(); tree != nil {
		return tree.State(name)
	}
	return workspace.Untracked
}

// outputName says whether a path has the name of build output: yes for a name
// that nothing else has, maybe for one that counts only if git ignores it.
func outputName(name string, isDir bool) truth {
	found := no
	for rest := name; rest != "" && found != yes; {
		var part string
		if part, rest, _ = strings.Cut(rest, "/"); rest != "" || isDir {
			part += "/"
		}
		switch knowledge.Classify("names/output", part) {
		case "always":
			found = yes
		case "ignored", "packages", "scratch":
			found = maybe
		case "never":
			return no
		}
	}
	return found
}

// isOutput reports whether a build or an install would make a path again.
func (d *disk) isOutput(name string, isDir bool) bool {
	switch outputName(name, isDir) {
	case yes:
		tree := d.git()
		return tree == nil || !tree.HoldsChanges(name) && tree.State(name) != workspace.Modified && tree.State(name) != workspace.Staged
	case maybe:
		// A folder is looked into, as it may hold a database or a key.
		return !isDir && d.state(name) == workspace.Ignored && !d.isDocument(name)
	}
	return false
}

// isExecutable reports whether a file is a compiled program, by its first bytes.
func isExecutable(path string) bool {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() || info.Mode()&0o100 == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var magic [4]byte
	_, err = file.Read(magic[:])
	return err == nil && (string(magic[:]) == "\x7fELF" || string(magic[:]) == "\xcf\xfa\xed\xfe")
}

// report turns a survey that found a loss into findings.
func (c *call) report(s *survey, targets []string, effects engine.Effects) {
	s.keep()
	k, loses := losesFiles, engine.LossFiles
	if len(s.hidden) > 0 {
		loses |= engine.LossOther
	} else if !c.disk.noCopy && s.onlyOwnEdits() {
		k, c.disk.risk.relied = discardsOwn, true
	}
	add := func(card engine.Text) {
		c.add(finding{kind: k, targets: targets, card: card, effects: effects, loses: loses})
		targets = nil
	}
	if len(s.history) > 0 {
		c.add(finding{kind: losesHistory, card: about("shellcard.repository", listed(s.history)), effects: effects, loses: engine.LossOther})
	}
	if len(s.unsaved) > 0 {
		add(counted("shellcard.unsaved", s.unsaved))
	}
	switch {
	case len(s.alone) == 0:
	case c.disk.gitFailed:
		add(counted("shellcard.git_failed", s.alone))
	case s.total > len(s.alone):
		add(counted("shellcard.some_alone", s.alone).With("total", engine.Count(s.total)))
	default:
		add(counted("shellcard.alone", s.alone))
	}
	if len(s.hidden) > 0 {
		add(about("shellcard.unlisted", listed(s.hidden)))
	}
}

// isDocument reports whether a file in a folder of output looks like something that a person put there.
func (d *disk) isDocument(name string) bool {
	class := knowledge.Classify("names/documents", filepath.Ext(name))
	if class == "" {
		return false
	}
	isScratch := true
	for folder := range strings.SplitSeq(filepath.ToSlash(filepath.Dir(name)), "/") {
		switch knowledge.Classify("names/output", folder+"/") {
		case "packages":
			return false
		case "ignored":
			isScratch = false
		}
	}
	// A build copies the project's own files.
	return (class == "document" || isScratch) && !d.git().HasNamesake(filepath.Base(name))
}
