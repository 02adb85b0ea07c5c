// Package gemini adapts the hook events, tools and settings of Gemini CLI to the Gate's own terms.
package gemini

import (
	"bytes"
	"io"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

var kinds = map[string]host.EventKind{
	"BeforeTool": host.BeforeCall, "AfterTool": host.AfterCall, "BeforeAgent": host.PersonSpoke, "AfterAgent": host.TaskEnded,
	"BeforeToolSelection": host.Ignored,
}

// Adapter implements [host.Adapter].
type Adapter struct{}

// Parse implements [host.Adapter].
func (Adapter) Parse(data []byte) (host.Event, error) {
	p := host.ReadPayload(data)
	e, err := p.Event(kinds, CallOf)
	switch e.Kind {
	case host.PersonSpoke:
		e.Words = transcript.Strip(typed(p.Text("prompt"), e.Dir))
	case host.TaskEnded:
		e.Closing = p.Text("prompt_response")
	case host.BeforeCall, host.AfterCall:
		input, _ := p.Member("tool_input")
		e.CallID, e.Repeat = host.Digest(p.Text("tool_name"), input.String()), host.Alike
		if result, _ := p.Member("tool_response"); e.Kind == host.AfterCall && p.Text("tool_name") == "run_shell_command" {
			e.Call, _ = CallOf(p.Text("tool_name"), input) // One that cannot be read is not counted.
			// The host adds this line only for a status other than 0.
			e.Failed = strings.Contains(result.Text("llmContent"), "\nExit Code: ")
		}
	default:
	}
	if e.Kind != host.BeforeCall || err != nil {
		return e, err
	}
	// The name alone does not say where the server's ends and the tool's begins.
	if server, _ := p.Member("mcp_context"); server.Text("server_name") != "" {
		e.Call.Server, e.Call.Tool = server.Text("server_name"), server.Text("tool_name")
	}
	e.CanAsk = hasScreen(e)
	err = locate(&e)
	return e, err
}

// hasScreen reports whether a session is interactive. With no screen, an ask ends the run in silence or hangs it.
// No event says which it is, but only the screen keeps a history of what was typed, by session.
func hasScreen(e host.Event) bool {
	if e.Session == "" || e.Transcript == "" {
		return false
	}
	history, _ := document.ReadFile(filepath.Join(e.Transcript, "..", "..", "logs.json")) // With none, the call is denied.
	return bytes.Contains(history, []byte(strconv.Quote(e.Session)))
}

// output is what the hook prints.
type output struct {
	Decision host.Permission `json:"decision,omitempty"`
	// Reason goes to the model, and Message to the person.
	Reason  string `json:"reason,omitempty"`
	Message string `json:"systemMessage,omitempty"`
}

// Write implements [host.Adapter].
func (Adapter) Write(w io.Writer, r host.Response) error {
	out := output{r.Permission, r.Reason, r.Message}
	if r.Permission == host.Ask {
		// The host's dialog shows the message and not the reason.
		out.Message = strings.TrimSpace(r.Reason + "\n" + r.Message)
	}
	if out == (output{}) {
		return nil
	}
	return wire.WriteLine(w, out)
}
