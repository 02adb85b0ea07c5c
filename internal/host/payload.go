package host

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

const eventField = "hook_event_name"

// Payload is the JSON that a host sends to its hook, in the fields that all of them share. Hosts
// keep adding fields, so unknown ones are ignored, and one of an unexpected type counts as absent.
type Payload struct {
	wire.Object
	broken error
}

// ReadPayload decodes what a host sent. If that fails, [Payload.Event] returns the error.
func ReadPayload(data []byte) Payload {
	// A shell on Windows may have added a byte order mark, or changed the encoding.
	if decoded, err := text.Decode(data); err == nil {
		data = decoded
	}
	var p Payload
	if err := json.Unmarshal(data, &p.Object); err != nil {
		return Payload{wire.Object{eventField: eventIn(data)}, i18n.Wrap(engine.Say("hook.not_json"), err)}
	}
	return p
}

// eventIn finds the event of a payload that is broken or too long, if its start names one.
func eventIn(data []byte) json.RawMessage {
	const plainFields = `^\s*\{(?:\s*"\w+"\s*:\s*"(?:[^"\\]|\\.)*"\s*,)*?\s*"hook_event_name"\s*:\s*("\w+")`
	if match := regexp.MustCompile(plainFields).FindSubmatch(data[:min(len(data), 8<<10)]); match != nil {
		return match[1]
	}
	return nil
}

// Name returns the host's name for the event.
func (p Payload) Name() string { return p.Text(eventField) }

// Event fills in what every host says alike. kinds holds the host's events; any other is
// ignored, unless it may be a call that is still to be made.
func (p Payload) Event(kinds map[string]EventKind, callOf CallReader) (e Event, err error) {
	e = Event{
		Kind: kinds[p.Name()], Session: p.Text("session_id"), Dir: p.Text("cwd"),
		Transcript: p.Text("transcript_path"), CallID: p.Text("tool_use_id"), Closing: p.Text("last_assistant_message"),
	}
	if e.Kind == 0 && p.Name() != "" && !p.mayBeCall() {
		e.Kind = Ignored
	}
	switch {
	case p.broken != nil:
		err = p.broken
	case p.Name() == "":
		err = lacks(eventField)
	case e.Kind == 0:
		err = i18n.Fail(i18n.Msg("hook.unknown_event", i18n.Arg("event", text.Clip(p.Name(), 60))))
	case e.Kind == BeforeCall:
		e.Call, err = p.call(callOf)
	}
	return e, err
}

// mayBeCall goes by the words in the names of the event and its fields, as each host has its own.
func (p Payload) mayBeCall() bool {
	mentions := func(name string, words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(name), word) })
	}
	if name := strings.ToLower(p.Name()); strings.HasPrefix(name, "post") || strings.HasPrefix(name, "after") {
		return false
	}
	for field := range p.Object {
		if mentions(field, "tool") || field == "command" || field == "arguments" {
			return true
		}
	}
	return mentions(p.Name(), "tool", "shell", "exec", "mcp", "readfile")
}

func (p Payload) call(callOf CallReader) (engine.Call, error) {
	input, ok := p.Member("tool_input")
	switch {
	case p.Text("tool_name") == "":
		return engine.Call{}, lacks("tool_name")
	case !p.IsEmpty("cwd") && p.Text("cwd") == "":
		return engine.Call{}, lacks("cwd")
	case !ok:
		return engine.Call{}, lacks("tool_input")
	}
	return callOf(p.Text("tool_name"), input)
}

// Member returns a field that is an object. It reports false if the field is anything else.
func (p Payload) Member(field string) (member wire.Object, ok bool) {
	raw, given := p.Object[field]
	ok = !given || json.Unmarshal(raw, &member) == nil
	return member, ok
}

// IsEmpty reports whether a field is absent or holds nothing.
func (p Payload) IsEmpty(field string) bool {
	switch string(bytes.Join(bytes.Fields(p.Object[field]), nil)) {
	case "", "null", "[]", "{}", `""`, "0", "false":
		return true
	}
	return false
}

func lacks(field string) error { return i18n.Fail(i18n.Msg("hook.lacks", i18n.Arg("field", field))) }
