package journal

import (
	"path/filepath"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/store/home"
	"github.com/negotiation-gate/gate/internal/workspace/checkpoint"
)

// Checkpoints returns the checkpoints that the journal's decisions name. They lie beside it.
func (j *Journal) Checkpoints(bounds engine.Retention) *checkpoint.Store {
	return checkpoint.Open(home.Folders{Data: filepath.Dir(j.path)}.Checkpoints(), bounds)
}

// newTask makes a session's next change take a checkpoint. If that fails, the last one only serves a few minutes longer.
func (j *Journal) newTask(session string) { _ = j.Checkpoints(engine.Retention{}).NewTask(session) }

// Behind returns the first decision that went ahead after a checkpoint, or zero if the journal has none.
func (j *Journal) Behind(c checkpoint.Summary) (id int64, err error) {
	for e, err := range j.All(Filter{Since: c.At.Add(-24 * time.Hour), Checkpoint: c.ID}) {
		if err != nil || e.Ending.Releases() {
			return e.ID, err
		}
	}
	return 0, nil
}
