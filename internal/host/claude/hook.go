// Package claude answers Claude Code's hook events. The host lets a call go on when its
// hook fails, so here every failure becomes a denial.
package claude

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/host"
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
)

// Hook answers one event.
type Hook struct {
	Desk    host.Desk
	Printer i18n.Printer
	// Approve answers the host's routine prompts too.
	Approve bool
	// Timeout is how long a question waits; zero is [DefaultTimeout].
	Timeout time.Duration
	// Broken, if set, is why no event can be handled, such as a bad flag.
	Broken error
}

// Answer reads an event and returns what to print, whatever goes wrong.
func (h Hook) Answer(ctx context.Context, in io.Reader) Output {
	h.Timeout = cmp.Or(h.Timeout, DefaultTimeout)
	var event atomic.Pointer[Event]
	event.Store(new(Event))
	// The host sends its event at once, so only a question is worth a long wait.
	deadline := time.NewTimer(min(h.Timeout+time.Second, briefTimeout))
	defer deadline.Stop()
	answered := make(chan Output, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				answered <- h.failure(*event.Load(), i18n.Wrap(engine.Say("hook.crashed"), fmt.Errorf("%v", cause)))
			}
		}()
		out, err := h.handle(ctx, in, func(e Event) {
			if event.Store(&e); e == PreToolUse {
				deadline.Reset(h.Timeout + Margin)
			}
		})
		if err != nil {
			out = h.failure(*event.Load(), err)
		}
		answered <- out
	}()
	select {
	case out := <-answered:
		return out
	case <-deadline.C:
		return h.failure(*event.Load(), i18n.Fail(engine.Say("hook.deadline")))
	}
}

// failure denies whatever may be a tool call. On other events it only tells the person,
// since a refusal there would erase their prompt or keep the agent going.
func (h Hook) failure(event Event, err error) Output {
	switch cause := i18n.Describe(err); event {
	case PreToolUse, "":
		return decision(Deny, h.Printer.Text(engine.Say("hook.failed").With("cause", cause)))
	case UserPromptSubmit, Stop:
		return Output{Message: h.Printer.Text(engine.Say("hook.unrecorded").With("cause", cause))}
	default:
		return Output{}
	}
}

func (h Hook) handle(ctx context.Context, in io.Reader, learn func(Event)) (Output, error) {
	data, err := io.ReadAll(io.LimitReader(in, document.MaxSize+1))
	if len(data) > document.MaxSize {
		err = document.TooLarge("<stdin>")
	}
	var p payload
	if err == nil {
		p, err = parse(data)
	}
	if err != nil {
		learn(eventIn(data))
		return Output{}, err
	}
	if learn(p.event()); h.Broken != nil {
		return Output{}, h.Broken
	}
	switch session := p.session(); {
	case p.event() == PreToolUse:
		return h.beforeCall(ctx, p)
	case session == "":
	case (p.event() == PostToolUse || p.event() == PostToolUseFailure) && p.callID() != "":
		err = h.Desk.Ran(ctx, session, p.callID())
	case p.event() == UserPromptSubmit && p.isFromPerson():
		if words := p.words(); words != "" {
			err = h.Desk.Journal.Heard(session, words)
		}
	case p.event() == Stop && p.isEmpty("background_tasks"):
		return h.finish(session)
	}
	return Output{}, err
}

// finish ends the task, and shows the person what the agent found and left.
func (h Hook) finish(session string) (Output, error) {
	if err := h.Desk.Journal.Finish(session, nil); err != nil {
		return Output{}, err
	}
	s, err := h.Desk.Journal.Session(session)
	if err != nil || len(s.Left) == 0 {
		return Output{}, err
	}
	message := h.Printer.T("hook.left")
	for _, item := range s.Left {
		message += "\n- " + text.Safe(item)
	}
	return Output{Message: message}, nil
}
