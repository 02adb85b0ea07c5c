package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/cli/process"
	"github.com/negotiation-gate/gate/internal/host/inbox"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/internal/ui/term"
	"github.com/negotiation-gate/gate/tui/prompt"
)

// confirmFlags are what ask and run have in common.
type confirmFlags struct {
	packetFlags
	session string
	always  bool
}

func (f *confirmFlags) addTo(cmd *cobra.Command) {
	f.packetFlags.addTo(cmd)
	cmd.Flags().BoolVar(&f.always, "confirm", false, "confirm.always")
	cmd.Flags().StringVar(&f.session, "session", "", "confirm.session")
}

// confirm decides a request with whoever can be asked, and tells the person how it ended.
func (a *app) confirm(ctx context.Context, g *gate.Gate, r engine.Request, f confirmFlags) (engine.Decision, error) {
	if err := a.state(f.packetFlags, &r.Stated); err != nil {
		return engine.Decision{}, err
	}
	if r.Context.Session = cmp.Or(f.session, r.Context.Session, os.Getenv("GATE_SESSION")); r.Context.Session == "" {
		r.Context.Session, r.Untasked = process.Session(), true
	}
	if f.always {
		r.Context, r.Quoted = r.Context.Capped(engine.TermService, engine.Confirm), true
	}
	asker := &prompt.Asker{Printer: a.p, Elsewhere: inbox.In(a.home.Data).Asker()}
	defer asker.Close()
	if r.Text != "" {
		asker.Heading = i18n.Msg("confirm.heading", i18n.Arg("text", r.Text))
	}
	g.Asker = asker

	d, err := g.Decide(ctx, r)
	if err != nil {
		return d, err
	}
	asker.Record(d)
	d.Notices = append(d.Notices, asker.Afterword()...)
	page := report.Page{Theme: term.LookOf(a.Err).Theme(), Printer: asker.Printer}
	for _, line := range report.Ending(page, d, asker.Asked()) {
		fmt.Fprintln(a.Err, line)
	}
	return d, nil
}
