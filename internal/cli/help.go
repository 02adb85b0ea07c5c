package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/internal/format/text"
	"github.com/negotiation-gate/gate/internal/ui/draw"
)

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND]",
		Short: "usage.help",
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err == nil {
				err = arguments(0, 0)(topic, rest)
			}
			if err != nil {
				return err
			}
			return topic.Help()
		},
	}
}

// localize replaces the message keys in cmd and all below it with sentences.
func (a *app) localize(cmd *cobra.Command) {
	translate := func(s *string) {
		// Text with a space has been translated already, since message keys have none.
		if isKey := strings.Contains(*s, ".") && !strings.ContainsAny(*s, " \n") && len(*s) == len([]rune(*s)); isKey {
			*s = a.p.T(engine.Key(*s))
		}
	}
	for _, s := range []*string{&cmd.Short, &cmd.Long, &cmd.Example} {
		translate(s)
	}
	for _, group := range cmd.Groups() {
		translate(&group.Title)
	}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) { translate(&f.Usage) })
	for _, sub := range cmd.Commands() {
		a.localize(sub)
	}
}

func usageLine(cmd *cobra.Command) string {
	if cmd.HasParent() {
		return cmd.Parent().CommandPath() + " " + cmd.Use
	}
	return cmd.Use
}

// helpRow is a command or a flag, and what it does.
type helpRow struct{ name, does string }

func (a *app) showHelp(cmd *cobra.Command, _ []string) {
	a.localize(cmd.Root())
	t, width := a.theme(), a.width()
	section := func(title string, body []string) []string {
		if len(body) == 0 {
			return nil
		}
		return append([]string{t.Strong.Paint(title)}, draw.Indent("  ", body)...)
	}
	var about []string
	for paragraph := range strings.SplitSeq(strings.TrimSpace(cmp.Or(cmd.Long, cmd.Short)), "\n") {
		about = append(about, text.Wrap(paragraph, width)...)
	}
	usage := []string{usageLine(cmd)}
	if cmd.HasSubCommands() {
		usage = append(usage, cmd.CommandPath()+" COMMAND")
	}
	blocks := [][]string{about, section(a.p.T("usage.usage"), usage)}
	for _, group := range append(cmd.Groups(), &cobra.Group{Title: a.p.T("usage.commands")}) {
		blocks = append(blocks, section(group.Title, helpTable(t, commandRows(cmd, group.ID), width)))
	}
	blocks = append(blocks,
		section(a.p.T("usage.flags"), helpTable(t, flagRows(cmd.LocalFlags()), width)),
		section(a.p.T("usage.common_flags"), helpTable(t, flagRows(cmd.InheritedFlags()), width)))
	if example := strings.TrimSpace(cmd.Example); example != "" {
		blocks = append(blocks, section(a.p.T("usage.examples"), strings.Split(example, "\n")))
	}
	// Cobra gives help no way to fail.
	_ = a.print(draw.Stack(blocks...))
}

func commandRows(cmd *cobra.Command, group string) []helpRow {
	var rows []helpRow
	for _, sub := range cmd.Commands() {
		if !sub.Hidden && sub.GroupID == group {
			rows = append(rows, helpRow{sub.Name(), sub.Short})
		}
	}
	return rows
}

// flagRows follows pflag: a `WORD` in a flag's usage names its value.
func flagRows(flags *pflag.FlagSet) []helpRow {
	var rows []helpRow
	flags.VisitAll(func(f *pflag.Flag) {
		value, does := pflag.UnquoteUsage(f)
		name := strings.TrimSpace("--" + f.Name + " " + value)
		if f.Shorthand != "" {
			name = "-" + f.Shorthand + ", " + name
		}
		if !f.Hidden {
			rows = append(rows, helpRow{name, does})
		}
	})
	return rows
}

func helpTable(t *draw.Theme, rows []helpRow, width int) []string {
	column := 10
	for _, row := range rows {
		column = max(column, text.Width(row.name))
	}
	var lines []string
	for _, row := range rows {
		name := t.Accent.Paint(row.name) + text.Spaces(column+2-text.Width(row.name))
		lines = append(lines, draw.Hang(name, text.Wrap(row.does, max(width-column-4, 20)))...)
	}
	return lines
}
