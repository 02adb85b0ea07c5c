package transcript

import (
	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
)

var (
	errNoRole    = i18n.Fail(engine.Say("transcript.no_role"))
	errNoContent = i18n.Fail(engine.Say("transcript.no_content"))
)

func isPerson(role []byte) bool { return string(role) == "user" || string(role) == "human" }

// isMachine reports whether a role is one that chat formats give to a model, a
// host or a tool. Any other may be the person's, misspelt.
func isMachine(role []byte) bool {
	switch string(role) {
	case "assistant", "model", "ai", "agent", "bot", "chatbot", "gpt", "system", "developer",
		"tool", "function", "tool_result", "toolresult", "ipython", "observation":
		return true
	}
	return false
}

func unknownRole(role []byte) error {
	if len(role) == 0 {
		return errNoRole
	}
	return i18n.Fail(engine.Say("transcript.unknown_role").With("role", engine.Verbatim(text.Clip(string(role), 40))))
}

// fault returns what keeps a message from being read, or skipped, with certainty.
// To pass over it could lose a "don't".
func (r row) fault() error {
	switch {
	case r.machine || r.attached:
		return nil
	case r.badRole != nil:
		return r.badRole
	case r.hasContent && !r.person:
		return errNoRole
	case r.person && !r.hasContent:
		return errNoContent
	}
	return nil
}
