package policy

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/yamledit"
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
	if d, err := prepare(path, change, confirmed); err != nil || !d.Changed {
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
	if err != nil || !d.Changed {
		return err
	}
	return d.Save()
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
	d := &draft{}
	if d.before, err = asPerson(path, data); err != nil {
		return nil, err
	}
	if d.File, err = yamledit.New(path, data); err != nil {
		return nil, err
	}
	if err := change(d); err != nil {
		return nil, err
	}
	if d.loosens && !confirmed {
		return nil, ErrLoosens
	}
	// A broken policy stops everything, so one is never written.
	if _, err := asPerson(path, d.Text); err != nil {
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
