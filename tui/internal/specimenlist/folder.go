package specimenlist

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/fsnotify/fsnotify"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/specimens"
	"github.com/negotiation-gate/gate/tui/internal/tab"
)

// settle is how long a folder must be still before it is read: an editor's save
// is often several writes and a rename.
const settle = 80 * time.Millisecond

// folder is the person's own specimens. A file with a mistake keeps the
// specimens of its last good version.
type folder struct {
	path    string
	files   []specimens.File
	read    bool
	watcher *fsnotify.Watcher
}

// scanned is the folder as it has just been read.
type scanned []specimens.File

func (d *folder) open(p engine.Policy) tea.Cmd {
	if d.path == "" {
		return nil
	}
	var complaint tea.Cmd
	var err error
	if d.watcher, err = fsnotify.NewWatcher(); err != nil {
		complaint = draw.Send(tab.Notice{Text: engine.Say("shelf.unwatched").With("cause", i18n.Describe(err)), Bad: true})
	}
	path, watcher := d.path, d.watcher
	return tea.Batch(complaint, func() tea.Msg { return scan(path, p, watcher) })
}

func (d *folder) close() error {
	if d.watcher == nil {
		return nil
	}
	return d.watcher.Close()
}

// scan watches before it reads, so that no save falls between the two.
func scan(path string, p engine.Policy, watcher *fsnotify.Watcher) scanned {
	if watcher != nil {
		watch(path, watcher)
	}
	return specimens.Load(path, p)
}

// watch follows folders and not files, since an editor saves by replacing the
// file. What cannot be watched cannot be read either, and is reported then.
func watch(path string, watcher *fsnotify.Watcher) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		_ = watcher.Add(filepath.Dir(filepath.Clean(path)))
		return
	}
	_ = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		default:
			_ = watcher.Add(filepath.Join(path, name))
		}
		return nil
	})
}

// await reads the folder again after its next change.
func (d *folder) await(p engine.Policy) tea.Cmd {
	path, watcher := d.path, d.watcher
	if watcher == nil {
		return nil
	}
	return func() tea.Msg {
		var still <-chan time.Time
		for open := true; open; {
			select {
			case _, open = <-watcher.Events:
			case _, open = <-watcher.Errors: // Events may have been lost, so look anyway.
			case <-still:
				return scan(path, p, watcher)
			}
			if still == nil {
				still = time.After(settle)
			}
		}
		return nil
	}
}

// take keeps a new reading, and says what became of a file that changed.
func (d *folder) take(files scanned) tea.Cmd {
	var notice tab.Notice
	for i := range files {
		file, before := &files[i], specimens.File{}
		if at := slices.IndexFunc(d.files, func(old specimens.File) bool { return old.Path == file.Path }); at >= 0 {
			before = d.files[at]
		}
		if file.Err != nil {
			file.Specimens = before.Specimens
		}
		switch {
		case state(*file) == state(before):
		case file.Err != nil:
			notice = tab.Notice{Text: mistake(*file), Bad: true}
		// A new file may be one that the playground has just announced saving.
		case d.read && before.Path != "" && !notice.Bad:
			notice = tab.Notice{Text: i18n.Msg("shelf.reloaded", i18n.Arg("file", file.Path))}
		}
	}
	if d.files, d.read = files, true; notice.Text.IsZero() {
		return nil
	}
	return draw.Send(notice)
}

// state tells one version of a file from another.
func state(file specimens.File) string {
	switch {
	case file.Err != nil:
		return file.Err.Error()
	case len(file.Specimens) > 0:
		return file.Specimens[0].Source
	}
	return ""
}

func mistake(file specimens.File) engine.Text {
	if len(file.Specimens) == 0 {
		return i18n.Describe(file.Err)
	}
	return engine.Say("shelf.kept").With("mistake", i18n.Describe(file.Err))
}

func (d *folder) specimens() []specimens.Specimen {
	var all []specimens.Specimen
	for _, file := range d.files {
		all = append(all, file.Specimens...)
	}
	return all
}

func (d *folder) broken() []specimens.File {
	return slices.DeleteFunc(slices.Clone(d.files), func(file specimens.File) bool { return file.Err == nil })
}

// LoadPlain fills shared with the specimens for a terminal that is used a line
// at a time, and tells of each mistake. It does not watch the folder.
func LoadPlain(console primitives.Console, p i18n.Printer, shared *tab.Shared, path string) error {
	var d folder
	if path != "" {
		d.files = specimens.Load(path, shared.Policy)
	}
	shared.Specimens = slices.Concat(d.specimens(), specimens.BuiltIn())
	for _, file := range d.broken() {
		if err := console.Say(p.Error(file.Err)); err != nil {
			return err
		}
	}
	return nil
}
