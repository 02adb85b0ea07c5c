package mcp

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host"
)

// answer is the result of a proposal, in the form that gate ask prints.
type answer struct {
	Ending   engine.Ending `json:"ending"`
	Message  string        `json:"message"`
	Decision int64         `json:"decision,omitempty"`
	Revision string        `json:"revision,omitempty"`
	Words    []string      `json:"words,omitempty"`
	wire.Result
}

func (s Server) propose(ctx context.Context, c call) (*mcp.CallToolResult, error) {
	g, dir, err := s.Service.Open(c.dir())
	if err != nil {
		return nil, err
	}
	r, next, err := c.proposal(g.Policy.Domains())
	if err != nil {
		return nil, err
	}
	// An agent that could name its session could leave a finished task behind.
	r.Via, r.Cwd, r.Context.Session = engine.ViaMCP, dir, c.Session
	decide := s.Service.Decide
	switch {
	case next.Name != "" && next.Arguments == nil:
		r.Call = &next
		return said(s.Printer.T("mcp.packet_kept", i18n.Arg("tool", next.Name))), s.Service.KeepPacket(ctx, r)
	case next.Name != "":
		if next, err = s.CallOf(next.Name, next.Arguments); err != nil {
			return nil, err
		}
		made, err := host.RequestFor(next)
		if err != nil {
			return nil, err
		}
		r.Text, r.Command, r.Call, decide = "", made.Command, made.Call, s.Service.Propose
	}
	d, err := decide(ctx, g, r)
	if err != nil {
		return nil, err
	}
	return s.answer(d)
}

// proposal reads the arguments as a request, and as the call that the hook will meet, if any.
func (c call) proposal(domains []engine.Domain) (r engine.Request, next engine.Call, err error) {
	fields := maps.Clone(c.input)
	if next.Name = c.arguments.Get("tool").String(); next.Name != "" {
		if _, given := fields["text"]; given {
			return r, next, i18n.Fail(engine.Say("mcp.one_of"))
		}
		if raw, given := fields["input"]; given && json.Unmarshal(raw, &next.Arguments) != nil {
			return r, next, i18n.Fail(engine.Say("mcp.bad_input"))
		}
		// The decoder insists on a text or a command, so the tool's name stands in until the call is read.
		fields["text"] = fields["tool"]
		delete(fields, "tool")
		delete(fields, "input")
	}
	// One packet may speak for a whole list of actions.
	packet := wire.Packet(c.arguments.Get("packet"))
	delete(fields, "packet")
	root, err := document.Parse(c.name, []byte(fields.String()), wire.ActionLimit)
	if err = cmp.Or(c.arguments.Err(), err); err != nil {
		return r, next, err
	}
	r, err = wire.Decode(root, domains)
	if r.Stated.Packet = packet; r.Command != "" {
		next = engine.Call{Name: "Bash", Arguments: wire.Object{"command": fields["command"]}}
	}
	return r, next, err
}

func (s Server) answer(d engine.Decision) (*mcp.CallToolResult, error) {
	p, session := s.Printer, d.Request.Context.Session
	a := answer{Ending: d.Ending, Decision: d.ID, Words: d.Words(), Result: wire.ResultOf(d, p)}
	switch {
	case d.Ending != engine.EndGoAhead:
		a.Message = host.Refusal(p, d)
	case host.WasAsked(d):
		a.Message = p.T("mcp.approved")
	case d.Notifies():
		a.Message = p.T("mcp.notify")
	default:
		a.Message = p.T("mcp.proceed")
	}
	switch {
	case d.Ending == engine.EndRevised:
		a.Revision = wire.Revision(d, p.Raw())
	case d.Ending == engine.EndNobody && d.Request.Call != nil && !host.IsOwnSession(session):
		a.Message = p.T("mcp.left_to_hook")
	}
	// With no hook to hear the person speak, their yes is the only sign of a new task.
	if host.IsOwnSession(session) && host.WasAsked(d) {
		if err := s.Service.Journal.Heard(session, ""); err != nil {
			return nil, err
		}
	}
	result, err := reported(a.Message, a)
	if err == nil {
		result.IsError = d.Ending != engine.EndGoAhead
	}
	return result, err
}
