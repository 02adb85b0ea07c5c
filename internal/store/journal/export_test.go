package journal

import (
	"database/sql"
	"time"
)

// The tests drive the journal through package gate, which imports it, so they are outside it.

var (
	Exec       = exec
	Remove     = remove
	Exists     = exists
	Pack       = pack
	Rollback   = rollback
	Migrations = &migrations
)

type Tx = transaction

func (j *Journal) Lock() (*Tx, error) { return begin(j.db, toWrite) }

func (j *Journal) DB() *sql.DB                                 { return j.db }
func (j *Journal) Write(change func(*transaction) error) error { return j.write(change) }
func (j *Journal) Compact() error                              { return j.compact() }
func (j *Journal) SetPatience(d time.Duration)                 { j.patience = d }
func (j *Journal) SetSync(sync func(path string) error)        { j.syncFile = sync }
func (j *Journal) SetClock(now func() time.Time)               { j.now = now }
func (j *Journal) SkipScrub()                                  { j.scrubTried = true }
func (j *Journal) LogPath() string                             { return j.logPath() }
func (j *Journal) IndexPath() string                           { return j.indexPath() }

const CheckpointAt, EnoughToWarn = checkpointAt, enoughToWarn

func Encode(value any) string { return encode(value) }
