package inbox

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
)

// lines is the inbox as plain lines, for a screen reader: one question at a time, and
// the feed between questions.
type lines struct {
	source
	console primitives.Console
	printer i18n.Printer
	bell    *bell
	once    bool

	queue  queue
	latest report
}

var errGone = errors.New("the asker has gone")

func (l *lines) run(ctx context.Context) error {
	// What went ahead before now would only be a long preamble.
	l.latest.next = l.poll(0).next
	err := l.say(engine.Say("inbox.plain_open"))
	for wait := summonsWait; err == nil; wait = followUpWait {
		if l.once && !l.await(ctx, wait, func(*question) bool { return true }) {
			return nil
		}
		if err = l.idle(ctx); err == nil {
			err = l.ask(ctx)
		}
	}
	return err
}

func (l *lines) say(texts ...engine.Text) error {
	for _, t := range texts {
		if err := l.console.Say(draw.Words(l.printer, t)); err != nil {
			return err
		}
	}
	return nil
}

// await takes in questions until one that is wanted waits, and reports whether one does.
func (l *lines) await(ctx context.Context, wait time.Duration, wanted func(*question) bool) bool {
	ctx, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	for !slices.ContainsFunc(l.queue, wanted) {
		select {
		case w := <-l.arrivals:
			l.queue.add(l.receive(w))
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// idle tells the news until a question waits.
func (l *lines) idle(ctx context.Context) error {
	for {
		l.queue = slices.DeleteFunc(l.queue, (*question).isGone)
		if len(l.queue) > 0 {
			return nil
		}
		if l.await(ctx, feedInterval, func(*question) bool { return true }) {
			l.bell.ring(l.printer, l.queue[0])
		} else if err := errors.Join(ctx.Err(), l.tellNews()); err != nil {
			return err
		}
	}
}

func (l *lines) tellNews() error {
	r := l.poll(l.latest.next)
	texts := briefNews(l.latest.briefs, r.briefs)
	for _, n := range r.news {
		if n.fate == notified {
			texts = append(texts, l.line(n))
		}
		if n.action.Undoable() {
			texts = append(texts, i18n.Msg("undo.plain_hint", i18n.Arg("what", n.what(l.printer)), i18n.Arg("id", n.checkpoint)))
		}
	}
	for _, item := range r.left {
		if !slices.Contains(l.latest.left, item) {
			texts = append(texts, i18n.Msg("inbox.plain_left", i18n.Arg("what", oneLine(item))))
		}
	}
	l.latest = r
	return l.say(texts...)
}

func (l *lines) line(n news) engine.Text {
	return i18n.Msg("inbox.plain_news", i18n.Arg("fate", n.label(l.printer)), i18n.Arg("project", projectOf(n.dir)),
		i18n.Arg("what", n.what(l.printer)))
}

func (l *lines) ask(ctx context.Context) error {
	q := l.queue[0]
	l.queue.remove(q)
	msg, err := l.prompt(ctx, q)
	if errors.Is(err, errGone) {
		return l.recoverFrom(ctx, q.vanished())
	} else if err != nil {
		return err
	}
	n := q.answer(msg)
	if help := infer.Help(msg.Answer.Text); !help.IsZero() {
		if err := l.say(help); err != nil {
			return err
		}
	}
	if q.goesOn(n.fate) {
		l.await(ctx, followUpWait, func(next *question) bool { return next.Thread == q.Thread })
	}
	if n.fate == continued {
		return nil
	}
	return l.say(l.line(n))
}

func (l *lines) prompt(ctx context.Context, q *question) (surface.AnswerMsg, error) {
	p := l.printer
	setting := []engine.Text{{}, i18n.Msg("inbox.plain_from", i18n.Arg("project", projectOf(q.Cwd)),
		i18n.Arg("age", span(p, time.Since(q.Since))), i18n.Arg("left", span(p, time.Until(q.Expires))))}
	if q.request != "" {
		setting = append(setting, i18n.Msg("inbox.plain_request", i18n.Arg("request", q.request)))
	}
	if err := l.say(append(setting, q.Notices...)...); err != nil {
		return surface.AnswerMsg{}, err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		select {
		case <-q.gone:
			cancel(errGone)
		case <-ctx.Done():
		}
	}()
	s := surface.New(p)
	q.put(&s)
	const unwrapped = 1 << 20
	s.Detail = draw.Unstyled().Diff(q.Diff, unwrapped)
	return s.Prompt(ctx, l.console)
}

// recoverFrom takes the line that may have been meant for a question which has gone,
// before another is put.
func (l *lines) recoverFrom(ctx context.Context, n news) error {
	if err := l.say(l.line(n)); err != nil || !l.await(ctx, 2*followUpWait, func(q *question) bool { return !q.isGone() }) {
		return err
	}
	_, err := l.console.AskText(ctx, l.printer.T("inbox.plain_next")+" ")
	return err
}

func (q *question) isGone() bool {
	select {
	case <-q.gone:
		return true
	default:
		return false
	}
}
