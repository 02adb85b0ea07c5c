package policy

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

// ErrLoosens is the error for a change that needs the person's confirmation.
var ErrLoosens = errors.New("the change loosens the policy")

// Change is an edit to the person's policy file.
type Change func(*draft) error

// Edit changes the person's file, keeping its comments, and replaces it in one
// step. A change that loosens is made only if the person confirmed it; otherwise
// the error is [ErrLoosens], and nothing has been written.
func Edit(path string, change Change, confirmed bool) error {
	path, err := spelling(path)
	if err != nil {
		return err
	}
	// The change is tried first without the lock, so that a refused or empty one creates no file.
	if d, err := prepare(path, change, confirmed); err != nil || !d.changed {
		return err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	unlock, err := lock(path)
	if err != nil {
		return unwritable(path, err)
	}
	defer unlock()
	d, err := prepare(path, change, confirmed)
	if err != nil || !d.changed {
		return err
	}
	if d.crlf {
		d.text = bytes.ReplaceAll(d.text, []byte("\n"), []byte("\r\n"))
	}
	if err := replace(path, d.text); err != nil {
		return unwritable(path, err)
	}
	return nil
}

func unwritable(path string, cause error) error {
	return i18n.Wrap(i18n.Msg("policy.unwritable", i18n.Arg("file", path)), cause)
}

func prepare(path string, change Change, confirmed bool) (*draft, error) {
	data, err := document.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) && ifPresent(path) == "" {
		data, err = []byte("version: "+strconv.Itoa(version)+"\n"), nil
	}
	if err != nil {
		return nil, err
	}
	d := &draft{path: path, crlf: bytes.Contains(data, []byte("\r\n"))}
	if d.before, err = asPerson(path, data); err != nil {
		return nil, err
	}
	if d.text, err = text.Decode(data); err != nil {
		return nil, err
	}
	if err := change(d); err != nil {
		return nil, err
	}
	if d.loosens && !confirmed {
		return nil, ErrLoosens
	}
	// A broken policy stops everything, so one is never written.
	if _, err := asPerson(path, d.text); err != nil {
		return nil, i18n.Wrap(i18n.Msg("policy.would_break", i18n.Arg("file", path)), err)
	}
	return d, nil
}

// asPerson reads data as the person's file, which may use the outside layer's
// domains and approvers.
func asPerson(path string, data []byte) (*Loaded, error) {
	m, err := mergeAll(Find("", "", ""))
	if err == nil {
		err = m.add(Origin{Layer: Person, File: path}, data)
	}
	if err != nil {
		return nil, err
	}
	return m.finish(), nil
}

// lock keeps two edits from each undoing the other.
func lock(path string) (unlock func(), err error) {
	if err := durable.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	l := flock.New(filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock"))
	_, err = l.TryLockContext(ctx, 5*time.Millisecond)
	return func() { _ = l.Unlock() }, err
}

func replace(path string, data []byte) error {
	mode := fs.FileMode(0o600)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
	}
	// A rename would get round the mode, which the person may have set on purpose.
	if mode&0o200 == 0 {
		return fs.ErrPermission
	}
	return durable.Replace(path, bytes.NewReader(data), mode)
}
