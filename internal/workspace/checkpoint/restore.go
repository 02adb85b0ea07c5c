package checkpoint

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/durable"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// Restored says what a restore did.
type Restored struct {
	Count int
	// Replaced is the checkpoint of what was there before, if anything was.
	Replaced string
}

// Restore brings back some of a comparison's changes. What they replace is checkpointed first; if
// it cannot be, nothing is touched. A file that fails does not keep the others from coming back.
func (s *Store) Restore(c *Checkpoint, changes []Change) (r Restored, err error) {
	unlock, err := s.lock()
	if err != nil {
		return r, err
	}
	defer unlock()
	keeper := *s
	if usual := engine.DefaultPolicy().Retention; s.Room == 0 {
		// Checkpoints have been turned off since, but a restore must still lose nothing.
		keeper.Keep, keeper.Room = usual.Checkpoints, usual.CheckpointBytes
	}
	before, err := keeper.keepReplaced(c, changes)
	if err != nil {
		return r, i18n.Wrap(engine.Say("undo.not_replaced"), err)
	}
	r.Replaced = before.ID
	var made []File
	var failures []error
	for _, change := range changes {
		if err := s.restore(c, before, change, &made); err != nil {
			failures = append(failures, i18n.Wrap(i18n.Msg("undo.not_restored", i18n.Arg("name", change.Path.From(c.Project))), err))
		} else {
			r.Count++
		}
	}
	return r, errors.Join(append(failures, closeFolders(made))...)
}

func (s *Store) keepReplaced(c *Checkpoint, changes []Change) (*Checkpoint, error) {
	o := Order{Reason: BeforeRestore, Project: string(c.Project), Call: "gate undo " + c.ID}
	for _, change := range changes {
		if info, err := os.Lstat(string(change.Path)); change.State != Blocked && (err == nil && !info.IsDir() || change.staged != nil) {
			o.Paths, o.Git = append(o.Paths, string(change.Path)), o.Git || change.staged != nil
		}
	}
	if len(o.Paths) == 0 {
		return &Checkpoint{}, nil
	}
	before, cover, err := s.take(o, c.ID)
	switch {
	case err == nil && !cover.Whole():
		name := slices.Concat(cover.TooLarge, cover.Unreadable)[0].From(c.Project)
		return nil, i18n.Fail(i18n.Msg("undo.cannot_keep", i18n.Arg("name", name)))
	case before == nil:
		return &Checkpoint{}, err
	}
	return before, nil
}

func (s *Store) restore(c, before *Checkpoint, change Change, made *[]File) error {
	path := string(change.Path)
	if change.State == Blocked || change.file != nil && isDiverted(filepath.Dir(path)) {
		return i18n.Fail(engine.Say("undo.in_the_way"))
	}
	if f := change.file; f != nil {
		if err := c.makeFolders(filepath.Dir(path), made); err != nil {
			return err
		}
		// Whatever was saved there in the last moment has no copy, and stays.
		isKept := func() bool {
			replaced, kept := before.find(f.Path)
			_, err := os.Lstat(path)
			return isAbsent(err) || kept && before.stateOf(replaced) == ""
		}
		if err := s.put(c, *f, path, isKept); err != nil {
			return err
		}
		if f.Kind == Folder {
			*made = append(*made, *f)
		}
	}
	if change.staged == nil {
		return nil
	}
	content, err := s.open(c, *change.staged)
	if err != nil {
		return err
	}
	defer content.Close()
	return workspace.Stage(string(c.Project), c.blobOf(*change.staged), content)
}

// makeFolders makes those that are missing. One whose mode was kept is the owner's alone until it is given that.
func (c *Checkpoint) makeFolders(dir string, made *[]File) error {
	if _, err := os.Lstat(dir); err == nil || dir == filepath.Dir(dir) {
		return nil
	}
	if err := c.makeFolders(filepath.Dir(dir), made); err != nil {
		return err
	}
	if folder, kept := c.find(Path(dir)); kept {
		*made = append(*made, folder)
		return durable.MkdirAll(dir, 0o700)
	}
	return durable.MkdirAll(dir, 0o777)
}

// closeFolders gives folders their modes, the deepest first, as one may allow no more writing.
func closeFolders(folders []File) (err error) {
	for _, f := range slices.Backward(folders) {
		err = errors.Join(err, os.Chmod(string(f.Path), f.Mode))
	}
	return err
}

// open returns a file's content, after checking that the copy is sound.
func (s *Store) open(c *Checkpoint, f File) (io.ReadCloser, error) {
	switch object := s.path(objects, f.Hash); {
	case f.Hash == "" && f.GitID == "":
		return io.NopCloser(strings.NewReader("")), nil
	case f.Hash == "":
		saved, err := c.fromGit(f)
		return io.NopCloser(strings.NewReader(saved)), err
	case !hasHash(object, f.Hash):
		return nil, i18n.Fail(i18n.Msg("undo.damaged", i18n.Arg("id", c.ID)))
	default:
		return os.Open(object)
	}
}

// put writes a file beside its path, and moves it there all at once if it still may.
func (s *Store) put(c *Checkpoint, f File, path string, may func() bool) error {
	if f.Kind == Folder {
		return durable.MkdirAll(path, 0o700)
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".gate-undo-")
	if err != nil {
		return err
	}
	name := temporary.Name()
	defer os.Remove(name)
	if f.Kind == Link {
		err = errors.Join(temporary.Close(), os.Remove(name), os.Symlink(string(f.Link), name))
	} else {
		err = errors.Join(s.fill(temporary, c, f), temporary.Close())
	}
	if err != nil {
		return err
	}
	if !may() {
		return i18n.Fail(engine.Say("undo.changed_meanwhile"))
	}
	return durable.Rename(name, path)
}

// fill leaves the file with the present time, so that a build sees that it has changed.
func (s *Store) fill(out *os.File, c *Checkpoint, f File) error {
	content, err := s.open(c, f)
	if err != nil {
		return err
	}
	defer content.Close()
	_, err = io.Copy(out, content)
	return errors.Join(err, out.Chmod(f.Mode), out.Sync())
}

// Export writes the kept files into a new folder, and counts them: the project's under their own names,
// others under _outside, and staged contents that differ from those under _staged.
func (s *Store) Export(c *Checkpoint, dir string) (count int, err error) {
	if entries, err := os.ReadDir(dir); len(entries) > 0 || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, i18n.Fail(i18n.Msg("undo.not_new", i18n.Arg("name", dir)))
	}
	if err := durable.MkdirAll(dir, 0o700); err != nil {
		return 0, err
	}
	if dir, err = filepath.Abs(dir); err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return 0, err
	}
	var folders []File
	write := func(under string, f File) {
		name := f.Path.From(c.Project)
		if !within(string(f.Path), string(c.Project)) {
			under, name = "_outside", strings.Replace(name, ":", "", min(len(filepath.VolumeName(name)), 1))
		}
		path := filepath.Join(dir, under, name)
		isNew := func() bool { _, err := os.Lstat(path); return isAbsent(err) }
		failure := i18n.Fail(engine.Say("undo.in_the_way"))
		if within(path, dir) && !isDiverted(filepath.Dir(path)) {
			failure = errors.Join(durable.MkdirAll(filepath.Dir(path), 0o700), s.put(c, f, path, isNew))
		}
		switch {
		case failure != nil:
			err = errors.Join(err, i18n.Wrap(i18n.Msg("undo.not_restored", i18n.Arg("name", name)), failure))
		case f.Kind != Folder:
			count++
		case path != dir:
			folders = append(folders, File{Path: Path(path), Mode: f.Mode})
		}
	}
	for _, f := range c.Kept {
		write("", f)
	}
	for _, f := range c.Staged {
		if kept, _ := c.find(f.Path); f.Hash != "" && f.Hash != kept.Hash {
			f.Mode = 0o600
			write("_staged", f)
		}
	}
	return count, errors.Join(err, closeFolders(folders))
}
