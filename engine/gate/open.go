package gate

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/negotiation-gate/gate/internal/format/situation"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/home"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/workspace/checkpoint"
)

// Options say which Gate to open. The zero Options give the one that the gate command uses here.
type Options struct {
	// Dir is where requests are made, which decides the project's policy. It defaults to the working directory.
	Dir string
	// Policy names a service's policy file, and Intents a file of intents in place of the person's own.
	Policy, Intents string
	// Situation names a file of what the assistant knows.
	Situation string
	// Store, if set, is used in place of the person's journal.
	Store Store
}

// Open returns the Gate with the person's policy, journal and readers. It has no [Asker] yet,
// so a question ends as [engine.EndNobody].
func Open(o Options) (*Gate, error) {
	dir, err := filepath.Abs(cmp.Or(o.Dir, "."))
	if err != nil {
		return nil, err
	}
	folders := home.Find()
	words, err := read.Intents(o.Intents, folders.Intents())
	if err != nil {
		return nil, err
	}
	sources := policy.Find(folders.Policy(), o.Policy, dir)
	sources.Domains = words.Domains()
	loaded, err := policy.Load(sources)
	if err != nil {
		return nil, err
	}
	known, err := situation.Load(o.Situation)
	if err != nil {
		return nil, err
	}
	reader := &read.Reader{Words: words, Situation: known, Getenv: os.Getenv, Place: read.PlaceOf(dir, folders, loaded)}
	if o.Store == nil {
		o.Store = journal.Open(folders.Journal())
	}
	copies := &checkpoints{
		Store: checkpoint.Open(folders.Checkpoints(), loaded.Policy.Retention), dir: dir, asked: func(string) string { return "" },
		project: func(dir string) string { return shell.Project(shell.Env{Dir: dir, Home: reader.Place.Home}) },
	}
	if j, ok := o.Store.(*journal.Journal); ok {
		j.ProposeAfter(loaded.Policy.TrustStreak)
		j.Retain(loaded.Policy.Retention)
		copies.Store, copies.asked = j.Checkpoints(loaded.Policy.Retention), func(session string) string {
			s, _ := j.Session(session) // Without it, a checkpoint is only listed with no request.
			return s.Request
		}
		reader.Trail = func(session string) shell.Trail { return j.Trail(session) }
		reader.Started = j.Started
	}
	g := &Gate{Policy: loaded.Policy, Reader: reader, Store: o.Store, Verify: loaded.Verify, Notices: loaded.Ignored}
	if copies.Room > 0 {
		copies.IsOutput, g.checkpoints = shell.IsOutput, copies
	}
	return g, nil
}

// Close closes the store, if it needs that.
func (g *Gate) Close() error {
	if store, ok := g.Store.(io.Closer); ok {
		return store.Close()
	}
	return nil
}
