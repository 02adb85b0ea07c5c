package claude

import (
	"io"

	"github.com/negotiation-gate/gate/internal/format/wire"
)

// Permission is the hook's word on a call.
type Permission string

// The permissions. With none, the host decides as it would without the Gate.
const (
	Allow Permission = "allow"
	Ask   Permission = "ask"
	Deny  Permission = "deny"
)

// Output is what the hook prints. The zero Output prints nothing.
type Output struct {
	Decision Decision `json:"hookSpecificOutput,omitzero"`
	// Message is shown to the person, and not to the model.
	Message string `json:"systemMessage,omitempty"`
}

// Decision is the answer to PreToolUse.
type Decision struct {
	Event      Event      `json:"hookEventName"`
	Permission Permission `json:"permissionDecision"`
	Reason     string     `json:"permissionDecisionReason"`
}

func decision(p Permission, reason string) Output {
	return Output{Decision: Decision{PreToolUse, p, reason}}
}

// Write prints the output as the host reads it.
func (o Output) Write(w io.Writer) error {
	if o == (Output{}) {
		return nil
	}
	return wire.WriteLine(w, o)
}
