package wire

import (
	"encoding/json"

	"github.com/negotiation-gate/gate/engine"
)

// Compact is a list of actions whose JSON gives a shared operation once. Each step
// of a command carries the whole command, so plain JSON grows with the square of it.
type Compact []engine.Action

type compactAction struct {
	engine.Action
	// Ditto stands for the operation of the action before.
	Ditto bool `json:"ditto,omitempty"`
}

// MarshalJSON implements [json.Marshaler].
func (c Compact) MarshalJSON() ([]byte, error) {
	written := make([]compactAction, len(c))
	for i, a := range c {
		if written[i].Action = a; i > 0 && a.Operation != "" && a.Operation == c[i-1].Operation {
			written[i].Operation, written[i].Ditto = "", true
		}
	}
	return json.Marshal(written)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (c *Compact) UnmarshalJSON(data []byte) error {
	var written []compactAction
	if err := json.Unmarshal(data, &written); err != nil {
		return err
	}
	*c = make(Compact, len(written))
	for i, a := range written {
		if a.Ditto && i > 0 {
			a.Operation = (*c)[i-1].Operation
		}
		(*c)[i] = a.Action
	}
	return nil
}
