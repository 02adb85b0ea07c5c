package host

import (
	"context"
	"slices"
	"strings"

	"github.com/negotiation-gate/gate/engine"
)

func (h Hook) beforeCall(ctx context.Context, e Event) (Response, error) {
	task, unheard := h.listen(ctx, e)
	if e.Call.Kind == engine.CallBookkeeping || h.Service.isSettled(ctx, e) {
		return Response{}, nil
	}
	if isOwnTool(e.Call) {
		// If this fails the server still works, in a session of its own.
		_ = h.Service.Introduce(ctx, e.Call.Tool, e.Call.Arguments, Caller{Session: e.Session, Dir: e.Dir, Transcript: e.Transcript})
		return h.proceed(e), nil
	}
	g, dir, err := h.Service.Open(e.Dir)
	if err != nil {
		return Response{}, err
	}
	if g.Timeout = h.Timeout; task == engine.TaskUnanswered {
		g.Timeout /= awayHaste
	}
	request, err := RequestFor(e.Call)
	if err != nil {
		return Response{}, err
	}
	request.Via, request.Cwd, request.Context.Session = engine.ViaHook, dir, e.Session
	request.Reason = func() string { return h.reason(e) }
	d, err := h.Service.DecideCall(ctx, g, request)
	// The words that were missed may have been a "don't".
	if err == nil && slices.ContainsFunc(d.Proposed, func(a engine.Action) bool { return !a.Effects.OnlyReads() }) {
		err = unheard
	}
	if err != nil {
		return Response{}, err
	}
	response := h.respond(ctx, e, d)
	h.Service.noteAnswer(ctx, e, response.Permission)
	if response.Permission != Deny {
		// If this fails, the files that the call makes will not count as the session's own, which only asks more.
		_ = h.Service.StartCall(e.CallID, d)
	}
	return response, nil
}

func (h Hook) respond(ctx context.Context, e Event, d engine.Decision) Response {
	needsApprover := slices.ContainsFunc(d.Items, func(it engine.Item) bool { return len(it.Verdict.Approvers) > 0 })
	switch {
	case d.Ending == engine.EndGoAhead && WasAsked(d):
		return Response{Allow, h.Printer.T("hook.approved"), h.Printer.Sentences(d.Notices)}
	case d.Ending == engine.EndGoAhead:
		response := h.proceed(e)
		response.Message = strings.TrimSpace(Ordered(h.Printer, d) + "\n" + h.Printer.Sentences(d.UndoNotices()))
		return response
	// The host's prompt cannot check an approver's passphrase.
	case d.Ending == engine.EndNobody && e.CanAsk && !needsApprover:
		// If this fails, a yes at the host's prompt still works and is only missing from the journal.
		_ = h.Service.HandOver(ctx, e.CallID, d)
		return Response{Permission: Ask, Reason: Premise(h.Printer, d)}
	}
	response := Response{Permission: Deny, Reason: Refusal(h.Printer, d)}
	if d.Ending == engine.EndNobody {
		response.Message = h.Printer.T("hook.open_inbox")
	}
	return response
}

// proceed gives no opinion, as allow would skip the host's own prompt. Even a person
// who asked for that has not asked to leave plan mode.
func (h Hook) proceed(e Event) Response {
	if h.Approve && !e.Planning {
		return Response{Permission: Allow, Reason: "gate"}
	}
	return Response{}
}
