// Package settings reads and edits the files in which hosts keep their hooks. An edit changes
// the Gate's own entries and leaves every other byte as it was.
package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/aymanbagabas/go-udiff"
	"github.com/tailscale/hujson"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

const byteOrderMark = "\ufeff"

// File is a settings file with any edits that have not been saved.
type File struct {
	Path string
	Host Host
	// Managed is set for a file that an administrator may have written.
	Managed bool

	// saved is nil if there is no file yet.
	saved []byte
	mark  string
	tree  hujson.Value
	root  *hujson.Object
	style style
	dirty bool
}

// Load reads a settings file. One that is absent or empty has no settings.
func (h Host) Load(path string) (*File, error) {
	data, err := read(path)
	if err != nil {
		return nil, err
	}
	return h.parse(path, data)
}

func read(path string) ([]byte, error) {
	data, err := document.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return append([]byte{}, data...), err
}

func (h Host) parse(path string, data []byte) (*File, error) {
	f := &File{Path: path, Host: h, saved: data}
	data, marked := bytes.CutPrefix(data, []byte(byteOrderMark))
	if marked {
		f.mark = byteOrderMark
	}
	if len(bytes.TrimSpace(data)) == 0 {
		data = []byte("{}\n")
	}
	// A host would ignore hooks in anything but the JSON that it reads.
	strict := data
	if h.Comments {
		if plain, err := hujson.Standardize(bytes.Clone(data)); err == nil {
			strict = plain
		}
	}
	err := json.Unmarshal(strict, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		place := path + ":" + strconv.Itoa(1+bytes.Count(data[:syntax.Offset], []byte("\n")))
		return nil, i18n.Wrap(i18n.Msg("install.not_json", i18n.Arg("place", place)), err)
	}
	if f.tree, err = hujson.Parse(bytes.Clone(data)); err != nil {
		return nil, i18n.Wrap(i18n.Msg("install.not_json", i18n.Arg("place", path)), err)
	}
	if f.root, _ = f.tree.Value.(*hujson.Object); f.root == nil {
		return nil, f.misshapen("$")
	}
	f.style = styleOf(f.root, data)
	return f, nil
}

func (f *File) misshapen(key string) error {
	return i18n.Fail(i18n.Msg("install.misshapen", i18n.Arg("path", f.Path), i18n.Arg("key", key), i18n.Arg("host", f.Host.Title)))
}

func (f *File) at(keys []string) (value hujson.ValueTrimmed) {
	value = f.root
	for _, key := range keys {
		value = member(value, key)
	}
	return value
}

// Says reports whether the setting under some keys is there, and is true or false as given.
func (f *File) Says(value bool, keys ...string) bool {
	l, _ := f.at(keys).(hujson.Literal)
	return string(l) == strconv.FormatBool(value)
}

// Texts returns the list of strings under some keys.
func (f *File) Texts(keys ...string) (texts []string) {
	for _, element := range elements(f.at(keys)) {
		texts = append(texts, textOf(element.Value))
	}
	return texts
}

func (f *File) bytes() []byte { return append([]byte(f.mark), f.tree.Pack()...) }

// Changed reports whether there is anything to save.
func (f *File) Changed() bool { return f.dirty }

// Diff shows what saving would change.
func (f *File) Diff() string {
	return udiff.Unified(f.Path, f.Path, string(f.saved), string(f.bytes()))
}

// Save replaces the file in one step, and returns where its last contents were copied
// to, or "" if it is new.
func (f *File) Save(now time.Time) (backup string, err error) {
	if current, err := read(f.Path); err != nil || !bytes.Equal(current, f.saved) {
		return "", errors.Join(i18n.Fail(i18n.Msg("install.changed_meanwhile", i18n.Arg("path", f.Path))), err)
	}
	if f.saved != nil {
		backup, err = backUp(f.Path, f.saved, now)
	}
	if err == nil {
		err = replace(f.Path, f.bytes())
	}
	if err != nil {
		return "", unwritable(f.Path, err)
	}
	f.saved, f.dirty = f.bytes(), false
	return backup, nil
}

func unwritable(path string, cause error) error {
	return i18n.Wrap(engine.Say("install.unwritable").With("path", engine.Verbatim(path)), cause)
}

// backUp never overwrites an earlier copy. Settings may hold keys, so only the owner can read it.
func backUp(path string, data []byte, now time.Time) (string, error) {
	for ; ; now = now.Add(time.Second) {
		name := path + now.Format(".20060102-150405") + ".bak"
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err != nil {
			return "", err
		}
		return name, fill(f, data)
	}
}

// replace keeps the file's mode, and a link to it, as people keep settings among their dotfiles.
func replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	if err := durable.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return durable.Replace(path, bytes.NewReader(data), mode)
}

func fill(f *os.File, data []byte) error {
	_, err := f.Write(data)
	return errors.Join(err, f.Sync(), f.Close())
}
