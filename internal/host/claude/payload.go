package claude

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
	"github.com/negotiation-gate/gate/internal/read/tool"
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

// payload is what the host sends. It keeps adding fields, so unknown ones are ignored,
// and one of an unexpected type counts as absent.
type payload struct{ tool.Input }

func parse(data []byte) (payload, error) {
	if !json.Valid(data) {
		// A shell on Windows may have added a byte order mark, or changed the encoding.
		if decoded, err := text.Decode(data); err == nil {
			data = decoded
		}
	}
	var p payload
	if err := json.Unmarshal(data, &p.Input); err != nil {
		return p, i18n.Wrap(engine.Say("hook.not_json"), err)
	}
	if p.event() == "" {
		return p, lacks("hook_event_name")
	}
	return p, nil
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

func (p payload) event() Event    { return Event(p.Text("hook_event_name")) }
func (p payload) session() string { return p.Text("session_id") }
func (p payload) callID() string  { return p.Text("tool_use_id") }
func (p payload) mode() string    { return p.Text("permission_mode") }

func (p payload) call() (tool.Call, error) {
	call := tool.Call{Name: p.Text("tool_name")}
	if call.Name == "" {
		return call, lacks("tool_name")
	}
	if !p.isEmpty("cwd") && p.Text("cwd") == "" {
		return call, lacks("cwd")
	}
	if raw, given := p.Input["tool_input"]; given && json.Unmarshal(raw, &call.Input) != nil {
		return call, lacks("tool_input")
	}
	return call, nil
}

// askReachesPerson reports whether the host will surely show an ask. A mode that is new
// to the Gate may not.
func (p payload) askReachesPerson() bool {
	mode := p.mode()
	return mode == "default" || mode == "plan" || mode == "acceptEdits" || p.isEmpty("permission_mode")
}

func (p payload) isFromPerson() bool { return p.isEmpty("source") || p.Text("source") == "user" }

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
	switch string(bytes.Join(bytes.Fields(p.Input[field]), nil)) {
	case "", "null", "[]", "{}", `""`, "0", "false":
		return true
	}
	return false
}
