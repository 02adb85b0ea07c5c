package checkpoint

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/durable"
	"github.com/negotiation-gate/gate/internal/workspace"
)

// Take makes a checkpoint, which is whole and on the disk when it returns. It holds all of the order's Paths
// but what the Cover names. It is nil if there was nothing to keep.
func (s *Store) Take(o Order) (*Checkpoint, Cover, error) {
	unlock, err := s.lock()
	if err != nil {
		return nil, Cover{}, err
	}
	defer unlock()
	return s.take(o, "")
}

// take never sweeps away the checkpoint that is spared.
func (s *Store) take(o Order, spared string) (*Checkpoint, Cover, error) {
	v, c := s.survey(), s.begin(o)
	cover, p := v.need(o.Paths), project{root: o.Project}
	if len(o.Around) > 0 {
		p = loadProject(o.Project)
	}
	v.walked = 0
	for _, path := range o.Around {
		v.around(p, path)
	}
	var staged []workspace.Blob
	if isRepository(o.Project) && (o.Git || len(o.Around) > 0) {
		var noIndex, noRefs error
		c.Head = workspace.Head(o.Project)
		staged, noIndex = stagedIn(o, c.Head)
		c.Refs, noRefs = refsIn(o)
		if err := cmp.Or(noIndex, noRefs); err != nil && o.Git {
			return nil, cover, err
		}
	}
	needed := slices.Collect(maps.Values(v.needed))
	used, err := s.makeRoom(bytesOf(needed), spared)
	if err != nil {
		return nil, cover, err
	}
	copies := &copier{Store: s}
	if err := errors.Join(v.copyAll(copies, c, needed), v.copyStaged(copies, c, staged, o.Git)); err != nil {
		copies.discard()
		return nil, cover, err
	}
	v.finish(c, p, o)
	if len(c.Kept)+len(c.Staged)+len(c.Refs)+c.NotKept == 0 {
		s.setUsage(used)
		return nil, cover, nil
	}
	var size int64
	if len(copies.added) > 0 {
		err = durable.SyncFolder(s.path(objects))
	}
	if err == nil {
		size, err = s.write(c)
	}
	if err != nil {
		// The file may be in place though its folder could not be synced.
		_ = os.Remove(s.path(list, c.ID+extension))
		copies.discard()
		return nil, cover, err
	}
	used.Bytes += size + copies.bytes
	s.tidy(used, c.ID, spared)
	return c, cover, nil
}

func (s *Store) begin(o Order) *Checkpoint {
	id, now := make([]byte, 4), s.now()
	for taken := true; taken; {
		_, _ = rand.Read(id) // It never fails.
		_, err := os.Lstat(s.path(list, hex.EncodeToString(id)+extension))
		taken = err == nil
	}
	return &Checkpoint{Summary: Summary{
		Version: version, ID: hex.EncodeToString(id), At: now, Until: now.Add(s.Keep),
		Reason: o.Reason, Project: Path(o.Project), Request: o.Request, Call: o.Call,
	}}
}

func stagedIn(o Order, head string) ([]workspace.Blob, error) {
	blobs, err := workspace.StagedSince(o.Project, head)
	wanted := setOf(slices.Concat(o.Paths, o.Around))
	return slices.DeleteFunc(blobs, func(b workspace.Blob) bool { return !wanted.covers(filepath.Join(o.Project, b.Name)) }), err
}

func refsIn(o Order) ([]workspace.Ref, error) {
	if !o.Git && !slices.Contains(o.Around, o.Project) {
		return nil, nil
	}
	return workspace.Refs(o.Project, o.Git)
}

// copyAll copies several files at a time, so that the disk can sync them together.
func (v *survey) copyAll(copies *copier, c *Checkpoint, needed []File) error {
	const atOnce = 16
	var group errgroup.Group
	var mutex sync.Mutex
	group.SetLimit(atOnce)
	for i, f := range slices.Concat(needed, v.spareThatFit()) {
		group.Go(func() error {
			kept, err := copies.file(f)
			mutex.Lock()
			defer mutex.Unlock()
			switch _, isSource := errors.AsType[sourceError](err); {
			case err == nil:
				c.Kept = append(c.Kept, kept)
			case isSource && isAbsent(err):
			case isSource && i >= len(needed):
				v.left = append(v.left, f.Path)
			default:
				return err
			}
			return nil
		})
	}
	return group.Wait()
}

func (v *survey) copyStaged(copies *copier, c *Checkpoint, staged []workspace.Blob, needed bool) error {
	root, room, most := string(c.Project), v.roomForSpare(), mostSpare
	if needed {
		room, most = v.roomForNeeded(), mostNeeded
	}
	staged = slices.DeleteFunc(staged, func(b workspace.Blob) bool {
		if b.ID == "" {
			c.Staged = append(c.Staged, File{Path: Path(filepath.Join(root, b.Name))})
		}
		return b.ID == ""
	})
	// Most are as the work tree has them, and so have been copied already.
	same := map[Path]File{}
	for _, f := range c.Kept {
		same[f.Path] = f
	}
	return workspace.ReadBlobs(root, staged, func(b workspace.Blob, size int64, content io.Reader) (err error) {
		f := File{Path: Path(filepath.Join(root, b.Name)), Size: size, GitMode: b.Mode, GitID: b.ID}
		if most--; size > room || most < 0 {
			if v.left = append(v.left, f.Path); needed {
				return i18n.Fail(engine.Say("undo.no_room"))
			}
			return nil
		}
		if f.Hash, err = copies.content(content); f.Hash != same[f.Path].Hash {
			room -= size
		}
		c.Staged = append(c.Staged, f)
		return err
	})
}

// finish fills in what follows from the copies.
func (v *survey) finish(c *Checkpoint, p project, o Order) {
	const mostNamed = 100
	c.Kept = append(c.Kept, foldersAbove(c.Kept, o.Project)...)
	slices.SortFunc(c.Kept, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	held := map[Path]bool{}
	for _, f := range slices.Concat(c.Kept, c.Staged) {
		if f.Kind != Folder && !held[f.Path] {
			held[f.Path], c.Files, c.Bytes = true, c.Files+1, c.Bytes+f.Size
		}
	}
	slices.Sort(v.left)
	v.left = slices.Compact(v.left)
	c.NotKept, c.Left = len(v.left), v.left[:min(len(v.left), mostNamed)]
	if c.Head != "" && c.Refs != nil && !slices.ContainsFunc(c.Refs, func(r workspace.Ref) bool { return r.Commit == c.Head }) {
		c.Refs = append(c.Refs, workspace.Ref{Name: "HEAD", Commit: c.Head})
	}
	if p.tree == nil || c.Head == "" {
		return
	}
	for _, path := range o.Around {
		if within(path, p.root) {
			c.Scope = append(c.Scope, Path(path))
		}
	}
	scope := setOf(o.Around)
	for _, name := range slices.Concat(p.tree.Changed(), p.tree.Deleted()) {
		path := filepath.Join(p.root, name)
		if _, kept := c.find(Path(path)); !kept && scope.covers(path) {
			c.Unlike = append(c.Unlike, Path(path))
		}
	}
}

func (c *Checkpoint) find(path Path) (File, bool) {
	i, found := slices.BinarySearchFunc(c.Kept, path, func(f File, path Path) int { return cmp.Compare(f.Path, path) })
	if !found {
		return File{}, false
	}
	return c.Kept[i], true
}
