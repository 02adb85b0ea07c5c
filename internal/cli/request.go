package cli

import (
	"cmp"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/gate"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
)

// requestFlags are the ways that eval and ask take a request.
type requestFlags struct{ file, command string }

func (f *requestFlags) addTo(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.file, "file", "", "usage.file")
	cmd.Flags().StringVar(&f.command, "command", "", "usage.command")
}

// request reads the one request on the command line, and returns it with the
// gate for its directory.
func (a *app) request(cmd *cobra.Command, f requestFlags, args []string) (*gate.Gate, engine.Request, error) {
	byFile, byCommand := cmd.Flags().Changed("file"), cmd.Flags().Changed("command")
	var r engine.Request
	var err error
	switch {
	case len(args) == 0 && byFile && !byCommand:
		return a.requestInFile(f.file)
	case len(args) == 0 && byCommand && !byFile:
		if r.Command, err = a.argumentOrInput(f.command, wire.CheckCommand); err == nil {
			err = wire.CheckCommand(r.Command)
		}
	case len(args) > 0 && !byFile && !byCommand:
		if r.Text, err = a.argumentOrInput(strings.Join(args, " "), wire.CheckText); err == nil {
			r.Text = strings.TrimSpace(r.Text)
			err = wire.CheckText(r.Text)
		}
	default:
		err = misuse(cmd, engine.Say("cli.one_request"))
	}
	if err != nil {
		return nil, engine.Request{}, err
	}
	g, dir, err := a.gateIn("")
	r.Cwd = dir
	return g, r, err
}

// argumentOrInput returns an argument, or standard input for "-". Input that
// runs on is refused by check, which names the limit.
func (a *app) argumentOrInput(argument string, check func(string) error) (string, error) {
	if argument != "-" {
		return argument, nil
	}
	// Room for the longest command in any encoding.
	const most = 5 * wire.MaxCommand
	data, err := io.ReadAll(io.LimitReader(a.In, most))
	if err != nil {
		return "", document.Unreadable(stdinName, err)
	}
	if len(data) == most {
		return "", check(string(data))
	}
	if data, err = text.Decode(data); err != nil {
		return "", document.BadEncoding(stdinName)
	}
	return strings.TrimSuffix(string(data), "\n"), nil
}

func (a *app) requestInFile(path string) (*gate.Gate, engine.Request, error) {
	name, data, err := a.readInput(path)
	if err != nil {
		return nil, engine.Request{}, err
	}
	root, err := document.Parse(name, data, wire.ActionLimit)
	if err != nil {
		return nil, engine.Request{}, err
	}
	return a.decodeRequest(root)
}

// decodeRequest finds the policy first, since it says which domains there are.
func (a *app) decodeRequest(root *document.Node) (*gate.Gate, engine.Request, error) {
	g, dir, err := a.gateIn(wire.Cwd(root))
	if err != nil {
		return nil, engine.Request{}, err
	}
	r, err := wire.Decode(root, g.Policy.Domains())
	r.Cwd = dir
	return g, r, err
}

// gateIn returns the gate for a directory, the present one if cwd is empty, and
// that directory's absolute path. A batch's lines share their directory's gate.
func (a *app) gateIn(cwd string) (*gate.Gate, string, error) {
	dir, err := filepath.Abs(cmp.Or(cwd, "."))
	if err != nil {
		return nil, "", err
	}
	if a.lastGate == nil || a.lastDir != dir {
		if a.lastGate, err = a.newGate(dir); err != nil {
			return nil, "", err
		}
		a.lastDir = dir
	}
	return a.lastGate, dir, nil
}
