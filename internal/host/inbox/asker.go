package inbox

import (
	"context"
	"crypto/rand"
	"net"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
)

// Patience is how long a question waits when its asker has set no time.
const Patience = 10 * time.Minute

// Asker puts the questions of one request to the inbox.
type Asker struct {
	// Summon, if set, tries to open an inbox when none is, and reports whether it did.
	Summon func(context.Context) bool

	address Address
	thread  string
	since   time.Time
}

// Asker returns an asker for one request. It does no I/O until it is asked.
func (a Address) Asker() *Asker { return &Asker{address: a} }

// Ask implements [gate.Asker]. With no inbox open it returns [gate.ErrNobody] at
// once. An inbox that closes during the request answers as closed input does, and a
// signal to end the process as an interruption, so that both are recorded.
func (k *Asker) Ask(ctx context.Context, p engine.Prompt) (engine.Reply, error) {
	// This spares a hook with no inbox the masking, and the threads that wait for signals.
	if k.thread == "" && k.Summon == nil && k.address.isVacant() {
		return engine.Reply{}, gate.ErrNobody
	}
	waiting, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	reply, err := withoutSecrets(p, func(shown engine.Prompt) (engine.Reply, error) { return k.ask(waiting, shown) })
	if waiting.Err() != nil && ctx.Err() == nil {
		return engine.Reply{}, gate.ErrInterrupted
	}
	return reply, err
}

func (k *Asker) ask(ctx context.Context, p engine.Prompt) (engine.Reply, error) {
	if _, bounded := ctx.Deadline(); !bounded {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, Patience)
		defer cancel()
	}
	closed := engine.Reply{Answer: engine.Answer{Kind: engine.AnswerClosed}, Where: Where}
	conn, reached := k.connect(ctx)
	switch {
	case !reached && k.thread == "":
		return engine.Reply{}, gate.ErrNobody
	case !reached:
		return closed, nil
	case k.thread == "":
		k.thread, k.since = rand.Text(), time.Now()
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()

	expires, _ := ctx.Deadline()
	m, heard := exchange(conn, &Question{Prompt: p, Thread: k.thread, Since: k.since, Expires: expires})
	switch {
	case ctx.Err() != nil:
		return engine.Reply{}, ctx.Err()
	case !heard:
		return closed, nil
	case m.Reply == nil:
		return engine.Reply{}, i18n.Fail(engine.Say("inbox.other_version"))
	}
	m.Reply.Where = Where
	return *m.Reply, nil
}

func (k *Asker) connect(ctx context.Context) (net.Conn, bool) {
	conn, err := k.address.dial()
	if err != nil && k.thread == "" && k.Summon != nil && k.Summon(ctx) {
		conn, err = k.address.dial()
	}
	return conn, err == nil
}

func exchange(conn net.Conn, q *Question) (m message, heard bool) {
	err := send(conn, message{Question: q})
	if err == nil {
		m, err = receive(conn)
	}
	return m, err == nil
}
