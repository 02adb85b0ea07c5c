package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/journal"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

func (a *app) policyCommand() *cobra.Command {
	cmd := a.policyShowCommand()
	cmd.Use, cmd.Short, cmd.Long, cmd.Example = "policy", "policyhelp.policy", "policyhelp.policy_long", "policyhelp.policy_example"
	cmd.AddCommand(a.policyShowCommand(), a.policyCheckCommand(), a.dialCommand(), a.agreeCommand(),
		a.trustCommand(), a.forgetCommand(), a.passphraseCommand())
	return cmd
}

func (a *app) page() report.Page {
	return report.Page{Theme: a.theme(), Printer: a.p, Width: a.width()}
}

func (a *app) policyShowCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use: "show", Short: "policyhelp.show", Args: arguments(0, 0),
		RunE: func(*cobra.Command, []string) error { return a.showPolicy(asJSON) },
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	return cmd
}

// inForce is all that bears on a judgment: the files, and what the journal remembers.
type inForce struct {
	Files       []policy.Origin                `json:"files"`
	Settings    []policy.Setting               `json:"settings"`
	Ignored     []string                       `json:"ignored"`
	Trust       map[engine.Domain]engine.Trust `json:"trust,omitempty"`
	Corrections []journal.Correction           `json:"corrections,omitempty"`
	Proposals   []string                       `json:"proposals,omitempty"`
}

func (a *app) showPolicy(asJSON bool) error {
	a.onlyLooks = true
	loaded, err := a.policyHere()
	if err != nil {
		return err
	}
	p := a.p
	if asJSON {
		p = p.Raw()
	}
	shown := inForce{Files: append([]policy.Origin{}, loaded.Files...), Settings: loaded.Settings(), Ignored: sentences(p, loaded.Ignored)}
	// The files are worth seeing even when the journal is not.
	if err := a.addRemembered(&shown); err != nil {
		a.warn(i18n.Describe(err))
	}
	shown.Proposals = sentences(p, journal.Rises(shown.Trust, loaded.Policy))
	if asJSON {
		return wire.Write(a.Out, shown)
	}
	page := a.page()
	t := page.Theme
	section := func(title engine.Key, body []string) []string {
		if len(body) == 0 {
			return nil
		}
		return append([]string{t.Strong.Paint(p.T(title))}, draw.Indent("  ", body)...)
	}
	lowered := slices.DeleteFunc(journal.Domains(shown.Trust, loaded.Policy), func(d engine.Domain) bool {
		return engine.History{Trust: shown.Trust}.TrustIn(d).Level == engine.Auto
	})
	return a.print(draw.Stack(
		section("settings.files", a.policyFiles(loaded)),
		section("settings.values", a.settingRows(shown.Settings)),
		section("settings.ignored", shown.Ignored),
		section("settings.trust", report.Trust(page, shown.Trust, lowered, loaded.Policy.TrustStreak)),
		section("settings.corrections", a.correctionRows(shown.Corrections, loaded.Policy)),
		section("settings.proposals", shown.Proposals),
	))
}

func (a *app) addRemembered(shown *inForce) error {
	agreements, err := a.journal().Agreements()
	if err != nil {
		return err
	}
	for _, g := range agreements {
		shown.Settings = append(shown.Settings, policy.Setting{Key: "agreements", Value: policy.Describe(g.Agreement), Origin: a.journalOrigin()})
	}
	if shown.Trust, err = a.journal().Trust(); err != nil {
		return err
	}
	shown.Corrections, err = a.journal().Corrections()
	return err
}

func (a *app) journalOrigin() policy.Origin {
	return policy.Origin{Layer: policy.Person, File: a.home.Journal()}
}

func sentences(p i18n.Printer, texts []engine.Text) []string {
	all := make([]string, len(texts))
	for i, t := range texts {
		all[i] = p.Text(t)
	}
	return all
}

const layerWidth = 14

func (a *app) policyFiles(loaded *policy.Loaded) []string {
	var lines []string
	for _, file := range loaded.Files {
		lines = append(lines, text.Pad(a.p.Text(file.Layer.Label()), layerWidth)+text.Safe(file.File))
	}
	if !slices.ContainsFunc(loaded.Files, func(file policy.Origin) bool { return file.Layer == policy.Person }) {
		absent := a.p.T("settings.absent", i18n.Arg("file", a.home.Policy()))
		lines = append(lines, a.theme().Muted.Paint(text.Pad(a.p.Text(policy.Person.Label()), layerWidth)+absent))
	}
	return lines
}

// settingRows keeps each setting on one line, so that the output can be searched.
func (a *app) settingRows(settings []policy.Setting) []string {
	const valueWidth = 11
	t, keyWidth := a.theme(), 0
	for _, s := range settings {
		keyWidth = max(keyWidth, text.Width(s.Key))
	}
	lines := make([]string, len(settings))
	for i, s := range settings {
		ink := t.Accent
		if s.Layer == policy.Default {
			ink = t.Text
		}
		lines[i] = text.Pad(text.Safe(s.Key), keyWidth+2) + ink.Paint(text.Pad(text.Safe(s.Value),
			valueWidth)) + "  " + t.Muted.Paint(a.source(s.Origin))
	}
	return lines
}

// source names a setting's layer and, briefly, its place.
func (a *app) source(o policy.Origin) string {
	if o.File != "" {
		o.File = filepath.Base(o.File)
	}
	return strings.TrimSpace(a.p.Text(o.Layer.Label()) + "  " + text.Safe(o.String()))
}

func (a *app) policyCheckCommand() *cobra.Command {
	return &cobra.Command{
		Use: "check [FILE...]", Short: "policyhelp.check", Long: "policyhelp.check_long",
		RunE: func(_ *cobra.Command, files []string) error {
			if len(files) == 0 {
				return a.reportCheck(a.policyHere())
			}
			for _, file := range files {
				if err := a.reportCheck(a.loadAlone(file)); err != nil {
					return err
				}
			}
			return nil
		},
	}
}

// loadAlone reads a file over the defaults, and a project's file as a project's.
func (a *app) loadAlone(path string) (*policy.Loaded, error) {
	name, data, err := a.readInput(path)
	if err != nil {
		return nil, err
	}
	if policy.IsProjectFile(path) {
		return a.policyIn(filepath.Dir(path))
	}
	return policy.Parse(name, data)
}

func (a *app) reportCheck(loaded *policy.Loaded, err error) error {
	if err != nil {
		return err
	}
	if len(loaded.Files) == 0 {
		a.say(engine.Say("settings.no_files"))
	}
	for _, file := range loaded.Files {
		a.say(i18n.Msg("settings.valid", i18n.Arg("file", file.File)).With("layer", file.Layer.Label()))
	}
	for _, note := range loaded.Ignored {
		a.say(note)
	}
	return nil
}

// values reads flags and arguments by the same rules as a file, and keeps the
// first mistake.
type values struct{ nodes []*document.Node }

// of returns nil, which is an absent value, for an empty one.
func (v *values) of(name, value string) *document.Node {
	if value == "" {
		return nil
	}
	n := document.Scalar(name, value)
	v.nodes = append(v.nodes, n)
	return n
}

func (v *values) err() error {
	for _, n := range v.nodes {
		if err := n.Err(); err != nil {
			return err
		}
	}
	return nil
}
