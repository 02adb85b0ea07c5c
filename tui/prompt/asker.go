package prompt

import (
	"context"
	"errors"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
)

// Asker asks at the controlling terminal, wherever the standard streams point. It looks for
// one only when there is a question. Close it when the request is decided.
type Asker struct {
	// Printer is the language, which the person may switch at a question.
	Printer i18n.Printer
	// Heading stands above the first question.
	Heading engine.Text
	// Detail, if set, draws what goes under a question's reasons.
	Detail func(report.Page) []string
	// Elsewhere, if set, is asked when there is no terminal.
	Elsewhere gate.Asker

	terminal *term.Terminal
	// unsent is what was on the reply line when the question ended without an answer.
	unsent string
	// help points to real help, once the person has typed words that suggest an emergency.
	help engine.Text
}

// Asked reports whether a question has been put at the terminal.
func (a *Asker) Asked() bool { return a.terminal != nil }

// Afterword returns what the person should still see once the question has left the screen.
func (a *Asker) Afterword() []engine.Text {
	var texts []engine.Text
	if a.unsent != "" {
		texts = append(texts, i18n.Msg("prompt.unsent", i18n.Arg("words", a.unsent)))
	}
	if !a.help.IsZero() {
		texts = append(texts, a.help)
	}
	return texts
}

// Record leaves one line about a decision on the terminal, if it was asked about there.
func (a *Asker) Record(d engine.Decision) {
	if t := a.terminal; t != nil {
		width, _ := t.Size()
		// A terminal that has gone needs no record; the journal has one.
		_ = t.Say(report.Record(report.Page{Theme: t.Look.Theme(), Printer: a.Printer, Width: width}, d))
	}
}

func (a *Asker) open() bool {
	if a.terminal != nil {
		return true
	}
	opened, err := term.Open()
	if err != nil {
		return false
	}
	// A background job that read the terminal would be stopped, unseen.
	if !opened.Foreground() {
		opened.Close()
		return false
	}
	a.terminal = opened
	return true
}

// Close lets go of the terminal.
func (a *Asker) Close() error {
	if a.terminal == nil {
		return nil
	}
	return a.terminal.Close()
}

// Ask implements [gate.Asker].
func (a *Asker) Ask(ctx context.Context, p engine.Prompt) (engine.Reply, error) {
	if !a.Heading.IsZero() && !p.Question.Revised {
		p.Notices = append([]engine.Text{a.Heading}, p.Notices...)
	}
	if !a.open() && a.Elsewhere == nil {
		return engine.Reply{}, gate.ErrNobody
	} else if a.terminal == nil {
		return a.Elsewhere.Ask(ctx, p)
	}
	m := newScreen(a.Printer, p.Question)
	m.Notices, m.More = p.Notices, p.More
	if !a.help.IsZero() {
		m.Notices = append([]engine.Text{a.help}, m.Notices...)
	}
	m.Deadline, _ = ctx.Deadline()
	m.Surface.Styles = primitives.Styles(a.terminal.Look.Palette())
	m.Surface.OfferSession, m.Surface.OfferAlways, m.Surface.OwnWords = p.Session != "", true, p.OwnWords
	if width, _ := a.terminal.Size(); a.Detail != nil {
		const inset = 8
		m.Surface.Detail = a.Detail(report.Page{Theme: m.theme(), Printer: a.Printer, Width: max(min(width, widest), leastWidth) - inset})
	}

	ask := a.onScreen
	if a.terminal.Look.Plain {
		ask = a.inLines
	}
	msg, err := ask(ctx, m)
	if help := infer.Help(msg.Answer.Text + a.unsent); !help.IsZero() {
		a.help = help
	}
	switch {
	case errors.Is(err, term.ErrInterrupted):
		return engine.Reply{}, gate.ErrInterrupted
	case errors.Is(err, term.ErrClosed):
		msg, err = surface.AnswerMsg{Answer: engine.Answer{Kind: engine.AnswerClosed}}, nil
	}
	return engine.Reply{Answer: msg.Answer, Passphrase: msg.Passphrase, Where: "terminal"}, err
}

func (a *Asker) onScreen(ctx context.Context, m screen) (surface.AnswerMsg, error) {
	last, err := a.terminal.Run(ctx, m, term.Options{FullScreen: true, Mouse: true})
	m, _ = last.(screen)
	a.unsent = m.Surface.Draft()
	if err != nil {
		return surface.AnswerMsg{}, err
	}
	msg, answered := m.Answer()
	if !answered {
		return msg, term.ErrInterrupted
	}
	a.Printer = m.Surface.Printer
	return msg, nil
}

func (a *Asker) inLines(ctx context.Context, m screen) (surface.AnswerMsg, error) {
	for _, notice := range m.Notices {
		if err := a.terminal.Say(draw.Words(a.Printer, notice)); err != nil {
			return surface.AnswerMsg{}, err
		}
	}
	return m.Surface.Prompt(ctx, a.terminal)
}
