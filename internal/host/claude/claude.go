// Package claude adapts Claude Code's hook events, tools and settings to the Gate's own terms.
package claude

import (
	"io"
	"slices"

	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
)

// Event is a moment at which Claude Code calls its hooks.
type Event string

// The events that the Gate listens to.
const (
	PreToolUse         Event = "PreToolUse"
	PostToolUse        Event = "PostToolUse"
	PostToolUseFailure Event = "PostToolUseFailure"
	UserPromptSubmit   Event = "UserPromptSubmit"
	Stop               Event = "Stop"
)

var kinds = map[string]host.EventKind{
	string(PreToolUse): host.BeforeCall, string(PostToolUse): host.AfterCall, string(PostToolUseFailure): host.AfterCall,
	string(UserPromptSubmit): host.PersonSpoke, string(Stop): host.TaskEnded,
	// These tell of calls that PreToolUse has judged.
	"PermissionRequest": host.Ignored, "PermissionDenied": host.Ignored,
}

// Adapter implements [host.Adapter].
type Adapter struct{}

type payload struct{ host.Payload }

// Parse implements [host.Adapter].
func (Adapter) Parse(data []byte) (host.Event, error) { return payload{host.ReadPayload(data)}.event() }

func (p payload) event() (host.Event, error) {
	e, err := p.Event(kinds, CallOf)
	mode := p.Text("permission_mode")
	e.Planning = mode == "plan"
	// In dontAsk the person wants no prompt, and a mode that is new to the Gate may not show one.
	e.CanAsk = p.IsEmpty("permission_mode") || slices.Contains([]string{"default", "plan", "acceptEdits", "auto", "bypassPermissions"}, mode)
	if e.Kind == host.TaskEnded && !p.IsEmpty("background_tasks") {
		e.Kind = host.Ignored
	}
	p.listen(&e)
	return e, err
}

// Output is what the hook prints.
type Output struct {
	Decision Decision `json:"hookSpecificOutput,omitzero"`
	Message  string   `json:"systemMessage,omitempty"`
}

// Decision is the answer to PreToolUse.
type Decision struct {
	Event      Event           `json:"hookEventName"`
	Permission host.Permission `json:"permissionDecision"`
	Reason     string          `json:"permissionDecisionReason"`
}

// Write implements [host.Adapter].
func (Adapter) Write(w io.Writer, r host.Response) error {
	out := Output{Message: r.Message}
	if r.Permission != "" {
		out.Decision = Decision{PreToolUse, r.Permission, r.Reason}
	}
	if out == (Output{}) {
		return nil
	}
	return wire.WriteLine(w, out)
}
