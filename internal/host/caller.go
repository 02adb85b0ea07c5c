package host

import (
	"context"
	"strings"
	"time"

	"github.com/negotiation-gate/gate/internal/read/tool"
)

// The tools of the Gate's MCP server.
const (
	ProposeTool   = "propose_action"
	DoneTool      = "task_done"
	CalibrateTool = "calibrate"
)

// OwnTool returns which of the Gate's MCP tools a host's name stands for, or "".
func OwnTool(name string) string {
	server, own, _ := strings.Cut(strings.TrimPrefix(name, "mcp__"), "__")
	isGate := server == "gate" || strings.HasSuffix(server, "-gate") || strings.HasSuffix(server, "_gate")
	if isGate && (own == ProposeTool || own == DoneTool || own == CalibrateTool) {
		return own
	}
	return ""
}

// Caller is who is about to call one of the Gate's MCP tools. The hook hears it from
// the host, whereas the server would have only the agent's word.
type Caller struct {
	Session    string `json:"session"`
	Dir        string `json:"dir"`
	Transcript string `json:"transcript"`
}

func (d Desk) callerSlip(call tool.Call) slip[Caller] {
	return slipAt[Caller](d, "caller", call.Name, call.Input.String())
}

// Introduce tells the MCP server who makes a call of one of its tools.
func (d Desk) Introduce(ctx context.Context, call tool.Call, c Caller) error {
	// The host may ask the person before it lets the call through.
	const lasts = 10 * time.Minute
	return d.callerSlip(call).leave(ctx, c, lasts)
}

// CallerOf returns who was introduced as making a call.
func (d Desk) CallerOf(ctx context.Context, call tool.Call) (Caller, bool) {
	return d.callerSlip(call).take(ctx)
}
