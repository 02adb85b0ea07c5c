package mcp

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
	"github.com/negotiation-gate/gate/internal/plan/transcript"
)

func (s Server) calibrate(ctx context.Context, c call) (*mcp.CallToolResult, error) {
	c.arguments.Fields("plan", "cwd", "transcript", "messages", "reconstruction")
	request := calibrate.Request{Plan: c.arguments.Need("plan").Raw(), Reconstruction: c.input["reconstruction"], Reader: s.CleanReader}
	if quoted := c.input.Text("reconstruction"); quoted != "" {
		request.Reconstruction = []byte(quoted)
	}
	dir, err := filepath.Abs(c.dir())
	if err = cmp.Or(c.arguments.Err(), err); err != nil {
		return nil, err
	}
	source, origin, err := c.conversation(dir)
	if err != nil {
		return nil, err
	}
	request.Dir, request.Transcripts = dir, []transcript.Source{source}
	report, err := calibrate.Run(ctx, request)
	if err != nil {
		return nil, err
	}
	report.Notices = append(report.Notices, origin)
	var encoded strings.Builder
	if err := wire.Write(&encoded, report.Result(s.Printer)); err != nil {
		return nil, err
	}
	return reported(encoded.String(), json.RawMessage(encoded.String()))
}

// conversation prefers the host's word to the agent's on what the person said, and says which it took.
func (c call) conversation(dir string) (source transcript.Source, origin engine.Text, err error) {
	path := cmp.Or(c.Transcript, c.input.Text("transcript"))
	if messages, given := c.input["messages"]; given && path == "" {
		return transcript.Inline("messages", string(messages)), engine.Say("mcp.agents_copy"), nil
	}
	if path == "" {
		path, err = transcript.HomesFrom(os.Getenv).Find(dir, "")
	} else if !filepath.IsAbs(path) {
		path = filepath.Join(dir, path)
	}
	return transcript.File(path), i18n.Msg("mcp.transcript", i18n.Arg("path", path)), err
}
