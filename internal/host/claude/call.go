package claude

import (
	"context"
	"slices"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/host"
	"github.com/negotiation-gate/gate/internal/read/tool"
)

func (h Hook) beforeCall(ctx context.Context, p payload) (Output, error) {
	call, err := p.call()
	if err != nil || call.IsBookkeeping() {
		return Output{}, err
	}
	if own := host.OwnTool(call.Name); own != "" {
		call.Name = own
		// Without the introduction the server still works, in a session of its own.
		_ = h.Desk.Introduce(ctx, call, host.Caller{Session: p.session(), Dir: p.Text("cwd"), Transcript: p.Text("transcript_path")})
		return h.proceed(p), nil
	}
	g, env, err := h.Desk.Open(p.Text("cwd"), p.session())
	if err != nil {
		return Output{}, err
	}
	request, err := tool.Read(call, env)
	if err != nil {
		return Output{}, err
	}
	request.Via, request.Context.Session, g.Timeout = gate.ViaHook, p.session(), h.Timeout
	d, err := h.Desk.Meet(ctx, g, request, call)
	if err != nil {
		return Output{}, err
	}
	out := h.conclude(ctx, p, d)
	if out.Decision.Permission != Deny {
		// Unnoted, the call's work only does not count as the session's own.
		_ = h.Desk.Begin(p.callID(), d)
	}
	return out, nil
}

func (h Hook) conclude(ctx context.Context, p payload, d gate.Decision) Output {
	needsApprover := slices.ContainsFunc(d.Items, func(it engine.Item) bool { return len(it.Verdict.Approvers) > 0 })
	switch {
	case d.Ending == gate.GoAhead && host.WasAsked(d):
		out := decision(Allow, h.Printer.T("hook.approved"))
		out.Message = h.Printer.Sentences(d.Notices)
		return out
	case d.Ending == gate.GoAhead:
		return h.proceed(p)
	// The host's prompt cannot check an approver's passphrase.
	case d.Ending == gate.Nobody && p.askReachesPerson() && !needsApprover:
		// Unnoted, a yes there is only not remembered.
		_ = h.Desk.HandOver(ctx, p.callID(), d)
		return decision(Ask, host.Premise(h.Printer, d))
	}
	out := decision(Deny, host.Refusal(h.Printer, d))
	if d.Ending == gate.Nobody {
		out.Message = h.Printer.T("hook.open_inbox")
	}
	return out
}

// proceed gives no opinion, as allow would skip the host's own prompt. Even a person
// who asked for that has not asked to leave plan mode.
func (h Hook) proceed(p payload) Output {
	if h.Approve && p.mode() != "plan" {
		return decision(Allow, "gate")
	}
	return Output{}
}
