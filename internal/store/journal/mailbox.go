package journal

import (
	"context"
	"time"
)

// Leave keeps a message for another process to take, in place of any earlier one
// under that key, until it has lasted for ttl. Only a digest of the key is stored,
// but the value is stored as it is: pass what goes into it through [Mask].
func (j *Journal) Leave(_ context.Context, key string, value []byte, ttl time.Duration) error {
	now := j.now()
	return j.jot(func(tx *transaction) error {
		if err := exec(tx, "DELETE FROM slips WHERE expires <= ?", now.UnixMilli()); err != nil {
			return err
		}
		return exec(tx, "REPLACE INTO slips VALUES (?, ?, ?)", j.sealed(key), now.Add(ttl).UnixMilli(), value)
	})
}

// Take removes a message and returns its value. Of any number of callers, one gets
// it. With no message there, it takes no write lock.
func (j *Journal) Take(_ context.Context, key string) (value []byte, ok bool, err error) {
	const live = " FROM slips WHERE key = ? AND expires > ?"
	err = j.read(func(tx *transaction) error {
		ok, err = found(tx.QueryRow("SELECT 1"+live, j.sealed(key), j.now().UnixMilli()), new(int))
		return err
	})
	if err == nil && ok {
		err = j.write(func(tx *transaction) error {
			ok, err = found(tx.QueryRow("DELETE"+live+" RETURNING value", j.sealed(key), j.now().UnixMilli()), &value)
			return err
		})
	}
	if err != nil {
		return nil, false, err
	}
	return value, ok, nil
}
