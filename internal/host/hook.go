package host

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/host/stack"
	"github.com/negotiation-gate/gate/internal/plan/brief"
)

// How long the host is told to wait, and how long the hook takes at most. The hook
// must always be the first to give up.
const (
	HostTimeout    = 10 * time.Minute
	DefaultTimeout = 9 * time.Minute
	// HostBriefTimeout is for the events that ask nobody.
	HostBriefTimeout = 30 * time.Second
	briefTimeout     = 10 * time.Second
	// Margin is the time after a question has expired in which to record that.
	Margin = 5 * time.Second
	// Once a question has expired, the next ones wait this many times less, until the person is heard from.
	awayHaste = 36
)

// Hook answers one event. Hosts let a call go on when its hook fails, so here every failure becomes a denial.
type Hook struct {
	Service Service
	Adapter Adapter
	Printer i18n.Printer
	// Approve answers the host's routine prompts too.
	Approve bool
	// Timeout is how long a question waits; zero is [DefaultTimeout].
	Timeout time.Duration
	// Broken, if set, is why no event can be handled, such as a bad flag.
	Broken error
}

// Answer reads an event and returns what to print, whatever goes wrong.
func (h Hook) Answer(ctx context.Context, in io.Reader) Response {
	h.Timeout = cmp.Or(h.Timeout, DefaultTimeout)
	var kind atomic.Value
	kind.Store(EventKind(0))
	// The host sends its event at once, so only a question is worth a long wait.
	deadline := time.NewTimer(min(h.Timeout+time.Second, briefTimeout))
	defer deadline.Stop()
	answered := make(chan Response, 1)
	go func() {
		stack.Grow()
		defer func() {
			if cause := recover(); cause != nil {
				answered <- h.failure(kind.Load().(EventKind), i18n.Wrap(engine.Say("hook.crashed"), fmt.Errorf("%v", cause)))
			}
		}()
		out, err := h.handle(ctx, in, func(k EventKind) {
			if kind.Store(k); k == BeforeCall {
				deadline.Reset(h.Timeout + Margin)
			}
		})
		if err != nil {
			out = h.failure(kind.Load().(EventKind), err)
		}
		answered <- out
	}()
	select {
	case out := <-answered:
		return out
	case <-deadline.C:
		return h.failure(kind.Load().(EventKind), i18n.Fail(engine.Say("hook.deadline")))
	}
}

// failure denies whatever may be a tool call. On other events it only tells the person,
// since a refusal there would erase their prompt or keep the agent going.
func (h Hook) failure(kind EventKind, err error) Response {
	switch cause := i18n.Describe(err); kind {
	case BeforeCall, 0:
		return Response{Permission: Deny, Reason: h.Printer.Text(engine.Say("hook.failed").With("cause", cause))}
	case PersonSpoke, TaskEnded:
		return Response{Message: h.Printer.Text(engine.Say("hook.unrecorded").With("cause", cause))}
	default:
		return Response{}
	}
}

func (h Hook) handle(ctx context.Context, in io.Reader, learn func(EventKind)) (Response, error) {
	data, unread := io.ReadAll(io.LimitReader(in, document.MaxSize+1))
	if len(data) > document.MaxSize {
		unread = document.TooLarge("<stdin>")
	}
	e, err := h.Adapter.Parse(data)
	learn(e.Kind)
	if err = cmp.Or(unread, err, h.Broken); err != nil {
		return Response{}, err
	}
	switch {
	case e.Kind == BeforeCall:
		return h.beforeCall(ctx, e)
	case e.Session == "":
	case e.Kind == AfterCall:
		if err = h.afterCall(ctx, e); e.CallID != "" {
			err = errors.Join(err, h.Service.Ran(ctx, e.Session, e.CallID))
		}
	case e.Kind == TaskEnded:
		return h.finish(ctx, e)
	case e.Kind == PersonSpoke, len(e.Scheduled) > 0:
		_, err = h.listen(ctx, e)
	}
	return Response{}, err
}

// finish ends the task, and shows the person what was held for their answer and what the agent found and left.
func (h Hook) finish(ctx context.Context, e Event) (Response, error) {
	j := h.Service.Journal
	_, err := h.listen(ctx, e)
	if err = errors.Join(err, j.Finish(e.Session, nil)); err != nil {
		return Response{}, err
	}
	s, err := j.Session(e.Session)
	if err != nil {
		return Response{}, err
	}
	m, err := j.View(ctx, engine.Needs{Session: e.Session})
	// The Stop hook comes often, so the journal is written only if there is an offer to keep or to forget.
	if offer := brief.Offered(infer.New(), e.Closing, realDir(e.Dir)); err == nil && len(offer)+len(m.Brief.Offer) > 0 {
		err = j.Rebrief(ctx, e.Session, func(b *engine.Brief, _ *engine.TaskState) { b.Offer = offer })
	}
	var lines []string
	if len(m.Brief.Held) > 0 {
		lines = append(lines, h.Printer.T("hook.held"))
	}
	for _, what := range m.Brief.Held {
		lines = append(lines, "- "+h.Printer.Text(what))
	}
	if len(s.Left) > 0 {
		lines = append(lines, h.Printer.T("hook.left"))
	}
	for _, item := range s.Left {
		lines = append(lines, "- "+text.Safe(item))
	}
	return Response{Message: strings.Join(lines, "\n")}, err
}
