package tui

import (
	"context"
	"errors"
	"time"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/tui/internal/demo"
)

// DemoOptions say how the demo is shown.
type DemoOptions struct {
	Lang i18n.Lang
	// Theme is as in [Options].
	Theme string
	// Files, if they name a design, make the demo play its scenes under its policy.
	Files Files
	// Pace, if set, makes the demo run by itself, a scene in that time.
	Pace time.Duration
}

// Demo shows a short talk about the Gate until the person quits. It fails as [Run] does.
func Demo(ctx context.Context, d DemoOptions) error {
	terminal, err := term.Standard()
	if err != nil {
		return err
	}
	o := Options{Lang: d.Lang, Theme: d.Theme, Files: d.Files}
	shared := o.shared()
	talk := demo.New(shared, d.Pace)
	if terminal.Look = o.over(terminal.Look); terminal.Look.Plain {
		err = talk.RunPlain(ctx, terminal, i18n.New(d.Lang))
	} else {
		r := &root{look: terminal.Look, theme: terminal.Look.Theme(), printer: i18n.New(d.Lang), shared: shared,
			pages: []page{{"demo.tab", talk}}}
		defer r.close()
		_, err = terminal.Run(ctx, r, term.Options{FullScreen: true, Mouse: true, KeepTyped: true, AskBackground: true})
	}
	if errors.Is(err, term.ErrClosed) {
		return nil
	}
	return err
}
