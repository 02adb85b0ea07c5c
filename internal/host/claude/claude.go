// Package claude adapts Claude Code's hook events and tools to the Gate's own terms.
package claude

import (
	"bytes"
	"encoding/json"
	"io"
	"regexp"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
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

// Events lists them.
func Events() []Event {
	return []Event{PreToolUse, PostToolUse, PostToolUseFailure, UserPromptSubmit, Stop}
}

func (e Event) kind() host.EventKind {
	switch e {
	case "":
		return 0
	case PreToolUse:
		return host.BeforeCall
	case PostToolUse, PostToolUseFailure:
		return host.AfterCall
	case UserPromptSubmit:
		return host.PersonSpoke
	case Stop:
		return host.TaskEnded
	}
	return host.Ignored
}

// Adapter implements [host.Adapter].
type Adapter struct{}

// payload is what the host sends. It keeps adding fields, so unknown ones are ignored,
// and one of an unexpected type counts as absent.
type payload struct{ wire.Object }

// Parse implements [host.Adapter].
func (Adapter) Parse(data []byte) (host.Event, error) {
	// A shell on Windows may have added a byte order mark, or changed the encoding.
	if decoded, err := text.Decode(data); err == nil {
		data = decoded
	}
	var p payload
	if err := json.Unmarshal(data, &p.Object); err != nil {
		return host.Event{Kind: eventIn(data).kind()}, i18n.Wrap(engine.Say("hook.not_json"), err)
	}
	mode := p.Text("permission_mode")
	e := host.Event{
		Kind: Event(p.Text("hook_event_name")).kind(), Session: p.Text("session_id"), Dir: p.Text("cwd"),
		Transcript: p.Text("transcript_path"), CallID: p.Text("tool_use_id"), Planning: mode == "plan",
		// A mode that is new to the Gate may not show an ask.
		CanAsk: mode == "default" || mode == "plan" || mode == "acceptEdits" || p.isEmpty("permission_mode"),
	}
	var err error
	switch e.Kind {
	case 0:
		err = lacks("hook_event_name")
	case host.BeforeCall:
		e.Call, err = p.call()
	case host.PersonSpoke:
		if p.isEmpty("source") || p.Text("source") == "user" {
			e.Words = p.words()
		}
	case host.TaskEnded:
		if !p.isEmpty("background_tasks") {
			e.Kind = host.Ignored
		}
	default:
	}
	return e, err
}

func lacks(field string) error { return i18n.Fail(i18n.Msg("hook.lacks", i18n.Arg("field", field))) }

// eventIn finds the event of a payload that is broken or too long, if its start names one.
func eventIn(data []byte) Event {
	const plainFields = `^\s*\{(?:\s*"\w+"\s*:\s*"(?:[^"\\]|\\.)*"\s*,)*?\s*"hook_event_name"\s*:\s*"(\w+)"`
	if match := regexp.MustCompile(plainFields).FindSubmatch(data[:min(len(data), 8<<10)]); match != nil {
		return Event(match[1])
	}
	return ""
}

func (p payload) call() (engine.Call, error) {
	var input wire.Object
	raw, given := p.Object["tool_input"]
	switch {
	case p.Text("tool_name") == "":
		return engine.Call{}, lacks("tool_name")
	case !p.isEmpty("cwd") && p.Text("cwd") == "":
		return engine.Call{}, lacks("cwd")
	case given && json.Unmarshal(raw, &input) != nil:
		return engine.Call{}, lacks("tool_input")
	}
	return CallOf(p.Text("tool_name"), input)
}

// words returns what the person typed. A slash command is theirs, though the host wraps it.
func (p payload) words() string {
	prompt := strings.TrimSpace(p.Text("prompt"))
	if words := transcript.Strip(prompt); words != "" || !strings.HasPrefix(prompt, "<command-") {
		return words
	}
	_, rest, _ := strings.Cut(prompt, "<command-name>")
	name, _, _ := strings.Cut(rest, "<")
	return name
}

func (p payload) isEmpty(field string) bool {
	switch string(bytes.Join(bytes.Fields(p.Object[field]), nil)) {
	case "", "null", "[]", "{}", `""`, "0", "false":
		return true
	}
	return false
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
