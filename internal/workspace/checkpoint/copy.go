package checkpoint

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/negotiation-gate/gate/i18n"
)

// A copier adds the contents of one checkpoint to the store.
type copier struct {
	*Store
	mutex sync.Mutex
	added []string
	bytes int64
}

// A sourceError is the fault of the file that is copied, not of the store.
type sourceError struct{ error }

func (e sourceError) Unwrap() error { return e.error }

// openRegular does not wait on a pipe that has taken a file's place.
func openRegular(path string) (*os.File, error) {
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	if info, err := f.Stat(); err != nil || !info.Mode().IsRegular() {
		return nil, errors.Join(&fs.PathError{Op: "open", Path: path, Err: fs.ErrInvalid}, f.Close())
	}
	return f, nil
}

func hashOf(content io.Reader) (string, error) {
	digest := sha256.New()
	_, err := io.Copy(digest, content)
	return hex.EncodeToString(digest.Sum(nil)), err
}

func hashFile(path string) (string, error) {
	f, err := openRegular(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	return hashOf(f)
}

// file keeps what is at a file's path now. One that will not hold still is not kept, as its copy could be half old and half new.
func (c *copier) file(f File) (File, error) {
	const tries = 3
	switch path := string(f.Path); f.Kind {
	case Folder:
		return f, nil
	case Link:
		target, err := os.Readlink(path)
		if f.Link = Path(target); err != nil {
			return f, sourceError{err}
		}
		return f, nil
	}
	for range tries {
		if kept, still, err := c.try(f.Path); err != nil || still {
			return kept, err
		}
	}
	return f, sourceError{i18n.Fail(i18n.Msg("undo.restless", i18n.Arg("name", filepath.Base(string(f.Path)))))}
}

// try reads a new content twice, since a file's time is too coarse to show every change.
func (c *copier) try(path Path) (f File, still bool, err error) {
	source, err := openRegular(string(path))
	if err != nil {
		return f, false, sourceError{err}
	}
	defer source.Close()
	before, err := source.Stat()
	if err != nil {
		return f, false, sourceError{err}
	}
	f, _ = fileOf(string(path), before)
	if f.Hash, err = hashOf(io.NewSectionReader(source, 0, f.Size)); err != nil {
		return f, false, sourceError{err}
	}
	if held, err := os.Lstat(c.path(objects, f.Hash)); err != nil || held.Size() != f.Size {
		if again, err := c.content(io.NewSectionReader(source, 0, f.Size)); err != nil || again != f.Hash {
			return f, false, err
		}
	}
	after, err := source.Stat()
	return f, err == nil && after.Size() == f.Size && after.ModTime().Equal(before.ModTime()), nil
}

// content stores a content under its hash, which it is given only once it is on the disk.
func (c *copier) content(r io.Reader) (hash string, err error) {
	temporary, err := os.CreateTemp(c.path(objects), "new-")
	if err != nil {
		return "", err
	}
	defer os.Remove(temporary.Name())
	defer temporary.Close()
	var out io.Writer = temporary
	if c.through != nil {
		out = c.through(out)
	}
	if hash, err = hashOf(io.TeeReader(r, out)); err != nil {
		return "", err
	}
	size, err := temporary.Seek(0, io.SeekCurrent)
	if err != nil {
		return "", err
	}
	object := c.path(objects, hash)
	if held, err := os.Lstat(object); err == nil && held.Size() == size {
		return hash, nil
	}
	if err := errors.Join(temporary.Sync(), temporary.Close()); err != nil {
		return "", err
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.added, c.bytes = append(c.added, object), c.bytes+size
	return hash, os.Rename(temporary.Name(), object)
}

// discard gives back the room that a failed checkpoint took. The next sweep finds whatever this leaves.
func (c *copier) discard() {
	for _, object := range c.added {
		_ = os.Remove(object)
	}
}
