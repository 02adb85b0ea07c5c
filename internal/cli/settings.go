package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/host/settings"
	"github.com/negotiation-gate/gate/internal/ui/term"
)

// settingsFlags say which of the host's settings files to change, and how.
type settingsFlags struct {
	path                 string
	project, yes, dryRun bool
}

func (f *settingsFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.project, "project", false, "hosts.project")
	cmd.Flags().StringVar(&f.path, "settings", "", "hosts.settings")
	cmd.Flags().BoolVarP(&f.yes, "yes", "y", false, "hosts.yes")
	cmd.Flags().BoolVar(&f.dryRun, "dry-run", false, "hosts.dry_run")
}

// load also returns the project whose file it is, if it is one's.
func (f settingsFlags) load(cmd *cobra.Command, h settings.Host) (file *settings.File, project string, err error) {
	path := f.path
	switch {
	case f.project && path != "":
		return nil, "", misuse(cmd, engine.Say("hosts.one_file"))
	case f.project:
		if project, err = projectHere(); err != nil {
			return nil, "", err
		}
		path = h.Project(project)
	case path == "":
		path = h.Personal
	}
	file, err = h.Load(path)
	return file, project, err
}

func projectHere() (string, error) {
	dir, err := os.Getwd()
	return projectRoot(dir), err
}

// projectRoot returns the git work tree around dir, or else dir.
func projectRoot(dir string) string {
	if resolved, err := filepath.EvalSymlinks(dir); err == nil {
		dir = resolved
	}
	for root := dir; root != filepath.Dir(root); root = filepath.Dir(root) {
		if _, err := os.Lstat(filepath.Join(root, ".git")); err == nil {
			return root
		}
	}
	return dir
}

func (a *app) showChange(file *settings.File) error {
	return a.print(slices.Concat([]string{a.theme().Strong.Paint(text.Safe(file.Path))}, a.theme().Diff(file.Diff(), a.width()), []string{""}))
}

func (a *app) saveSettings(file *settings.File, done engine.Key) error {
	backup, err := file.Save(time.Now())
	if err != nil {
		return err
	}
	if a.say(i18n.Msg(done, i18n.Arg("path", file.Path))); backup != "" {
		a.say(i18n.Msg("install.backed_up", i18n.Arg("path", backup)))
	}
	return nil
}

// agrees asks a question of yes or no at the terminal. Anything but a yes is a no.
func (a *app) agrees(ctx context.Context, question engine.Text) (bool, error) {
	t, err := a.personsTerminal()
	if err != nil {
		return false, term.ErrNoTerminal
	}
	defer t.Close()
	yes, err := a.yesAt(ctx, t, a.p.Text(question)+" [y/N] ")
	if errors.Is(err, term.ErrInterrupted) {
		return false, exitWith(exitInterrupted, nil)
	}
	return yes, nil
}

// consent returns nil if a change may be made. The command is itself the order, so with
// no terminal it goes ahead, unless refusal says why that is not enough.
func (a *app) consent(ctx context.Context, f settingsFlags, question, refusal engine.Key) error {
	if f.yes && refusal == "" {
		return nil
	}
	switch yes, err := a.agrees(ctx, engine.Say(question)); {
	case errors.Is(err, term.ErrNoTerminal) && refusal != "":
		return exitWith(exitNobody, i18n.Fail(engine.Say(refusal)))
	case errors.Is(err, term.ErrNoTerminal), yes:
		return nil
	case err != nil:
		return err
	}
	return unchanged(nil)
}
