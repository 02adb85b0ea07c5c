package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

func (a *app) manCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "man",
		Short:   "usage.man",
		Example: "usage.man_example",
		Args:    arguments(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			a.localize(cmd.Root())
			return a.print(a.manPage(cmd.Root()))
		},
	}
}

// manPage writes every command on one page. Cobra's own generator writes a page
// a command, in English only, and adds a Markdown parser to every start-up.
func (a *app) manPage(root *cobra.Command) []string {
	page := []string{
		`.\" -*- coding: UTF-8 -*-`,
		fmt.Sprintf(`.TH GATE 1 "" "gate %s"`, currentVersion()),
		".SH NAME", `gate \- ` + roff(root.Short),
		".SH " + roff(a.p.T("usage.usage")), ".B " + roff(usageLine(root)),
	}
	page = append(page, manBody(root)...)
	var describe func(*cobra.Command)
	describe = func(cmd *cobra.Command) {
		if cmd.Hidden {
			return
		}
		page = append(append(page, ".SS "+roff(usageLine(cmd))), manBody(cmd)...)
		for _, sub := range cmd.Commands() {
			describe(sub)
		}
	}
	for _, group := range root.Groups() {
		page = append(page, ".SH "+roff(group.Title))
		for _, cmd := range root.Commands() {
			if cmd.GroupID == group.ID {
				describe(cmd)
			}
		}
	}
	return page
}

func manBody(cmd *cobra.Command) []string {
	var body []string
	for paragraph := range strings.SplitSeq(cmp.Or(cmd.Long, cmd.Short), "\n") {
		if paragraph != "" {
			body = append(body, ".PP", roff(paragraph))
		}
	}
	for _, row := range flagRows(cmd.LocalFlags()) {
		body = append(body, ".TP", ".B "+roff(row.name), roff(row.does))
	}
	if cmd.Example != "" {
		body = append(body, ".PP", ".EX", roff(strings.TrimSpace(cmd.Example)), ".EE")
	}
	return body
}

// roff keeps s from being taken for requests or escapes.
func roff(s string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "\n", "\n\\&").Replace(s)
}
