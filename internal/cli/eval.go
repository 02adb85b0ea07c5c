package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/document"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/format/wire"
	"github.com/negotiation-gate/gate/internal/ui/report"
)

func (a *app) evalCommand() *cobra.Command {
	var source requestFlags
	var batch, asJSON bool
	cmd := &cobra.Command{
		Use:     "eval [TEXT | --file F | --command CMD | --batch]",
		Short:   "usage.eval",
		Long:    "usage.eval_long",
		Example: "usage.eval_example",
		RunE: func(cmd *cobra.Command, args []string) error {
			a.onlyLooks = true
			if !batch {
				return a.evalOne(cmd, source, args, asJSON)
			}
			if cmd.Flags().Changed("command") || len(args) > 1 || len(args) == 1 && source.file != "" {
				return misuse(cmd, engine.Say("cli.one_request"))
			}
			return a.evalBatch(cmd.Context(), cmp.Or(source.file, strings.Join(args, ""), "-"))
		},
	}
	source.addTo(cmd)
	cmd.Flags().BoolVar(&batch, "batch", false, "usage.batch")
	cmd.Flags().BoolVar(&asJSON, "json", false, "usage.json")
	return cmd
}

func (a *app) evalOne(cmd *cobra.Command, source requestFlags, args []string, asJSON bool) error {
	g, request, err := a.request(cmd, source, args)
	if err != nil {
		return err
	}
	decision, err := g.Evaluate(cmd.Context(), request)
	switch {
	case err != nil:
		return err
	case asJSON:
		return wire.Write(a.Out, wire.ResultOf(decision, a.p))
	}
	return a.print(report.Decision(report.Page{Theme: a.theme(), Printer: a.p, Width: a.width()}, decision))
}

// batchError stands in a batch's output for a line that could not be judged.
type batchError struct {
	Error string `json:"error"`
}

// evalBatch answers each line as it comes, so a caller can keep the pipe open.
func (a *app) evalBatch(ctx context.Context, path string) error {
	name, in := stdinName, a.In
	if path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return document.Unreadable(path, err)
		}
		defer f.Close()
		name, in = path, f
	}
	// A broken policy is not one line's fault.
	if _, _, err := a.gateIn(""); err != nil {
		return err
	}
	bad := 0
	for lines := text.NewLines(in, document.MaxSize); ; {
		line, err := lines.Next()
		var result wire.Result
		switch {
		case errors.Is(err, io.EOF) && bad > 0:
			return i18n.Fail(i18n.Msg("cli.bad_lines", i18n.N(bad)))
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, text.ErrLongLine):
			err = document.TooLarge(name + ":" + strconv.Itoa(lines.Number))
		case errors.Is(err, text.ErrEndlessLine):
			return document.TooLarge(name + ":" + strconv.Itoa(lines.Number))
		case errors.Is(err, text.ErrEncoding):
			err = document.BadEncoding(name + ":" + strconv.Itoa(lines.Number))
		case err != nil:
			return document.Unreadable(name, err)
		case len(bytes.TrimSpace(line)) == 0:
			continue
		default:
			result, err = a.evalLine(ctx, name, lines.Number, line)
		}
		if err == nil {
			err = wire.WriteLine(a.Out, result)
		} else {
			bad++
			err = wire.WriteLine(a.Out, batchError{a.p.Raw().Error(err)})
		}
		if err != nil {
			return err
		}
	}
}

func (a *app) evalLine(ctx context.Context, name string, number int, line []byte) (wire.Result, error) {
	root, err := document.ParseLine(name, number, bytes.TrimSpace(line), wire.ActionLimit)
	if err != nil {
		return wire.Result{}, err
	}
	g, request, err := a.decodeRequest(root)
	if err != nil {
		return wire.Result{}, err
	}
	decision, err := g.Evaluate(ctx, request)
	return wire.ResultOf(decision, a.p), err
}
