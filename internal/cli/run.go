package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os/exec"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/cli/process"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/read/shell"
	"github.com/negotiation-gate/gate/internal/store/journal"
)

func (a *app) runCommand() *cobra.Command {
	var flags confirmFlags
	cmd := &cobra.Command{
		Use:         "run -- CMD [ARG...]",
		Short:       "confirm.run",
		Long:        "confirm.run_long",
		Example:     "confirm.run_example",
		Args:        arguments(1, anyNumber),
		Annotations: map[string]string{failureStatus: strconv.Itoa(exitGateFailed)},
		RunE:        func(cmd *cobra.Command, argv []string) error { return a.run(cmd.Context(), argv, flags) },
	}
	flags.addTo(cmd)
	// Everything from the program's name on is the program's own.
	cmd.Flags().SetInterspersed(false)
	return cmd
}

func (a *app) run(ctx context.Context, argv []string, flags confirmFlags) error {
	line := shell.Quote(argv)
	if err := wire.CheckCommand(line); err != nil {
		return err
	}
	g, dir, err := a.gateIn("")
	if err != nil {
		return err
	}
	// Nobody should be asked about a program that is not there.
	path, err := findProgram(argv[0])
	if err != nil {
		return err
	}
	d, err := a.confirm(ctx, g, engine.Request{Command: line, Cwd: dir, Via: engine.ViaRun}, flags)
	switch {
	case err != nil:
		return err
	case d.Ending == engine.EndInterrupted:
		return exitWith(exitInterrupted, nil)
	case !d.Ending.Releases():
		return exitWith(exitNotAllowed, nil)
	}
	if d.Command != line {
		argv = process.Shell(d.Command)
		if path, err = findProgram(argv[0]); err != nil {
			return err
		}
	}
	status, err := a.carryOut(d, path, argv)
	if err != nil {
		return cannotRun(argv[0], err)
	}
	return exitWith(status, nil)
}

// carryOut waits for a command that makes files, to note how it leaves them. It becomes any other.
func (a *app) carryOut(d engine.Decision, path string, argv []string) (status int, err error) {
	service, callID := a.service(), rand.Text()
	if len(d.Creates) == 0 || service.StartCall(callID, d) != nil {
		a.cleanUp()
		return process.Become(path, argv)
	}
	return process.Attend(path, argv, func() {
		// If this fails, the files will not count as the session's own, which only asks more.
		_ = service.FinishCall(d.Request.Context.Session, callID)
		a.cleanUp()
		// What is written next must not seem to date from the command.
		time.Sleep(journal.ClockLag)
	})
}

func findProgram(name string) (string, error) {
	path, err := process.Find(name)
	if err != nil {
		return "", cannotRun(name, err)
	}
	return path, nil
}

func cannotRun(name string, err error) error {
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) {
		return exitWith(exitNotFound, i18n.Fail(i18n.Msg("confirm.not_found", i18n.Arg("name", name))))
	}
	return exitWith(exitNotAllowed, i18n.Wrap(i18n.Msg("confirm.cannot_run", i18n.Arg("name", name)), err))
}
