package cli

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/design"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/report"
	"github.com/negotiation-gate/gate/internal/ui/storyboard"
	"github.com/negotiation-gate/gate/specimens"
)

// defaultPolicyName stands for the built-in policy where a file is asked for.
// A file of that name is ./default.
const defaultPolicyName = "default"

func (a *app) specimensCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "specimens",
		Short:   "handover.use_list",
		Long:    "handover.use_list_long",
		Example: "handover.use_list_example",
		Args:    arguments(0, 0),
		RunE: func(*cobra.Command, []string) error {
			runs, err := a.runSpecimens(nil)
			switch {
			case err != nil:
				return err
			case asJSON:
				return wire.Write(a.Out, report.SpecimenListJSON(a.p, runs))
			}
			return a.print(report.SpecimenList(a.specimenPage(), runs))
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	cmd.AddCommand(a.specimensTestCommand(), a.specimensCompareCommand(), a.specimensReportCommand())
	return cmd
}

func (a *app) specimensTestCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "test [PATH...]",
		Short:   "handover.use_test",
		Long:    "handover.use_test_long",
		Example: "handover.use_test_example",
		RunE: func(_ *cobra.Command, paths []string) error {
			runs, err := a.runSpecimens(paths)
			if err != nil {
				return err
			}
			tested := report.SpecimenTestJSON(runs)
			if asJSON {
				err = wire.Write(a.Out, tested)
			} else {
				err = a.print(report.SpecimenTest(a.specimenPage(), runs))
			}
			if err == nil && tested.Differ > 0 {
				return exitWith(exitDiffers, nil)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	return cmd
}

func (a *app) specimensCompareCommand() *cobra.Command {
	var asJSON bool
	var format, utterances string
	formats := []string{"text", "markdown", "json"}
	cmd := &cobra.Command{
		Use:     "compare POLICY POLICY [PATH...]",
		Short:   "handover.use_compare",
		Long:    "handover.use_compare_long",
		Example: "handover.use_compare_example",
		Args:    arguments(2, anyNumber),
		RunE: func(_ *cobra.Command, args []string) error {
			given := document.Scalar("--format", format)
			if format = given.OneOf(append(formats, "md")...); given.Err() != nil {
				return given.Err()
			}
			c, err := a.comparePolicies(args[0], args[1], utterances, args[2:])
			switch {
			case err != nil:
				return err
			case asJSON, format == "json":
				return wire.Write(a.Out, c)
			case format == "text":
				return a.print(c.Text(a.specimenPage()))
			}
			return a.print(c.Markdown(a.p))
		},
	}
	cmd.Flags().StringVar(&format, "format", "text", "handover.use_format")
	cmd.Flags().StringVar(&utterances, "utterances", "", "design.flag_utterances")
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (a *app) specimenPage() report.Page {
	return report.Page{Theme: a.theme(), Printer: a.p, Width: a.width()}
}

func (a *app) specimensReportCommand() *cobra.Command {
	var format string
	formats := []string{"html", "markdown"}
	cmd := &cobra.Command{
		Use:     "report [PATH...]",
		Short:   "design.use_report",
		Long:    "design.use_report_long",
		Example: "design.use_report_example",
		RunE: func(_ *cobra.Command, paths []string) error {
			given := document.Scalar("--format", format)
			if format = given.OneOf(append(formats, "md")...); given.Err() != nil {
				return given.Err()
			}
			d, scenes, err := a.loadDesign(paths)
			if err != nil {
				return err
			}
			board := storyboard.New(a.p, d, scenes)
			if format == "html" {
				return board.HTML(a.Out)
			}
			return board.Markdown(a.Out)
		},
	}
	cmd.Flags().StringVar(&format, "format", "html", "design.use_report_format")
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (a *app) runSpecimens(paths []string) ([]specimens.Run, error) {
	d, scenes, err := a.loadDesign(paths)
	if err != nil {
		return nil, err
	}
	return d.Runner(a.p.Lang()).RunAll(scenes), nil
}

// loadDesign reads what the flags name, and the specimens at paths if there are any.
func (a *app) loadDesign(paths []string) (*design.Design, []specimens.Specimen, error) {
	files := a.designFiles()
	if files.Policy == "-" || files.Policy == defaultPolicyName {
		files.Policy = ""
	}
	d, err := design.Load(files)
	if err == nil && files.Policy != a.policyFile {
		d.Policy, err = a.lonePolicy(d, a.policyFile)
	}
	if err != nil {
		return nil, nil, err
	}
	scenes, err := a.loadSpecimens(d, d.Policy, paths)
	return d, scenes, err
}

func (a *app) comparePolicies(first, second, utterances string, paths []string) (report.Comparison, error) {
	files := a.designFiles()
	files.Utterances = utterances
	d, err := design.Load(files)
	if err != nil {
		return report.Comparison{}, err
	}
	before, err := a.lonePolicy(d, first)
	if err != nil {
		return report.Comparison{}, err
	}
	after, err := a.lonePolicy(d, second)
	if err != nil {
		return report.Comparison{}, err
	}
	// A domain that only one side knows is highly sensitive to the other, not a mistake.
	both := before.Clone()
	maps.Copy(both.Floors, after.Floors)
	all, err := a.loadSpecimens(d, both, paths)
	play := func(name string, p engine.Policy) report.Played {
		return report.Played{Policy: name, Settings: p, Runs: specimens.Runner{Policy: p, Reader: d.Reader(), Lang: a.p.Lang()}.RunAll(all)}
	}
	c := report.Compare(a.p, play(first, before), play(second, after))
	if len(d.Utterances) > 0 {
		c.Utterances = report.NewSurvey(a.p, design.Hear(d.Utterances, d.Reader()), d.Words.OwnIntents(), before, after)
	}
	return c, err
}

// lonePolicy reads one file over the defaults. The person's and the project's own
// layers are left out, so that a result is the same on every machine.
func (a *app) lonePolicy(d *design.Design, path string) (engine.Policy, error) {
	var data []byte
	if path != defaultPolicyName {
		name, found, err := a.readInput(path)
		// A name alone may be that of a file in the design's folder.
		if errors.Is(err, fs.ErrNotExist) && a.designDir != "" && filepath.Base(path) == path {
			name, found, err = a.readInput(filepath.Join(a.designDir, path))
		}
		if path, data = name, found; err != nil {
			return engine.Policy{}, err
		}
	}
	loaded, err := policy.ParseKnowing(d.Words.Domains(), path, data)
	if err != nil {
		return engine.Policy{}, err
	}
	return loaded.Policy, nil
}

// loadSpecimens reads the paths, or with none the design's specimens, or else the built-in ones. Every
// mistake is told at once, so that one run of CI shows them all.
func (a *app) loadSpecimens(d *design.Design, p engine.Policy, paths []string) ([]specimens.Specimen, error) {
	if len(paths) == 0 && a.designDir == "" {
		return specimens.BuiltIn(), nil
	} else if len(paths) == 0 {
		paths = []string{d.Files.SpecimenFolder()}
	}
	var all []specimens.Specimen
	var failure error
	seen := map[string]bool{}
	for _, path := range paths {
		for _, file := range a.specimenFiles(path, p) {
			absolute, _ := filepath.Abs(file.Path)
			if seen[absolute] {
				continue
			}
			seen[absolute], all = true, append(all, file.Specimens...)
			if file.Err != nil {
				a.warn(i18n.Describe(file.Err))
				failure = exitWith(exitBadInput, nil)
			}
		}
	}
	return all, failure
}

func (a *app) specimenFiles(path string, p engine.Policy) []specimens.File {
	if path == "-" {
		name, data, err := a.readInput(path)
		file := specimens.File{Path: name, Err: err}
		if err == nil {
			file.Specimens, file.Err = specimens.Parse(name, data, p)
		}
		return []specimens.File{file}
	}
	files := specimens.Load(path, p)
	if len(files) == 0 {
		return []specimens.File{{Path: path, Err: i18n.Fail(i18n.Msg("specimen.none", i18n.Arg("folder", path)))}}
	}
	return files
}
