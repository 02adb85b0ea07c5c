// Package inbox is the screen on which a person answers the questions of every agent
// that has no terminal of its own.
package inbox

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	transport "github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/store/home"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/term"
)

// Options say how an inbox opens.
type Options struct {
	Lang i18n.Lang
	// Once closes the inbox when the questions that it was opened for are settled.
	Once bool
	// Silent leaves out the bell and the notification.
	Silent bool
}

// Run shows the person's inbox on the terminal until they close it, which answers no to
// whatever still waits. It fails if there is no terminal, or an inbox is open already.
func Run(ctx context.Context, o Options) error {
	t, err := term.Standard()
	if err != nil {
		return i18n.Fail(engine.Say("inbox.needs_terminal"))
	}
	defer t.Close()
	folders := home.Find()
	server, err := transport.In(folders.Data).Open()
	if errors.Is(err, transport.ErrAlreadyOpen) {
		return i18n.Fail(engine.Say("inbox.already_open"))
	} else if err != nil {
		return i18n.Wrap(engine.Say("inbox.cannot_open"), err)
	}
	defer server.Close()
	j := journal.Open(folders.Journal())
	defer j.Close()

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	from := source{arrivals: server.Arrivals(), journal: j}
	// With no policy to go by, a restore keeps what it replaces within the usual bounds.
	if loaded, err := policy.Load(policy.Find(folders.Policy(), "", folders.Settings)); err == nil {
		from.bounds = loaded.Policy.Retention
	}
	b := &bell{out: t, silent: o.Silent, plain: t.Look.Plain}
	if t.Look.Plain {
		err = (&lines{source: from, console: t, printer: i18n.New(o.Lang), bell: b, once: o.Once}).run(ctx)
	} else {
		_, err = t.Run(ctx, newModel(from, b, t.Look, o), term.Options{FullScreen: true, Mouse: true, AskBackground: true})
	}
	// These are all ways to close it.
	if ctx.Err() != nil || errors.Is(err, term.ErrInterrupted) || errors.Is(err, term.ErrClosed) {
		return nil
	}
	return err
}
