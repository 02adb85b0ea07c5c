package host

import (
	"context"
	"time"
)

// Repeat says how an event's CallID may be met again.
type Repeat uint8

// The ways in which a call comes twice. Unset, its CallID is its own.
const (
	// Echoed is a call that the host will send once more, in another form, as it carries it out.
	Echoed Repeat = iota + 1
	// Echo is that second form. It is judged only if the first was not let through.
	Echo
	// Alike is a call whose CallID is that of every call with the same arguments.
	Alike
)

func (s Service) echoMailbox(e Event) mailbox[bool] {
	return mailboxAt[bool](s, "echo", e.Session, e.CallID)
}

// isSettled reports whether an event repeats a call that was just let through.
func (s Service) isSettled(ctx context.Context, e Event) (settled bool) {
	if e.Repeat == Echo {
		_, settled = s.echoMailbox(e).take(ctx)
	}
	return settled
}

// noteAnswer readies the Gate for the next event with the same CallID.
func (s Service) noteAnswer(ctx context.Context, e Event, answer Permission) {
	switch {
	case e.Repeat == Echoed && answer != Deny:
		// If this fails, the person is only asked twice.
		_ = s.echoMailbox(e).put(ctx, true, time.Minute)
	case e.Repeat == Alike && answer != Ask:
		// A like call that was refused at the host's prompt must not pass for approved when this one ends.
		s.handoverMailbox(e.Session, e.CallID).take(ctx)
	}
}
