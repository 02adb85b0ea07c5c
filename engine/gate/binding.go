package gate

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// Bounds on one binding's work. Past them, a change still shows in the actions,
// which are read again.
const (
	boundEntries = 50_000
	boundBytes   = 8 << 20
)

// bindOnce fixes what a yes will be bound to, before the first question is seen.
func (s *Session) bindOnce() {
	if s.decision.Binding == "" {
		s.decision.Binding = s.bind(s.reading)
	}
}

// bind digests all that a yes is given to: the actions, their directory and the
// state of the files that they name.
func (s *Session) bind(r engine.Reading) string {
	digest := sha256.New()
	// Actions hold nothing that JSON cannot encode, and a digest cannot fail to write.
	_ = json.NewEncoder(digest).Encode(wire.Compact(timeless(r.Actions)))
	dir, _ := filepath.EvalSymlinks(s.decision.Request.Cwd)
	fmt.Fprintf(digest, "%q", dir)
	files := snapshot{out: digest, entries: boundEntries, bytes: boundBytes}
	for _, path := range r.Files {
		files.add(path)
	}
	return s.key.Seal(hex.EncodeToString(digest.Sum(nil)))
}

// readSealed reads a request, and seals the bindings of its actions.
func (s *Session) readSealed(ctx context.Context, r engine.Request) (engine.Reading, error) {
	reading, err := s.gate.Reader.Read(ctx, r)
	reading.Actions = slices.Clone(reading.Actions)
	for i, a := range reading.Actions {
		if a.Binding != nil {
			reading.Actions[i].Binding = sealed(*a.Binding, s.key)
		}
	}
	return reading, err
}

func sealed(b engine.Binding, key secret.Key) *engine.Binding {
	b.ID, b.Readings = engine.BindingID(key.Seal(string(b.ID))), slices.Clone(b.Readings)
	for i := range b.Readings {
		b.Readings[i] = *sealed(b.Readings[i], key)
	}
	return &b
}

// key returns what the store seals its digests with, if anything.
func (g *Gate) key() secret.Key {
	if store, ok := g.Store.(interface{ Key() secret.Key }); ok {
		return store.Key()
	}
	return ""
}

type snapshot struct {
	out     io.Writer
	entries int
	bytes   int64
}

func (s *snapshot) add(path string) {
	resolved, err := filepath.EvalSymlinks(path)
	fmt.Fprintf(s.out, "%q %q %t\n", path, resolved, err == nil)
	if err != nil {
		return
	}
	_ = filepath.WalkDir(resolved, func(name string, entry fs.DirEntry, err error) error {
		s.entries--
		switch {
		case s.entries < 0 && name != resolved:
			return filepath.SkipAll
		case err != nil:
			fmt.Fprintf(s.out, "%q unreadable\n", name)
		// These change by themselves, and would ask again without end.
		case entry.IsDir() && (entry.Name() == ".git" && name != resolved || name == "/proc" || name == "/sys" || name == "/dev"):
			return filepath.SkipDir
		default:
			s.describe(name, entry, name == resolved)
		}
		return nil
	})
}

// describe takes in the content of a file named outright, since a time can be put back.
func (s *snapshot) describe(path string, entry fs.DirEntry, named bool) {
	fmt.Fprintf(s.out, "%q %v\n", path, entry.Type())
	info, err := entry.Info()
	if err != nil || !info.Mode().IsRegular() {
		return
	}
	fmt.Fprintln(s.out, info.Mode(), info.Size(), info.ModTime().UnixNano())
	if !named || info.Size() > s.bytes {
		return
	}
	s.bytes -= info.Size()
	if f, err := os.Open(path); err == nil {
		defer f.Close()
		_, _ = io.CopyN(s.out, f, info.Size())
	}
}
