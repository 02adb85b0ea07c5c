package cli

import (
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
)

func (a *app) askCommand() *cobra.Command {
	var source requestFlags
	var flags confirmFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "ask [TEXT | --file F | --command CMD]",
		Short:   "confirm.ask",
		Long:    "confirm.ask_long",
		Example: "confirm.ask_example",
		RunE: func(cmd *cobra.Command, args []string) error {
			g, request, err := a.request(cmd, source, args)
			if err != nil {
				return err
			}
			request.Via = engine.ViaAsk
			d, err := a.confirm(cmd.Context(), g, request, flags)
			if errors.Is(err, gate.ErrStore) {
				return exitWith(exitBlocked, err)
			}
			if err == nil {
				a.service().Expect(d)
				err = a.printAnswer(d, asJSON)
			}
			return cmp.Or(err, askStatus(d.Ending))
		},
	}
	source.addTo(cmd)
	flags.addTo(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	return cmd
}

func askStatus(ending engine.Ending) error {
	status := exitBlocked
	switch ending {
	case engine.EndGoAhead:
		return nil
	case engine.EndDeclined:
		status = exitDeclined
	case engine.EndNobody:
		status = exitNobody
	case engine.EndRevised:
		status = exitRevised
	case engine.EndTimedOut:
		status = exitTimedOut
	case engine.EndInterrupted:
		status = exitInterrupted
	}
	return exitWith(status, nil)
}

// answer is what ask prints as JSON. Its actions are in their final form.
type answer struct {
	Ending engine.Ending `json:"ending"`
	// Decision is the number that gate log knows it by.
	Decision int64 `json:"decision,omitempty"`
	// Revision is what the person approved in place of the request.
	Revision string `json:"revision,omitempty"`
	// Words are the corrections that they typed.
	Words []string `json:"words,omitempty"`
	wire.Result
}

func (a *app) printAnswer(d engine.Decision, asJSON bool) error {
	revision := ""
	if d.Ending == engine.EndRevised {
		revision = wire.Revision(d, a.p.Raw())
	}
	switch {
	case asJSON:
		return wire.Write(a.Out, answer{d.Ending, d.ID, revision, d.Words(), wire.ResultOf(d, a.p)})
	case revision == "":
		return nil
	}
	// A script may run what it reads here, so only a terminal gets marks for controls.
	if out, ok := a.Out.(*os.File); ok && term.IsTerminal(out) {
		revision = draw.CleanLines(revision)
	}
	return a.print([]string{revision})
}
