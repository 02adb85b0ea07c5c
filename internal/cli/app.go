// Package cli is the gate command line: one file a command, and one a group of them.
//
// A command's Short, Long and Example, and each flag's usage, hold a message key.
// They are turned into sentences only when help is shown, so that an ordinary run
// loads no messages for them.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/store/home"
	"github.com/negotiation-gate/gate/internal/ui/draw"
	"github.com/negotiation-gate/gate/internal/ui/term"
)

// Streams are the standard streams of one run.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// app is what every command shares.
type app struct {
	Streams
	p    i18n.Printer
	home home.Folders

	policyFile    string
	intentsFile   string
	situationFile string
	designDir     string
	// timeout is zero unless --timeout gave one.
	timeout time.Duration

	memory
	lastGate *gate.Gate
	lastDir  string
	// cleanups run when the command ends, such as closing the journal.
	cleanups []func()
}

// Run runs the command that args name. It has already told the person of any
// error that it returns; [ExitCode] gives the status to exit with.
func Run(ctx context.Context, args []string, streams Streams) error {
	a := &app{Streams: streams, p: i18n.New(languageOf(args)), home: home.Find()}
	root := a.rootFor(args)
	// The shell asks for completions, with their descriptions, by this command.
	if len(args) > 0 && args[0] == cobra.ShellCompRequestCmd {
		a.localize(root)
	}
	cmd, err := execute(ctx, root, args)
	a.cleanUp()
	if err == nil {
		return nil
	}
	exit := asExit(cmd, err)
	if exit.cause != nil {
		fmt.Fprintln(a.Err, "gate: "+a.p.Error(exit.cause))
	}
	return exit
}

// execute turns a panic into the command's own kind of failure, since the
// runtime's exit status 2 could be taken for that of a command that ran.
func execute(ctx context.Context, root *cobra.Command, args []string) (cmd *cobra.Command, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			cmd, _, _ = root.Find(args)
			err = fmt.Errorf("internal error: %v\n%s", fault, debug.Stack())
		}
	}()
	root.SetArgs(args)
	return root.ExecuteContextC(ctx)
}

func (a *app) cleanUp() {
	for _, cleanup := range a.cleanups {
		cleanup()
	}
	a.cleanups = nil
}

// languageOf looks for --lang ahead of the parser, whose own errors need it.
func languageOf(args []string) i18n.Lang {
	for i, arg := range args {
		value, given := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			value, given = args[i+1], true
		}
		if arg == "--" {
			break
		}
		if lang, ok := i18n.Parse(value); given && ok {
			return lang
		}
	}
	return i18n.Detect(os.Getenv)
}

// say prints one line of a result.
func (a *app) say(t engine.Text) { fmt.Fprintln(a.Out, a.p.Text(t)) }

// warn prints one line that is not part of the result.
func (a *app) warn(t engine.Text) { fmt.Fprintln(a.Err, "gate: "+a.p.Text(t)) }

// print writes a block of drawn lines as the result.
func (a *app) print(lines []string) error {
	_, err := io.WriteString(a.Out, strings.Join(lines, "\n")+"\n")
	return err
}

// theme returns the styles for the result, which are none unless it goes to a terminal.
func (a *app) theme() *draw.Theme { return term.LookOf(a.Out).Theme() }

// width returns the columns that a report should fit.
func (a *app) width() int {
	const widest = 100
	if out, ok := a.Out.(*os.File); ok {
		if t, err := term.On(out, out); err == nil {
			columns, _ := t.Size()
			return min(max(columns, 40), widest)
		}
	}
	return widest
}

// stdinName stands for standard input in messages.
const stdinName = "<stdin>"

// readInput reads a file, or standard input for "-", within the size limit. It
// also returns the name to report mistakes under.
func (a *app) readInput(path string) (name string, data []byte, err error) {
	if path == "-" {
		data, err = document.ReadAll(stdinName, a.In)
		return stdinName, data, err
	}
	data, err = document.ReadFile(path)
	return path, data, err
}
