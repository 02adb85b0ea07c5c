// Package tui is the Gate's full screen: the playground, and the tabs beside it.
// The root owns the size, the language and which tab is in front; each tab is a model of its own.
package tui

import (
	"context"
	"errors"
	"os"

	tea "github.com/charmbracelet/bubbletea"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/tui/internal/playground"
)

// The errors of [Run].
var (
	// ErrNoTerminal means that standard input or output is not a terminal.
	ErrNoTerminal = term.ErrNoTerminal
	// ErrInterrupted means that a signal ended the screen.
	ErrInterrupted = term.ErrInterrupted
)

// Files names a design's folder, or a policy, intents and so on one by one.
type Files = design.Files

// Options say what the screen opens with. The zero Options are the defaults, in English.
type Options struct {
	Lang i18n.Lang
	// Text is typed into the playground to begin with.
	Text string
	// Policy is what actions are judged by; nil is the default policy.
	Policy *engine.Policy
	// Reader turns text into actions; nil is the built-in one.
	Reader gate.Reader
	// Situation is what the assistant knows; nil is a sample in the screen's language.
	Situation *engine.Situation
	// Commands gives the reader what starts with "$ " as a shell command.
	Commands bool
	// Specimens is a folder of one's own specimens, where scenes are also saved.
	Specimens string
	// Files names a design, or loose files. They take the place of Policy, and reload when saved.
	Files Files
	// Journal is the file that the History tab shows. With none, it is empty.
	Journal string
	// Warnings are shown until the first key.
	Warnings []engine.Text
	// Theme is "dark", "light" or "auto". Any other value leaves it to the environment.
	Theme string
}

// New returns the screen as a model, for a program that runs Bubble Tea itself.
func New(o Options) tea.Model {
	look := o.over(term.LookOf(os.Stdout))
	look.DrawnCursor = true
	return newRoot(o, look)
}

// Run shows the screen on standard input and output until the person quits. Under
// TERM=dumb or ACCESSIBLE=1 it holds the playground's conversation in plain lines.
func Run(ctx context.Context, o Options) error {
	terminal, err := term.Standard()
	if err != nil {
		return err
	}
	if terminal.Look = o.over(terminal.Look); terminal.Look.Plain {
		shared := o.shared()
		for _, mistake := range shared.Design.Mistakes {
			err = errors.Join(err, terminal.Say(i18n.New(o.Lang).Error(mistake.Err)))
		}
		if err == nil {
			err = playground.RunPlain(ctx, terminal, i18n.New(o.Lang), shared, o.playground())
		}
	} else {
		r := newRoot(o, terminal.Look)
		defer r.close()
		_, err = terminal.Run(ctx, r, term.Options{FullScreen: true, Mouse: true, KeepTyped: true, AskBackground: true})
	}
	if errors.Is(err, term.ErrClosed) {
		return nil
	}
	return err
}

func (o Options) over(look term.Look) term.Look {
	if background, ok := draw.ParseBackground(o.Theme); ok {
		look.Background = background
	}
	return look
}
