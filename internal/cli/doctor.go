package cli

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/host/doctor"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

func (a *app) doctorCommand() *cobra.Command {
	var asJSON bool
	var also string
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "hosts.doctor",
		Long:  "hosts.doctor_long",
		Args:  arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			dir, err := os.Getwd()
			if err != nil {
				return err
			}
			project := projectSettings(projectRoot(dir))
			files := slices.Compact([]string{personalSettings(), project, filepath.Join(filepath.Dir(project), "settings.local.json")})
			if also != "" {
				files = append(files, also)
			}
			findings := doctor.Setup{Service: a.service(), Dir: dir, Settings: files}.Examine(cmd.Context())
			if asJSON {
				err = wire.Write(a.Out, a.diagnosisOf(findings))
			} else {
				err = a.print(a.drawFindings(findings))
			}
			if err == nil && !doctor.IsSound(findings) {
				return exitWith(exitDiffers, nil)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	cmd.Flags().StringVar(&also, "settings", "", "hosts.settings")
	return cmd
}

type diagnosis struct {
	Sound  bool      `json:"sound"`
	Checks []checked `json:"checks"`
}

type checked struct {
	Check string       `json:"check"`
	State doctor.State `json:"state"`
	Found string       `json:"found"`
	Mend  string       `json:"mend,omitempty"`
}

func (a *app) diagnosisOf(findings []doctor.Finding) diagnosis {
	d := diagnosis{Sound: doctor.IsSound(findings)}
	for _, f := range findings {
		d.Checks = append(d.Checks, checked{f.Check, f.State, a.p.Raw().Text(f.Found), a.p.Raw().Text(f.Mend)})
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
		body := t.Text.Wrap(draw.Words(a.p, f.Found), width)
		if !f.Mend.IsZero() {
			body = append(body, draw.Hang(t.Accent.Paint(t.Arrow)+" ", t.Accent.Wrap(draw.Words(a.p, f.Mend), width-3))...)
		}
		name := text.Pad(a.p.T("doctor.check_"+engine.Key(f.Check)), column)
		lines = append(lines, draw.Hang(mark+" "+t.Strong.Paint(name), body)...)
	}
	return lines
}
