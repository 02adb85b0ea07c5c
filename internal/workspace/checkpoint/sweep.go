package checkpoint

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"os"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

const (
	usageFile  = "usage"
	usageAside = "usage-aside"
	sweepEvery = time.Hour
)

// usage spares most checkpoints a look through the whole store. Its file is set aside while one is being
// taken, so that a crash is followed by a sweep. It is then written over, which costs far less than a new file.
type usage struct {
	Bytes int64     `json:"bytes"`
	Swept time.Time `json:"swept"`
}

// setUsage may fail unnoticed, since the next checkpoint then counts afresh.
func (s *Store) setUsage(u usage) {
	f, err := os.OpenFile(s.path(usageAside), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return
	}
	data, _ := json.Marshal(u)
	size, err := f.Write(data)
	if errors.Join(err, f.Truncate(int64(size)), f.Close()) == nil {
		_ = os.Rename(f.Name(), s.path(usageFile))
	}
}

// makeRoom sweeps, if that is due or the bytes would not fit. A share always stays free for the checkpoint of a task.
func (s *Store) makeRoom(bytes int64, spared string) (u usage, err error) {
	data, _ := os.ReadFile(s.path(usageFile))
	known := json.Unmarshal(data, &u) == nil && os.Rename(s.path(usageFile), s.path(usageAside)) == nil
	if known && s.now().Sub(u.Swept).Abs() < sweepEvery && (bytes == 0 || u.Bytes+bytes <= s.Room-s.roomForSpare()) {
		return u, nil
	}
	u, firm, err := s.sweep(s.Room-bytes, spared)
	if err == nil && bytes > 0 && firm+bytes > s.Room-s.roomForSpare() {
		s.setUsage(u)
		return u, i18n.Fail(engine.Say("undo.no_room"))
	}
	return u, err
}

// tidy brings the store back within its room after a checkpoint.
func (s *Store) tidy(u usage, spared ...string) {
	var err error
	if u.Bytes > s.Room {
		// Going well below the bound spares the next few checkpoints a sweep.
		u, _, err = s.sweep(s.Room-s.roomForSpare(), spared...)
	}
	if err == nil {
		s.setUsage(u)
	}
}

// Expire removes the checkpoints whose time is over, unless that was done within the hour.
func (s *Store) Expire() error {
	if info, err := os.Stat(s.path(usageFile)); err == nil && s.now().Sub(info.ModTime()).Abs() < sweepEvery {
		return nil
	}
	if ids, err := s.ids(); len(ids) == 0 {
		return err
	}
	unlock, err := s.lock()
	if err != nil {
		return err
	}
	defer unlock()
	u, _, err := s.sweep(math.MaxInt64)
	if err == nil {
		s.setUsage(u)
	}
	return err
}

// sweep removes what has expired, then the oldest checkpoints of tasks until the rest fit in room, then every content
// that none names. The others were promised until their time; firm is the bytes that they take.
func (s *Store) sweep(room int64, spared ...string) (u usage, firm int64, err error) {
	all, sure, err := s.readAll()
	if err != nil {
		return u, 0, err
	}
	u.Swept = s.now()
	yields := func(c *Checkpoint) int {
		if c.Reason == BeforeTask && !slices.Contains(spared, c.ID) {
			return 1
		}
		return 0
	}
	slices.SortFunc(all, func(a, b *Checkpoint) int { return cmp.Or(yields(a)-yields(b), b.At.Compare(a.At)) })
	named := map[string]bool{}
	for _, c := range all {
		file, own := s.path(list, c.ID+extension), map[string]int64{}
		bytes := sizeOf(file)
		for _, f := range slices.Concat(c.Kept, c.Staged) {
			if _, counted := own[f.Hash]; !named[f.Hash] && !counted {
				own[f.Hash], bytes = f.Size, bytes+f.Size
			}
		}
		if u.Swept.After(c.Until) && !slices.Contains(spared, c.ID) || yields(c) > 0 && u.Bytes+bytes > room {
			if err := os.Remove(file); err != nil {
				return u, 0, err
			}
			continue
		}
		for hash := range own {
			named[hash] = true
		}
		if u.Bytes += bytes; yields(c) == 0 {
			firm = u.Bytes
		}
	}
	s.removeIn(objects, func(name string, _ time.Time) bool { return sure && !named[name] })
	s.removeIn(list, func(name string, _ time.Time) bool { return name[0] == '.' })
	s.removeIn(tasks, func(_ string, changed time.Time) bool { return u.Swept.Sub(changed) > 24*time.Hour })
	// A process that crashed may have left contents whose names are not on the disk yet.
	return u, firm, durable.SyncFolder(s.path(objects))
}

// readAll reads every checkpoint that it can. sure is false while another may name contents of its own.
func (s *Store) readAll() (all []*Checkpoint, sure bool, err error) {
	ids, err := s.ids()
	sure = true
	for _, id := range ids {
		c, file := &Checkpoint{}, s.path(list, id+extension)
		var unread error
		if c.Summary, unread = s.read(id, &c.Contents); unread == nil {
			all = append(all, c)
			continue
		}
		info, err := os.Stat(file)
		expired := err == nil && !errors.Is(unread, errNewer) && s.now().Sub(info.ModTime()) > max(s.Keep, sweepEvery)
		if !expired || os.Remove(file) != nil {
			sure = false
		}
	}
	return all, sure, err
}

func sizeOf(path string) int64 {
	info, err := os.Lstat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// removeIn leaves what it cannot remove to the next sweep.
func (s *Store) removeIn(folder string, unwanted func(name string, changed time.Time) bool) {
	entries, _ := os.ReadDir(s.path(folder))
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && unwanted(entry.Name(), info.ModTime()) {
			_ = os.RemoveAll(s.path(folder, entry.Name()))
		}
	}
}
