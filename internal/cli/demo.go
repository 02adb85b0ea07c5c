package cli

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/tui"
)

func (a *app) demoCommand() *cobra.Command {
	const usualPace = 10 * time.Second
	var o tui.DemoOptions
	var auto bool
	cmd := &cobra.Command{
		Use:     "demo",
		Short:   "demo.use",
		Long:    "demo.use_long",
		Example: "demo.use_example",
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if _, ok := draw.ParseBackground(o.Theme); !ok && o.Theme != "" {
				return i18n.Fail(i18n.Msg("screen.bad_theme", i18n.Arg("value", o.Theme)))
			}
			if o.Lang = a.p.Lang(); auto {
				o.Pace = cmp.Or(o.Pace, usualPace)
			}
			if a.designDir != "" {
				if _, _, err := a.loadDesign(nil); err != nil {
					return err
				}
				o.Files = a.designFiles()
			}
			switch err := tui.Demo(cmd.Context(), o); {
			case errors.Is(err, tui.ErrNoTerminal):
				return i18n.Fail(engine.Say("demo.no_terminal"))
			case errors.Is(err, tui.ErrInterrupted):
				return exitWith(exitInterrupted, nil)
			default:
				return err
			}
		},
	}
	cmd.Flags().BoolVar(&auto, "auto", false, "demo.use_auto")
	cmd.Flags().Var(paceFlag{timeoutFlag{&o.Pace}}, "pace", "demo.use_pace")
	cmd.Flags().StringVar(&o.Theme, "theme", "", "screen.flag_theme")
	return cmd
}

// paceFlag is written as a timeout is, but has a least value of its own.
type paceFlag struct{ timeoutFlag }

func (f paceFlag) Set(value string) error {
	const fastest = 100 * time.Millisecond
	if _, err := strconv.ParseFloat(value, 64); err == nil {
		value += "s"
	}
	n := document.Scalar("--pace", value)
	if *f.Duration = n.Duration(); *f.Duration < fastest {
		n.Fail(engine.Say("demo.too_fast"))
	}
	return n.Err()
}
