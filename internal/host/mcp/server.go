// Package mcp offers the Gate to an agent as MCP tools. Answers never come
// through the agent's client: a question waits in the inbox.
package mcp

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/plan/calibrate"
)

//go:embed schemas/*.json
var schemas embed.FS

// Server serves one client.
type Server struct {
	Service host.Service
	Printer i18n.Printer
	// CallOf reads a proposed call by the names of the host that will make it.
	CallOf  host.CallReader
	Version string
	// CleanReader, if set, rebuilds the spec when calibrating.
	CleanReader calibrate.CleanReader

	// session is used for calls that no hook has introduced.
	session string
}

// Serve answers the client on in and out until it hangs up.
func (s Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	s.session = host.NewSession()
	server := mcp.NewServer(
		&mcp.Implementation{Name: "gate", Title: "Negotiation Gate", Version: s.Version},
		&mcp.ServerOptions{Instructions: s.Printer.T("mcp.instructions")})
	for _, t := range []struct {
		name   string
		handle handler
	}{{host.ProposeTool, s.propose}, {host.DoneTool, s.done}, {host.CalibrateTool, s.calibrate}} {
		schema, err := schemas.ReadFile("schemas/" + t.name + ".json")
		if err != nil {
			return err
		}
		server.AddTool(&mcp.Tool{
			Name: t.name, Description: s.Printer.T("mcp.about_" + engine.Key(t.name)), InputSchema: json.RawMessage(schema),
		}, s.adapt(t.handle))
	}
	if err := server.Run(ctx, transport(in, out)); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

// call is one use of a tool.
type call struct {
	host.Caller
	name string
	// arguments has been checked against the limits, and for duplicate keys.
	arguments *document.Node
	input     wire.Object
}

// dir is the directory that the call names, by default the agent's own.
func (c call) dir() string {
	if dir := c.input.Text("cwd"); filepath.IsAbs(dir) {
		return dir
	}
	return filepath.Join(c.Dir, c.input.Text("cwd"))
}

type handler func(context.Context, call) (*mcp.CallToolResult, error)

// adapt reports every failure as a tool's error, which is what the model gets to see.
func (s Server) adapt(handle handler) mcp.ToolHandler {
	return func(ctx context.Context, request *mcp.CallToolRequest) (result *mcp.CallToolResult, _ error) {
		defer func() {
			if cause := recover(); cause != nil {
				result = s.failure(fmt.Errorf("%v", cause))
			}
		}()
		defer s.keepAlive(ctx, request)()
		c, err := s.receive(ctx, request.Params)
		if err == nil {
			result, err = handle(ctx, c)
		}
		if err != nil {
			result = s.failure(err)
		}
		return result, nil
	}
}

func (s Server) receive(ctx context.Context, params *mcp.CallToolParamsRaw) (c call, err error) {
	raw := params.Arguments
	if len(raw) == 0 || string(raw) == "null" {
		raw = []byte("{}")
	}
	c.name = params.Name
	if c.arguments, err = document.Parse(c.name, raw, wire.ActionLimit); err != nil {
		return c, err
	}
	if err := json.Unmarshal(raw, &c.input); err != nil {
		return c, err
	}
	if _, added := c.input[host.OrderingArgument]; added {
		delete(c.input, host.OrderingArgument)
		if c.arguments, err = document.Parse(c.name, []byte(c.input.String()), wire.ActionLimit); err != nil {
			return c, err
		}
	}
	if c.Caller, _ = s.Service.CallerOf(ctx, c.name, c.input); c.Session == "" {
		c.Session = s.session
	}
	return c, nil
}

// keepAlive reports progress while a person thinks, as clients give up on a silent call.
func (s Server) keepAlive(ctx context.Context, request *mcp.CallToolRequest) (stop func()) {
	ctx, stop = context.WithCancel(ctx)
	token := request.Params.GetProgressToken()
	if token == nil {
		return stop
	}
	go func() {
		for beats := 1.0; ; beats++ {
			select {
			case <-ctx.Done():
				return
			case <-time.After(15 * time.Second):
				// A client that cannot hear this has gone, which ends the call anyway.
				_ = request.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{
					ProgressToken: token, Progress: beats, Message: s.Printer.T("mcp.waiting"),
				})
			}
		}
	}()
	return stop
}

func (s Server) failure(err error) *mcp.CallToolResult {
	result := said(s.Printer.Text(engine.Say("mcp.failed").With("cause", i18n.Describe(err))))
	result.IsError = true
	return result
}

func said(words string) *mcp.CallToolResult {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: words}}}
}

// reported gives the model sentences, and a program the same as data.
func reported[T any](words string, data T) (*mcp.CallToolResult, error) {
	var encoded bytes.Buffer
	if err := wire.WriteLine(&encoded, data); err != nil {
		return nil, err
	}
	result := said(words)
	result.StructuredContent = json.RawMessage(bytes.TrimSpace(encoded.Bytes()))
	return result, nil
}
