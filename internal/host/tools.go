package host

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// CallReader puts a host's call into the Gate's terms. A built-in tool that lacks its subject is an error.
type CallReader func(name string, input wire.Object) (engine.Call, error)

// OrderingArgument is one that Gemini CLI adds to every tool, to order its calls, and passes on even to an MCP server.
const OrderingArgument = "wait_for_previous"

// Tool is one of a host's built-in tools. The zero Tool is any other, which is read by its name and arguments.
type Tool struct {
	Kind engine.CallKind
	// Subject is the argument that holds the command, path or address.
	Subject  string
	Optional bool
}

// Call reads what the tools of every host have in common.
func (t Tool) Call(name string, input wire.Object) (engine.Call, error) {
	call := engine.Call{Name: name, Arguments: input, Kind: t.Kind}
	if rest, isMCP := strings.CutPrefix(name, "mcp__"); isMCP && strings.Contains(rest, "__") {
		call.Server, call.Tool, _ = strings.Cut(rest, "__")
	}
	if t.Subject == "" {
		return call, nil
	}
	if call.Subject = input.Text(t.Subject); !t.Optional && strings.TrimSpace(call.Subject) == "" {
		return call, i18n.Fail(i18n.Msg("tool.lacks", i18n.Arg("tool", name), i18n.Arg("argument", t.Subject)))
	}
	switch t.Kind {
	case engine.CallShell, engine.CallPowerShell:
		call.Purpose = strings.TrimSpace(input.Text("description"))
		call.Background = input.Values()["run_in_background"] == true
	case engine.CallWrite:
		call.Content = input.Text("content")
	case engine.CallPatch:
		call.Subject, call.Content = "", call.Subject
	default:
	}
	return call, nil
}

// Digest stands for some texts, as the id of a call that its host gives none.
func Digest(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:])
}
