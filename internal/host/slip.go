package host

import (
	"context"
	"encoding/json"
	"path/filepath"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/internal/store/journal"
)

// A slip is a value that one of the Gate's processes leaves for another, to be taken once.
type slip[T any] struct {
	journal *journal.Journal
	key     string
}

func slipAt[T any](d Desk, names ...string) slip[T] {
	return slip[T]{d.Journal, strings.Join(names, "\x00")}
}

type slipFile[T any] struct {
	Version int `json:"version"`
	Value   T   `json:"value"`
}

const slipVersion = 1

func (s slip[T]) leave(ctx context.Context, value T, lasts time.Duration) error {
	data, err := json.Marshal(slipFile[T]{slipVersion, value})
	if err != nil {
		return err
	}
	return s.journal.Leave(ctx, s.key, data, lasts)
}

// take counts a slip that cannot be read as none, which never spares a question.
func (s slip[T]) take(ctx context.Context) (value T, ok bool) {
	data, found, err := s.journal.Take(ctx, s.key)
	var file slipFile[T]
	if err != nil || !found || json.Unmarshal(data, &file) != nil || file.Version != slipVersion {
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
