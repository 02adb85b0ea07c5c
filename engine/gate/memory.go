package gate

import (
	"context"
	"sync"
	"time"

	"github.com/negotiation-gate/gate/engine"
)

// MemoryStore is a [Store] that lasts as long as the process. The zero MemoryStore remembers nothing yet.
type MemoryStore struct {
	mutex     sync.Mutex
	memory    engine.Memory
	sessions  map[string]sessionState
	decisions int64
}

type sessionState struct {
	task        engine.TaskState
	corrections int
	brief       engine.Brief
}

// View implements [Store].
func (s *MemoryStore) View(_ context.Context, needs engine.Needs) (engine.Memory, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.recall(needs.Session), nil
}

// Update implements [Store].
func (s *MemoryStore) Update(_ context.Context, needs engine.Needs, decide func(engine.Memory) *engine.Record) (engine.Receipt, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	before := s.recall(needs.Session)
	r := decide(before)
	if r == nil {
		return engine.Receipt{}, nil
	}
	s.keep(needs.Session, before.After(r))
	s.decisions++
	return engine.Receipt{ID: s.decisions}, nil
}

// Rebrief implements [BriefStore].
func (s *MemoryStore) Rebrief(_ context.Context, session string, change func(*engine.Brief, *engine.TaskState)) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	m := s.recall(session)
	change(&m.Brief, &m.Task)
	s.keep(session, m)
	return nil
}

func (s *MemoryStore) recall(session string) engine.Memory {
	m := s.memory
	m.Task, m.History.SessionCorrections = s.sessions[session].task, s.sessions[session].corrections
	m.Brief = s.sessions[session].brief
	return m
}

func (s *MemoryStore) keep(session string, m engine.Memory) {
	if s.memory = m; s.sessions == nil {
		s.sessions = map[string]sessionState{}
	}
	if session != "" {
		s.sessions[session] = sessionState{m.Task, m.History.SessionCorrections, m.Brief}
	}
}

// Rehearse begins a session on given facts, for a screen that carries nothing out. It has a
// memory of its own, and any passphrase is right. The reader is needed only for edits.
// The turns beside a command count as heard, and with no turns, or with words alone, the actions keep their bearings.
func Rehearse(r engine.Request, facts engine.Facts, reader Reader) *Session {
	store := &MemoryStore{}
	r.Context = facts.Context
	store.keep(r.Context.Session, engine.Memory{History: facts.History, Task: facts.Context.Task})
	g := &Gate{
		Policy: facts.Policy, Reader: reader, Store: store,
		Verify: func(string, string) bool { return true }, Now: func() time.Time { return facts.Now },
	}
	s := &Session{gate: g, reading: engine.Reading{Actions: r.Actions}}
	s.decision = engine.Decision{Request: r, Command: r.Command, Proposed: r.Actions}
	if s.staged = len(r.Context.Turns) == 0 || s.ownWords(); r.Command == "" {
		s.hearClaims()
	} else {
		heard := store.sessions[r.Context.Session]
		heard.brief = s.briefOfTurns()
		store.sessions[r.Context.Session] = heard
	}
	s.judge(store.recall(r.Context.Session))
	return s
}
