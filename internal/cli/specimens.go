package cli

import (
	"maps"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/read"
	"github.com/negotiation-gate/gate/internal/store/policy"
	"github.com/negotiation-gate/gate/internal/ui/report"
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
	cmd.AddCommand(a.specimensTestCommand(), a.specimensCompareCommand())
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
	var format string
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
			c, err := a.comparePolicies(args[0], args[1], args[2:])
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
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (a *app) specimenPage() report.Page {
	return report.Page{Theme: a.theme(), Printer: a.p, Width: a.width()}
}

func (a *app) runSpecimens(paths []string) ([]specimens.Run, error) {
	p, err := a.lonePolicy(a.policyFile)
	if err != nil {
		return nil, err
	}
	reader, err := a.loneReader()
	if err != nil {
		return nil, err
	}
	read.AddDomains(&p, reader)
	all, err := a.loadSpecimens(p, paths)
	return specimens.Runner{Policy: p, Reader: specimens.ReaderOf(reader), Lang: a.p.Lang()}.RunAll(all), err
}

func (a *app) comparePolicies(first, second string, paths []string) (report.Comparison, error) {
	before, err := a.lonePolicy(first)
	if err != nil {
		return report.Comparison{}, err
	}
	after, err := a.lonePolicy(second)
	if err != nil {
		return report.Comparison{}, err
	}
	reader, err := a.loneReader()
	if err != nil {
		return report.Comparison{}, err
	}
	read.AddDomains(&before, reader)
	read.AddDomains(&after, reader)
	// A domain that only one side knows is highly sensitive to the other, not a mistake.
	both := before.Clone()
	maps.Copy(both.Floors, after.Floors)
	all, err := a.loadSpecimens(both, paths)
	play := func(name string, p engine.Policy) report.Played {
		return report.Played{Policy: name, Runs: specimens.Runner{Policy: p, Reader: specimens.ReaderOf(reader), Lang: a.p.Lang()}.RunAll(all)}
	}
	return report.Compare(a.p, play(first, before), play(second, after)), err
}

// lonePolicy reads one file over the defaults. The person's and the project's own
// layers are left out, so that a result is the same on every machine.
func (a *app) lonePolicy(path string) (engine.Policy, error) {
	if path == "" || path == defaultPolicyName {
		return engine.DefaultPolicy(), nil
	}
	name, data, err := a.readInput(path)
	if err != nil {
		return engine.Policy{}, err
	}
	loaded, err := policy.Parse(name, data)
	if err != nil {
		return engine.Policy{}, err
	}
	return loaded.Policy, nil
}

// loadSpecimens reads the paths, or with none the built-in specimens. Every
// mistake is told at once, so that one run of CI shows them all.
func (a *app) loadSpecimens(p engine.Policy, paths []string) ([]specimens.Specimen, error) {
	if len(paths) == 0 {
		return specimens.BuiltIn(), nil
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

// loneReader leaves out the person's own intents, as lonePolicy does their policy.
func (a *app) loneReader() (*infer.Reader, error) {
	if a.intentsFile == "" {
		return infer.New(), nil
	}
	return read.Intents(a.intentsFile, a.home.Intents())
}
