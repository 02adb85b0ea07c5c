package cli

import (
	"context"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/gate"
)

// newGate returns the orchestrator for requests made in dir, with no asker yet.
func (a *app) newGate(_ string) (*gate.Gate, error) {
	return &gate.Gate{Policy: engine.DefaultPolicy(), Store: noMemory{}, Timeout: a.timeout}, nil
}

type noMemory struct{}

func (noMemory) View(context.Context, gate.Needs) (gate.Memory, error) { return gate.Memory{}, nil }

func (noMemory) Update(_ context.Context, _ gate.Needs, decide func(gate.Memory) *gate.Record) (gate.Receipt, error) {
	decide(gate.Memory{})
	return gate.Receipt{}, nil
}
