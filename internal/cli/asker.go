package cli

import (
	"context"
	"errors"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/gate"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/primitives"
	"github.com/negotiation-gate/gate/primitives/surface"
	"github.com/negotiation-gate/gate/tui/prompt"
)

// terminalAsker asks at the controlling terminal, wherever the standard streams
// point. It looks for one only when there is a question.
type terminalAsker struct {
	printer i18n.Printer
	// heading stands above the first question: the caller's own words.
	heading engine.Text
	// elsewhere is asked when there is no terminal.
	elsewhere gate.Asker

	terminal *term.Terminal
	// unsent is what was on the reply line when the question ended without an answer.
	unsent string
	// help points to real help, once the person has typed words that suggest an emergency.
	help engine.Text
}

func (t *terminalAsker) open() bool {
	if t.terminal != nil {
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
	t.terminal = opened
	return true
}

func (t *terminalAsker) close() {
	if t.terminal != nil {
		t.terminal.Close()
	}
}

// Ask implements [gate.Asker].
func (t *terminalAsker) Ask(ctx context.Context, p gate.Prompt) (gate.Reply, error) {
	if !t.heading.IsZero() && !p.Question.Revised {
		p.Notices = append([]engine.Text{t.heading}, p.Notices...)
	}
	if !t.open() {
		return t.elsewhere.Ask(ctx, p)
	}
	m := prompt.New(t.printer, p.Question)
	m.Notices, m.More = p.Notices, p.More
	if !t.help.IsZero() {
		m.Notices = append([]engine.Text{t.help}, m.Notices...)
	}
	m.Deadline, _ = ctx.Deadline()
	m.Surface.Styles = primitives.Styles(t.terminal.Look.Palette())
	m.Surface.OfferSession, m.Surface.OfferAlways, m.Surface.OwnWords = p.Session != "", true, p.OwnWords

	ask := t.onScreen
	if t.terminal.Look.Plain {
		ask = t.inLines
	}
	msg, err := ask(ctx, m)
	if help := infer.Help(msg.Answer.Text + t.unsent); !help.IsZero() {
		t.help = help
	}
	switch {
	case errors.Is(err, term.ErrInterrupted):
		return gate.Reply{}, gate.ErrInterrupted
	case errors.Is(err, term.ErrClosed):
		msg, err = surface.AnswerMsg{Answer: engine.Answer{Kind: engine.AnswerClosed}}, nil
	}
	return gate.Reply{Answer: msg.Answer, Passphrase: msg.Passphrase, Where: "terminal"}, err
}

func (t *terminalAsker) onScreen(ctx context.Context, m prompt.Model) (surface.AnswerMsg, error) {
	last, err := t.terminal.Run(ctx, m, term.Options{FullScreen: true, Mouse: true})
	m, _ = last.(prompt.Model)
	t.unsent = m.Surface.Draft()
	if err != nil {
		return surface.AnswerMsg{}, err
	}
	msg, answered := m.Answer()
	if !answered {
		return msg, term.ErrInterrupted
	}
	t.printer = m.Surface.Printer
	return msg, nil
}

func (t *terminalAsker) inLines(ctx context.Context, m prompt.Model) (surface.AnswerMsg, error) {
	for _, notice := range m.Notices {
		if err := t.terminal.Say(draw.Words(t.printer, notice)); err != nil {
			return surface.AnswerMsg{}, err
		}
	}
	return m.Surface.Prompt(ctx, t.terminal)
}
