package cli

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host/doctor"
	"github.com/negotiation-gate/gate/internal/host/settings"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
)

type doctorFlags struct {
	asJSON, update bool
	also           string
}

func (a *app) doctorCommand() *cobra.Command {
	var flags doctorFlags
	cmd := forHost(0, &cobra.Command{
		Use:   "doctor [HOST]",
		Short: "hosts.doctor",
		Long:  "hosts.doctor_long",
		RunE: func(cmd *cobra.Command, args []string) error {
			if flags.asJSON && flags.update {
				return misuse(cmd, engine.Say("hosts.update_json"))
			}
			return a.doctor(cmd.Context(), args, flags)
		},
	})
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "usage.json")
	cmd.Flags().BoolVar(&flags.update, "update", false, "hosts.update")
	cmd.Flags().StringVar(&flags.also, "settings", "", "hosts.settings")
	return cmd
}

func (a *app) doctor(ctx context.Context, named []string, flags doctorFlags) error {
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	setup := doctor.Setup{Service: a.service(), Dir: dir, Project: projectRoot(dir), Hosts: hosts()}
	if len(named) > 0 {
		setup.Hosts = hostsIn(named)
	}
	if flags.also != "" {
		setup.Also = []string{flags.also}
	}
	findings := setup.Examine(ctx)
	if flags.asJSON {
		err = wire.Write(a.Out, a.diagnosisOf(findings))
	} else if err = a.print(a.drawFindings(findings)); err == nil {
		var updated bool
		if updated, err = a.offerUpdates(ctx, findings, flags.update); updated && err == nil {
			findings = setup.Examine(ctx)
			err = a.print(append([]string{""}, a.drawFindings(findings)...))
		}
	}
	if err == nil && !doctor.IsSound(findings) {
		return exitWith(exitDiffers, nil)
	}
	return err
}

// offerUpdates installs again wherever that would mend something, with this program and the flags that the hook has.
func (a *app) offerUpdates(ctx context.Context, findings []doctor.Finding, ordered bool) (updated bool, err error) {
	var files []*settings.File
	for _, f := range findings {
		if f.Update != nil && !slices.Contains(files, f.Update) {
			files = append(files, f.Update)
		}
	}
	for _, file := range files {
		if !ordered {
			question := i18n.Msg("doctor.ask_update", i18n.Arg("path", file.Path))
			if yes, err := a.agrees(ctx, question); err != nil && !errors.Is(err, term.ErrNoTerminal) {
				return updated, err
			} else if !yes {
				continue
			}
		}
		words := file.Installed(file.Host.Events[0].Name)[0].Words()
		if words[0], err = a.hookProgram(words[0] == "gate"); err != nil {
			return updated, err
		}
		if err := file.Install(shell.Quote(words)); err != nil {
			return updated, err
		}
		if err := a.applyInstall(ctx, file, installFlags{settingsFlags: settingsFlags{yes: true}}); err != nil {
			return updated, err
		}
		updated = true
	}
	return updated, nil
}

type diagnosis struct {
	Sound  bool      `json:"sound"`
	Checks []checked `json:"checks"`
}

type checked struct {
	Check string       `json:"check"`
	Host  string       `json:"host,omitempty"`
	State doctor.State `json:"state"`
	Found string       `json:"found"`
	Mend  string       `json:"mend,omitempty"`
}

func (a *app) diagnosisOf(findings []doctor.Finding) diagnosis {
	d := diagnosis{Sound: doctor.IsSound(findings)}
	for _, f := range findings {
		d.Checks = append(d.Checks, checked{f.Check, f.Host, f.State, a.p.Raw().Text(f.Found), a.p.Raw().Text(f.Mend)})
	}
	return d
}

func (a *app) drawFindings(findings []doctor.Finding) []string {
	const column = 12
	t, width := a.theme(), a.width()-column-2
	var lines []string
	for _, f := range findings {
		mark := t.Proceed.Paint(t.Check)
		switch f.State {
		case doctor.Warning:
			mark = t.Ask.Paint("!")
		case doctor.Broken:
			mark = t.Block.Paint(t.Cross)
		case doctor.OK:
		}
		for _, h := range hostsIn([]string{f.Host}) {
			f.Found = engine.Say("doctor.of_host").With("host", engine.Verbatim(h.Title)).With("found", f.Found)
		}
		body := t.Text.Wrap(draw.Words(a.p, f.Found), width)
		if !f.Mend.IsZero() {
			body = append(body, draw.Hang(t.Accent.Paint(t.Arrow)+" ", t.Accent.Wrap(draw.Words(a.p, f.Mend), width-3))...)
		}
		name := text.Pad(a.p.T("doctor.check_"+engine.Key(f.Check)), column)
		lines = append(lines, draw.Hang(mark+" "+t.Strong.Paint(name), body)...)
	}
	return lines
}
