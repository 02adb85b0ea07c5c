package cli

import (
	"os"

	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/read/endpoint"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

// memory is what a command has opened of the person's policy and journal.
type memory struct {
	// onlyLooks is set by a command that must leave every file as it is.
	onlyLooks bool
	opened    *journal.Journal
}

// newGate returns the gate for requests made in dir, with no asker yet.
func (a *app) newGate(dir string) (*gate.Gate, error) {
	g, err := gate.Open(gate.Options{Dir: dir, Policy: a.policyFile, Intents: a.intentsFile, Situation: a.situationFile, Store: a.journal()})
	if err == nil {
		g.Timeout = a.timeout
	}
	return g, err
}

// configuredModel returns the model that the environment names, or nil.
func configuredModel() (*endpoint.Client, error) { return endpoint.FromEnv(os.Getenv) }

// policyIn loads every layer that holds in dir.
func (a *app) policyIn(dir string) (*policy.Loaded, error) {
	sources := policy.Find(a.home.Policy(), a.policyFile, dir)
	if a.intentsFile != "" {
		words, err := read.Intents(a.intentsFile, "")
		if err != nil {
			return nil, err
		}
		sources.Domains = words.Domains()
	}
	return policy.Load(sources)
}

// policyHere loads every layer that holds in the present directory.
func (a *app) policyHere() (*policy.Loaded, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	return a.policyIn(dir)
}

// journal returns the person's journal, which stays open until the process ends.
func (a *app) journal() *journal.Journal {
	if a.opened == nil {
		open := journal.Open
		if a.onlyLooks {
			open = journal.OpenReadOnly
		}
		a.opened = open(a.home.Journal())
		a.cleanups = append(a.cleanups, a.opened.Tidy)
	}
	return a.opened
}
