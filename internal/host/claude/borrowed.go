package claude

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
)

// Lent is the adapter for one event from whichever program loaded Claude Code's settings, as Cursor
// and Copilot CLI do. Their calls are judged too, but only an inbox can ask about one.
type Lent struct {
	Adapter
	borrowed atomic.Bool
}

var _ host.Follower = (*Lent)(nil)

// Parse implements [host.Adapter].
func (l *Lent) Parse(data []byte) (host.Event, error) {
	p := payload{host.ReadPayload(data)}
	if !p.isBorrowed() {
		return p.event()
	}
	l.borrowed.Store(true)
	known := map[string]host.EventKind{}
	for name, kind := range kinds {
		// Which prompts are the person's own is not known there, and a task that ended could never reopen.
		if strings.EqualFold(name, p.Name()) && (kind == host.BeforeCall || kind == host.AfterCall) {
			known[p.Name()] = kind
		}
	}
	e, err := p.Event(known, borrowedCall)
	e.Session = cmp.Or(e.Session, p.Text("conversation_id"))
	if roots := []string(nil); e.Dir == "" && json.Unmarshal(p.Object["workspace_roots"], &roots) == nil && len(roots) > 0 {
		e.Dir = roots[0]
	}
	if dir := wire.Object(e.Call.Arguments).Text("working_directory"); filepath.IsAbs(dir) {
		e.Dir = dir
	} else if dir != "" {
		e.Dir = filepath.Join(e.Dir, dir)
	}
	return e, err
}

func (p payload) isBorrowed() bool {
	has := func(field string) bool { return !p.IsEmpty(field) }
	isOthersEvent := kinds[p.Name()] == 0 && (p.Name() != "" || has("toolName"))
	return isOthersEvent || !has("prompt_id") && (has("cursor_version") || has("conversation_id") || has("timestamp") || has("turn_id"))
}

func borrowedCall(name string, input wire.Object) (engine.Call, error) {
	if strings.EqualFold(name, "shell") || name == "bash" {
		return tools["Bash"].Call(name, input)
	}
	if call, err := CallOf(name, input); err == nil {
		return call, nil
	}
	// A tool of the same name with other arguments is read as any unknown one.
	return host.Tool{}.Call(name, input)
}

// Write implements [host.Adapter]. A borrower's denial is also an error, since exit status 2 is what they all obey.
func (l *Lent) Write(w io.Writer, r host.Response) error {
	if !l.borrowed.Load() {
		return l.Adapter.Write(w, r)
	}
	if r.Permission != host.Deny {
		return nil
	}
	return cmp.Or(wire.WriteLine(w, struct {
		Output
		Permission host.Permission `json:"permissionDecision"`
		Reason     string          `json:"permissionDecisionReason"`
	}{Output{Decision: Decision{PreToolUse, r.Permission, r.Reason}}, r.Permission, r.Reason}), errors.New(r.Reason))
}
