package journal

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/internal/format/secret"
	"github.com/negotiation-gate/gate/internal/store/durable"
)

// keyPath does not start with the journal's name, so that a copy of journal.db* leaves the key behind.
func (j *Journal) keyPath() string { return filepath.Join(filepath.Dir(j.path), "digest.key") }

// Key returns the key that seals every stored digest which may depend on a secret, and makes it if there
// is none. If it cannot be had, the one returned matches nothing, and using the journal will say why.
func (j *Journal) Key() secret.Key {
	key, err := j.loadKey()
	if err != nil {
		return secret.Key(rand.Text())
	}
	return key
}

// loadKey reads the file each time, since a long-lived process follows the journal's path. A read-only
// journal with no key gets the zero one, which fits a journal from before there were keys.
func (j *Journal) loadKey() (secret.Key, error) {
	key, err := j.readKey()
	if key != "" || err != nil || j.readOnly {
		return key, err
	}
	err = j.creating(func() error {
		if key, err = j.readKey(); key != "" || err != nil {
			return err
		}
		key = secret.Key(rand.Text())
		return durable.Replace(j.keyPath(), strings.NewReader(string(key)+"\n"), 0o600)
	})
	return key, err
}

func (j *Journal) readKey() (secret.Key, error) {
	content, err := os.ReadFile(j.keyPath())
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return secret.Key(strings.TrimSpace(string(content))), err
}

// markKey notes which key the journal is sealed with, since a lost one is replaced by the next decision.
func markKey(tx *transaction, key secret.Key) error {
	mark := digest("journal", "key")
	return exec(tx, "INSERT OR IGNORE INTO slips VALUES (?, ?, ?)", mark, int64(math.MaxInt64), key.SealBytes(mark))
}

// LostKey returns the path of the key if that is not the one that the journal was sealed with, and otherwise "".
// A day after it first says so, the new key counts as the journal's own.
func (j *Journal) LostKey() (path string, err error) {
	mark, now := digest("journal", "key"), j.now()
	err = j.write(func(tx *transaction) error {
		if err := errors.Join(exec(tx, "DELETE FROM slips WHERE expires <= ?", now.UnixMilli()), markKey(tx, j.key)); err != nil {
			return err
		}
		n, err := changed(tx, "UPDATE slips SET expires = min(expires, ?) WHERE key = ? AND value != ?",
			now.Add(24*time.Hour).UnixMilli(), mark, j.key.SealBytes(mark))
		if n > 0 || err != nil {
			path = j.keyPath()
			return err
		}
		return exec(tx, "UPDATE slips SET expires = ? WHERE key = ?", int64(math.MaxInt64), mark)
	})
	return path, err
}

// sealed is [digest] for names that may hold a secret. It is for use within a transaction.
func (j *Journal) sealed(names ...string) []byte { return j.key.SealBytes(digest(names...)) }

// totalKey leaves the name of a money total unsealed: it holds no secret, and losing the key must not reset it.
func totalKey(key secret.Key, name string) []byte {
	if strings.HasPrefix(name, "money:") {
		return digest(name)
	}
	return key.SealBytes(digest(name))
}
