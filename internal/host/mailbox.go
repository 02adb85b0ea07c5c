package host

import (
	"context"
	"encoding/json"
	"path/filepath"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/internal/store/journal"
)

// A mailbox holds a value that one of the Gate's processes leaves for another, to be taken once.
type mailbox[T any] struct {
	journal *journal.Journal
	key     string
}

func mailboxAt[T any](s Service, names ...string) mailbox[T] {
	return mailbox[T]{s.Journal, strings.Join(names, "\x00")}
}

type envelope[T any] struct {
	Version int `json:"version"`
	Value   T   `json:"value"`
}

const envelopeVersion = 2

func (m mailbox[T]) put(ctx context.Context, value T, lasts time.Duration) error {
	data, err := json.Marshal(envelope[T]{envelopeVersion, value})
	if err != nil {
		return err
	}
	return m.journal.Leave(ctx, m.key, data, lasts)
}

// take counts a value that cannot be read as none, which never spares a question.
func (m mailbox[T]) take(ctx context.Context) (value T, ok bool) {
	data, found, err := m.journal.Take(ctx, m.key)
	var file envelope[T]
	if err != nil || !found || json.Unmarshal(data, &file) != nil || file.Version != envelopeVersion {
		return value, false
	}
	return file.Value, true
}

// realDir gives a directory one name, since the host and the agent may each use another.
func realDir(dir string) string {
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		return resolved
	}
	return dir
}
