package tui

import (
	"context"
	"errors"
	"time"

	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/tui/internal/demo"
)

// DemoOptions say how the demo is shown. Nothing in them changes what it judges.
type DemoOptions struct {
	Lang i18n.Lang
	// Theme is as in [Options].
	Theme string
	// Pace, if set, makes the demo run by itself, a scene in that time.
	Pace time.Duration
}

// Demo shows a short talk about the Gate until the person quits. It fails as [Run] does.
func Demo(ctx context.Context, d DemoOptions) error {
	terminal, err := term.Standard()
	if err != nil {
		return err
	}
	o := Options{Lang: d.Lang, Theme: d.Theme}
	talk := demo.New(o.shared().Reader, d.Pace)
	if terminal.Look = o.over(terminal.Look); terminal.Look.Plain {
		err = talk.RunPlain(ctx, terminal, i18n.New(d.Lang))
	} else {
		r := &root{look: terminal.Look, theme: terminal.Look.Theme(), printer: i18n.New(d.Lang), pages: []page{{"demo.tab", talk}}}
		_, err = terminal.Run(ctx, r, term.Options{FullScreen: true, Mouse: true, KeepTyped: true, AskBackground: true})
	}
	if errors.Is(err, term.ErrClosed) {
		return nil
	}
	return err
}
