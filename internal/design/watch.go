package design

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"
)

// settle is how long the files must be still before they are read: an editor's save is often
// several writes and a rename.
const settle = 80 * time.Millisecond

// Watcher waits for a design's files to be saved.
type Watcher struct{ events *fsnotify.Watcher }

// NewWatcher returns a watcher that follows nothing yet.
func NewWatcher() (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	return &Watcher{events}, nil
}

// Close ends any [Watcher.Wait].
func (w *Watcher) Close() error { return w.events.Close() }

// Follow watches folders and not files, since an editor saves by replacing the file. Call it before
// each reading, so that no save falls between the two. What cannot be watched cannot be read either.
func (w *Watcher) Follow(files Files) {
	f := files.Found()
	if f.Dir != "" {
		_ = w.events.Add(f.Dir)
	}
	for _, path := range []string{f.Policy, f.Intents, f.Situation, f.Utterances, f.Specimens} {
		if target, err := filepath.EvalSymlinks(path); err == nil && path != "" {
			_ = w.events.Add(filepath.Dir(target))
		}
		if path != "" {
			_ = w.events.Add(filepath.Dir(filepath.Clean(path)))
		}
	}
	if f.Specimens == "" {
		return
	}
	_ = fs.WalkDir(os.DirFS(f.Specimens), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		default:
			_ = w.events.Add(filepath.Join(f.Specimens, name))
		}
		return nil
	})
}

// Wait returns true after the next change, or false once the watcher is closed.
func (w *Watcher) Wait() bool {
	var still <-chan time.Time
	for open := true; open; {
		select {
		case _, open = <-w.events.Events:
		case _, open = <-w.events.Errors: // Events may have been lost, so look anyway.
		case <-still:
			return true
		}
		if still == nil {
			still = time.After(settle)
		}
	}
	return false
}
