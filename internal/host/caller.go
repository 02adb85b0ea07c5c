package host

import (
	"context"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// The tools of the Gate's MCP server.
const (
	ProposeTool   = "propose_action"
	DoneTool      = "task_done"
	CalibrateTool = "calibrate"
)

// isOwnTool reports whether a call is of one of the Gate's MCP tools.
func isOwnTool(c engine.Call) bool {
	return c.Server == "gate" && (c.Tool == ProposeTool || c.Tool == DoneTool || c.Tool == CalibrateTool)
}

// Caller is who is about to call one of the Gate's MCP tools. The hook hears it from
// the host, whereas the server would have only the agent's word.
type Caller struct {
	Session    string `json:"session"`
	Dir        string `json:"dir"`
	Transcript string `json:"transcript"`
}

func (s Service) callerMailbox(tool string, arguments wire.Object) mailbox[Caller] {
	return mailboxAt[Caller](s, "caller", tool, arguments.String())
}

// Introduce tells the MCP server who makes a call of one of its tools.
func (s Service) Introduce(ctx context.Context, tool string, arguments wire.Object, c Caller) error {
	// The host may ask the person before it lets the call through.
	const lasts = 10 * time.Minute
	return s.callerMailbox(tool, arguments).put(ctx, c, lasts)
}

// CallerOf returns who was introduced as making a call.
func (s Service) CallerOf(ctx context.Context, tool string, arguments wire.Object) (Caller, bool) {
	return s.callerMailbox(tool, arguments).take(ctx)
}
