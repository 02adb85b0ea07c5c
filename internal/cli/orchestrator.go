package cli

import (
	"os"

	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/store/policy"
)

// memory is what a command has opened of the person's policy and journal.
type memory struct {
	// onlyLooks is set by a command that must leave every file as it is.
	onlyLooks bool
	opened    *journal.Journal
}

// newGate returns the orchestrator for requests made in dir, with no asker yet.
func (a *app) newGate(dir string) (*gate.Gate, error) {
	loaded, err := a.policyIn(dir)
	if err != nil {
		return nil, err
	}
	words, err := a.wordReader()
	if err != nil {
		return nil, err
	}
	addDomains(&loaded.Policy, words)
	a.lastEnv = func(session string) shell.Env { return a.shellEnv(dir, session, loaded) }
	store := a.journal()
	store.ProposeAfter(loaded.Policy.TrustStreak)
	return &gate.Gate{
		Policy: loaded.Policy, Reader: readers{words: words, env: a.lastEnv}, Store: store,
		Verify: loaded.Verify, Timeout: a.timeout, Notices: loaded.Ignored,
	}, nil
}

// policyIn loads every layer that holds in dir.
func (a *app) policyIn(dir string) (*policy.Loaded, error) {
	return policy.Load(policy.Find(a.home.Policy(), a.policyFile, dir))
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
