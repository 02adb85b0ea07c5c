package history

import (
	"maps"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

const pageSize = 200

var filters = [...]struct {
	label engine.Key
	journal.Filter
}{
	{"past.filter_all", journal.Filter{}},
	{"past.filter_stopped", journal.Filter{Stopped: true}},
	{"past.filter_notified", journal.Filter{Notifies: true}},
	{"past.filter_bad", journal.Filter{Mark: journal.Bad}},
}

// snapshot is what was read from the journal.
type snapshot struct {
	entries []journal.Entry
	// more is set when there may be older entries.
	more  bool
	stats journal.Stats
	trust map[engine.Domain]engine.Trust
	err   error
}

type loadedMsg struct {
	snapshot
	asked int
	older bool
}

// load reads a page of the entries before an id, or with zero the newest.
func (m *Model) load(before int64) tea.Cmd {
	m.asked++
	m.loading = true
	path, filter, asked := m.path, filters[m.filter].Filter, m.asked
	filter.Before = before
	return func() tea.Msg {
		s := snapshot{trust: map[engine.Domain]engine.Trust{}}
		if path != "" {
			s.err = s.read(path, filter)
		}
		return loadedMsg{s, asked, before > 0}
	}
}

func (s *snapshot) read(path string, filter journal.Filter) (err error) {
	j := journal.Open(path)
	defer j.Close()
	if s.stats, err = j.Stats(journal.Filter{}); err != nil {
		return err
	}
	trust, err := j.Trust()
	if err != nil {
		return err
	}
	maps.Copy(s.trust, trust)
	entries, err := j.Latest(filter, pageSize)
	if err == nil {
		s.entries, s.more = entries, len(entries) == pageSize
	}
	return err
}

type markedMsg struct {
	id     int64
	mark   journal.Mark
	shifts []journal.Shift
	err    error
}

func (m *Model) mark(mark journal.Mark) tea.Cmd {
	path, id := m.path, m.entries[m.selected].ID
	return func() tea.Msg {
		j := journal.Open(path)
		defer j.Close()
		shifts, err := j.Report(id, mark)
		return markedMsg{id, mark, shifts, err}
	}
}
